// Moves typed as text, such as 11-15.

import type { MoveView } from "../backend/commands";
import { endOf } from "./selection";

const LONGEST = 30;

/** The text after a key press, or nothing if the key is not part of typing a move. */
export function afterKey(text: string, key: string): string | undefined {
  if (/^\d$/.test(key)) return (text + key).slice(0, LONGEST);
  if (text === "") return undefined;
  if (key === "Backspace") return text.slice(0, -1);
  if (/^[-xX ]$/.test(key)) return /\d$/.test(text) ? text + (/x/i.test(key) ? "x" : "-") : text;
  return undefined;
}

export function squaresIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** Whether the text names a legal move and no more typing could make it another. */
export function isComplete(text: string, legal: MoveView[]): boolean {
  const typed = squaresIn(text).join("-");
  const spellings = legal.flatMap(({ path }) => [path.join("-"), `${path[0]}-${endOf(path)}`]);
  const possible = spellings.filter((spelling) => spelling.startsWith(typed));
  return possible.length > 0 && possible.every((spelling) => spelling === typed);
}
