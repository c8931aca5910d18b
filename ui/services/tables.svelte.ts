// The endgame tables' build, which goes on when its screen is left.

import { Channel } from "@tauri-apps/api/core";
import { commands, type TableSet, type TablesView } from "../backend/commands";
import type { Phrase } from "../words/say";
import { explain } from "./errors";
import { Job } from "./job";
import { whileHidden } from "./visibility";

class TablesState {
  status: TablesView | undefined = $state.raw();
  /** The set that was last asked for, which `progress` and `failure` are about. */
  set: TableSet = $state("six");
  /** The share that is done, while a build runs. */
  progress: number | undefined = $state();
  failure: Phrase | undefined = $state();
  #building: Promise<void> | undefined;
  #job: Job | undefined;

  constructor() {
    // A desktop builds on while it is minimised, but a phone would end an app that did.
    if (matchMedia("(pointer: coarse)").matches) whileHidden(() => this.#pauseForNow());
  }

  /** Whether a set can be built here, and is known not to be all there. */
  isMissing(set: TableSet): boolean {
    const status = this.status?.[set];
    return !!status && (status.built < 1 || status.damage.length > 0);
  }

  async refresh(): Promise<void> {
    this.status = await commands.tablesStatus();
  }

  build(set: TableSet): void {
    this.set = set;
    this.#building = this.#build();
  }

  pause(): void {
    this.#job?.stop();
  }

  #pauseForNow(): (() => void) | undefined {
    if (this.progress === undefined) return undefined;
    this.pause();
    return () => void this.#building?.then(() => this.build(this.set));
  }

  async #build(): Promise<void> {
    this.failure = undefined;
    this.progress = this.status?.[this.set]?.built ?? 0;
    this.#job = new Job();
    try {
      await commands.buildTables(
        this.set,
        this.#job.name,
        new Channel(({ share }) => {
          if (this.progress !== undefined) this.progress = share;
        }),
      );
    } catch (error) {
      this.failure = explain(error);
    }
    await this.refresh().finally(() => (this.progress = undefined));
  }
}

export const tables = new TablesState();
