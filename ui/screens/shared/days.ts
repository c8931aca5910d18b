// Dates, from Rust's days since 1970. A day is already the player's own, so no time zone applies.

import type { Day } from "../../backend/commands";
import { locale } from "../../words/language";
import { t } from "../../words/say";

const DAY_MS = 86_400_000;

export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

export function written(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** `3 May`, with its year unless that is this year. */
export function shortDate(day: Day, today: Day): string {
  if (day === today) return t("shared-today");
  const isThisYear = dateOf(day).getUTCFullYear() === dateOf(today).getUTCFullYear();
  return written(day, { day: "numeric", month: "short", year: isThisYear ? undefined : "numeric" });
}

/** The first day of the month that is so many after this day's. */
export function monthStart(day: Day, monthsLater = 0): Day {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater) / DAY_MS;
}

/** A month in weeks from Monday, with nothing in the places of other months' days. */
export function weeksOf(day: Day): (Day | undefined)[][] {
  const [first, end] = [monthStart(day), monthStart(day, 1)];
  const monday = first - ((dateOf(first).getUTCDay() + 6) % 7);
  return Array.from({ length: Math.ceil((end - monday) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => monday + 7 * week + weekday).map((each) =>
      each >= first && each < end ? each : undefined,
    ),
  );
}
