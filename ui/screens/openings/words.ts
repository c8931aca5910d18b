// What is said of an opening, and finding it by any of that.

import type { OpeningRow, Results, Side } from "../../backend/commands";
import { say, t } from "../../words/say";
import { matchingText } from "../shared/ballot-search";

/** The sides that an opening can be practised with. */
export const sidesOf = ({ opening }: OpeningRow): Side[] =>
  opening.ownSide ? [opening.ownSide] : ["red", "white"];

/** What kind of opening it is, or how it stands. */
export function summary({ opening, standing }: OpeningRow): string {
  if (opening.ownSide) return t("openings-own-line", { side: opening.ownSide });
  return standing ? say(standing.words) : t("openings-outside-book");
}

export function record({ wins, draws, losses }: Results): string {
  return wins + draws + losses === 0 ? "" : t("openings-record", { wins, draws, losses });
}

export const matching = (rows: OpeningRow[], query: string): OpeningRow[] =>
  matchingText(rows, query, (row) => `${row.opening.moves} ${row.name ?? ""} ${summary(row)}`);

export const hardestFirst = (rows: OpeningRow[]): OpeningRow[] =>
  rows.toSorted((a, b) => (b.standing?.difficulty ?? 0) - (a.standing?.difficulty ?? 0));
