import { type Phrase, phrase } from "../../words/say";

export const inBytes = (bytes: number): Phrase =>
  bytes < 1e9
    ? phrase("common-megabytes", { size: bytes / 1e6 })
    : phrase("common-gigabytes", { size: bytes / 1e9 });
