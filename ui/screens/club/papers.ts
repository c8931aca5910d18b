import { commands, type Paper } from "../../backend/commands";
import { explain } from "../../services/errors";

/** Asks where to save it. Gives what to tell the player, or nothing if they cancelled. */
export async function savePaper(paper: Paper): Promise<string | undefined> {
  try {
    const name = await commands.savePaper(paper);
    if (name === null) return undefined;
    return paper.kind === "players-csv"
      ? `Saved as ${name}.`
      : `Saved as ${name}. Open it in a browser to print it.`;
  } catch (error) {
    return `That could not be saved: ${explain(error)}.`;
  }
}
