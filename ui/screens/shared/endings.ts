// How a game ended, and the warning before a draw by the rules.

import type { DrawCount, Ending, EndReason } from "../../backend/commands";

/** `loser` is what to call the side that lost, if one did. */
export function whyItEnded({ reason }: Ending, loser: string): string {
  const texts: Record<EndReason, string> = {
    "no-pieces": `${loser} has no pieces left.`,
    "no-moves": `${loser} is blocked and cannot move.`,
    resignation: `${loser} resigned.`,
    repetition: "The same position stood three times.",
    "forty-moves": "40 moves each, with no capture and no man moved.",
    agreement: "Both sides agreed.",
    time: `${loser} ran out of time.`,
  };
  return texts[reason];
}

export function drawCountSaid({ repeated, quietMoves }: DrawCount): string | undefined {
  const count = quietMoves === null ? "" : `${quietMoves} of 40`;
  if (!repeated) return count ? `${count} moves to a draw: no jump or man moved` : undefined;
  return count
    ? `Position seen twice; move ${count} to a draw`
    : "Same position twice: a third time is a draw";
}
