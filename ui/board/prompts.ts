// What the player should be told about the move they are making.

import type { Side } from "../backend/commands";
import { type Phrase, phrase } from "../words/say";
import { opponent } from "./pieces";

export type Prompt =
  "must-capture" | "blocked" | "not-yours" | "unreachable" | "keep-jumping" | "choose-route";

/** With `names`, each side is called by its player's name. */
export function promptText(prompt: Prompt, turn: Side, names?: Record<Side, Phrase>): Phrase {
  const texts: Record<Prompt, Phrase> = {
    "must-capture": names
      ? phrase("board-player-must-capture", { name: names[turn] })
      : phrase("board-must-capture", { side: turn }),
    blocked: phrase("board-blocked"),
    "not-yours": names
      ? phrase("board-other-players", { name: names[opponent(turn)], side: turn })
      : phrase("board-other-sides", { side: turn }),
    unreachable: phrase("board-unreachable"),
    "keep-jumping": phrase("board-keep-jumping"),
    "choose-route": phrase("board-choose-route"),
  };
  return texts[prompt];
}

/** Whether a move is half made. */
export const isCancellable = (prompt: Prompt): boolean =>
  prompt === "keep-jumping" || prompt === "choose-route";
