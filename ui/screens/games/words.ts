// What the Games screen says.

import type { GameRow, ImportOutcome } from "../../backend/commands";
import { SIDE_NAMES } from "../../board/pieces";
import { counted } from "../../controls/words";
import { SCORE_NAMES } from "./filter";

/** Problem books fill the players' tags with colours, which name nobody. */
const isNamed = (player: string): boolean => !/^(red|black|white|)$/i.test(player);
const hasPlayers = (row: GameRow): boolean => isNamed(row.red) || isNamed(row.white);

export function titleOf(row: GameRow): string {
  if (row.damage) return "This game cannot be read";
  if (hasPlayers(row)) return `${row.red || "Red"} v ${row.white || "White"}`;
  return row.event || (row.red ? "Red v White" : row.moves > 0 ? "Untitled game" : "Position");
}

export function detailsOf(row: GameRow): string {
  if (row.damage) return row.damage;
  const length =
    row.moves > 0 ? counted(row.moves, "move") : `${SIDE_NAMES[row.picture.turn]} to move`;
  const date = dateOf(row.date);
  const parts = [
    hasPlayers(row) && row.event,
    !row.event.includes(date) && date,
    row.opening,
    length,
  ];
  return parts.filter(Boolean).join(" · ");
}

const MONTHS = new Intl.DateTimeFormat("en", { month: "short", timeZone: "UTC" });

/** PDN's `1946.06.??` as `Jun 1946`. A date in any other form is shown as it was written. */
export function dateOf(tag: string): string {
  const parts = /^([\d?]{4})[.-]([\d?]{2})[.-]([\d?]{2})$/.exec(tag);
  if (!parts) return tag;
  const [year, month = 0, day] = parts.slice(1).map(Number);
  const name = month >= 1 && month <= 12 && MONTHS.format(Date.UTC(2000, month - 1));
  return year ? [name && day, name, year].filter(Boolean).join(" ") : "";
}

export function resultOf({ score, player }: GameRow): string {
  if (player === null || score === "draw" || score === "unfinished") return SCORE_NAMES[score];
  return score === player ? "You won" : "You lost";
}

export function summaryOf(outcome: ImportOutcome): string {
  if (outcome.kind === "cancelled") return "Cancelled, so nothing was imported.";
  if (outcome.kind === "failed") return `Nothing was imported: ${outcome.cause}.`;
  const { added, duplicates, faulty, ofOtherVariants } = outcome;
  if (added + duplicates + faulty === 0) return "No games were found in it.";
  if (added + duplicates === 0 && ofOtherVariants * 2 > faulty) {
    return "This looks like another kind of draughts, so nothing was imported.";
  }
  const sentences = [
    added > 0 ? `Imported ${counted(added, "game")}.` : "No new games.",
    duplicates > 0 && `Skipped ${counted(duplicates, "duplicate")}.`,
    faulty > 0 && `${counted(faulty, "game")} could not be read.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
