// The players on this device, and which of them is open.

import {
  commands,
  type Picture,
  type PlayerId,
  type PlayersView,
  type Profile,
} from "../backend/commands";
import { pin } from "./pin.svelte";
import { onReload } from "./reloading";

class Players {
  // Loaded before anything is drawn.
  #view = $state.raw() as PlayersView;

  get open(): Profile {
    return this.#view.open;
  }

  /** In the order that they joined, the open one included. */
  get all(): Profile[] {
    return this.#view.all;
  }

  /** The latest first. */
  get removed(): Profile[] {
    return this.#view.removed;
  }

  async load(): Promise<void> {
    this.adopt(await commands.players());
  }

  adopt(stored: PlayersView): void {
    this.#view = stored;
  }

  /** It does not switch to them. */
  add(name: string, picture: Picture): Promise<PlayerId> {
    return this.#change(() => commands.addPlayer(name, picture));
  }

  async edit(id: PlayerId, name: string, picture: Picture): Promise<void> {
    await this.#change(() => commands.editPlayer(id, name, picture));
  }

  /** Rust then has the whole page read afresh. */
  async switchTo(id: PlayerId): Promise<void> {
    await commands.switchPlayer(id);
  }

  async remove(id: PlayerId): Promise<void> {
    if (await pin.ask()) await this.#change(() => commands.removePlayer(id));
  }

  async bringBack(id: PlayerId): Promise<void> {
    await this.#change(() => commands.bringBackPlayer(id));
  }

  async erase(id: PlayerId): Promise<void> {
    await this.#change(() => commands.erasePlayer(id));
  }

  async #change<T>(call: () => Promise<T>): Promise<T> {
    const answer = await call();
    await this.load();
    return answer;
  }
}

export const players = new Players();
onReload(() => players.load());
