// The library as Rust last described it, and what the player has picked out of it. There is one,
// so the search and the place in the list are still there when Games is next opened.

import { SvelteMap } from "svelte/reactivity";
import {
  type CollectionId,
  commands,
  type GameList,
  type GameRef,
  type GameRow,
  type LibraryView,
  type ListRow,
} from "../../backend/commands";
import { explain } from "../../services/errors";
import { notices } from "../../services/notices.svelte";
import { pin } from "../../services/pin.svelte";
import { onReload } from "../../services/reloading";
import { type Phrase, phrase } from "../../words/say";
import { listsOf } from "../shared/game-lists";
import { type Filter, NO_FILTER } from "./filter";

const MOST_ROWS_KEPT = 1000;

/** A search, and a place in its list. */
interface Bookmark {
  filter: Filter;
  scrollTop: number;
}

class GamesState {
  library: LibraryView | undefined = $state.raw();
  filter: Filter = $state.raw(NO_FILTER);
  /** The games that the filter found, in order. */
  found: GameRef[] | undefined = $state.raw();
  failure: Phrase | undefined = $state.raw();
  selected: ReadonlySet<GameRef> = $state.raw(new Set());
  /** A line at the foot of the list about what has just been done. */
  receipt: Phrase | undefined = $state.raw();
  /** The same for the deletion that Undo takes back, which nothing but another displaces. */
  deletion: Phrase | undefined = $state.raw();
  /** A game that the list is to scroll to. */
  toReveal: GameRef | undefined = $state();
  scrollTop = $state(0);
  readonly rows = new SvelteMap<GameRef, GameRow>();
  #searches = 0;
  #inSight: GameRef[] = [];
  /** Rows that were fetched since the library last changed. */
  #fresh = new Set<GameRef>();
  #isFetching = false;

  get total(): number {
    return this.library?.total ?? 0;
  }

  get showsDeleted(): boolean {
    return this.filter.collection === "deleted";
  }

  /** The collection that is shown, if it is one that can be renamed. */
  get collection(): ListRow | undefined {
    return this.library?.collections.find(
      ({ id }) => id !== "mine" && id === this.filter.collection,
    );
  }

  /** In the order of the list. */
  get selection(): GameRef[] {
    return this.found?.filter((game) => this.selected.has(game)) ?? [];
  }

  /** Where the player is, or with a `fen` the top of the games that reach that position. */
  bookmark(fen?: string, among?: Partial<Filter>): Bookmark {
    if (fen) return { filter: { ...NO_FILTER, ...among, fen }, scrollTop: 0 };
    return { filter: this.filter, scrollTop: this.scrollTop };
  }

  openAt({ filter, scrollTop }: Bookmark): Promise<void> {
    // Another search's list may be too short to scroll that far.
    if (filter !== this.filter) this.found = undefined;
    this.filter = filter;
    this.scrollTop = scrollTop;
    return this.refresh();
  }

  /** For when the library is replaced, and the same numbers name other games. */
  forget(): void {
    this.#searches++;
    this.library = this.found = this.failure = this.receipt = this.deletion = undefined;
    this.selected = new Set();
    this.rows.clear();
    this.#startOver(NO_FILTER);
  }

  /** Reads everything again, keeping the player's place unless there is a new `filter`. */
  async refresh(filter?: Filter): Promise<void> {
    const search = ++this.#searches;
    if (filter) this.#startOver(filter);
    try {
      const library = await commands.library();
      const { collection } = this.filter;
      if (collection !== null && !listsOf(library).some(({ id }) => id === collection)) {
        this.filter = { ...this.filter, collection: null };
      }
      const found = await commands.searchGames(this.filter);
      this.library = library;
      this.#fresh = new Set();
      this.#accept(search, found);
    } catch (error) {
      this.failure = explain(error);
    }
  }

  /** For a change that is always usable, so it is shown before Rust answers. */
  narrow(change: Partial<Filter>): void {
    this.filter = { ...this.filter, ...change };
    this.search(this.filter).catch((error: unknown) => (this.failure = explain(error)));
  }

