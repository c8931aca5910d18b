import type { Label } from "../backend/commands";
import { type Phrase, phrase } from "../words/say";

/** The spoken name of the coach's mark on a move. */
export const labelName = (label: Label): Phrase => phrase("board-label", { label });
