import type { LibraryView, ListRow } from "../../backend/commands";
import { alphabetically } from "../../words/formats";
import { phrase, say } from "../../words/say";

/** My games comes first. Starred and Recently deleted are out of sight while they are empty. */
export function listsOf({ collections, starred, deleted }: LibraryView): ListRow[] {
  return [
    ...collections.slice(0, 1),
    ...(starred > 0 ? [{ id: "starred", name: phrase("rows-starred"), games: starred }] : []),
    ...collections.slice(1).sort((a, b) => alphabetically(say(a.name), say(b.name))),
    ...(deleted > 0
      ? [{ id: "deleted", name: phrase("rows-recently-deleted"), games: deleted }]
      : []),
  ];
}
