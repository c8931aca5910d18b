import type { Component } from "svelte";
import type { Phrase } from "../words/say";

/** Something that the player can do, as a row or a menu shows it. */
export interface Action {
  label: Phrase;
  Icon: Component<{ size?: number }>;
  disabled?: boolean;
  run: () => void;
}
