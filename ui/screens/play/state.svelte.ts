// The game as Rust last described it, and what the player is doing with it.

import {
  commands,
  type Frame,
  type GameRef,
  type GameSetup,
  type GameView,
  type HintView,
  type LevelView,
  type MomentView,
  type MoveView,
  type RoundRobinId,
  type Seats,
  type Side,
  type Start,
  type WarningView,
} from "../../backend/commands";
import { opponent, spokenMove } from "../../board/pieces";
import { Playback } from "../../board/playback.svelte";
import { isStale } from "../../services/errors";
import { Job } from "../../services/job";
import { notices } from "../../services/notices.svelte";
import { onReload } from "../../services/reloading";
import { settings } from "../../services/settings.svelte";
import { whileHidden } from "../../services/visibility";
import { type Phrase, phrase } from "../../words/say";
import { host } from "../shared/board-host";
import { Timekeeper } from "./timekeeper.svelte";

/** Time to see one's own move before the reply starts. */
const REPLY_PAUSE_MS = 400;
/** Time to take in the arrows of the result card's move before it is played out. */
const MOMENT_LOOK_MS = 900;

/** Something that happened on this turn and is forgotten on the next. */
export type Aside =
  | {
      kind:
        | "finding-hint"
        | "coach-looking"
        | "offering-draw"
        | "draw-declined"
        | "computer-failed";
    }
  | { kind: "hint"; hint: HintView; step: "idea" | "piece" | "move" }
  | { kind: "warning"; warning: WarningView };

type SheetName = "new-game" | "more" | "resign" | "draw" | "how-to-play" | "opponent";

export class PlayState {
  /** A hint's line or the result card's, while it is played out. */
  readonly playback = new Playback(host);
  readonly timekeeper: Timekeeper = new Timekeeper(({ revision, clock, lost }) => {
    if (lost) this.#accept(lost);
    else if (revision === this.game.revision) this.timekeeper.show(clock);
  });
  game: GameView;
  /** The ply being looked at, while it is not the live one. */
  lookingAt: number | undefined = $state();
  aside: Aside | undefined = $state.raw();
  resultDismissed = $state(false);
  /** The result card's move: `undefined` until the coach has looked, and `null` if there is none. */
  moment: MomentView | null | undefined = $state.raw();
  isShowingMoment = $state(false);
  sheet: SheetName | undefined = $state();
  /** The opponent that New game opens on, in place of the last one. */
  offeredLevel: number | undefined;
  #resultClaimedAt: number | undefined;
  #reply: Job | undefined;

  constructor(
    game: GameView,
    readonly levels: LevelView[],
  ) {
    this.game = $state.raw(game);
    this.timekeeper.show(game.clock);
    this.#takeUp();
    whileHidden(() => this.#pause());
    onReload(() => this.#startAfresh());
  }

  get livePly(): number {
    return this.game.frames.length - 1;
  }

  get ply(): number {
    return this.lookingAt ?? this.livePly;
  }

  get frame(): Frame {
    return this.game.frames[this.ply] as Frame;
  }

  get #liveFrame(): Frame {
    return this.game.frames[this.livePly] as Frame;
  }

  get turn(): Side {
    return this.#liveFrame.turn;
  }

  /** The side that the person at the board plays now. */
  get player(): Side {
    return this.game.computer ? opponent(this.game.computer.side) : this.turn;
  }

  /** The open player's, unless the game is between two people without names. */
  get ownSide(): Side | undefined {
    const other = this.game.computer ?? this.game.guest;
    return other ? opponent(other.side) : undefined;
  }

  get flipped(): boolean {
    return settings.values.boardFlipped;
  }

  set flipped(boardFlipped: boolean) {
    if (boardFlipped !== this.flipped) settings.change({ boardFlipped });
  }

  get bottom(): Side {
    const nearest = this.ownSide ?? "red";
    return this.flipped ? opponent(nearest) : nearest;
  }

  get level(): LevelView | undefined {
    return this.levels.find(({ number }) => number === this.game.computer?.level);
  }

  get isPlayerTurn(): boolean {
    return this.game.legalMoves.length > 0;
  }

  openNewGame(level?: number): void {
    this.offeredLevel = level;
    this.sheet = "new-game";
  }

  closeSheet(): void {
    this.sheet = this.offeredLevel = undefined;
  }

  lookAt(ply: number): void {
    this.playback.stop();
    this.isShowingMoment = false;
    const target = Math.min(Math.max(ply, 0), this.livePly);
    if (target === this.ply) return;
    this.lookingAt = target === this.livePly ? undefined : target;
    notices.announce(spokenMove(this.frame));
  }

  move(move: MoveView, flightMs: number): void {
    const play = (): Promise<GameView> => commands.playMove(this.game.revision, move.notation);
    this.#run(play, (game) => {
      // A move that ends the game can only have won it or drawn it, and a draw may be a win let go.
      if (!settings.values.coachMode || game.ending?.winner) return this.#accept(game, flightMs);
      if (this.#show(game, flightMs)) this.#consultCoach(flightMs);
    });
  }