  /** Rejects when the filter is unusable, for the caller to say why. */
  async search(filter: Filter): Promise<void> {
    const search = ++this.#searches;
    const found = await commands.searchGames(filter);
    if (search === this.#searches) this.#startOver(filter);
    this.#accept(search, found);
  }

  #startOver(filter: Filter): void {
    this.filter = filter;
    this.scrollTop = 0;
  }

  #accept(search: number, found: GameRef[]): void {
    if (search !== this.#searches) return;
    this.found = found;
    this.failure = undefined;
    // Nothing out of sight stays selected, where it could be deleted unseen.
    if (this.selected.size > 0) this.selected = new Set(this.selection);
  }

  /** Fetches the rows that are missing. Those scrolled past meanwhile are never asked for. */
  async show(inSight: GameRef[]): Promise<void> {
    this.#inSight = inSight;
    const missing = inSight.filter((game) => !this.#fresh.has(game));
    if (this.#isFetching || missing.length === 0) return;
    this.#isFetching = true;
    for (const game of missing) this.#fresh.add(game);
    try {
      for (const row of await commands.gameRows(missing)) this.rows.set(row.game, row);
    } catch (error) {
      notices.report(error);
    }
    this.#isFetching = false;
    this.#forgetDistantRows();
    await this.show(this.#inSight);
  }

  #forgetDistantRows(): void {
    if (this.rows.size <= MOST_ROWS_KEPT) return;
    for (const game of this.rows.keys()) {
      if (this.#inSight.includes(game)) continue;
      this.rows.delete(game);
      this.#fresh.delete(game);
    }
  }

  select(games: GameRef[], isSelected: boolean): void {
    const selected = new Set(this.selected);
    for (const game of games) {
      if (isSelected) selected.add(game);
      else selected.delete(game);
    }
    this.selected = selected;
  }

  async delete(games: GameRef[]): Promise<void> {
    // The rows go at once, so that a quick tap cannot open one.
    const gone = new Set(games);
    this.found = this.found?.filter((game) => !gone.has(game));
    await commands.deleteGames(games).finally(() => this.refresh());
    this.#offerUndo(phrase("games-deleted", { count: games.length }));
  }

  async deleteCollection(id: CollectionId): Promise<void> {
    await this.change(() => commands.deleteCollection(id));
    this.#offerUndo(phrase("games-deleted-collection"));
  }

  async undoDelete(): Promise<void> {
    await this.change(() => commands.undoDelete());
    this.deletion = undefined;
    notices.announce(phrase("games-undeleted"));
  }

  async restore(games: GameRef[]): Promise<void> {
    const receipt = phrase("games-restored", { count: games.length });
    await this.change(() => commands.restoreGames(games), receipt);
    if (this.library?.deleted === 0) this.deletion = undefined;
  }

  async erase(games: GameRef[]): Promise<void> {
    if (!(await pin.ask())) return;
    const receipt = phrase("games-erased", { count: games.length });
    await this.change(() => commands.eraseGames(games), receipt);
    this.deletion = undefined;
  }

  async star(games: GameRef[], isStarred: boolean): Promise<void> {
    const count = games.length;
    const receipt = isStarred
      ? phrase("games-starred", { count })
      : phrase("games-unstarred", { count });
    await this.change(() => commands.starGames(games, isStarred), receipt);
  }

  async move(games: GameRef[], id: GameList): Promise<void> {
    const receipt = phrase("games-moved", { count: games.length });
    await this.change(() => commands.moveGames(games, id), receipt);
  }

  /** Changes the library, lets go of the selection, and shows the outcome. */
  async change<T>(call: () => Promise<T>, receipt?: Phrase): Promise<T> {
    const answer = await call();
    this.selected = new Set();
    await this.refresh();
    if (receipt) this.tell(receipt);
    return answer;
  }

  tell(text: Phrase): void {
    this.receipt = text;
    notices.announce(text);
  }

  #offerUndo(text: Phrase): void {
    this.receipt = undefined;
    this.deletion = text;
    notices.announce(text);
  }
}

export const games = new GamesState();
onReload(() => games.forget());
