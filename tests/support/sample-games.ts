export const OPENING =
  "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 15-18 19-15 4-8 24-19 13-17 28-24";

/** Red gives a man away near the end. */
export const LOST_GAME =
  "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 6-10 25-21 10x17 21x14 5-9 14x5 4-8";

/** Ann leaves a man to be taken in each. */
export const ANNS_GAMES = `
  [Black "Ann"] [White "Bob"] [FEN "B:W21,23,30,32:B1,3,12,14"] 14-17 21x14 0-1
  [Black "Ann"] [White "Cy"] [FEN "B:W21,23,30,31:B1,3,12,14"] 14-17 21x14 0-1
  [Black "Bartholomew Featherstonehaugh"] [White "Ann"] [FEN "W:W19,21,30,32:B1,3,10,12"]
  19-16 12x19 1-0`;

/** Plays both sides' moves in the game on Play, and shows the result. */
export async function playOut(app, moves) {
  for (const notation of moves.split(" ")) {
    await app.invoke("play_move", { revision: (await app.game()).revision, notation });
  }
  await app.reload();
}
