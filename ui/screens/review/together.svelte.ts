// A review of several games as it comes in.

import { Channel } from "@tauri-apps/api/core";
import {
  type CommandError,
  commands,
  type GameRef,
  type GamesToReview,
  type Habits,
  type SharedFindings,
  type TogetherReport,
} from "../../backend/commands";
import { explain } from "../../services/errors";
import { Job } from "../../services/job";
import { notices } from "../../services/notices.svelte";
import { type Phrase, phrase } from "../../words/say";

export const keyOf = ({ who }: Habits): string => JSON.stringify(who);

export class TogetherState {
  selection: GamesToReview | undefined = $state.raw();
  findings: SharedFindings | undefined = $state.raw();
  /** How much of the pass that is being made is done. */
  share = $state(0);
  isCancelled = $state(false);
  failure: Phrase | undefined = $state.raw();
  /** The key of the person whose mistakes are shown. */
  person: string | undefined = $state();
  #job: Job | undefined;

  constructor(private readonly games: GameRef[]) {}

  get habits(): Habits | undefined {
    const people = this.findings?.people;
    return people?.find((habits) => keyOf(habits) === this.person) ?? people?.[0];
  }

  get isFinished(): boolean {
    return this.findings !== undefined && this.findings.finished === this.selection?.games;
  }

  /** What has been reviewed already is only read. */
  async start(): Promise<void> {
    const job = new Job();
    this.#job = job;
    this.isCancelled = false;
    this.failure = undefined;
    const reports = new Channel<TogetherReport>((report) => {
      if (this.#job === job) this.#receive(report);
    });
    try {
      this.selection = await commands.reviewTogether(this.games, job.name, reports);
    } catch (error) {
      this.failure = explain(error);
    }
  }

  /** For as long as the screen is out of sight. */
  pause(): void {
    this.#job?.stop();
  }

  resume(): void {
    if (!this.isCancelled) void this.start();
  }

  cancel(): void {
    this.pause();
    this.isCancelled = true;
  }

  #receive({ failed, findings, progress }: TogetherReport): void {
    if (progress) this.share = progress.share;
    if (failed !== undefined)
      this.failure = explain({ kind: "internal", message: failed } satisfies CommandError);
    if (!findings) return;
    const wasFinished = this.isFinished;
    this.findings = findings;
    if (this.isFinished && !wasFinished) notices.announce(phrase("review-ready"));
  }
}
