// What the player should be told about the move they are making.

import type { Side } from "../backend/commands";
import { opponent, SIDE_NAMES } from "./pieces";

export type Prompt =
  "must-capture" | "blocked" | "not-yours" | "unreachable" | "keep-jumping" | "choose-route";

/** `names` are what to call whoever has each side. */
export function promptText(prompt: Prompt, turn: Side, names = SIDE_NAMES): string {
  const texts: Record<Prompt, string> = {
    "must-capture": `${names[turn]} must capture: jumps are compulsory.`,
    blocked: "That piece has nowhere to go.",
    "not-yours": `That piece is ${names[opponent(turn)]}’s. Pick a ${turn} one.`,
    unreachable: "No piece can make that move.",
    "keep-jumping": "Keep jumping with the same piece.",
    "choose-route": "More than one way there. Pick your route.",
  };
  return texts[prompt];
}

/** Whether a move is half made. */
export const isCancellable = (prompt: Prompt): boolean =>
  prompt === "keep-jumping" || prompt === "choose-route";
