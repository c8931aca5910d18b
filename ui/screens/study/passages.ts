// Cuts a tree's text into passages of a bounded size, so that only those in sight need be drawn.

import type { Paragraph } from "../../backend/commands";

/** More than an ordinary game has, and more than fills a screen. */
export const MOVES_PER_PASSAGE = 250;

/** A paragraph is divided only when it is longer than a whole passage. */
export function cutIntoPassages(paragraphs: Paragraph[]): Paragraph[][] {
  const passages: Paragraph[][] = [];
  let room = 0;
  for (const { depth, moves } of paragraphs) {
    for (let from = 0; from < moves.length; from += MOVES_PER_PASSAGE) {
      const part = moves.slice(from, from + MOVES_PER_PASSAGE);
      if (room <= 0) {
        passages.push([]);
        room = MOVES_PER_PASSAGE;
      }
      passages.at(-1)?.push({ depth, moves: part });
      room -= part.length;
    }
  }
  return passages;
}
