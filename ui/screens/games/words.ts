// What the Games screen says.

import type { ImportOutcome, ImportReport } from "../../backend/commands";
import { counted } from "../../controls/words";

/** How many of the games could be read. */
export const soundIn = ({ added, duplicates, merged }: ImportReport): number =>
  added + duplicates + merged;

export function summaryOf(outcome: ImportOutcome): string {
  if (outcome.kind === "cancelled") return "Cancelled, so nothing was imported.";
  if (outcome.kind === "unsure") return "Nothing is imported until you have checked it.";
  if (outcome.kind === "failed") return `Nothing was imported: ${outcome.cause}.`;
  const { added, duplicates, merged, faulty, ofOtherVariants } = outcome;
  if (soundIn(outcome) + faulty === 0) return "No games were found in it.";
  if (soundIn(outcome) === 0 && ofOtherVariants * 2 > faulty) {
    return "This looks like another kind of draughts, so nothing was imported.";
  }
  const sentences = [
    added > 0 ? `Imported ${counted(added, "game")}.` : "No new games.",
    merged > 0 && `Added new notes to ${counted(merged, "game")} of yours.`,
    duplicates > 0 && `Skipped ${counted(duplicates, "duplicate")}.`,
    faulty > 0 && `${counted(faulty, "game")} could not be read.`,
    outcome.warned > 0 && `Please check ${counted(outcome.warned, "warning")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
