// The search as the player set it, and how each part of it is shown.

import type { GameFilter, GameOrder, Outcome } from "../../backend/commands";

/** Rust allows a part to be left out, but the page always has them all. */
export type Filter = Required<GameFilter>;

export const NO_FILTER: Filter = {
  collection: null,
  words: "",
  player: "",
  side: null,
  event: "",
  from: "",
  until: "",
  result: null,
  opening: "",
  fen: "",
  order: "listed",
};

const RESULT_NAMES: Record<Outcome, string> = {
  "red-won": "Red won",
  drawn: "Drawn",
  "white-won": "White won",
  unknown: "No result",
};

export const RESULTS = (["red-won", "drawn", "white-won", "unknown"] as const).map((value) => ({
  value,
  label: RESULT_NAMES[value],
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
    ["side", filter.player && filter.side && (filter.side === "red" ? "As Red" : "As White")],
    ["event", filter.event && `Event: ${filter.event}`],
    ["from", filter.from && `From ${filter.from}`],
    ["until", filter.until && `Until ${filter.until}`],
    ["result", filter.result && RESULT_NAMES[filter.result]],
    ["opening", filter.opening],
    ["order", ORDER_NAMES[filter.order]],
  ];
  return labels.flatMap(([part, label]) =>
    label
      ? [{ label, without: { [part]: NO_FILTER[part], ...(part === "player" && { side: null }) } }]
      : [],
  );
}
