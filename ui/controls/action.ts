import type { Component } from "svelte";

/** Something that the player can do, as a row or a menu shows it. */
export interface Action {
  label: string;
  Icon: Component<{ size?: number }>;
  disabled?: boolean;
  run: () => void;
}
