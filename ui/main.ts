import { commands } from "./backend/commands";
import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/tokens.css";
import "./styles/boards.css";
import "./styles/base.css";
import "./styles/buttons.css";
import { mount } from "svelte";
import App from "./app/App.svelte";
import { steadyTaps } from "./app/taps";
import Failure from "./controls/Failure.svelte";
import { PlayState } from "./screens/play/state.svelte";
import { explain } from "./services/errors";
import { loadLanguage } from "./services/language";
import { notices } from "./services/notices.svelte";
import { players } from "./services/players.svelte";
import { settings } from "./services/settings.svelte";
import { speak } from "./words/language";
import { t } from "./words/say";

/** Saves laying the first screen out twice. Without it, the system's typeface serves. */
async function loadTypeface(): Promise<void> {
  // WebKit may run this script before it has read the style sheet that names the typeface.
  await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  await document.fonts.load("1em Atkinson Hyperlegible Next Variable").catch(() => undefined);
}

/** Enough to say that the app could not start, when Rust gives no words at all. */
async function speakEnglish(): Promise<void> {
  const [app, common] = await Promise.all([
    import("../locales/en/app.ftl?raw"),
    import("../locales/en/common.ftl?raw"),
  ]);
  speak({ language: "en", languages: ["en"], files: { app: app.default, common: common.default } });
}

const language = loadLanguage();

async function start(): Promise<void> {
  // Nothing has been changed yet, so these need not wait for each other.
  const [game, levels, storedSettings, storedPlayers] = await Promise.all([
    commands.currentGame(),
    commands.levels(),
    commands.settings(),
    commands.players(),
    language,
    loadTypeface(),
  ]);
  settings.adopt(storedSettings);
  players.adopt(storedPlayers);
  mount(App, { target: document.body, props: { play: new PlayState(game, levels) } });
  steadyTaps(document);
}

addEventListener("error", (event) => {
  // The web view says this when a change of size causes another, and finishes in the next frame.
  if (event.message.startsWith("ResizeObserver loop")) return;
  notices.report(event.error ?? event.message);
});
// So a command whose caller has nothing better to do about its failure needs no handler.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notices.report(event.reason);
});

start().catch(async (error: unknown) => {
  await language.catch(speakEnglish);
  const props = {
    title: t("app-could-not-start"),
    cause: explain(error),
    onretry: () => location.reload(),
  };
  mount(Failure, { target: document.body, props });
});
