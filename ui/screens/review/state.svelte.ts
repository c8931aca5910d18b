// A review as it comes in, and the player's walk through it.

import { Channel } from "@tauri-apps/api/core";
import {
  type CommandError,
  commands,
  type Frame,
  type MoveView,
  type NoteView,
  type Report,
  type RetryView,
  type ReviewOf,
  type ReviewView,
  type Step,
  type StepView,
  type Summary,
} from "../../backend/commands";
import { Playback } from "../../board/playback.svelte";
import { follows } from "../../board/succession";
import { labelName } from "../../controls/labels";
import { explain } from "../../services/errors";
import { Job } from "../../services/job";
import { notices } from "../../services/notices.svelte";
import { type Phrase, phrase } from "../../words/say";
import { host } from "../shared/board-host";
import type { PlaceInGame } from "../shared/place-in-game";

/** Redrawing the graph and the list takes time for each ply, so it is done only about this often. */
const REDRAWS = 40;
/** A longer refutation cannot be followed without captions, so it waits for Show why. */
const MOST_PLIES_PLAYED_OUT = 3;

/** The player's second go at a move. */
interface Attempt {
  verdict?: RetryView;
  isJudging?: boolean;
}

/** The place in a line of captioned steps: one of a note's two, or that of a move just tried. */
interface Walk {
  line: "played" | "better" | RetryView;
  index: number;
}

const movesOf = ({ frames }: ReviewView): string =>
  JSON.stringify([frames[0], frames.map(({ lastMove }) => lastMove?.notation)]);

export class ReviewState {
  readonly playback = new Playback(host);
  game: ReviewView | undefined = $state.raw();
  /** By ply, with gaps until the review is done. */
  notes: (NoteView | undefined)[] = $state.raw([]);
  summary: Summary | undefined = $state.raw();
  isRunning = $state(false);
  failure: Phrase | undefined = $state.raw();
  ply = $state(0);
  attempt: Attempt | undefined = $state.raw();
  walk: Walk | undefined = $state.raw();
  /** How much of the deeper pass, which follows the first summary, is done. */
  deeperShare = $state(0);
  areNotesKept = $state(false);
  /** The turning points that have been walked through since the story. */
  #seen: number[] = $state.raw([]);
  /** Notes that have come since the last redraw. */
  #arrived: NoteView[] = [];
  #reviewing: Job | undefined;
  #judging: Job | undefined;

  /** With a `firstPly`, it opens on that move's explanation and not on the story. */
  constructor(
    private readonly of: ReviewOf,
    private firstPly?: number,
  ) {}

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

  get steps(): StepView[] {
    if (!this.walk || !this.note) return [];
    if (typeof this.walk.line === "object") return this.walk.line.steps;
    return this.walk.line === "played" ? this.note.steps : this.note.betterSteps;
  }

  /** The deeper pass may have made the line shorter. */
  get stepIndex(): number {
    return Math.min(this.walk?.index ?? 0, this.steps.length - 1);
  }

  get step(): StepView | undefined {
    return this.steps[this.stepIndex];
  }

  get hasNextStep(): boolean {
    return this.stepIndex + 1 < this.steps.length;
  }

  /** Whether the board shows the position that the words are about. */
  get isAtRest(): boolean {
    return !this.playback.frame || this.playback.isAtEnd;
  }

  get frame(): Frame | undefined {
    if (this.playback.frame) return this.playback.frame;
    if (!this.attempt) return this.step?.frame ?? this.game?.frames[this.ply];
    const { verdict } = this.attempt;
    return verdict?.isGoodEnough ? verdict.line[0] : this.before;
  }

  /** The move that the story names, whoever made it, and then the player's own in order of play. */
  get turningPoints(): number[] {
    const { turningPoints = [], storyPly } = this.summary ?? {};
    const isOwn = (ply: number): boolean =>
      (this.game?.player ?? this.game?.frames[ply - 1]?.turn) === this.game?.frames[ply - 1]?.turn;
    const others = turningPoints.filter((ply) => ply !== storyPly && isOwn(ply));
    return storyPly ? [storyPly, ...others] : others;
  }

