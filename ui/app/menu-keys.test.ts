import { expect, test } from "vitest";
import { commandFor } from "./menu-keys";
import KEYS from "./menu-keys.json";

test.each(Object.entries(KEYS))("the page hears %s as %s", (command, keys) => {
  const parts = keys.split("+");
  const event = { key: parts.at(-1), shiftKey: parts.includes("Shift") };
  for (const modifier of ["ctrlKey", "metaKey"])
    expect(commandFor({ ...event, [modifier]: parts.includes("CmdOrCtrl") })).toBe(command);
});

test("a digit typed with Shift counts, and a plain letter or one with AltGr does not", () => {
  expect(commandFor({ key: "1", ctrlKey: true, shiftKey: true })).toBe("play");
  expect(commandFor({ key: "q" })).toBeUndefined();
  expect(commandFor({ key: "q", ctrlKey: true, altKey: true })).toBeUndefined();
});
