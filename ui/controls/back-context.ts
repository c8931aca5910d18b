import { createContext } from "svelte";

/** Has Back call `undo`, until the function returned is called. */
type OnBack = (undo: () => void) => () => void;

/** How a sheet hears of the system's Back. The app sets it once, around every screen. */
export const [getOnBack, setOnBack] = createContext<OnBack>();
