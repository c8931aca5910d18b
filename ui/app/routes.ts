// Every screen that can be open. A new one is added here, and in `Screen.svelte`, which draws it.

import type {
  Activity,
  GameId,
  GameRef,
  OpeningRef,
  ReviewOf,
  RoundRobinId,
  Subject,
  TaskRequest,
} from "../backend/commands";
import type { Among } from "../screens/shared/among";
import type { PlaceInGame } from "../screens/shared/place-in-game";
import type { Phrase } from "../words/say";

/** The screens in the rail. */
export type Place = "player" | "play" | "learn" | "puzzles" | "games" | "study" | "settings";

export type Route =
  /** `isForToday` brings Today into sight, below however many players there are. */
  | { screen: "player"; isForToday?: boolean }
  | { screen: "play" | "learn" | "puzzles" | "settings" | "about" }
  /** A game by message. With `isNews`, its last move has just arrived. */
  | { screen: "friend"; game: GameId; isNews?: boolean }
  /** With a `fen`, the games that reach that position. */
  | { screen: "games"; fen?: string; among?: Among }
  | {
      screen: "study";
      /** Without this or a `sheet`, whatever is on the board. */
      subject?: Subject;
      /** The games that the subject was picked from, in the order shown. */
      list?: GameRef[];
      /** The position that the list was narrowed to. */
      fen?: string;
      /** A score sheet to enter: a pasted text to mend, or empty for a blank one. */
      sheet?: string;
      /** Where in the game the engine is to start. */
      analyseAt?: PlaceInGame;
    }
  /** With a `round`, these two are a step of Today's, and it has the steps that are to follow. */
  | { screen: "lesson"; name: string; round?: Activity[] }
  | { screen: "task"; request: TaskRequest; title: Phrase; from: Place; round?: Activity[] }
  | { screen: "club" }
  | { screen: "round-robin"; id: RoundRobinId }
  | { screen: "openings" }
  | { screen: "opening"; opening: OpeningRef }
  | { screen: "problems" }
  | { screen: "problem"; game: GameRef; from: Place }
  | { screen: "guess"; game: GameRef; from: Place }
  | { screen: "review-together"; games: GameRef[] }
  | { screen: "review"; of: ReviewOf; ply?: number };

/** The place that is marked in the rail. */
export function placeOf(route: Route): Place {
  switch (route.screen) {
    case "about":
      return "settings";
    case "club":
    case "round-robin":
      return "player";
    case "friend":
      return "play";
    case "lesson":
      return route.round ? "player" : "learn";
    case "openings":
    case "opening":
    case "problems":
      return "learn";
    case "task":
    case "problem":
    case "guess":
      return route.from;
    case "review":
      return typeof route.of === "string" ? route.of : "games";
    case "review-together":
      return "games";
    default:
      return route.screen;
  }
}

export const isPractice = ({ screen }: Route): boolean =>
  ["lesson", "task", "problem", "guess"].includes(screen);

/** The route to come back by. Study must not open its subject again over the player's work. */
export function wayBackTo(route: Route): Route {
  if (route.screen === "friend") return { ...route, isNews: false };
  return route.screen === "study" ? { screen: "study" } : route;
}

/** Whether going to `next` ends what `earlier` showed. Study and the friends have one board each. */
export function supersedes(next: Route, earlier: Route): boolean {
  if (next.screen === "friend") return earlier.screen === "friend";
  if (next.screen !== "study") return false;
  const keepsTheGame = next.analyseAt !== undefined && next.subject === undefined;
  return !keepsTheGame && placeOf(earlier) === "study";
}
