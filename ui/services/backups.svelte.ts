// Making a backup, or bringing one in. It can begin on any screen, and outlives that screen, which
// a restore draws anew.

import { Channel } from "@tauri-apps/api/core";
import {
  type Additions,
  type Answer,
  type BackupSource,
  type BackupsView,
  commands,
  type FoundBackup,
  type Preview,
  type Progress,
  type Scope,
} from "../backend/commands";
import { type Phrase, phrase } from "../words/say";
import { Answers } from "./answers";
import { explain } from "./errors";
import { notices } from "./notices.svelte";
import { pin } from "./pin.svelte";

type Work = "back-up" | "read" | "merge" | "replace" | "undo";

/** Work that is over sooner shows no progress. */
const PATIENCE_MS = 400;
const FOUND = phrase("backups-found");

export interface Looking {
  kind: "looking";
  /** What to call the backup. */
  name: Phrase;
  preview: Preview;
  answers: Answer[];
}

export type Step =
  | Looking
  | { kind: "merged"; added: Additions }
  | { kind: "replaced" | "undone" }
  | { kind: "saved"; file: string; isRescue: boolean };

class Backups {
  /** As of the last `refresh`. */
  view: BackupsView | undefined = $state.raw();
  doing: Work | undefined = $state();
  /** The share that is done, once the work has lasted long enough to be shown. */
  progress: number | undefined = $state();
  step: Step | undefined = $state.raw();
  failure: { work: Work; cause: Phrase } | undefined = $state.raw();
  /** Other devices' backups in the shared folder, as last seen. */
  found: FoundBackup[] = $state.raw([]);
  readonly hasSheet = $derived(this.progress !== undefined || !!this.step || !!this.failure);
  readonly #views = new Answers();
  readonly #previews = new Answers();
  /** Whether a file came while something else was in hand. */
  #isFileWaiting = false;
  /** The versions of the found backups that there has been a notice of. */
  readonly #offered = new Set<string>();

  readonly refresh = async (): Promise<void> => {
    this.view = await this.#views.inTurn(commands.backups());
  };

  /** Asks where to save it. Gives the file's name, if one was saved. */
  async backUp(scope: Scope): Promise<string | undefined> {
    return (await this.#run("back-up", (it) => commands.backUp(scope, it))) ?? undefined;
  }

  /** For a backup of which Settings does not itself say that it was saved. */
  async saveAndTell(scope: Scope): Promise<void> {
    const file = await this.backUp(scope);
    if (file) this.step = { kind: "saved", file, isRescue: scope === "rescue" };
  }

  rescue(): Promise<void> {
    return this.saveAndTell("rescue");
  }

  async share(scope: Scope): Promise<void> {
    await this.#run("back-up", (it) => commands.shareBackup(scope, it));
  }

  /** Opens the preview. A backup that is not a file of the player's needs a `name`. */
  async lookAt(source: BackupSource, name?: Phrase): Promise<void> {
    await this.#run("read", async (progress) => {
      const looking = commands.lookAtBackup(source, progress);
      // The time in a file dialog is no wait.
      const preview = await (source.kind === "chosen" ? looking : this.#shown(looking));
      if (preview)
        this.step = { kind: "looking", name: name ?? preview.name, preview, answers: [] };
    });
  }

  /** Opens the next backup in the inbox, now or once what is in hand is over. */
  async lookAtWaiting(): Promise<void> {
    const count = (await commands.waitingFiles()).filter((it) => it === "backup").length;
    const isFree = !this.doing && !this.hasSheet;
    this.#isFileWaiting = count > (isFree ? 1 : 0);
    if (isFree && count > 0) await this.lookAt({ kind: "waiting" });
  }

  /** The preview follows the player's word on who is who. */
  async answer(answer: Answer): Promise<void> {
    if (this.step?.kind !== "looking") return;
    const answers = [...this.step.answers.filter((it) => it.player !== answer.player), answer];
    this.step = { ...this.step, answers };
    const preview = await this.#previews.inTurn(commands.previewBackup(answers));
    if (this.step?.kind === "looking" && this.step.answers === answers) {
      this.step = { ...this.step, preview };
    }
  }

  async merge({ answers }: Looking): Promise<void> {
    await this.#run("merge", async (progress) => {
      const added = await this.#shown(commands.mergeBackup(answers, progress));
      if (added) this.#haveRestored({ kind: "merged", added });
    });
  }

  async replace(): Promise<void> {
    if (!(await pin.ask())) return;
    await this.#run("replace", async (progress) => {
      const isDone = await this.#shown(commands.replaceWithBackup(progress));
      if (isDone) this.#haveRestored({ kind: "replaced" });
    });
  }

  async undo(): Promise<void> {
    if (!(await pin.ask())) return;
    await this.#run("undo", async (progress) => {
      await this.#shown(commands.undoRestore(progress));
      this.#haveRestored({ kind: "undone" });
    });
  }

  /** Closes the sheet that is showing. Under a failure, the step that led to it is still there. */
  readonly close = (): void => {
    if (!this.failure) {
      if (this.step?.kind === "looking") void commands.putBackupAway();
      this.step = undefined;
    }
    this.failure = undefined;
    this.#goOn();
  };

  async findOthers(): Promise<void> {
    this.found = await commands.foundBackups();
    if (this.found.length === 0) notices.dismiss(FOUND);
  }

  /** Rust goes on saying so, but the player is told of each version only once. */
  async offerFound(): Promise<void> {
    await this.findOthers();
    const versionOf = ({ name, madeAt }: FoundBackup): string => `${madeAt} ${name}`;
    const news = this.found.find((it) => !this.#offered.has(versionOf(it)));
    if (!news) return;
    this.#offered.add(versionOf(news));
    const run = (): void => {
      notices.dismiss(FOUND);
      void this.lookAt({ kind: "found", name: news.name });
    };
    notices.show(FOUND, { isQuiet: true, offer: { label: phrase("backups-see-found"), run } });
  }

  #haveRestored(step: Step): void {
    this.step = step;
    void this.findOthers();
  }

  /** Rust reports nothing while it compares, which for many games takes a while. */
  #shown<T>(work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => (this.progress ??= 0), PATIENCE_MS);
    return work.finally(() => clearTimeout(timer));
  }

  async #run<T>(
    doing: Work,
    work: (progress: Channel<Progress>) => Promise<T>,
  ): Promise<T | undefined> {
    if (this.doing) return undefined;
    this.doing = doing;
    // A report can arrive after the answer.
    let isOver = false;
    try {
      return await work(
        new Channel(({ share }) => {
          if (!isOver) this.progress = share;
        }),
      );
    } catch (error) {
      this.failure = { work: doing, cause: explain(error) };
      return undefined;
    } finally {
      isOver = true;
      this.doing = this.progress = undefined;
      this.#goOn();
    }
  }

  #goOn(): void {
    if (this.#isFileWaiting) void this.lookAtWaiting();
  }
}

export const backups = new Backups();
