// What is said of a score sheet's result and the player's side in it.

import type { Lost, Outcome, Side } from "../../backend/commands";

export const RESULTS: Record<Outcome, string> = {
  "red-won": "Red won",
  drawn: "Drawn",
  "white-won": "White won",
  unknown: "None",
};

export const OWN_SIDES: Record<Side, string> = { red: "I played Red", white: "I played White" };

export const atStake = ({ result, side }: Lost): string =>
  [result !== "unknown" && RESULTS[result], side && OWN_SIDES[side]].filter(Boolean).join(" · ");
