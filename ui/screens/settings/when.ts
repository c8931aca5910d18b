import { locale } from "../../words/language";

const DAY_MS = 24 * 60 * 60 * 1000;

/** In parts, since the words around a moment depend on whether it is a date. */
export interface Moment {
  day: "today" | "yesterday" | "other";
  date: string;
  time: string;
}

/** For a time in seconds since 1970. */
export function when(seconds: number, now = new Date()): Moment {
  const then = new Date(seconds * 1000);
  const midnight = (date: Date): number => new Date(date).setHours(0, 0, 0, 0);
  // A day on which the clocks change is not 24 hours long.
  const daysAgo = Math.round((midnight(now) - midnight(then)) / DAY_MS);
  return {
    day: (["today", "yesterday"] as const)[daysAgo] ?? "other",
    date: then.toLocaleDateString(locale(), { dateStyle: "medium" }),
    time: then.toLocaleTimeString(locale(), { timeStyle: "short" }),
  };
}
