// Numbers, lists and sorting, as the language has them.

import { locale } from "./language";

/** The first use of `Intl` takes a web view over 10 ms, so a small whole number does without. */
export const numeral = (number: number): string =>
  Number.isInteger(number) && Math.abs(number) < 1000
    ? String(number)
    : number.toLocaleString(locale());

/** With so many decimals, and no mark between the thousands. */
export const decimal = (number: number, decimals: number): string =>
  number.toLocaleString(locale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: false,
  });

/** Of a share from 0 to 1. */
export const percent = (share: number): string =>
  share.toLocaleString(locale(), { style: "percent" });

export const listed = (parts: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(locale(), { type }).format(parts);

export const alphabetically = (a: string, b: string): number => a.localeCompare(b, locale());

/** As `<bdi>` does: a name written from right to left must not turn the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