  /** Lets the move that the coach warned of stand. */
  playOn(): void {
    this.#change(() => commands.playOn(this.game.revision));
  }

  undo(): void {
    this.#change(commands.undo, phrase("play-undone"));
  }

  redo(): void {
    this.#change(commands.redo, phrase("play-redone"));
  }

  resign(): void {
    this.#change(commands.resign);
  }

  changeLevel(level: number): void {
    this.#change(() => commands.changeLevel(level), phrase("play-level-changed", { level }));
  }

  async startAtLevel(level: number): Promise<void> {
    this.#accept(await commands.startAtLevel(level));
  }

  rematch(): void {
    this.#run(commands.rematch, (game) => this.#begin(game));
  }

  /** Rejects when the position is unusable, for the caller to say why. */
  async newGame(setup: GameSetup, start: Start | null): Promise<void> {
    this.#begin(await commands.newGame(setup, start));
  }

  /** Rejects when the game cannot be put back on the board. */
  async resume(game: GameRef): Promise<void> {
    this.#begin(await commands.resumeGame(game), phrase("play-resumed"));
  }

  /** Rejects when the two cannot play here. */
  async playPairing(id: RoundRobinId, seats: Seats): Promise<void> {
    this.#begin(await commands.playPairing(id, seats));
  }

  #begin(game: GameView, news = phrase("play-begun")): void {
    this.flipped = false;
    this.lookingAt = undefined;
    if (this.#show(game)) this.#takeUp();
    const side = this.ownSide;
    notices.announce(side ? { sentences: [news, phrase("play-your-side", { side })] } : news);
  }

