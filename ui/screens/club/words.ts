// What the club's screens say of a round robin.

import type { EntrantView, Outcome, RoundRobinView } from "../../backend/commands";

/** Red's points, then White's. */
export const SCORES: Record<Outcome, string> = {
  "red-won": "2–0",
  drawn: "1–1",
  "white-won": "0–2",
  unknown: "v",
};

export const titleOf = (name: string): string => name || "Round robin";

export const progressSaid = (played: number, games: number): string =>
  played === games ? "Finished" : `${played} of ${games} games played`;

export const entrantAt = ({ entrants }: RoundRobinView, seat: number): EntrantView =>
  entrants[seat] as EntrantView;
