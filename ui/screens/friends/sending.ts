// The ways that a message leaves the device.

import { commands, type FriendView } from "../../backend/commands";
import { opponent } from "../../board/pieces";
import { copyPng, copyText } from "../../services/clipboard";
import { say } from "../../words/say";
import { drawPicture, pngOf } from "../shared/picture";

export const textOf = (game: FriendView): string => say(game.letter?.text ?? "");

/** The board as the friend sees it, with the last move drawn. */
export async function pictureOf({ frame, mySide }: FriendView): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const arrows = frame.lastMove ? [{ path: frame.lastMove.path, tone: "advice" as const }] : [];
  await drawPicture(canvas, { frame, marks: { squares: [], arrows }, bottom: opponent(mySide) });
  return pngOf(canvas);
}

/** Call it during the click, which may be before the game has answered. */
export async function copyMessage(game: Promise<FriendView>): Promise<void> {
  await copyText(game.then(textOf));
}

export const copyPicture = (game: FriendView): Promise<void> => copyPng(pictureOf(game));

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