  offerDraw(): void {
    this.lookAt(this.livePly);
    this.#askEngine({ kind: "offering-draw" }, commands.offerDraw, (drawn) => {
      if (drawn) this.#accept(drawn);
      else this.aside = { kind: "draw-declined" };
    });
  }

  /** First the idea; when asked again the piece; and then the move, with its line played out. */
  hint(): void {
    this.lookAt(this.livePly);
    const { aside } = this;
    if (aside?.kind !== "hint") {
      this.#askEngine({ kind: "finding-hint" }, commands.hint, (hint) => {
        this.aside = { kind: "hint", hint, step: "idea" };
        void this.refreshRating();
      });
    } else if (aside.step === "idea") {
      this.aside = { ...aside, step: "piece" };
    } else {
      this.aside = { ...aside, step: "move" };
      this.playback.play(this.frame, aside.hint.line);
    }
  }

  /** True once for each ending, so that coming back to the card does not ring it in again. */
  claimResult(): boolean {
    const isNew = this.#resultClaimedAt !== this.game.revision;
    this.#resultClaimedAt = this.game.revision;
    return isNew;
  }

  /** Has the coach look for the result card's move, and returns what stops it. */
  findMoment(): () => void {
    const { revision } = this.game;
    const job = new Job();
    let isLooking = this.moment === undefined;
    const settle = (moment: MomentView | null): void => {
      if (isLooking && revision === this.game.revision) this.moment = moment;
      isLooking = false;
    };
    if (isLooking) {
      commands.moment(revision, job.name).then(settle, (error: unknown) => {
        notices.report(error);
        if (!isStale(error)) settle(null);
      });
    }
    return () => {
      if (isLooking) job.stop();
      isLooking = false;
    };
  }

  /** Plays the result card's move out and leaves its picture up, or else goes back to the end. */
  toggleMoment(): void {
    const moment = this.isShowingMoment ? undefined : this.moment;
    this.lookAt(moment?.ply ?? this.livePly);
    if (!moment) return;
    this.isShowingMoment = true;
    this.playback.play(this.frame, moment.line, { afterMs: MOMENT_LOOK_MS });
  }

  dismissResult(): void {
    this.lookAt(this.livePly);
    this.resultDismissed = true;
  }

  /** Help takes a game out of the rating without changing it, here or on another screen. */
  async refreshRating(): Promise<void> {
    if (this.game.rating.unrated) return;
    const { revision, rating } = await commands.currentGame();
    if (revision === this.game.revision) this.game = { ...this.game, rating };
  }

  retry(): void {
    this.#change(commands.currentGame);
  }

  async #startAfresh(): Promise<void> {
    // Set first, since this game's revision says nothing about the last one's.
    this.game = await commands.currentGame();
    this.lookingAt = this.moment = undefined;
    this.#show(this.game);
    this.#takeUp();
  }

  #askEngine<T>(
    meanwhile: Aside,
    ask: (revision: number) => Promise<T>,
    use: (answer: T) => void,
  ): void {
    this.aside = meanwhile;
    ask(this.game.revision).then(
      (answer) => this.aside === meanwhile && use(answer),
      (error: unknown) => {
        if (this.aside === meanwhile) this.aside = undefined;
        notices.report(error);
      },
    );
  }

  #change(request: () => Promise<GameView>, announcement?: Phrase): void {
    this.#run(request, (game) => {
      this.lookingAt = undefined;
      this.#accept(game);
      if (announcement) notices.announce(announcement);
    });
  }

  #run(request: () => Promise<GameView>, use: (game: GameView) => void): void {
    request().then(use, async (error: unknown) => {
      notices.report(error);
      // The board may be showing a move that was not made.
      this.#accept(await commands.currentGame());
    });
  }

  /** `flightMs` is given when the view follows by a move, and is how long that has left to fly. */
  #accept(game: GameView, flightMs?: number): void {
    if (!this.#show(game, flightMs)) return;
    if (game.isWarned) this.#consultCoach(0);
    else this.#carryOn(flightMs ?? 0);
  }

  /** Returns false for a view that a later one has overtaken. */
  #show(game: GameView, flightMs?: number): boolean {
    if (game.revision < this.game.revision) return false;
    this.playback.stop();
    if (game.revision !== this.game.revision) this.moment = undefined;
    this.game = game;
    this.timekeeper.show(game.clock);
    this.aside = undefined;
    this.resultDismissed = this.isShowingMoment = false;
    if (game.ending && (this.sheet === "resign" || this.sheet === "draw")) this.closeSheet();
    if (this.lookingAt !== undefined && this.lookingAt >= this.livePly) this.lookingAt = undefined;
    if (flightMs !== undefined) notices.announce(spokenMove(this.#liveFrame));
    return true;
  }

  /** Goes on with a game that was left, perhaps while the coach was looking or had warned. */
  #takeUp(): void {
    const { isWarned, computerToMove, canUndo } = this.game;
    if (isWarned || (settings.values.coachMode && computerToMove && canUndo)) this.#consultCoach(0);
    else this.#carryOn(0);
  }

  /** The computer waits for the coach, and after a warning for the player. */
  #consultCoach(flightMs: number): void {
    const { revision } = this.game;
    this.aside = { kind: "coach-looking" };
    const check = commands.checkLastMove(revision).catch((error: unknown) => {
      notices.report(error);
      return null;
    });
    void check.then((warning) => {
      if (revision !== this.game.revision) return;
      this.aside = warning ? { kind: "warning", warning } : undefined;
      if (warning) void this.refreshRating();
      else this.#carryOn(flightMs);
    });
  }

  /** Stops the computer's search, and returns what starts it again. The coach's looks are short. */
  #pause(): () => void {
    const isThinking = (): boolean => this.game.computerToMove && !this.aside;
    if (isThinking()) this.#reply?.stop();
    return () => {
      if (isThinking()) this.#carryOn(0);
    };
  }

  #carryOn(flightMs: number): void {
    if (!this.game.computerToMove || document.hidden) return;
    this.#reply = new Job();
    commands.computerMove(this.game.revision, REPLY_PAUSE_MS + flightMs, this.#reply.name).then(
      (game) => this.#accept(game, 0),
      (error: unknown) => {
        if (isStale(error)) return;
        this.aside = { kind: "computer-failed" };
        notices.report(error);
      },
    );
  }
}
