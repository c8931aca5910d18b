// What the Games screen says.

import type { ImportOutcome, ImportReport } from "../../backend/commands";
import { type Phrase, phrase } from "../../words/say";

/** How many of the games could be read. */
export const soundIn = ({ added, duplicates, merged }: ImportReport): number =>
  added + duplicates + merged;

export function summaryOf(outcome: ImportOutcome): Phrase {
  if (outcome.kind === "cancelled") return phrase("games-import-cancelled");
  if (outcome.kind === "unsure") return phrase("games-import-unsure");
  if (outcome.kind === "failed") return phrase("games-import-failed", { cause: outcome.cause });
  const { added, duplicates, merged, faulty, ofOtherVariants } = outcome;
  if (soundIn(outcome) + faulty === 0) return phrase("games-import-empty");
  if (soundIn(outcome) === 0 && ofOtherVariants * 2 > faulty) {
    return phrase("games-import-other-variant");
  }
  const sentences = [
    added > 0 ? phrase("games-import-added", { count: added }) : phrase("games-import-nothing-new"),
    merged > 0 && phrase("games-import-merged", { count: merged }),
    duplicates > 0 && phrase("games-import-duplicates", { count: duplicates }),
    faulty > 0 && phrase("games-import-faulty", { count: faulty }),
    outcome.warned > 0 && phrase("games-import-warned", { count: outcome.warned }),
  ];
  return { sentences: sentences.filter((sentence) => sentence !== false) };
}
