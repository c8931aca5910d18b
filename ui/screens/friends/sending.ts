// The ways that a message leaves the device.

import { commands, type FriendView } from "../../backend/commands";
import { opponent } from "../../board/pieces";
import { drawPicture, pngOf } from "../shared/picture";

const textOf = (game: FriendView): string => game.letter?.text ?? "";

/** The board as the friend sees it, with the last move drawn. */
export async function pictureOf({ frame, mySide }: FriendView): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const arrows = frame.lastMove ? [{ path: frame.lastMove.path, tone: "advice" as const }] : [];
  await drawPicture(canvas, { frame, marks: { squares: [], arrows }, bottom: opponent(mySide) });
  return pngOf(canvas);
}

/** WebKit allows a copy only during the click, so it is handed the text as a promise. */
export function copyMessage(game: Promise<FriendView>): Promise<void> {
  const blob = game.then((sent) => new Blob([textOf(sent)], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export function copyPicture(game: FriendView): Promise<void> {
  return navigator.clipboard.write([new ClipboardItem({ "image/png": pictureOf(game) })]);
}

export async function shareMessage(game: FriendView): Promise<void> {
  if (game.ending) return shareText(game);
  const png = new Uint8Array(await (await pictureOf(game)).arrayBuffer());
  await commands.shareMessage(textOf(game), [...png]);
}

/** Some apps drop the words that come with a picture. */
export async function shareText(game: FriendView): Promise<void> {
  await commands.shareText(textOf(game));
}

export const saveMessage = (game: FriendView): Promise<string | null> =>
  commands.saveMessage(textOf(game));
