// The way through Today's round.

import type { Activity } from "../backend/commands";
import { type Phrase, phrase } from "../words/say";
import type { Route } from "./routes";

/** A step's screen, which knows the steps that are to follow it. */
export function routeOf(step: Activity, round: Activity[]): Route {
  const task = { screen: "task", from: "player", round } as const;
  switch (step.kind) {
    case "daily":
      return { ...task, request: { kind: "daily" }, title: phrase("app-daily-puzzle") };
    case "mistakes":
      return { ...task, request: { kind: "mistake" }, title: phrase("app-my-mistakes") };
    case "openings":
      return { ...task, request: { kind: "opening-position" }, title: phrase("app-openings") };
    case "lesson":
      return { screen: "lesson", name: step.name, round };
  }
}

export const labelOnwardTo = (step: Activity | undefined): Phrase =>
  step ? phrase("app-next-step", { step: step.kind }) : phrase("app-finish");
