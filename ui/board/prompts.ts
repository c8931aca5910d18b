// What the player should be told about the move they are making.

import type { Side } from "../backend/commands";
import { opponent, SIDE_NAMES } from "./pieces";

export type Prompt =
  "must-capture" | "blocked" | "not-yours" | "unreachable" | "keep-jumping" | "choose-route";

export function promptText(prompt: Prompt, turn: Side): string {
  const texts: Record<Prompt, string> = {
    "must-capture": `${SIDE_NAMES[turn]} must capture: jumps are compulsory.`,
    blocked: "That piece has nowhere to go.",
    "not-yours": `That piece is ${SIDE_NAMES[opponent(turn)]}’s. Pick a ${turn} one.`,
    unreachable: "No piece can make that move.",
    "keep-jumping": "Keep jumping with the same piece.",
    "choose-route": "More than one way there. Pick your route.",
  };
  return texts[prompt];
}

/** Whether a move is half made. */
export const isCancellable = (prompt: Prompt): boolean =>
  prompt === "keep-jumping" || prompt === "choose-route";
