import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/tokens.css";
import "./styles/boards.css";
import "./styles/base.css";
import "./styles/buttons.css";
import { mount } from "svelte";
import App from "./App.svelte";
import * as backend from "./backend/commands";
import { PlayState } from "./screens/play/state.svelte";
import { notices } from "./shell/notices.svelte";
import StartFailure from "./shell/StartFailure.svelte";
import { settings } from "./shell/settings.svelte";
import { steadyTaps } from "./shell/taps";

async function start(): Promise<void> {
  const [game, levels] = await Promise.all([
    backend.currentGame(),
    backend.levels(),
    settings.load(),
  ]);
  mount(App, { target: document.body, props: { play: new PlayState(game, levels) } });
  steadyTaps(document);
  addEventListener("error", (event) => notices.report(event.message));
  addEventListener("unhandledrejection", (event) => notices.report(event.reason));
  void notices.collectFromStorage();
}

start().catch((error: unknown) => {
  mount(StartFailure, { target: document.body, props: { cause: backend.messageOf(error) } });
});
