// A review as it comes in, and the player's walk through it.

import { Channel } from "@tauri-apps/api/core";
import {
  commands,
  type Frame,
  type MoveView,
  type NoteView,
  type Report,
  type RetryView,
  type ReviewOf,
  type ReviewView,
  type Summary,
} from "../../backend/commands";
import { Playback } from "../../board/playback.svelte";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { inOrder } from "../../services/order";
import { host } from "../shared/board-host";

/** Redrawing the graph and the list takes time for each ply, so it is done only about this often. */
const REDRAWS = 40;

/** The player's second go at a move. */
interface Attempt {
  verdict?: RetryView;
  isJudging?: boolean;
}

export class ReviewState {
  readonly playback = new Playback(host);
  game: ReviewView | undefined = $state.raw();
  /** By ply, with gaps until the review is done. */
  notes: (NoteView | undefined)[] = $state.raw([]);
  summary: Summary | undefined = $state.raw();
  isRunning = $state(false);
  failure: string | undefined = $state();
  ply = $state(0);
  steppedForward = $state(false);
  attempt: Attempt | undefined = $state.raw();
  /** Notes that have come since the last redraw. */
  #arrived: NoteView[] = [];

  constructor(private readonly of: ReviewOf) {}

  get note(): NoteView | undefined {
    return this.notes[this.ply];
  }

  get lastPly(): number {
    return (this.game?.frames.length ?? 1) - 1;
  }

  /** The position that the move being looked at was played in. */
  get before(): Frame | undefined {
    return this.game?.frames[this.ply - 1];
  }

  get frame(): Frame | undefined {
    if (this.playback.frame) return this.playback.frame;
    if (!this.attempt) return this.game?.frames[this.ply];
    const { verdict } = this.attempt;
    return verdict?.isGoodEnough ? verdict.line[0] : this.before;
  }

  /** The player's own, in a game against the computer. */
  get turningPoints(): number[] {
    const isOwn = (ply: number): boolean =>
      (this.game?.player ?? this.game?.frames[ply - 1]?.turn) === this.game?.frames[ply - 1]?.turn;
    return this.summary?.turningPoints.filter(isOwn) ?? [];
  }

  get nextTurningPoint(): number | undefined {
    return this.turningPoints.find((ply) => ply > this.ply);
  }

  get isAwaitingMove(): boolean {
    const { attempt, playback } = this;
    return attempt !== undefined && !attempt.verdict?.isGoodEnough && !playback.frame;
  }

  async start(): Promise<void> {
    this.isRunning = true;
    this.failure = undefined;
    try {
      this.game = await inOrder(() =>
        commands.startReview(this.of, new Channel((report) => this.#receive(report))),
      );
    } catch (error) {
      this.#fail(error);
    }
  }

  stop(): void {
    this.#finish();
    this.steppedForward = false;
    this.playback.stop();
    void inOrder(() => commands.stopReview());
  }

  goTo(ply: number): void {
    this.steppedForward = ply === this.ply + 1 && !this.attempt && !this.playback.frame;
    this.playback.stop();
    this.attempt = undefined;
    this.ply = Math.min(Math.max(ply, 0), this.lastPly);
    if (this.note)
      notices.announce(`${this.frame?.lastMove?.notation}, ${this.note.label}. ${this.note.text}`);
  }

  showRefutation(): void {
    this.#show(this.game?.frames[this.ply], this.note?.refutation);
  }

  showBetter(): void {
    this.#show(this.before, this.note?.better);
  }

  beginAttempt(): void {
    this.playback.stop();
    this.steppedForward = false;
    this.attempt = {};
  }

  async tryMove(move: MoveView): Promise<void> {
    const judging = { isJudging: true };
    this.attempt = judging;
    try {
      const verdict = await commands.tryAgain(this.ply, move.notation);
      if (this.attempt !== judging) return;
      const [tried, ...refutation] = verdict.line;
      if (!verdict.isGoodEnough) this.#show(tried, refutation);
      this.attempt = { verdict };
      notices.announce(verdict.text);
    } catch (error) {
      if (this.attempt !== judging) return;
      this.attempt = undefined;
      notices.report(error);
    }
  }

  #show(start: Frame | undefined, line: Frame[] | undefined): void {
    this.steppedForward = false;
    if (start && line) this.playback.play(start, line);
  }

  #receive(report: Report): void {
    if (report.failed !== undefined) {
      this.#fail(report.failed);
    } else if (report.note) {
      this.#arrived.push(report.note);
      // Notes can come before the game does.
      const isDue = this.game && this.#arrived.length + 1 > this.lastPly / REDRAWS;
      if (isDue) this.#showArrived();
    } else if (report.summary) {
      this.summary = report.summary;
      this.#finish();
      notices.announce("The review is ready.");
    }
  }

  #showArrived(): void {
    const notes = [...this.notes];
    for (const note of this.#arrived.splice(0)) notes[note.ply] = note;
    this.notes = notes;
  }

  #finish(): void {
    this.#showArrived();
    this.isRunning = false;
  }

  #fail(error: unknown): void {
    this.#finish();
    this.failure = explain(error);
    // The coach's card is where it is said, unless that is showing a note.
    if (this.note) notices.show(`The review could not be finished: ${this.failure}.`);
  }
}
