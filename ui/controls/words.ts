// The first use of `Intl` takes a web view over 10 ms, so nothing here makes one at start-up.
export const numeral = (count: number): string => count.toLocaleString("en");

/** `3 games`, for a noun whose plural takes an s. */
export const counted = (count: number, noun: string): string =>
  `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

/** As `<bdi>` does: a name written from right to left must not turn the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const inBytes = (bytes: number): string =>
  bytes < 1e9 ? `${bytes / 1e6} MB` : `${bytes / 1e9} GB`;
