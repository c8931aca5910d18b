// The study as Rust last described it.

import {
  commands,
  type Details,
  type Edit,
  type Side,
  type StudyView,
  type Subject,
  type TreeView,
} from "../../backend/commands";
import { opponent, spokenMove } from "../../board/pieces";
import { notices } from "../../services/notices.svelte";
import { inOrder } from "../../services/order";
import { onReload } from "../../services/reloading";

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
    this.#accept(await inOrder(() => commands.currentStudy()));
    if (subject) await this.open(subject).catch(notices.report);
  }

  async open(subject: Subject): Promise<void> {
    if (this.view?.unsaved) this.waiting = subject;
    else await this.replace(subject);
  }

  async replace(subject: Subject): Promise<void> {
    this.waiting = undefined;
    const view = await inOrder(() => commands.openStudy(subject));
    this.#accept(view);
    this.bottom = view.player ?? "red";
  }

  flip(): void {
    this.bottom = opponent(this.bottom);
  }

  edit(edit: Edit): void {
    const at = this.view?.node ?? 0;
    inOrder(() => commands.editStudy(at, edit)).then(
      (view) => this.#follow(view),
      async (error: unknown) => {
        notices.report(error);
        // The board may be showing a move that was not made.
        this.#accept(await inOrder(() => commands.currentStudy()));
      },
    );
  }

  async save(details: Details): Promise<void> {
    this.#accept(await inOrder(() => commands.saveStudy(details)));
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
    if (view.tree) this.tree = view.tree;
    this.steppedForward = false;
  }
}

export const study = new StudyState();
// The screen reads the rest whenever it opens.
onReload(() => {
  study.waiting = undefined;
});
