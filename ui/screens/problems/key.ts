import type { ProblemBook } from "../../backend/commands";

/** Tells a book from the others, in any language. */
export const keyOf = ({ collection, name }: ProblemBook): string =>
  JSON.stringify([collection, name]);
