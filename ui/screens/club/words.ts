// What the club's screens say of a round robin.

import type { EntrantView, Outcome, RoundRobinView } from "../../backend/commands";
import { isolated } from "../../words/formats";
import { say, t } from "../../words/say";

/** Red's points, then White's. */
export const POINTS: Record<Outcome, number[]> = {
  "red-won": [2, 0],
  drawn: [1, 1],
  "white-won": [0, 2],
  unknown: [],
};

/** A name, for use in a sentence. */
export const called = ({ name }: EntrantView): string => isolated(say(name));

export const titleOf = (name: string): string => name || t("club-round-robin");

export const progressSaid = (played: number, games: number): string =>
  played === games ? t("club-finished") : t("club-games-played", { played, total: games });

export const entrantAt = ({ entrants }: RoundRobinView, seat: number): EntrantView =>
  entrants[seat] as EntrantView;
