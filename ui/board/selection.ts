// Narrowing the legal paths down to one, a square at a time.

import type { MoveView } from "../backend/commands";

export interface Selection {
  /** The picked piece's square, then each landing so far. */
  route: number[];
  /** The routes to choose between, when several lead to the square asked for. */
  rivals?: MoveView[];
}

export type Progress = { selection: Selection } | { move: MoveView };

export const endOf = (path: number[]): number => path[path.length - 1] ?? 0;

/** The moves that a selection may still become. */
export function candidates({ route, rivals }: Selection, legal: MoveView[]): MoveView[] {
  return rivals ?? legal.filter((move) => route.every((square, i) => move.path[i] === square));
}

/** The squares to offer: `next` for one hop or a route's fork, `far` for the ends of chains. */
export function targets(selection: Selection, legal: MoveView[]): Record<"next" | "far", number[]> {
  const moves = candidates(selection, legal);
  const at = (index: number): number[] => moves.flatMap((move) => move.path[index] ?? []);
  if (selection.rivals) return { next: at(forkIndex(moves)), far: [] };
  const next = at(selection.route.length);
  const offered = [...next, endOf(selection.route)];
  const ends = moves.map((move) => endOf(move.path));
  return { next, far: ends.filter((square) => !offered.includes(square)) };
}

/** What choosing a square does, or nothing if it is on no route. */
export function advance(
  selection: Selection,
  legal: MoveView[],
  square: number,
): Progress | undefined {
  const { route, rivals } = selection;
  const moves = candidates(selection, legal);
  const { next, far } = targets(selection, legal);
  const among = (fits: (move: MoveView) => boolean): Progress | undefined => {
    const [move, ...others] = moves.filter(fits);
    if (move === undefined) return undefined;
    return others.length === 0 ? { move } : { selection: { route, rivals: [move, ...others] } };
  };

  if (rivals) {
    if (next.includes(square)) return among((move) => move.path[forkIndex(moves)] === square);
    const touches = ({ path, captures }: MoveView): boolean =>
      path.includes(square) || captures.some((taken) => taken.square === square);
    return among(touches);
  }
  if (next.includes(square)) {
    const further = { route: [...route, square] };
    const move = candidates(further, legal).find(({ path }) => path.length === route.length + 1);
    return move ? { move } : { selection: further };
  }
  return far.includes(square) ? among((move) => endOf(move.path) === square) : undefined;
}

/** The first place at which paths differ. */
function forkIndex(moves: MoveView[]): number {
  const first = moves[0]?.path ?? [];
  return first.findIndex((square, i) => moves.some((move) => move.path[i] !== square));
}
