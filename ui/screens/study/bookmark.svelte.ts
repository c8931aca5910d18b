export type Tab = "moves" | "engine" | "explorer";

/** Where the player is on the Study screen, for Back. Rust knows the move that they are at. */
export class Bookmark {
  tab: Tab;

  constructor(tab: Tab) {
    this.tab = $state(tab);
  }
}
