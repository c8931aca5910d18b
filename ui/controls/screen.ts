import { MediaQuery } from "svelte/reactivity";

/** The query that `tokens.css` calls roomy, for layouts that differ in more than style. */
export const screen = { roomy: new MediaQuery("(min-aspect-ratio: 6/5) and (min-height: 560px)") };
