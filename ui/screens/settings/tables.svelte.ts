// The six-piece tables' build, which goes on when Settings is left.

import * as backend from "../../backend/commands";
import type { TablesView } from "../../backend/types";

class TablesState {
  status: TablesView | undefined = $state.raw();
  /** The share that is done, while a build runs. */
  progress: number | undefined = $state();
  failure: string | undefined = $state();

  async refresh(): Promise<void> {
    this.status = await backend.tablesStatus();
  }

  async build(): Promise<void> {
    this.failure = undefined;
    this.progress = this.status?.built ?? 0;
    try {
      await backend.buildTables((share) => {
        if (this.progress !== undefined) this.progress = share;
      });
    } catch (error) {
      this.failure = backend.messageOf(error);
    }
    await this.refresh();
    this.progress = undefined;
  }
}

export const tables = new TablesState();
