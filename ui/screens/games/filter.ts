// The search as the player set it, and how each part of it is shown.

import type { GameFilter, GameOrder, Outcome } from "../../backend/commands";
import { type Phrase, phrase, say, t } from "../../words/say";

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

const RESULT_NAMES: Record<Outcome, Phrase> = {
  "red-won": phrase("games-red-won"),
  drawn: phrase("games-drawn"),
  "white-won": phrase("games-white-won"),
  unknown: phrase("games-no-result"),
};

export const resultOptions = (): { value: Outcome; label: string }[] =>
  (["red-won", "drawn", "white-won", "unknown"] as const).map((value) => ({
    value,
    label: say(RESULT_NAMES[value]),
  }));

const ORDER_NAMES: Record<GameOrder, Phrase> = {
  listed: "",
  newest: phrase("games-chip-newest"),
  oldest: phrase("games-chip-oldest"),
};

interface Chip {
  label: string;
  /** The change that takes this part of the filter off. */
  without: Partial<Filter>;
}

/** The parts that are set in the Filter sheet, and so are otherwise out of sight. */
export function chipsOf(filter: Filter): Chip[] {
  const labels: [keyof Filter, string | null][] = [
    ["fen", filter.fen && t("games-position")],
    ["player", filter.player && t("games-chip-player", { name: filter.player })],
    ["side", filter.player && filter.side && t("games-chip-side", { side: filter.side })],
    ["event", filter.event && t("games-chip-event", { event: filter.event })],
    ["from", filter.from && t("games-chip-from", { date: filter.from })],
    ["until", filter.until && t("games-chip-until", { date: filter.until })],
    ["result", filter.result && say(RESULT_NAMES[filter.result])],
    ["opening", filter.opening],
    ["order", say(ORDER_NAMES[filter.order])],
  ];
  return labels.flatMap(([part, label]) =>
    label
      ? [{ label, without: { [part]: NO_FILTER[part], ...(part === "player" && { side: null }) } }]
      : [],
  );
}
