// Words the messages of `locales/`. An id is always a literal, so that a test can check it.

import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import type { Phrase } from "../backend/commands";
import { listed, numeral } from "./formats";
import { locale, messagesWith } from "./language";

export type { Phrase };

/** A message selects by `[yes]` and `[no]` for a boolean. */
type Arguments = Record<string, Phrase | boolean>;

/** A message, worded now. Call it while drawing, so that it follows a change of language. */
export const t = (id: string, args: Arguments = {}): string => say(phrase(id, args));

/** A message to be worded later, for a table or for state that lasts. */
export function phrase(id: string, args: Arguments = {}): Phrase {
  const plain = (value: Phrase | boolean): Phrase =>
    typeof value === "boolean" ? (value ? "yes" : "no") : value;
  const entries = Object.entries(args).map(([name, value]) => [name, plain(value)]);
  return { id, args: Object.fromEntries(entries) };
}

export function say(what: Phrase): string {
  if (typeof what === "string") return what;
  if (typeof what === "number") return numeral(what);
  if (what.id !== undefined) return format(what.id, what.args);
  if (what.sentences) return what.sentences.map(say).join(" ");
  if (what.list) return listed(what.list.map(say));
  return date(what);
}

function date({ year, month, day }: Extract<Phrase, { year: number }>): string {
  return new Date(year, month - 1, day ?? 1).toLocaleDateString(locale(), {
    year: "numeric",
    month: "short",
    day: day ? "numeric" : undefined,
  });
}

class Count extends FluentNumber {
  override toString(): string {
    return numeral(this.value);
  }
}

function format(id: string, args: Record<string, Phrase>): string {
  const messages = messagesWith(id);
  const pattern = messages.getMessage(id)?.value;
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(args)) {
    variables[name] = typeof value === "number" ? new Count(value) : say(value);
  }
  const faults: Error[] = pattern ? [] : [new Error(`no message ${id}`)];
  const words = pattern ? messages.formatPattern(pattern, variables, faults) : id;
  // A fault in a translation spoils only its own words. The browser tests fail on this.
  for (const fault of faults) console.error(id, fault);
  return words;
}
