// One sitting at guessing a game's moves.

import {
  commands,
  type Frame,
  type GameRef,
  type GuessSides,
  type GuessView,
  type MoveView,
  type Side,
} from "../../backend/commands";
import { Playback } from "../../board/playback.svelte";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import type { Phrase } from "../../words/say";
import { host } from "../shared/board-host";

/** Time to see one's own guess go back, and the arrow of the game's move, before that is played. */
const TAKE_BACK_MS = 800;

export class GuessState {
  sides: GuessSides | undefined = $state.raw();
  /** Until the player has chosen one, there is no view. */
  side: Side | undefined = $state();
  view: GuessView | undefined = $state.raw();
  failure: Phrase | undefined = $state.raw();
  /** The last guess, if the game had another move, and where it was made. */
  miss: { frame: Frame; guess: MoveView; played: MoveView } | undefined = $state.raw();
  /** Whether the board is back there, to show the two moves. */
  isComparing = $state(false);
  readonly playback = new Playback(host);
  #isJudging = $state(false);

  constructor(private readonly game: GameRef) {
    commands.guessingSides(game).then(
      (sides) => (this.sides = sides),
      (error: unknown) => (this.failure = explain(error)),
    );
  }

  get frame(): Frame | undefined {
    if (this.isComparing) return this.miss?.frame;
    return this.playback.frame ?? this.view?.frame ?? this.sides?.frame;
  }

  /** The game's move and, fainter, the guess, while the board is where they were made. */
  get arrows(): { path: number[]; faint: boolean }[] {
    const isTakingBack = !!this.playback.frame && !this.playback.hasMoved;
    if (!this.miss || !(this.isComparing || isTakingBack)) return [];
    const { played, guess } = this.miss;
    return [played, guess].map((move) => ({ path: move.path, faint: move === guess }));
  }

  get canMove(): boolean {
    const isStill = !this.playback.frame || this.playback.isAtEnd;
    return isStill && !this.isComparing && !this.#isJudging && !!this.view?.legalMoves.length;
  }

  async choose(side: Side): Promise<void> {
    await this.#load(() => commands.openGuessing(this.game, side));
    this.side = side;
  }

  restart(side: Side): Promise<void> {
    return this.#load(() => commands.restartGuessing(this.game, side));
  }

  compare(isComparing: boolean): void {
    this.playback.stop();
    this.isComparing = isComparing;
  }

  async guess(guess: MoveView, flightMs: number): Promise<void> {
    const { side, view: before } = this;
    if (!side || !before) return;
    this.#isJudging = true;
    try {
      const view = await commands.guessMove(this.game, side, before.made, guess.notation);
      const [played, ...rest] = view.last?.line ?? [];
      const other = view.last?.isSame ? undefined : played?.lastMove;
      this.view = view;
      this.miss = other ? { frame: before.frame, guess, played: other } : undefined;
      if (played && view.last?.isSame)
        this.playback.play(played, rest, { stay: true, afterMs: flightMs });
      else if (played)
        this.playback.play({ ...before.frame }, [played, ...rest], {
          stay: true,
          afterMs: TAKE_BACK_MS,
        });
      notices.announce(view.last?.text ?? "");
    } catch (error) {
      notices.report(error);
      await this.choose(side);
    }
    this.#isJudging = false;
  }

  async #load(command: () => Promise<GuessView>): Promise<void> {
    try {
      this.view = await command();
      this.miss = undefined;
      this.compare(false);
    } catch (error) {
      this.failure = explain(error);
    }
  }
}
