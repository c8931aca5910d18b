import { SvelteSet } from "svelte/reactivity";

/** The ids of the sheets that lie over the screen, whoever opened them. */
export const openSheets = new SvelteSet<string>();
