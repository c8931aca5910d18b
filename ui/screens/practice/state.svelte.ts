// The player's attempt at an exercise, a drill or a puzzle.

import {
  commands,
  type Frame,
  type Judgement,
  type MoveView,
  type TaskRequest,
  type TaskView,
} from "../../backend/commands";
import { spokenMove } from "../../board/pieces";
import { Playback } from "../../board/playback.svelte";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { inOrder } from "../../services/order";
import { playSound } from "../../services/sound";
import { host } from "../shared/board-host";

/** Rust holds one attempt: that of whichever of these started last. */
let latest: TaskState | undefined;

export class TaskState {
  readonly playback = new Playback(host);
  /** `null` when there is nothing left of the kind asked for. */
  view: TaskView | null | undefined = $state.raw();
  failure: string | undefined = $state();
  hint: { move: MoveView; whole: boolean } | undefined = $state.raw();
  #isJudging = $state(false);
  #request: TaskRequest | undefined;

  get judgement(): Judgement | undefined {
    return this.view?.feedback?.judgement;
  }

  get frame(): Frame | undefined {
    return this.playback.frame ?? this.view?.frame;
  }

  get canMove(): boolean {
    const isAnswered = this.judgement === "going" && this.playback.isAtEnd;
    return !!this.view && !this.#isJudging && (this.judgement === undefined || isAnswered);
  }

  /** Starts the task, unless the player is coming back to it and it is as they left it. */
  async open(request: TaskRequest): Promise<void> {
    const isSame = JSON.stringify(request) === JSON.stringify(this.#request);
    const isIntact = !this.failure && (latest === this || this.judgement === "solved");
    if (!isSame || !isIntact) await this.start(request);
  }

  async start(request: TaskRequest): Promise<void> {
    latest = this;
    this.#request = request;
    this.failure = undefined;
    try {
      this.#show(await inOrder(() => commands.startTask(request)));
      if (this.view) notices.announce(this.view.instruction);
    } catch (error) {
      this.failure = explain(error);
    }
  }

  async move({ notation }: MoveView, flightMs: number): Promise<void> {
    const before = this.view;
    this.#isJudging = true;
    this.hint = undefined;
    try {
      const view = await commands.taskMove(notation);
      if (this.view === before) this.#answer(view, flightMs);
    } catch (error) {
      notices.report(error);
      if (this.view === before) this.goBack();
    }
  }

  /** Takes a wrong move back. */
  goBack(): void {
    if (this.view) this.#show({ ...this.view, frame: { ...this.view.frame }, feedback: null });
  }

  /** First the piece, and when asked again the move. */
  async askForHint(): Promise<void> {
    const before = this.view;
    try {
      const hint = this.hint
        ? { ...this.hint, whole: true }
        : { move: await commands.taskHint(), whole: false };
      if (this.view !== before || !this.canMove) return;
      this.hint = hint;
      notices.announce(
        hint.whole ? `Play ${hint.move.notation}.` : `Move the piece on ${hint.move.path[0]}.`,
      );
    } catch (error) {
      notices.report(error);
    }
  }

  #show(view: TaskView | null): void {
    this.playback.stop();
    this.view = view;
    this.hint = undefined;
    this.#isJudging = false;
  }

  #answer(view: TaskView, flightMs: number): void {
    this.#show(view);
    const [played, ...answer] = view.feedback?.line ?? [];
    if (played) this.playback.play(played, answer, { stay: true, afterMs: flightMs });
    const [reply] = answer;
    notices.announce(`${view.feedback?.text} ${reply ? spokenMove(reply) : ""}`);
    if (this.judgement === "solved") playSound("crown");
  }
}
