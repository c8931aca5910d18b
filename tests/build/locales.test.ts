// The languages agree with each other and with the code, and the code has no words of its own.

import { parse } from "@fluent/syntax";
import { expect, test } from "vitest";
import { LANGUAGES, messagesIn, nodesOf, wordsOf } from "../support/locales";
import { englishInPage, englishInRust, messagesNamedIn, sourcesIn } from "../support/words-in-code";

const english = messagesIn(wordsOf("en").files);
const signature = ({ id, args }) => `${id}(${args.join(", ")})`;

const PAGE = sourcesIn("ui").filter(([path]) => path !== "ui/words/say.ts");
const APP = sourcesIn("crates/coach/src", "crates/app/src", "src-tauri/src");

test.for(LANGUAGES)("%s has every message, with the same arguments", (language) => {
  const signatures = (messages) => messages.map((it) => `${it.file}: ${signature(it)}`).sort();
  expect(signatures(messagesIn(wordsOf(language).files))).toEqual(signatures(english));
});

test.for(LANGUAGES)("%s is sound Fluent", (language) => {
  const { files } = wordsOf(language);
  const termsOf = (text) => nodesOf(parse(text), "Term").map(({ id }) => id.name);
  for (const [file, text] of Object.entries(files)) {
    const tree = parse(text);
    // The page parses a file by itself, so it may lean on no other but `common`.
    const terms = [...termsOf(files.common), ...termsOf(text)];
    const faults = [
      ...nodesOf(tree, "Junk").map(({ content }) => content),
      ...["Attribute", "MessageReference", "FunctionReference"]
        .flatMap((type) => nodesOf(tree, type))
        .map(({ type, id }) => `${type} ${id.name}`),
      ...nodesOf(tree, "TermReference")
        .map(({ id }) => id.name)
        .filter((name) => !terms.includes(name)),
    ];
    expect.soft(faults, file).toEqual([]);
  }
});

test("an id is defined once, and begins with the name of its file", () => {
  const ids = english.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(english.filter(({ id, file }) => !id.startsWith(`${file}-`)).map(signature)).toEqual([]);
});

const used = [...PAGE, ...APP, ...sourcesIn("crates/cli/src", "crates/words/src")]
  .filter(([path]) => path !== "crates/words/src/phrase.rs")
  .flatMap(([path, source]) => messagesNamedIn(source).map((message) => ({ ...message, path })));

test("the code names only messages that exist, and gives each its arguments", () => {
  const defined = new Set(english.map(signature));
  const wrong = used.filter((message) => !defined.has(signature(message)));
  expect(wrong.map((message) => `${message.path}: ${signature(message)}`)).toEqual([]);
});

// The course's ids follow from its data, and the coach's own tests check those.
test("no message is unused", () => {
  const ids = new Set(used.map(({ id }) => id));
  const unused = english.filter(({ id, file }) => file !== "lessons" && !ids.has(id));
  expect(unused.map(({ id }) => id)).toEqual([]);
});

/** Files whose words no player reads. */
const UNREAD = [
  // Faults in the built-in data, which its tests find.
  "crates/coach/src/tasks/course/data.rs",
  "crates/coach/src/tasks/puzzles/text.rs",
  // What older releases stored.
  "crates/app/src/upgrade/",
  "src-tauri/src/commands/bindings.rs",
];

/** Strings that only look like words for a player. */
const NOT_WORDS = [
  ...["1em Atkinson Hyperlegible Next Variable", "Android", "Icon", "cross crowded"],
  // The values of PDN tags.
  ...["Computer, level {level}", "time forfeit"],
  // What stored ids are made from.
  ...["rematch {token:?}", "friend {}"],
  // Which engine made a review, and why it ended.
  ...["Checkers Master {}, {evaluation}", "network {:08x}", "no network", "the coach was stopped"],
];

test("the code has no English of its own", () => {
  const found = [...PAGE, ...APP]
    .filter(([path]) => !UNREAD.some((unread) => path.startsWith(unread)))
    .flatMap(([path, source]) =>
      (path.endsWith(".rs") ? englishInRust(source) : englishInPage(path, source))
        .filter((text) => !NOT_WORDS.includes(text))
        .map((text) => `${path}: ${text}`),
    );
  expect(found).toEqual([]);
});

test("a message's arguments, and English in the code, are found", () => {
  const calls = 't("a-b", { x: f(1, 2), y }); phrase!("c", z = "(", w); t(id); it.at(1)';
  expect(messagesNamedIn(calls).map(signature)).toEqual([
    "a-b(x, y)",
    "c(w, z)",
    "not a literal: id()",
  ]);
  const page = `<script>const a = "Your move", b = "a-key";</script>
    <p class="big red" title="hint">moves {t("a-b")}</p><Card label="Resign" />`;
  expect(englishInPage("A.svelte", page).sort()).toEqual(["Resign", "Your move", "hint", "moves"]);
  const rust =
    'a.expect("it is there"); refused("the game is over"); format!("{n} moves"); "a-key"';
  expect(englishInRust(rust)).toEqual(["the game is over", "{n} moves"]);
});
