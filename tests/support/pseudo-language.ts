// English with accented vowels, 40% longer. Whatever still reads as English came from the code.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize } from "@fluent/syntax";
import { nodesOf, wordsOf } from "./locales";
import { ROOT } from "./programs";

/** `Intl` takes it for Spanish, so its dates and lists are not English either. */
export const PSEUDO = "es-XA";

const GROWTH = 0.4;

export function disguise(text) {
  const accent = (word) => word.replace(/[aeiouy]/gi, "$&\u0301").normalize();
  const letters = text.replace(/[^a-z]/gi, "").length;
  let owed = 0;
  return text.replace(/[a-z]+/gi, (word) => {
    // The letters also grow for the spaces and marks between them.
    owed += (word.length / letters) * text.length * GROWTH;
    const more = Math.round(owed);
    owed -= more;
    return accent(word.padEnd(word.length + more, word.toLowerCase()));
  });
}

export function pseudoWords() {
  const english = wordsOf("en");
  const files = Object.entries(english.files).map(([name, text]) => {
    const tree = parse(text);
    for (const element of nodesOf(tree, "TextElement")) element.value = disguise(element.value);
    return [name, serialize(tree)];
  });
  return { ...english, language: PSEUDO, files: Object.fromEntries(files) };
}

const wordsIn = (text) => text.match(/\p{L}+/gu) ?? [];

const CALENDAR = Array.from({ length: 12 }, (_, month) =>
  new Date(2001, month, month).toLocaleDateString("en", { weekday: "long", month: "long" }),
);

const ENGLISH = new Set(
  Object.values(wordsOf("en").files)
    .flatMap((text) => nodesOf(parse(text), "TextElement").map(({ value }) => value))
    .concat(CALENDAR)
    .flatMap(wordsIn)
    .filter((word) => word.length > 2 && /[aeiouy]/i.test(word))
    // It is a month in Spanish too.
    .filter((word) => word !== "may"),
);

/** The same in every language, the longest first. */
const NAMES = ["opening-names", "ballots"]
  .map((file) => readFileSync(join(ROOT, `crates/rules/data/${file}.tsv`), "utf8"))
  .flatMap((table) => table.split(/[\t\n]/))
  .concat("Checkers Master", "English")
  .filter((name) => /^[A-Z]/.test(name))
  .sort((a, b) => b.length - a.length);

/** A folder is named as the system has it. */
const FILE = /(^|\s)(\/\w|\w:\\)|\.checkers-backup$/;

/** Each of these texts that has a word of our English, other than one that the player `typed`. */
export function stillEnglish(texts, typed) {
  const theirs = new Set(wordsIn(typed));
  const unnamed = (text) => NAMES.reduce((rest, name) => rest.replaceAll(name, ""), text);
  const isOurs = (word) => ENGLISH.has(word) && !theirs.has(word);
  return [...new Set(texts)].filter(
    (text) => !FILE.test(text) && wordsIn(text).some(isOurs) && wordsIn(unnamed(text)).some(isOurs),
  );
}

/** Runs in the page: everything that is shown or read aloud, but for what is inside `apart`. */
export function textsOnPage(apart) {
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "alt", "placeholder"];
  const ownTexts = (element) =>
    [...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest(apart))
    .flatMap((element) => [
      ...ownTexts(element),
      ...ATTRIBUTES.map((it) => element.getAttribute(it)),
    ])
    .filter(Boolean);
}
