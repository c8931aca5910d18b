// One game by message, while it is on the screen.

import {
  type Act,
  commands,
  type Frame,
  type FriendView,
  type GameId,
} from "../../backend/commands";
import { Playback } from "../../board/playback.svelte";
import { explain, isStale } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { type Phrase, phrase } from "../../words/say";
import { host } from "../shared/board-host";
import { device } from "../shared/device.svelte";
import { copyMessage, shareMessage } from "./sending";
import { detail, headlineSentence } from "./words";

export type GameSheet =
  "more" | "send" | "copied" | "resign" | "friend-resigned" | "friend-agreed" | "delete";

export class FriendState {
  view: FriendView | undefined = $state.raw();
  failure: Phrase | undefined = $state.raw();
  /** An earlier ply that is being looked at. */
  lookingAt: number | undefined = $state();
  flipped = $state(false);
  sheet: GameSheet | undefined = $state();
  readonly playback = new Playback(host);

  constructor(private readonly game: GameId) {}

  get frame(): Frame | undefined {
    return this.playback.frame ?? this.view?.frames.at(this.lookingAt ?? -1);
  }

  get isLive(): boolean {
    return this.lookingAt === undefined && (!this.playback.frame || this.playback.isAtEnd);
  }

  /** With `isNews`, the last move is played out. */
  async load(isNews: boolean): Promise<void> {
    try {
      this.#adopt(await commands.friendGame(this.game));
    } catch (error) {
      this.failure = isStale(error) ? phrase("friends-deleted") : explain(error);
    }
    const [before, last] = this.view?.frames.slice(-2) ?? [];
    if (isNews && before && last && last.turn === this.view?.mySide)
      this.playback.play(before, [last], { stay: true });
  }

  lookAt(ply: number): void {
    this.playback.stop();
    if (this.view && ply >= 0) this.lookingAt = ply < this.view.plies ? ply : undefined;
  }

  async act(act: Act): Promise<void> {
    await this.#act(act).catch(notices.report);
  }

  /** Does something that the friend must hear of, and hands the message to the system. */
  async send(act: Act): Promise<void> {
    const sent = this.#act(act);
    const handOver = async (): Promise<GameSheet | undefined> => {
      if (device.hasShareSheet) return void (await shareMessage(await sent));
      await copyMessage(sent);
      return "copied";
    };
    // If that fails, the sheet has the other ways.
    const sheet = handOver().catch((): GameSheet => "send");
    try {
      await sent;
      this.sheet = await sheet;
    } catch (error) {
      notices.report(error);
    }
  }

  async #act(act: Act): Promise<FriendView> {
    try {
      return this.#adopt(await commands.actInFriendGame(this.game, this.view?.plies ?? 0, act));
    } catch (error) {
      await this.load(false);
      throw error;
    }
  }

  #adopt(view: FriendView): FriendView {
    this.playback.stop();
    [this.view, this.lookingAt] = [view, undefined];
    notices.announce({ sentences: [headlineSentence(view), detail(view)] });
    return view;
  }
}
