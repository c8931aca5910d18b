// What is said of a score sheet's result and the player's side in it.

import type { Lost, Outcome, Side } from "../../backend/commands";
import { type Phrase, phrase, say } from "../../words/say";

export const RESULTS: Record<Outcome, Phrase> = {
  "red-won": phrase("study-red-won"),
  drawn: phrase("study-drawn"),
  "white-won": phrase("study-white-won"),
  unknown: phrase("study-no-result"),
};

export const ownSide = (side: Side): Phrase => phrase("study-own-side", { side });

export const atStake = ({ result, side }: Lost): string =>
  [result !== "unknown" && say(RESULTS[result]), side && say(ownSide(side))]
    .filter(Boolean)
    .join(" · ");
