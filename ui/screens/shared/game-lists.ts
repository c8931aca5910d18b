import type { LibraryView, ListRow } from "../../backend/commands";

/** Starred and Recently deleted are out of sight while they are empty. */
export function listsOf({ collections, starred, deleted }: LibraryView): ListRow[] {
  return [
    ...collections.slice(0, 1),
    ...(starred > 0 ? [{ id: "starred", name: "Starred", games: starred }] : []),
    ...collections.slice(1),
    ...(deleted > 0 ? [{ id: "deleted", name: "Recently deleted", games: deleted }] : []),
  ];
}
