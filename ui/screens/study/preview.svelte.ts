// One of the engine's lines, shown on the board without being played. It stays as it was when it
// was picked, however the search goes on.

import type { AnalysisView, Frame, LineView, Step, StudyView } from "../../backend/commands";
import type { DrawnArrow } from "../../board/Arrows.svelte";
import { framesAlong } from "../../board/succession";

/** Each of a line's moves, with the number that is written before it. */
export function numbered(
  { moves }: LineView,
  { frame, nextNumber }: StudyView,
): { number: string; notation: string }[] {
  return moves.map(({ notation }, index) => {
    const ply = index + Number(frame.turn === "white");
    const mark = ply % 2 === 0 ? "." : index === 0 && "…";
    return { number: mark ? `${nextNumber + Math.floor(ply / 2)}${mark}` : "", notation };
  });
}

export class Preview {
  /** How many of its moves have been made. */
  plies: number;
  /** How many the board shows for as long as the mouse points at a move. */
  #pointed: number | undefined = $state();
  readonly #frames: Frame[];

  constructor(
    readonly line: LineView,
    readonly analysis: AnalysisView,
    readonly start: StudyView,
    plies: number,
  ) {
    this.plies = $state(plies);
    this.#frames = [start.frame, ...framesAlong(start.frame, line.moves)];
  }

  get frame(): Frame | undefined {
    return this.#frames[this.#pointed ?? this.plies];
  }

  /** The move that comes next. */
  get arrows(): DrawnArrow[] {
    const next = this.line.moves[this.#pointed ?? this.plies];
    return next ? [{ path: next.path, faint: true }] : [];
  }

  get isAtStart(): boolean {
    return this.plies === 0;
  }

  get isAtEnd(): boolean {
    return this.plies === this.line.moves.length;
  }

  take(step: Step): void {
    const { plies, line } = this;
    this.goTo({ first: 0, previous: plies - 1, next: plies + 1, last: line.moves.length }[step]);
  }

  goTo(plies: number): void {
    this.plies = plies;
    this.#pointed = undefined;
  }

  pointAt(plies: number | undefined): void {
    this.#pointed = plies;
  }
}
