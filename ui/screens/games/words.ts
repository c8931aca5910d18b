// What the Games screen says.

import type { ImportOutcome } from "../../backend/commands";
import { counted } from "../../controls/words";

export function summaryOf(outcome: ImportOutcome): string {
  if (outcome.kind === "cancelled") return "Cancelled, so nothing was imported.";
  if (outcome.kind === "failed") return `Nothing was imported: ${outcome.cause}.`;
  const { added, duplicates, merged, faulty, ofOtherVariants } = outcome;
  if (added + duplicates + merged + faulty === 0) return "No games were found in it.";
  if (added + duplicates + merged === 0 && ofOtherVariants * 2 > faulty) {
    return "This looks like another kind of draughts, so nothing was imported.";
  }
  const sentences = [
    added > 0 ? `Imported ${counted(added, "game")}.` : "No new games.",
    merged > 0 && `Added new notes to ${counted(merged, "game")} of yours.`,
    duplicates > 0 && `Skipped ${counted(duplicates, "duplicate")}.`,
    faulty > 0 && `${counted(faulty, "game")} could not be read.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
