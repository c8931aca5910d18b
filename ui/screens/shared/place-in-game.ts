/** A ply of a game's main line, and any moves that lead on from there. */
export interface PlaceInGame {
  ply: number;
  moves: string[];
}
