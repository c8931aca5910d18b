import { expect, test } from "vitest";
import type { BallotView } from "../../backend/commands";
import { matching } from "./ballot-search";

const none = { wins: 0, draws: 0, losses: 0, assistedWins: 0 };
const ballot = (number: number, moves: string, name: string, verdict: string): BallotView => ({
  number,
  moves,
  name,
  related: number === 78 ? ["Old Fourteenth"] : [],
  verdict,
  asRed: none,
  asWhite: none,
});
const BALLOTS = [
  ballot(5, "9-13 22-18 6-9", "Dreaded Edinburgh", "White is stronger"),
  ballot(22, "9-13 23-19 11-16", "Edinburgh", "Even"),
  ballot(78, "10-14 24-19 6-10", "Denny", "Even"),
];

test.for([
  ["78", [78]],
  ["Ballot 78", [78]],
  ["#78", [78]],
  ["22", [22, 5]],
  ["9x13", [5, 22]],
  ["edin", [5, 22]],
  ["fourteenth", [78]],
  ["DÉNNY", [78]],
  ["is stronger", [5]],
  ["78 10-14 24-19 6-10 Denny Even.", [78]],
  ["", [5, 22, 78]],
] as const)("%j finds the ballots %j", ([query, numbers]) => {
  expect(matching(BALLOTS, query).map(({ number }) => number)).toEqual(numbers);
});
