/** Where the player is on the Study screen, for Back. Rust knows the move that they are at. */
export class Bookmark {
  tab: "Moves" | "Engine" | "Explorer" = $state("Moves");
}
