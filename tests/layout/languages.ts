// Changes the language under a scene that is standing, so that one walk serves them all.

import { expect } from "vitest";
import { LANGUAGES, wordsOf } from "../support/locales";
import { PSEUDO, pseudoWords, stillEnglish, textsOnPage } from "../support/pseudo-language";

const WORDS = Object.fromEntries(
  [...LANGUAGES.map(wordsOf), pseudoWords()].map((it) => [it.language, it]),
);

/** Gives a function that has the page speak a language, as when the system's changes. */
export function interpreterFor(app) {
  let spoken = "en";
  app.standIn("words", () => ({ ok: WORDS[spoken] }));
  return async (language) => {
    if (language === spoken) return;
    spoken = language;
    await app.evaluate(() => dispatchEvent(new Event("languagechange")));
    await expect.poll(() => app.count(`html[lang=${language}]`)).toBe(1);
    // Some screens measure their words, and settle in the next frame.
    await app.nextFrame();
  };
}

/** A phrase that was never worded, and in the pseudo-language any English. */
export async function wordFaults(app, language) {
  const texts = await app.evaluate(textsOnPage, "textarea, body [lang=en]");
  const english = language === PSEUDO ? stillEnglish(texts, app.typed.join(" ")) : [];
  return [
    ...texts.filter((text) => text.includes("[object ")).map((text) => `"${text}": not worded`),
    ...english.map((text) => `"${text.slice(0, 80)}": still English`),
  ];
}
