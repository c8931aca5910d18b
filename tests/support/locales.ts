// The Fluent files, as they are in the checkout.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@fluent/syntax";

const LOCALES = join(import.meta.dirname, "../../locales");

export const LANGUAGES = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

export const TRANSLATIONS = LANGUAGES.filter((language) => language !== "en");

/** As Rust's command `words` answers. */
export function wordsOf(language) {
  const names = readdirSync(join(LOCALES, language)).filter((name) => name.endsWith(".ftl"));
  const read = (name) => [
    basename(name, ".ftl"),
    readFileSync(join(LOCALES, language, name), "utf8"),
  ];
  return { language, languages: LANGUAGES, files: Object.fromEntries(names.map(read)) };
}

/** Each message of these files: its id, its file, and the names of its arguments. */
export function messagesIn(files) {
  return Object.entries(files).flatMap(([file, text]) =>
    parse(text, { withSpans: false })
      .body.filter(({ type }) => type === "Message")
      .map((message) => {
        const names = nodesOf(message, "VariableReference").map(({ id }) => id.name);
        return { id: message.id.name, file, args: [...new Set(names)].sort(), message };
      }),
  );
}

/** Each node of this type in a syntax tree. */
export function nodesOf(tree, type) {
  if (typeof tree !== "object" || tree === null) return [];
  const inner = Object.values(tree).flatMap((child) => nodesOf(child, type));
  return tree.type === type ? [tree, ...inner] : inner;
}
