// The language that the page speaks, and its messages.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createSubscriber } from "svelte/reactivity";
import type { Words } from "../backend/commands";

let code = "en";
let codes = [code];
let messages = new FluentBundle(code);
let unparsed = new Map<string, string>();

let redraw = (): void => undefined;
const subscribe = createSubscriber((update) => {
  redraw = update;
});

/** Whatever has been worded is worded again. */
export function speak({ language, languages, files }: Words): void {
  [code, codes] = [language, languages];
  // An argument that may be written from right to left is isolated by its caller.
  messages = new FluentBundle(locale(), { useIsolating: false });
  unparsed = new Map(Object.entries(files));
  redraw();
}

/** The code of each language that there is. */
export const allLanguages = (): string[] => codes;

/** For `Intl`. The app's English is British. */
export function locale(): string {
  subscribe();
  return code === "en" ? "en-GB" : code;
}

/** An id begins with the name of its file, which is parsed only when it is first needed. */
export function messagesWith(id: string): FluentBundle {
  subscribe();
  for (const file of ["common", id.slice(0, id.indexOf("-"))]) {
    const text = unparsed.get(file);
    if (text !== undefined) messages.addResource(new FluentResource(text));
    unparsed.delete(file);
  }
  return messages;
}
