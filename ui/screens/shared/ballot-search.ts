// What a ballot's row says, and finding it by any of that.

import type { BallotView, Results, Side } from "../../backend/commands";
import { phrase, say, t } from "../../words/say";

function record(side: Side, { wins, draws, losses }: Results): string {
  if (wins + draws + losses === 0) return "";
  return ` ${t("shared-ballot-record", { side, wins, draws, losses })}`;
}

export const remarksOn = ({ verdict, asRed, asWhite }: BallotView): string =>
  `${say(verdict ?? phrase("shared-not-in-book"))}.${record("red", asRed)}${record("white", asWhite)}`;

/** Squares and words alone, without accents, so that `9-13`, `9 13` and `9x13` find the same. */
const plain = (text: string): string =>
  ` ${text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/(?<=\d)x|[^\p{L}\d]+/gu, " ")
    .trim()}`;

/** `ballot 78` asks for `78`. */
function wantedBy(query: string): string {
  const skipped = plain(t("shared-ballot-number-words")).trim().replaceAll(" ", "|");
  return plain(query).replace(new RegExp(`^ (${skipped})(?= \\d)`), "");
}

/** A number may also be a square, so the row that has it as its own comes first. */
export function matchingText<Row extends { number: number | null }>(
  rows: Row[],
  query: string,
  textOf: (row: Row) => string,
): Row[] {
  const wanted = wantedBy(query);
  const isNumbered = ({ number }: Row): number => Number(wanted === ` ${number}`);
  return rows
    .filter((row) => plain(`${row.number ?? ""} ${textOf(row)}`).includes(wanted))
    .sort((a, b) => isNumbered(b) - isNumbered(a));
}

/** The openings of free play that a ballot was found by, besides its own name. */
export const foundThrough = ({ name, related }: BallotView, query: string): string[] =>
  related.filter((it) => it !== name && query.trim() !== "" && plain(it).includes(plain(query)));

export const matching = (ballots: BallotView[], query: string): BallotView[] =>
  matchingText(
    ballots,
    query,
    (it) => `${it.moves} ${it.name ?? ""} ${remarksOn(it)} ${it.related.join(" ")}`,
  );
