// What a ballot's row says, and finding it by any of that.

import type { BallotView, Results } from "../../backend/commands";

function record(side: string, { wins, draws, losses }: Results): string {
  return wins + draws + losses === 0
    ? ""
    : ` As ${side}: ${wins} won, ${draws} drawn, ${losses} lost.`;
}

export const remarksOn = ({ verdict, asRed, asWhite }: BallotView): string =>
  `Book: ${verdict}.${record("Red", asRed)}${record("White", asWhite)}`;

/** Squares and words alone, so that `9-13`, `9 13` and `9x13` find the same ballots. */
const plain = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/(?<=\d)x|[^a-z\d]+/g, " ")
    .trim()}`;

/** A number may also be a square, so the ballot that has it as its own comes first. */
export function matching(ballots: BallotView[], query: string): BallotView[] {
  const wanted = plain(query).replace(/^ (ballot|no|number)(?= \d)/, "");
  const says = (ballot: BallotView): string =>
    plain(`${ballot.number} ${ballot.moves} ${ballot.name ?? ""} ${remarksOn(ballot)}`);
  const isNumbered = ({ number }: BallotView): number => Number(wanted === ` ${number}`);
  return ballots
    .filter((ballot) => says(ballot).includes(wanted))
    .sort((a, b) => isNumbered(b) - isNumbered(a));
}
