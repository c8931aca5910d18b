// A place in a sentence for something that is not text, which `Sentence.svelte` fills.

const MARK = "\ue000";

export const slot = (name: string): string => `${MARK}${name}${MARK}`;

/** Text and the names of slots, by turns. */
export const splitAtSlots = (words: string): string[] => words.split(MARK);
