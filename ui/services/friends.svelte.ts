// Games by message: whose turn it is in each, and bringing a friend's message in from any screen.

import {
  commands,
  type FriendRow,
  type GameId,
  type Phrase,
  type Receipt,
  type Side,
} from "../backend/commands";
import { notices } from "./notices.svelte";
import { onReload } from "./reloading";

export type FriendSheet =
  | { kind: "games" }
  /** Somewhere to paste by hand, with why the last text was refused. */
  | { kind: "paste"; sentence?: Phrase }
  | { kind: "refused"; sentence: Phrase }
  | (Extract<Receipt, { kind: "asks" }> & { text: string });

class Friends {
  games: FriendRow[] = $state.raw([]);
  sheet: FriendSheet | undefined = $state.raw();
  /** Set by the app. With `isNews`, the last move has just arrived. */
  show: (game: GameId, isNews: boolean) => void = () => undefined;

  async refresh(): Promise<void> {
    this.games = await commands.friendGames();
  }

  open(game: GameId, isNews = false): void {
    this.sheet = undefined;
    this.show(game, isNews);
  }

  async start(friend: string, mySide: Side | null): Promise<void> {
    this.open((await commands.startFriendGame(friend, mySide)).game);
  }

  /** The only reader of the clipboard. Where the system refuses, the player pastes by hand. */
  readonly paste = async (): Promise<void> => {
    const read = async (): Promise<string> =>
      (await commands.clipboardText()) ?? navigator.clipboard.readText();
    const text = await read().catch(() => "");
    if (text.trim()) await this.receive(text, "pasted");
    else this.sheet = { kind: "paste" };
  };

  async receive(text: string, how: "pasted" | "opened" | "vouched"): Promise<void> {
    const receipt = await commands.receiveMessage(text, how === "vouched").catch(notices.report);
    if (!receipt) return;
    if (receipt.kind === "played") {
      this.open(receipt.game, true);
    } else if (receipt.kind === "asks") {
      this.sheet = { ...receipt, text };
    } else {
      // An old link is still a way to its game.
      if (receipt.game) this.open(receipt.game);
      const isToTryAgain = how === "pasted" && !receipt.game;
      this.sheet = { kind: isToTryAgain ? "paste" : "refused", sentence: receipt.sentence };
    }
  }
}

export const friends = new Friends();
onReload(() => friends.refresh());
