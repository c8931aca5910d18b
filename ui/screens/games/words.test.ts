import { expect, test } from "vitest";
import { dateOf } from "./words";

test.for([
  ["2011.04.03", "3 Apr 2011"],
  ["1946.06.??", "Jun 1946"],
  ["1946.13.05", "1946"],
  ["1841-??-??", "1841"],
  ["????.??.??", ""],
  ["1-2 June 2002", "1-2 June 2002"],
] as const)("the date %s is shown as %j", ([tag, shown]) => {
  expect(dateOf(tag)).toBe(shown);
});
