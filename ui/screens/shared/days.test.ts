import { expect, test } from "vitest";
import { dateOf, monthStart, shortDate, weeksOf } from "./days";

const day = (date: string): number => Date.parse(date) / 86_400_000;

test("every day of four years has one place in its month, under its weekday", () => {
  for (let each = day("2027-01-01"); each < day("2031-01-01"); each++) {
    const places = weeksOf(each).flat();
    expect(places.indexOf(each) % 7).toBe((dateOf(each).getUTCDay() + 6) % 7);
    expect(places.filter(Boolean)).toHaveLength(monthStart(each, 1) - monthStart(each));
  }
});

test("a date has its year only when that is not this one", () => {
  const dates = ["2027-01-02", "2027-01-01", "2026-12-31"];
  const written = dates.map((date) => shortDate(day(date), day("2027-01-02")));
  expect(written).toEqual(["Today", "1 Jan", "31 Dec 2026"]);
});
