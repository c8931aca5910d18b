// Carries out the desktop's menu.

import { obeyMenu } from "../backend/shell";
import type { MenuCommand } from "../backend/types";
import type { PlayState } from "../screens/play/state.svelte";
import { navigation } from "./navigation.svelte";
import { isTextField } from "./taps";

export function obey(command: MenuCommand, play: PlayState): void {
  if (command === "quit" || command === "full-screen") {
    void obeyMenu(command);
    return;
  }
  if ((command === "undo" || command === "redo") && isTextField(document.activeElement)) {
    // There is no other way to a field's own history.
    document.execCommand(command);
    return;
  }
  // Leaving would throw away what has been typed in a sheet.
  if (document.querySelector("dialog[open]")) return;
  const isPlaying = navigation.place === "play";
  switch (command) {
    case "undo":
      if (isPlaying && play.game.canUndo) play.undo();
      break;
    case "redo":
      if (isPlaying && play.game.canRedo) play.redo();
      break;
    case "flip":
      if (isPlaying) play.flipped = !play.flipped;
      else if (navigation.place === "study") void flipStudy();
      break;
    case "new-game":
    case "how-to-play":
      navigation.place = "play";
      play.sheet = command;
      break;
    case "import":
      navigation.importFiles("chosen");
      break;
    default:
      navigation.place = command;
  }
}

async function flipStudy(): Promise<void> {
  const { study } = await import("../screens/study/state.svelte");
  study.flip();
}
