// The games that the explorer counts. The choice lasts until the app is closed.

import type { ListRow, Side } from "../../backend/commands";
import { onReload } from "../../services/reloading";
import type { Among } from "../shared/among";

export interface Narrowing {
  list: ListRow | undefined;
  player: string;
  side: Side | null;
}

export const ALL_GAMES: Narrowing = { list: undefined, player: "", side: null };

class ExplorerState {
  narrowing: Narrowing = $state.raw(ALL_GAMES);

  /** Nothing, for all games. */
  get among(): Among | undefined {
    const { list, player, side } = this.narrowing;
    return list || player ? { collection: list?.id ?? null, player, side } : undefined;
  }
}

export const explorer = new ExplorerState();
onReload(() => {
  explorer.narrowing = ALL_GAMES;
});
