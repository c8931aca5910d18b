// The import or export in progress. It carries on when the player leaves the screen.

import { Channel } from "@tauri-apps/api/core";
import {
  commands,
  type GameRef,
  type ImportView,
  type Progress,
  type UnsureView,
} from "../../backend/commands";
import { backups } from "../../services/backups.svelte";
import { copyText } from "../../services/clipboard";
import { friends } from "../../services/friends.svelte";
import { notices } from "../../services/notices.svelte";
import { onReload } from "../../services/reloading";
import { phrase } from "../../words/say";
import { NO_FILTER } from "./filter";
import { games } from "./state.svelte";
import { soundIn, summaryOf } from "./words";

type Work = "import" | "export" | "copy";
type Read = (reports: Channel<Progress>) => Promise<ImportView[]>;

class Transfer {
  /** True from the moment that a dialog opens, so that there is never a second. */
  isBusy = $state(false);
  /** Only once the work has lasted long enough to be reported. */
  progress: (Progress & { work: Work }) | undefined = $state.raw();
  /** Imports that have more to say than a receipt's one line. */
  report: ImportView[] | undefined = $state.raw();
  /** The first of the imports that wait for the player to check how they were read. */
  unsure: UnsureView | undefined = $state.raw();
  #queue: (() => void)[] = [];

  chooseFiles(): Promise<void> {
    return this.#importFiles(async (reports) =>
      (await commands.chooseFiles()) ? commands.importFiles(reports) : [],
    );
  }

  /** For a request from outside the screen, which may come during another transfer. */
  async importWhenFree(which: "waiting" | "chosen"): Promise<void> {
    while (this.isBusy) await new Promise<void>((resume) => this.#queue.push(resume));
    await (which === "waiting" ? this.#importFiles(commands.importFiles) : this.chooseFiles());
  }

  /** A text whose only game has a bad move is handed to `onmend`, and not reported. */
  async importText(text: string, onmend: (text: string) => void): Promise<void> {
    if (await commands.hasFriendLink(text)) return friends.receive(text, "pasted");
    return this.#import(async (reports) => {
      const view = await commands.importText(text, reports);
      const { outcome } = view;
      const isOneGame = outcome.kind === "read" && outcome.faulty === 1 && soundIn(outcome) === 0;
      if (!isOneGame || !outcome.hasBadMove) return [view];
      onmend(text);
      return [];
    });
  }

  keepUnsure(): Promise<void> {
    // The warnings of a single game have just been shown.
    const isSeen = this.unsure?.reading.games === 1;
    this.unsure = undefined;
    return this.#import(async (reports) => [await commands.keepUnsure(reports)], isSeen);
  }

  async dropUnsure(): Promise<void> {
    this.unsure = undefined;
    await commands.dropUnsure();
    this.unsure = (await commands.showUnsure(null)) ?? undefined;
  }

  exportFile(chosen: GameRef[]): Promise<void> {
    return this.#run("export", async (reports) => {
      const name = await commands.exportFile(chosen, reports);
      if (name) games.tell(phrase("games-exported", { count: chosen.length, file: name }));
    });
  }

  share(chosen: GameRef[]): Promise<void> {
    return this.#run("export", async (reports) => {
      await commands.shareGames(chosen, reports);
    });
  }

  copy(chosen: GameRef[]): Promise<void> {
    return this.#run("copy", async (reports) => {
      if (!(await copyText(commands.exportText(chosen, reports)))) return;
      games.tell(phrase("games-copied", { count: chosen.length }));
    });
  }

  /** Any backup among the files is left waiting, and has its turn after the games. */
  async #importFiles(read: Read): Promise<void> {
    await this.#import(read);
    await backups.lookAtWaiting();
  }

  #import(read: Read, areWarningsSeen = false): Promise<void> {
    return this.#run("import", async (reports) => {
      const views = (await read(reports)).filter(({ outcome }) => outcome.kind !== "unsure");
      this.unsure ??= (await commands.showUnsure(null)) ?? undefined;
      const outcome = views.at(-1)?.outcome;
      if (!outcome) return;
      const grown = views.flatMap(({ outcome }) =>
        outcome.kind === "read" && outcome.added > 0 ? [outcome] : [],
      );
      const [first] = grown;
      const collection = first && grown.length === 1 ? first.collection : null;
      await games.refresh(first && { ...NO_FILTER, collection });
      games.toReveal = first?.firstAdded ?? undefined;

      const isPlain =
        outcome.kind === "cancelled" ||
        (outcome.kind === "read" &&
          outcome.faulty === 0 &&
          (outcome.warned === 0 || areWarningsSeen) &&
          soundIn(outcome) > 0);
      if (isPlain && views.length === 1) games.tell(summaryOf(outcome));
      else this.report = views;
    });
  }

  async #run(work: Work, perform: (reports: Channel<Progress>) => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    games.receipt = undefined;
    // A report can arrive after the answer.
    let isOver = false;
    try {
      await perform(
        new Channel((progress) => {
          if (!isOver) this.progress = { ...progress, work };
        }),
      );
    } catch (error) {
      notices.report(error);
    }
    isOver = true;
    this.progress = undefined;
    this.isBusy = false;
    this.#queue.shift()?.();
  }
}

export const transfer = new Transfer();
onReload(() => {
  transfer.unsure = undefined;
});
