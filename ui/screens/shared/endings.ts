// How a game ended, and the warning before a draw by the rules.

import type { DrawCount, Ending, EndReason } from "../../backend/commands";
import { opponent } from "../../board/pieces";
import { type Phrase, phrase } from "../../words/say";

/** The side that lost, if one did, is called by its colour unless it has a `name`. */
export function whyItEnded({ reason, winner }: Ending, name?: Phrase): Phrase {
  const loser = name === undefined && winner ? opponent(winner) : "named";
  const texts: Record<EndReason, Phrase> = {
    "no-pieces": phrase("shared-no-pieces", { loser, name: name ?? "" }),
    "no-moves": phrase("shared-no-moves", { loser, name: name ?? "" }),
    resignation: phrase("shared-resigned", { loser, name: name ?? "" }),
    repetition: phrase("shared-repetition"),
    "forty-moves": phrase("shared-forty-moves"),
    agreement: phrase("shared-agreement"),
    time: phrase("shared-out-of-time", { loser, name: name ?? "" }),
  };
  return texts[reason];
}

export function drawCountSaid({ repeated, quietMoves: count }: DrawCount): Phrase | undefined {
  if (count === null) return repeated ? phrase("shared-seen-twice") : undefined;
  return repeated
    ? phrase("shared-seen-twice-and-quiet", { count })
    : phrase("shared-quiet-moves", { count });
}
