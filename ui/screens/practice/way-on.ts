import type { Phrase } from "../../words/say";

/** The button that leads on from something finished. */
export interface WayOn {
  label: Phrase;
  run: () => void;
}
