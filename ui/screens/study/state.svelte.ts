// The study as Rust last described it.

import {
  commands,
  type Details,
  type Edit,
  type GameRef,
  type StudyView,
  type Subject,
  type TreeView,
} from "../../backend/commands";
import { spokenMove } from "../../board/pieces";
import { Answers } from "../../services/answers";
import { explain, isStale } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { onReload } from "../../services/reloading";
import { phrase } from "../../words/say";
import type { PlaceInGame } from "../shared/place-in-game";
import { isToBePosed } from "../shared/posing";
import { desk } from "./desk.svelte";
import { fromList, type GameList, type Opening } from "./opening";

/** The place is written once the stepping pauses, so that no step waits for the disk. */
const PAUSE_MS = 400;

const isA = (subject: Subject, kind: "sheet" | "set-up"): boolean =>
  typeof subject === "object" && kind in subject;

/** With the place that the engine is to start at. */
type Arrival = Opening & { analyseAt?: PlaceInGame };

class StudyState {
  view: StudyView | undefined = $state.raw();
  /** Rust sends it only when it has changed. */
  tree: TreeView = $state.raw({ introduction: "", paragraphs: [], mending: null });
  /** The text of a score sheet that is left to mend. While it is typed, Rust's lags behind. */
  rest = $state("");
  list: GameList | undefined = $state.raw();
  /** What is to be opened, once the player has said what becomes of unsaved work. */
  waiting: Arrival | undefined = $state.raw();
  /** What the game's details are open for. */
  form: "details" | "save" | undefined = $state();
  readonly #answers = new Answers();
  /** Typing that waits for Rust to have kept the last. More in the same field replaces it. */
  #unsent: { at: number; edit: Edit } | undefined;
  #typingOnItsWay = 0;
  #pause: ReturnType<typeof setTimeout> | undefined;

  async load(opening: Opening | undefined, analyseAt?: PlaceInGame): Promise<void> {
    this.waiting = this.form = undefined;
    await desk.read();
    await this.refresh();
    if (opening) await this.open({ ...opening, analyseAt });
    else if (analyseAt) await this.#analyse(analyseAt);
  }

  async refresh(): Promise<void> {
    this.accept(await this.#ask(() => commands.currentStudy()));
  }

  async open(opening: Arrival): Promise<void> {
    // An edit that is on its way counts too.
    this.sendTyping();
    await this.#answers.allIn();
    // One position after another is set up only to be looked at.
    const isNextPosition = this.view?.sheet.isOnlyAPosition && isA(opening.subject, "set-up");
    if (this.view?.unsaved && !isNextPosition) this.waiting = opening;
    else await this.replace(opening);
  }

  async replace({ subject, list, analyseAt }: Arrival): Promise<void> {
    this.waiting = undefined;
    let view: StudyView;
    try {
      view = await this.#ask(() => commands.openStudy(subject));
    } catch (error) {
      notices.show(
        isStale(error)
          ? phrase("study-not-opened-deleted")
          : phrase("study-not-opened", { cause: explain(error) }),
      );
      // The next step goes past it.
      if (list && list.games === this.list?.games) this.list = list;
      return;
    }
    if (isA(subject, "set-up")) desk.change({ setUp: null });
    else desk.change({ bottom: view.details.mySide ?? "red" });
    if (this.view) desk.putSetUpAside(this.view.frame);
    this.accept(view);
    this.list = list;
    if (isA(subject, "sheet") && !this.tree.mending) this.form = view.unsaved ? "save" : "details";
    if (analyseAt) await this.#analyse(analyseAt);
  }

  /** A problem is posed, as it is from Games, and the next step goes past it. */
  async stepInList(by: 1 | -1, onsolve: (game: GameRef) => void): Promise<void> {
    const from = this.list;
    if (!from) return;
    const list = { ...from, index: from.index + by };
    const opening = fromList(list);
    if (!opening) return;
    // If it cannot be read, opening it says why.
    const wanted = list.games.slice(list.index, list.index + 1);
    const [row] = await commands.gameRows(wanted).catch(() => []);
    // Something else may have been opened meanwhile.
    if (this.list !== from) return;
    if (!row || !isToBePosed(row, list.fen)) return this.open(opening);
    this.list = list;
    onsolve(row.game);
  }

  edit(edit: Edit): void {
    void this.#takeUp(
      this.#ask(() => commands.editStudy(this.#node, edit)),
      false,
    );
  }

