// The player's attempt at an exercise, a drill or a puzzle.

import {
  commands,
  type Judgement,
  type MoveView,
  type Scene,
  type TaskRequest,
  type TaskView,
} from "../../backend/commands";
import { spokenMove } from "../../board/pieces";
import { Playback } from "../../board/playback.svelte";
import { Answers } from "../../services/answers";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { playSound } from "../../services/sound";
import { type Phrase, phrase } from "../../words/say";
import { host } from "../shared/board-host";

/** Time to see the arrow that shows the answer to a wrong move, before it is played. */
const THREAT_MS = 500;
const REPLAY_STEP_MS = 1400;
const NOTICEABLE_MS = 300;

/** Rust has one attempt open: that of whichever of these started last. */
let latest: TaskState | undefined;

export class TaskState {
  /** `null` when there is nothing left of the kind asked for. */
  view: TaskView | null | undefined = $state.raw();
  failure: Phrase | undefined = $state.raw();
  hint: { move: MoveView; whole: boolean } | undefined = $state.raw();
  /** How many tasks have been solved on this visit. */
  solved = $state(0);
  /** Whether a verdict or a hint is taking long enough to be noticed. */
  isSearching = $state(false);
  readonly #playback = new Playback(host);
  readonly #answers = new Answers();
  /** The scene of the recap that a replay has reached. */
  #replayed: number | undefined = $state();
  #replayTimer: number | undefined;
  #isJudging = $state(false);
  #request: TaskRequest | undefined;

  get judgement(): Judgement | undefined {
    return this.view?.feedback?.judgement;
  }

  get scene(): Scene | undefined {
    const { frame } = this.#playback;
    const feedback = this.view?.feedback;
    if (!frame || !feedback) return this.view?.scene;
    if (this.#replayed !== undefined) return feedback.recap[this.#replayed];
    const pointed = {
      going: this.view?.scene,
      wrong: feedback.recap[feedback.line.indexOf(frame)],
      solved: undefined,
    }[feedback.judgement];
    return { frame, lit: pointed?.lit ?? [], arrows: pointed?.arrows ?? [] };
  }

  get canMove(): boolean {
    const isAnswered = this.judgement === "going" && this.#playback.isAtEnd;
    return !!this.view && !this.#isJudging && (this.judgement === undefined || isAnswered);
  }

  /** Starts the task, unless the player is coming back to it and it is as they left it. */
  async open(request: TaskRequest): Promise<void> {
    const isSame = JSON.stringify(request) === JSON.stringify(this.#request);
    const isIntact = !this.failure && (latest === this || this.judgement === "solved");
    if (!isSame || !isIntact) await this.start(request);
  }

  /** Rust carries on with a task of the kind that was left unfinished, if there is one. */
  start(request: TaskRequest): Promise<void> {
    latest = this;
    this.#request = request;
    return this.#load(() => commands.startTask(request));
  }

  restart(): Promise<void> {
    return this.#load(() => commands.restartTask());
  }

  remove(): Promise<void> {
    return this.#load(() => commands.removeTask());
  }

  async move({ notation }: MoveView, flightMs: number): Promise<void> {
    const before = this.view;
    this.#isJudging = true;
    this.hint = undefined;
    try {
      const view = await this.#search(commands.taskMove(notation));
      if (this.view === before) this.#answer(view, flightMs);
    } catch (error) {
      notices.report(error);
      if (this.view === before) this.goBack();
    }
  }

  /** Takes a wrong move back. */
  goBack(): void {
    if (!this.view) return;
    const { scene } = this.view;
    this.#show({ ...this.view, scene: { ...scene, frame: { ...scene.frame } }, feedback: null });
  }

  /** Goes through what the feedback speaks of again, slowly, pointing at each step. */
  replay(step = 0): void {
    clearTimeout(this.#replayTimer);
    const { frame } = this.#playback;
    if (step === 0 && frame) this.#playback.play(frame, [], { stay: true });
    this.#replayed = step;
    if (this.view?.feedback?.recap[step + 1])
      this.#replayTimer = setTimeout(() => this.replay(step + 1), REPLAY_STEP_MS);
  }

  /** First the piece, and when asked again the move. */
  async askForHint(): Promise<void> {
    const before = this.view;
    try {
      const hint = this.hint
        ? { ...this.hint, whole: true }
        : { move: await this.#search(commands.taskHint()), whole: false };
      if (!before || this.view !== before || !this.canMove) return;
      this.view = { ...before, hintCost: null, hasSlipped: true };
      this.hint = hint;
      notices.announce(
        hint.whole
          ? phrase("practice-hint-move", { move: hint.move.notation })
          : phrase("practice-hint-piece", { square: hint.move.path[0] ?? "" }),
      );
    } catch (error) {
      notices.report(error);
    }
  }

  #search<T>(answer: Promise<T>): Promise<T> {
    const timer = setTimeout(() => (this.isSearching = true), NOTICEABLE_MS);
    return answer.finally(() => {
      clearTimeout(timer);
      this.isSearching = false;
    });
  }

  async #load(command: () => Promise<TaskView | null>): Promise<void> {
    this.failure = undefined;
    try {
      this.#show(await this.#answers.inTurn(command()));
      if (this.view) notices.announce(this.view.instruction);
    } catch (error) {
      this.failure = explain(error);
    }
  }

  #show(view: TaskView | null): void {
    this.#playback.stop();
    clearTimeout(this.#replayTimer);
    this.#replayed = undefined;
    this.view = view;
    this.hint = view?.hint && !view.feedback ? { move: view.hint, whole: false } : undefined;
    this.#isJudging = false;
  }

  #answer(view: TaskView, flightMs: number): void {
    this.#show(view);
    const [played, ...answer] = view.feedback?.line ?? [];
    const afterMs = flightMs + (this.judgement === "wrong" ? THREAT_MS : 0);
    if (played) this.#playback.play(played, answer, { stay: true, afterMs });
    const [reply] = answer;
    notices.announce({ sentences: [view.feedback?.text ?? "", reply ? spokenMove(reply) : ""] });
    if (this.judgement === "solved") {
      this.solved++;
      playSound("crown");
    }
  }
}
