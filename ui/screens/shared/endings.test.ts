import { expect, test } from "vitest";
import type { Ending } from "../../backend/commands";
import { say } from "../../words/say";
import { whyItEnded } from "./endings";

test("the loser is called by their name, or else by their side", () => {
  const ending: Ending = { reason: "resignation", winner: "red" };
  expect(say(whyItEnded(ending))).toBe("White resigned.");
  expect(say(whyItEnded({ ...ending, winner: "white" }))).toBe("Red resigned.");
  // A name is never taken for a side.
  expect(say(whyItEnded(ending, "red"))).toBe("red resigned.");
});