  /** Has Rust keep a field's text as it is typed. */
  type(edit: Edit): void {
    if (Object.keys(this.#unsent?.edit ?? {})[0] !== Object.keys(edit)[0]) this.sendTyping();
    this.#unsent = { at: this.#node, edit };
    if (this.#typingOnItsWay === 0) this.sendTyping();
  }

  /** Sends any typing that waits, so that whatever is called next comes after it. */
  sendTyping(): void {
    if (!this.#unsent) return;
    const answer = commands.editStudy(this.#unsent.at, this.#unsent.edit);
    this.#unsent = undefined;
    this.#typingOnItsWay++;
    void this.#takeUp(this.#answers.inTurn(answer), true).finally(() => {
      if (--this.#typingOnItsWay === 0) this.sendTyping();
    });
  }

  travel(way: "undo" | "redo"): void {
    if (desk.isSettingUp || !this.view?.[way === "undo" ? "canUndo" : "canRedo"]) return;
    this.edit(way);
    notices.announce(way === "undo" ? phrase("study-undone") : phrase("study-redone"));
  }

  /** Plays a score sheet on, from its text or a move on the board. Once whole, it is to be saved. */
  async playOn(edit: Edit = "play-on"): Promise<void> {
    await this.#takeUp(
      this.#ask(() => commands.editStudy(this.#node, edit)),
      false,
    );
    if (!this.tree.mending) this.form = "save";
  }

  async describe(details: Details): Promise<void> {
    this.accept(await this.#ask(() => commands.editStudy(0, { describe: details })));
  }

  async save(details: Details, replace: boolean, forLater: boolean): Promise<void> {
    const save = forLater ? commands.saveStudyForLater : commands.saveStudy;
    this.accept(await this.#ask(() => save(details, replace)));
    notices.announce(phrase("study-saved"));
  }

  accept(view: StudyView, isTyping = false): void {
    this.view = view;
    if (view.tree) this.tree = view.tree;
    if (view.tree && !isTyping) this.rest = view.tree.mending?.rest ?? "";
  }

  async #analyse(visit: PlaceInGame): Promise<void> {
    this.accept(await this.#ask(() => commands.editStudy(this.#node, { visit })));
    desk.change({ engineOn: true });
    await commands.keepStudyPlace();
  }

  get #node(): number {
    return this.view?.node ?? 0;
  }

  #ask(call: () => Promise<StudyView>): Promise<StudyView> {
    this.sendTyping();
    return this.#answers.inTurn(call());
  }

  #takeUp(answer: Promise<StudyView>, isTyping: boolean): Promise<void> {
    return answer.then(
      (view) => this.#follow(view, isTyping),
      async (error: unknown) => {
        notices.report(error);
        // The board may be showing a move that was not made.
        await this.refresh();
      },
    );
  }

  #follow(view: StudyView, isTyping: boolean): void {
    const from = this.view?.node;
    this.accept(view, isTyping);
    if (view.node === from) return;
    notices.announce(spokenMove(view.frame));
    if (view.outcome) notices.announce(phrase("study-outcome", { outcome: view.outcome }));
    clearTimeout(this.#pause);
    if (view.tree) return;
    this.#pause = setTimeout(() => commands.keepStudyPlace(), PAUSE_MS);
  }
}

export const study = new StudyState();
// The screen reads the rest whenever it opens.
onReload(() => {
  study.list = undefined;
});