  get nextTurningPoint(): number | undefined {
    return this.turningPoints.find((ply) => !this.#seen.includes(ply));
  }

  /** How the position on the board is reached. */
  get place(): PlaceInGame {
    const { ply, attempt, before } = this;
    if (!before || !(attempt || this.walk)) return { ply, moves: [] };
    const shown = attempt?.verdict?.isGoodEnough
      ? attempt.verdict.line
      : this.steps.slice(0, this.stepIndex + 1).flatMap(({ leadIn, frame }) => [...leadIn, frame]);
    // A step may only say more about the same position.
    const moves = shown.flatMap((frame, index) =>
      frame.lastMove && follows(shown[index - 1] ?? before, frame) ? [frame.lastMove.notation] : [],
    );
    return { ply: ply - 1, moves };
  }

  get isAwaitingMove(): boolean {
    const { attempt, playback } = this;
    return attempt !== undefined && !attempt.verdict?.isGoodEnough && !playback.frame;
  }

  /** The number that a ply's move has on a score sheet. */
  numberOf(ply: number): number {
    return Math.ceil((ply + Number(this.game?.frames[0]?.turn === "white")) / 2);
  }

  async start(): Promise<void> {
    this.isRunning = true;
    this.failure = undefined;
    this.#reviewing = new Job();
    try {
      const game = await commands.startReview(
        this.of,
        this.#reviewing.name,
        new Channel((report) => this.#receive(report)),
      );
      const hasChanged = this.game && movesOf(this.game) !== movesOf(game);
      this.game = game;
      if (hasChanged) await this.#startAfresh();
      this.#openFirstPly();
    } catch (error) {
      this.#fail(error);
    }
  }

  stop(): void {
    this.#finish();
    this.playback.stop();
    this.#reviewing?.stop();
    this.#judging?.stop();
  }

  goTo(ply: number): void {
    this.#clearTheBoard();
    this.ply = Math.min(Math.max(ply, 0), this.lastPly);
    if (this.ply === 0) this.#seen = [];
    if (!this.note) return;
    const { label, text } = this.note;
    const move = this.frame?.lastMove?.notation ?? "";
    notices.announce(phrase("review-spoken-note", { move, label: labelName(label), text }));
  }

  goToTurningPoint(ply: number): void {
    this.goTo(ply);
    this.walkThrough("played");
  }

  /** Along the line that is being shown, and from either end of it along the game. */
  take(step: Step): void {
    const { walk, ply } = this;
    if (walk && step === "next" && this.hasNextStep) this.#walkTo(walk.line, this.stepIndex + 1);
    else if (walk && step === "previous" && this.stepIndex > 0)
      this.#walkTo(walk.line, this.stepIndex - 1);
    else this.goTo({ first: 0, previous: ply - 1, next: ply + 1, last: this.lastPly }[step]);
  }

  walkThrough(line: Walk["line"]): void {
    this.#clearTheBoard();
    this.#seen = [...this.#seen, this.ply];
    this.#walkTo(line, 0);
  }

  /** Hands the board back while a wrong move's refutation is being played out. */
  interrupt(): void {
    if (this.attempt) this.playback.stop();
  }

  leaveWalk(): void {
    const next = this.nextTurningPoint;
    if (next) this.goToTurningPoint(next);
    else this.#clearTheBoard();
  }

  beginAttempt(): void {
    this.#clearTheBoard();
    this.attempt = {};
  }

  async keepNotes(): Promise<void> {
    await commands.keepReview(this.of);
    this.areNotesKept = true;
  }

  async tryMove(move: MoveView): Promise<void> {
    const judging = { isJudging: true };
    this.attempt = judging;
    this.#judging = new Job();
    try {
      const verdict = await commands.tryAgain(this.ply, move.notation, this.#judging.name);
      if (this.attempt !== judging) return;
      const [tried, ...refutation] = verdict.line;
      const playedOut = refutation.length > MOST_PLIES_PLAYED_OUT ? [] : refutation;
      if (tried && !verdict.isGoodEnough) this.playback.play(tried, playedOut);
      this.attempt = { verdict };
      notices.announce(verdict.text);
    } catch (error) {
      if (this.attempt !== judging) return;
      this.attempt = undefined;
      notices.report(error);
    }
  }

  /** For a game that was edited in Study while its review waited behind. */
  #startAfresh(): Promise<void> {
    this.stop();
    this.notes = [];
    this.summary = undefined;
    this.areNotesKept = false;
    this.goTo(0);
    return this.start();
  }

  #walkTo(line: Walk["line"], index: number): void {
    const from = index > this.stepIndex ? this.step?.frame : undefined;
    this.playback.stop();
    this.walk = { line, index };
    const { step } = this;
    if (!step) return;
    // A step may only say more about the same position, or have several moves to play out.
    if (from && step.leadIn.length > 0)
      this.playback.play(from, [...step.leadIn, step.frame], { stay: true });
    notices.announce(step.caption);
  }

  #clearTheBoard(): void {
    this.playback.stop();
    if (this.attempt?.isJudging) this.#judging?.stop();
    this.attempt = this.walk = undefined;
  }

  #receive(report: Report): void {
    if (report.failed !== undefined) {
      this.#fail({ kind: "internal", message: report.failed } satisfies CommandError);
    } else if (report.note) {
      this.#arrived.push(report.note);
      // Notes can come before the game does.
      const isDue = this.game && this.#arrived.length + 1 > this.lastPly / REDRAWS;
      if (isDue) this.#showArrived();
    } else if (report.summary) {
      if (!this.summary)
        notices.announce({ sentences: [phrase("review-ready"), report.summary.story] });
      this.summary = report.summary;
      this.#showArrived();
      if (report.summary.isFinal) this.isRunning = false;
      this.#openFirstPly();
    } else {
      this.deeperShare = report.progress.share;
    }
  }

  /** Once both the game and its notes have come, in either order. */
  #openFirstPly(): void {
    if (!this.firstPly || !this.game || !this.summary) return;
    this.goToTurningPoint(this.firstPly);
    this.firstPly = undefined;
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
    // The coach's card is where it is said, unless that has something else to show.
    if (this.note || this.summary)
      notices.show(phrase("review-failed-because", { cause: this.failure }));
  }
}
