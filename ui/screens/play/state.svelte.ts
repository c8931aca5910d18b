// The game as Rust last described it, and what the player is doing with it.

import * as backend from "../../backend/commands";
import type {
  Frame,
  GameSetup,
  GameView,
  LevelView,
  MoveView,
  Side,
  Start,
} from "../../backend/types";
import { opponent, spokenMove } from "../../board/pieces";
import { notices } from "../../shell/notices.svelte";

/** Time to see one's own move before the reply starts. */
const REPLY_PAUSE_MS = 400;

/** Something that happened on this turn and is forgotten on the next. */
export type Aside =
  | { kind: "finding-hint" | "offering-draw" | "draw-declined" | "computer-failed" }
  | { kind: "hint"; move: MoveView; whole: boolean };

export class PlayState {
  game: GameView;
  /** The ply being looked at, while it is not the live one. */
  lookingAt: number | undefined = $state();
  /** Whether the frame shown was reached by one move forwards. */
  steppedForward = $state(false);
  flipped = $state(false);
  aside: Aside | undefined = $state.raw();
  resultDismissed = $state(false);
  #resultClaimedAt: number | undefined;

  constructor(
    game: GameView,
    readonly levels: LevelView[],
  ) {
    this.game = $state.raw(game);
    this.#carryOn(0);
  }

  get livePly(): number {
    return this.game.frames.length - 1;
  }

  get ply(): number {
    return this.lookingAt ?? this.livePly;
  }

  get frame(): Frame {
    return this.game.frames[this.ply] as Frame;
  }

  get turn(): Side {
    return (this.game.frames[this.livePly] as Frame).turn;
  }

  /** The side that the person at the board plays now. */
  get player(): Side {
    return this.game.computer ? opponent(this.game.computer.side) : this.turn;
  }

  get bottom(): Side {
    const nearest = this.game.computer ? this.player : "red";
    return this.flipped ? opponent(nearest) : nearest;
  }

  get level(): LevelView | undefined {
    return this.levels.find(({ number }) => number === this.game.computer?.level);
  }

  get isPlayerTurn(): boolean {
    return this.game.legalMoves.length > 0;
  }

  lookAt(ply: number): void {
    const target = Math.min(Math.max(ply, 0), this.livePly);
    if (target === this.ply) return;
    this.steppedForward = target === this.ply + 1;
    this.lookingAt = target === this.livePly ? undefined : target;
    const { lastMove, turn } = this.frame;
    notices.announce(lastMove ? spokenMove(opponent(turn), lastMove) : "The start of the game.");
  }

  move(move: MoveView, flightMs: number): void {
    const played = backend.playMove(this.game.revision, move.notation);
    this.#run(played, (game) => this.#accept(game, flightMs));
  }

  undo(): void {
    this.#change(backend.undo(), "Move taken back.");
  }

  redo(): void {
    this.#change(backend.redo(), "Move played again.");
  }

  resign(): void {
    this.#change(backend.resign());
  }

  changeLevel(level: number): void {
    this.#change(backend.changeLevel(level), `Level ${level}.`);
  }

  rematch(): void {
    this.#run(backend.rematch(), (game) => this.#begin(game));
  }

  /** Rejects when the position is unusable, for the caller to say why. */
  async newGame(setup: GameSetup, start: Start | null): Promise<void> {
    this.#begin(await backend.newGame(setup, start));
  }

  #begin(game: GameView): void {
    this.flipped = false;
    this.lookingAt = undefined;
    this.#accept(game);
    notices.announce(game.computer ? `New game. You play ${this.player}.` : "New game.");
  }

  offerDraw(): void {
    this.lookAt(this.livePly);
    this.#askEngine({ kind: "offering-draw" }, backend.offerDraw, (drawn) => {
      if (drawn) this.#accept(drawn);
      else this.aside = { kind: "draw-declined" };
    });
  }

  /** First the piece, and when asked again the move. */
  hint(): void {
    this.lookAt(this.livePly);
    if (this.aside?.kind === "hint") this.aside = { ...this.aside, whole: true };
    else {
      this.#askEngine({ kind: "finding-hint" }, backend.hint, (move) => {
        this.aside = { kind: "hint", move, whole: false };
      });
    }
  }

  /** True once for each ending, so that coming back to the card does not ring it in again. */
  claimResult(): boolean {
    const isNew = this.#resultClaimedAt !== this.game.revision;
    this.#resultClaimedAt = this.game.revision;
    return isNew;
  }

  retry(): void {
    this.#change(backend.currentGame());
  }

  #askEngine<T>(
    meanwhile: Aside,
    ask: (revision: number) => Promise<T>,
    use: (answer: T) => void,
  ): void {
    this.aside = meanwhile;
    ask(this.game.revision).then(
      (answer) => this.aside === meanwhile && use(answer),
      (error: unknown) => {
        if (this.aside === meanwhile) this.aside = undefined;
        if (!isOvertaken(error)) notices.report(error);
      },
    );
  }

  #change(request: Promise<GameView>, announcement?: string): void {
    this.#run(request, (game) => {
      this.lookingAt = undefined;
      this.#accept(game);
      if (announcement) notices.announce(announcement);
    });
  }

  #run(request: Promise<GameView>, use: (game: GameView) => void): void {
    request.then(use, async (error: unknown) => {
      if (!isOvertaken(error)) notices.report(error);
      // The board may be showing a move that was not made.
      this.#accept(await backend.currentGame());
    });
  }

  /** `flightMs` is given when the view follows by a move, and is how long that has left to fly. */
  #accept(game: GameView, flightMs?: number): void {
    if (game.revision < this.game.revision) return;
    if (game.saveFailure !== this.game.saveFailure) void notices.collectFromStorage();
    this.game = game;
    this.aside = undefined;
    this.resultDismissed = false;
    if (this.lookingAt !== undefined && this.lookingAt >= this.livePly) this.lookingAt = undefined;
    this.steppedForward = flightMs !== undefined && this.lookingAt === undefined;
    const move = game.frames.at(-1)?.lastMove;
    if (flightMs !== undefined && move) notices.announce(spokenMove(opponent(this.turn), move));
    this.#carryOn(flightMs ?? 0);
  }

  #carryOn(flightMs: number): void {
    if (!this.game.computerToMove) return;
    backend.computerMove(this.game.revision, REPLY_PAUSE_MS + flightMs).then(
      (game) => this.#accept(game, 0),
      (error: unknown) => {
        if (isOvertaken(error)) return;
        this.aside = { kind: "computer-failed" };
        notices.report(error);
      },
    );
  }
}

/** Whether a request merely lost a race with another change, which is no news to the player. */
function isOvertaken(error: unknown): boolean {
  return backend.isCommandError(error) && (error.kind === "stale" || error.kind === "refused");
}
