import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/tokens.css";
import "./styles/boards.css";
import "./styles/base.css";
import "./styles/buttons.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { messageOf } from "./backend/errors";
import * as backend from "./backend/play";
import { logError } from "./backend/shell";
import { PlayState } from "./screens/play/state.svelte";
import Failure from "./shell/Failure.svelte";
import { notices } from "./shell/notices.svelte";
import { settings } from "./shell/settings.svelte";
import { steadyTaps } from "./shell/taps";

/** Saves laying the first screen out twice. Without it, the system's typeface serves. */
function loadTypeface(): Promise<unknown> {
  return document.fonts.load("1em Atkinson Hyperlegible Next Variable").catch(() => undefined);
}

async function start(): Promise<void> {
  const [game, levels] = await Promise.all([
    backend.currentGame(),
    backend.levels(),
    settings.load(),
    loadTypeface(),
  ]);
  mount(App, { target: document.body, props: { play: new PlayState(game, levels) } });
  steadyTaps(document);
}

addEventListener("error", (event) => notices.report(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => notices.report(event.reason));

start().catch((error: unknown) => {
  logError(error);
  const props = {
    title: "Checkers Master could not start",
    cause: messageOf(error),
    onretry: () => location.reload(),
  };
  mount(Failure, { target: document.body, props });
});
