// The search as the player set it, and how each part of it is shown.

import type { GameFilter, GameOrder, Score } from "../../backend/commands";

/** Rust allows a part to be left out, but the page always has them all. */
export type Filter = Required<GameFilter>;

/** The lists that are asked for as collections. */
export const MY_GAMES = 0;
export const STARRED = -1;
export const RECENTLY_DELETED = -2;

export const NO_FILTER: Filter = {
  collection: null,
  words: "",
  player: "",
  event: "",
  from: "",
  until: "",
  result: null,
  opening: "",
  fen: "",
  order: "listed",
};

const SCORE_NAMES: Record<Score, string> = {
  red: "Red won",
  draw: "Drawn",
  white: "White won",
  unfinished: "No result",
};

export const SCORES = (["red", "draw", "white", "unfinished"] as const).map((value) => ({
  value,
  label: SCORE_NAMES[value],
}));

const ORDER_NAMES: Record<GameOrder, string> = {
  listed: "",
  newest: "Newest first",
  oldest: "Oldest first",
};

interface Chip {
  label: string;
  /** The change that takes this part of the filter off. */
  without: Partial<Filter>;
}

/** The parts that are set in the Filter sheet, and so are otherwise out of sight. */
export function chipsOf(filter: Filter): Chip[] {
  const labels: [keyof Filter, string | null][] = [
    ["fen", filter.fen && "Reaching a position"],
    ["player", filter.player && `Player: ${filter.player}`],
    ["event", filter.event && `Event: ${filter.event}`],
    ["from", filter.from && `From ${filter.from}`],
    ["until", filter.until && `Until ${filter.until}`],
    ["result", filter.result && SCORE_NAMES[filter.result]],
    ["opening", filter.opening],
    ["order", ORDER_NAMES[filter.order]],
  ];
  return labels.flatMap(([part, label]) =>
    label ? [{ label, without: { [part]: NO_FILTER[part] } }] : [],
  );
}
