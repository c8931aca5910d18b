import { expect, test } from "vitest";
import { t } from "../../words/say";
import { when } from "./when";

test("a time is told by the calendar's days, not by the hours since", () => {
  const at = (dayOfMonth: number, hour: number): string => {
    const seconds = new Date(2027, 0, dayOfMonth, hour, 5).getTime() / 1000;
    const { day, date, time } = when(seconds, new Date(2027, 0, 10, 1));
    return t("settings-kept-at", { day, date, time });
  };
  expect([at(10, 0), at(9, 23), at(8, 23), at(11, 9)]).toEqual([
    "Today at 00:05",
    "Yesterday at 23:05",
    "8 Jan 2027 at 23:05",
    "11 Jan 2027 at 09:05",
  ]);
});
