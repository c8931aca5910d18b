import { commands, type Paper } from "../../backend/commands";
import { explain } from "../../services/errors";
import { type Phrase, phrase } from "../../words/say";

/** Asks where to save it. Gives what to tell the player, or nothing if they cancelled. */
export async function savePaper(paper: Paper): Promise<Phrase | undefined> {
  try {
    const name = await commands.savePaper(paper);
    if (name === null) return undefined;
    return paper.kind === "players-csv"
      ? phrase("club-saved", { file: name })
      : phrase("club-saved-to-print", { file: name });
  } catch (error) {
    return phrase("club-not-saved", { cause: explain(error) });
  }
}
