import type { GameFilter } from "../../backend/commands";

/** The games that the explorer is narrowed to. */
export type Among = Required<Pick<GameFilter, "collection" | "player" | "side">>;
