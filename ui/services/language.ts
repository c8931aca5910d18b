// Keeps the page in the open player's language.

import { commands, type Words } from "../backend/commands";
import { speak } from "../words/language";
import { notices } from "./notices.svelte";
import { onReload } from "./reloading";

let latest: Promise<Words> | undefined;
let spoken: string | undefined;

export async function loadLanguage(): Promise<void> {
  const asked = commands.words();
  latest = asked;
  const words = await asked;
  if (asked !== latest || words.language === spoken) return;
  spoken = words.language;
  // A screen reader can still come upon what was read out in the old language.
  notices.spoken = [];
  speak(words);
  document.documentElement.lang = spoken;
}

onReload(loadLanguage);
// The system's language has changed.
addEventListener("languagechange", loadLanguage);
