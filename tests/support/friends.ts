// The other end of a game by message: a data folder with no page.

import { rmSync } from "node:fs";
import { startBridge } from "./bridge";
import { scratchFolder } from "./programs";
import { worded } from "./words";

/** Runs `play` with a way to call that device's commands. */
export async function atFriendsDevice(name, play) {
  const folder = scratchFolder();
  const bridge = startBridge(folder);
  const invoke = async (command, args) => {
    const { ok, error } = await bridge.call(command, args);
    if (error) throw new Error(worded(error.message));
    return worded(ok);
  };
  try {
    const { open } = await invoke("players");
    await invoke("edit_player", { id: open.id, name, picture: open.picture });
    return await play(invoke);
  } finally {
    await bridge.kill();
    rmSync(folder, { recursive: true });
  }
}

/** The message with which a friend who has Red begins a game. */
export function messageFrom(name, notation) {
  return atFriendsDevice(name, async (invoke) => {
    let view = await invoke("start_friend_game", { friend: "", mySide: "red" });
    const act = (act) => invoke("act_in_friend_game", { game: view.game, plies: view.plies, act });
    view = await act({ kind: "move", notation });
    return (await act({ kind: "send" })).letter.text;
  });
}
