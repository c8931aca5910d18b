// The page's own wording, for tests. It is English until a test calls `speak`.

import { speak } from "../../ui/words/language";
import { say } from "../../ui/words/say";
import { wordsOf } from "./locales";

speak(wordsOf("en"));

const PHRASE_FIELDS = ["args,id", "sentences", "list", "day,month,year"];

/** An answer from Rust, with each phrase in it worded. */
export function worded(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(worded);
  if (PHRASE_FIELDS.includes(Object.keys(value).sort().join())) return say(value);
  return Object.fromEntries(Object.entries(value).map(([name, it]) => [name, worded(it)]));
}
