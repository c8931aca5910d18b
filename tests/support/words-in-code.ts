// Reads the source for the messages that it names, and for English of its own.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "svelte/compiler";
import { nodesOf } from "./locales";

const ROOT = join(import.meta.dirname, "../..");

/** The text of each file of the product under these folders, by its path. */
export function sourcesIn(...folders) {
  const paths = folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) =>
      `${folder}/${file}`.replaceAll("\\", "/"),
    ),
  );
  const isProduct = (path) =>
    /\.(rs|ts|svelte)$/.test(path) && !/\/dist\/|\/backend\/|\btests?\b|\.config\./.test(path);
  const withoutTests = (text) => text.split(/^#\[(?:test\]|cfg\(.*\btest\b.*\]\nmod \w+ \{)/m)[0];
  const read = (path) => [path, withoutTests(readFileSync(join(ROOT, path), "utf8"))];
  return paths.filter(isProduct).map(read);
}

/** Each call of `t`, `phrase` or `phrase!`: the id, if it is a literal, and the arguments' names. */
export function messagesNamedIn(source) {
  const code = source.replace(/^\s*(\/\/|\/?\*).*$/gm, "");
  return [...code.matchAll(/(?<![\w.]|function |fn )(?:t|phrase!?)\(/g)].map((call) => {
    const [id, ...rest] = partsOf(code, call.index + call[0].length);
    const named = rest[0]?.startsWith("{") ? partsOf(rest[0], 1) : rest;
    const args = named.map((argument) => argument.match(/^[\w.]*/)[0]).sort();
    return { id: id.match(/^"([\w-]+)"$/)?.[1] ?? `not a literal: ${id}`, args };
  });
}

/** What stands between the commas, from just inside a bracket to its end. */
function partsOf(code, start) {
  const parts = [""];
  let depth = 0;
  for (const [token] of code.slice(start).matchAll(/"(?:\\.|[^"\\])*"|./gs)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && depth-- === 0) break;
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

const WORDS = /(^|\s)[A-Z][a-z]+([\s.,:!?…]|$)|(^|\s)[a-z]{2,},? [a-z]{2,}([\s.,:]|$)/;
const KEY =
  /^(Arrow\w+|Enter|Escape|Home|End|Tab|Backspace|Delete|Page(Up|Down)|Shift|Alt|Control)$/;
const READ_ALOUD = /^(aria-(label|description|valuetext|roledescription)|title|alt|placeholder)$/;

/** Each piece of a component or a script that reads like words for a player. */
export function englishInPage(path, source) {
  const component = path.endsWith(".svelte")
    ? source
    : `<script lang="ts" module>${source}</script>`;
  const { css: _, ...tree } = parse(component, { modern: true });
  const unread = new Set([
    ...nodesOf(tree, "Attribute")
      .filter(({ name }) => /^(class|d|transform|rel|generics|data-.*)$/.test(name))
      .flatMap((attribute) => [...nodesOf(attribute, "Text"), ...nodesOf(attribute, "Literal")]),
    ...nodesOf(tree, "StyleDirective").flatMap((style) => nodesOf(style, "Text")),
    // For the log.
    ...nodesOf(tree, "NewExpression")
      .filter(({ callee }) => callee.name === "Error")
      .flatMap((error) => [...nodesOf(error, "Literal"), ...nodesOf(error, "TemplateElement")]),
  ]);
  const shown = [
    ...nodesOf(tree, "Fragment").flatMap(({ nodes }) => nodes),
    ...nodesOf(tree, "Attribute").flatMap(({ name, value }) =>
      READ_ALOUD.test(name) ? value : [],
    ),
  ].filter((node) => node.type === "Text" && /[a-z]{2}/i.test(node.data));
  const textOf = (node) => String(node.data ?? node.value?.cooked ?? node.value);
  const quoted = ["Text", "Literal", "TemplateElement"]
    .flatMap((type) => nodesOf(tree, type))
    .filter((node) => !unread.has(node) && !node.regex && WORDS.test(textOf(node)));
  return [...new Set([...shown, ...quoted])]
    .map((node) => textOf(node).trim())
    .filter((text) => !KEY.test(text) && text !== "Checkers Master");
}

const FOR_PROGRAMMERS =
  /(\b(expect|panic!|unreachable!|\w*assert\w*!|log::\w+!|eprintln!)\((?:"(?:\\.|[^"\\])*"|[^;"])*|reason = "[^"]*")/gs;

/** Each string of some Rust that reads like a sentence, but for the log and for programmers. */
export function englishInRust(source) {
  const code = source
    .replace(/^\s*\/\/.*$/gm, "")
    .replaceAll(`'"'`, "")
    .replace(FOR_PROGRAMMERS, "");
  return [...code.matchAll(/"((?:\\.|[^"\\])*)"/gs)]
    .map(([, text]) => text)
    .filter((text) => /[a-z]{2}/.test(text) && !/^(SELECT|PRAGMA)\b/.test(text))
    .filter((text) => /(^|[\s}])[A-Z]?[a-z]+,? ([A-Za-z]+\b|\{)|\} [a-z]+$/.test(text))
    .filter((text) => text !== "Checkers Master");
}
