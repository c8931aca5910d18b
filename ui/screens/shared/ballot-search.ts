// What a ballot's row says, and finding it by any of that.

import type { BallotView, Results } from "../../backend/commands";

function record(side: string, { wins, draws, losses }: Results): string {
  return wins + draws + losses === 0
    ? ""
    : ` As ${side}: ${wins} won, ${draws} drawn, ${losses} lost.`;
}

export const remarksOn = ({ verdict, asRed, asWhite }: BallotView): string =>
  `${verdict ?? "Not in the book"}.${record("Red", asRed)}${record("White", asWhite)}`;

/** Squares and words alone, so that `9-13`, `9 13` and `9x13` find the same ballots. */
const plain = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/(?<=\d)x|[^a-z\d]+/g, " ")
    .trim()}`;

/** A number may also be a square, so the row that has it as its own comes first. */
export function matchingText<Row extends { number: number | null }>(
  rows: Row[],
  query: string,
  textOf: (row: Row) => string,
): Row[] {
  const wanted = plain(query).replace(/^ (ballot|no|number)(?= \d)/, "");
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
