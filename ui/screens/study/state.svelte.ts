// The study as Rust last described it.

import * as backend from "../../backend/study";
import type { Details, Edit, Side, StudyView, Subject } from "../../backend/types";
import { opponent, spokenMove } from "../../board/pieces";
import { notices } from "../../services/notices.svelte";
import { onReload } from "../../services/reloading";

export type TreeView = Pick<StudyView, "introduction" | "paragraphs">;

class StudyState {
  view: StudyView | undefined = $state.raw();
  /** Rust sends it only when it has changed. */
  tree: TreeView = $state.raw({ introduction: "", paragraphs: [] });
  /** Whether the position was reached by one move forwards. */
  steppedForward = $state(false);
  bottom: Side = $state("red");
  engineOn = $state(true);
  /** What is to be opened, once the player has said what becomes of unsaved work. */
  waiting: Subject | undefined = $state.raw();

  async load(subject: Subject | undefined): Promise<void> {
    this.#accept(await backend.current());
    if (subject) await this.open(subject).catch(notices.report);
  }

  async open(subject: Subject): Promise<void> {
    if (this.view?.unsaved) this.waiting = subject;
    else await this.replace(subject);
  }

  async replace(subject: Subject): Promise<void> {
    this.waiting = undefined;
    const view = await backend.open(subject);
    this.#accept(view);
    this.bottom = view.player ?? "red";
  }

  flip(): void {
    this.bottom = opponent(this.bottom);
  }

  edit(edit: Edit): void {
    backend.edit(this.view?.node ?? 0, edit).then(
      (view) => this.#follow(view),
      async (error: unknown) => {
        notices.report(error);
        // The board may be showing a move that was not made.
        this.#accept(await backend.current());
      },
    );
  }

  async save(details: Details): Promise<void> {
    this.#accept(await backend.save(details));
    notices.announce("Saved to Games.");
  }

  #follow(view: StudyView): void {
    const from = this.view?.node;
    this.#accept(view);
    this.steppedForward = view.parent === from;
    if (view.node !== from) notices.announce(spokenMove(view.frame));
  }

  #accept(view: StudyView): void {
    this.view = view;
    this.tree = view;
    this.steppedForward = false;
  }
}

export const study = new StudyState();
// The screen reads the rest whenever it opens.
onReload(() => {
  study.waiting = undefined;
});
