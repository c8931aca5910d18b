import type { GameRef, Subject } from "../../backend/commands";

/** The games that one was picked from, to step through. */
export interface GameList {
  games: GameRef[];
  index: number;
  /** The position that they were found by, at which each opens. */
  fen?: string;
}

/** Something to put on the board. */
export interface Opening {
  subject: Subject;
  list?: GameList;
}

/** What the screen is opened with. With none of it, it shows whatever is on the board. */
export interface Request {
  subject?: Subject;
  list?: GameRef[];
  fen?: string;
  sheet?: string;
}

export function openingFor({ subject, list, fen, sheet }: Request): Opening | undefined {
  if (sheet !== undefined) return { subject: { sheet } };
  if (typeof subject !== "object" || subject.game === undefined) return subject && { subject };
  const games = list?.includes(subject.game) ? list : [subject.game];
  return fromList({ games, index: games.indexOf(subject.game), fen });
}

export function fromList(list: GameList): Opening | undefined {
  const { games, index, fen } = list;
  const game = games[index];
  if (game === undefined) return undefined;
  return { subject: fen ? { found: { game, fen } } : { game }, list };
}
