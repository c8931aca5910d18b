// What is said of a restore's changes, before it and after.

import type { Additions, PlayerAdditions } from "../../backend/commands";
import { isolated } from "../../words/formats";
import { type Phrase, phrase, say, t } from "../../words/say";

export interface Wording {
  /** A word or two beside a player's name. */
  standing: (player: PlayerAdditions) => Phrase | false;
  deleted: (count: number) => Phrase;
  erased: (name: string) => Phrase;
  isDeletionALoss: boolean;
}

export const TO_ADD: Wording = {
  standing: ({ isNew, isRemoved }) =>
    isRemoved ? phrase("backups-is-removed") : isNew && phrase("backups-is-new"),
  deleted: (count) => phrase("backups-games-will-delete", { count }),
  erased: (name) => phrase("backups-player-will-delete", { name }),
  isDeletionALoss: true,
};

export const ADDED: Wording = {
  ...TO_ADD,
  deleted: (count) => phrase("backups-games-deleted", { count }),
  erased: (name) => phrase("backups-player-deleted", { name }),
};

/** For what is here and not in the backup. A deletion that goes is a game that comes back. */
export const TO_GO: Wording = {
  standing: ({ isNew }) => isNew && phrase("backups-is-missing"),
  deleted: (count) => phrase("backups-games-will-return", { count }),
  erased: (name) => phrase("backups-player-will-return", { name }),
  isDeletionALoss: false,
};

const joined = (parts: (string | false)[]): string => parts.filter(Boolean).join(", ");

export function summaryOf({ games, gamesPlayedOn, attempts, reviews }: PlayerAdditions): string {
  const parts = [
    games > 0 && t("backups-games", { count: games }),
    gamesPlayedOn > 0 && t("backups-games-played-on", { count: gamesPlayedOn }),
    reviews > 0 && t("backups-reviews", { count: reviews }),
    attempts > 0 && t("backups-attempts", { count: attempts }),
  ];
  return joined(parts) || t("backups-player-small-changes");
}

export function sharedIn({ libraryGames, annotatedGames }: Additions): string {
  return joined([
    libraryGames > 0 && t("backups-imported-games", { count: libraryGames }),
    annotatedGames > 0 && t("backups-annotated-games", { count: annotatedGames }),
  ]);
}

export function deletionsIn(
  { deletedGames, erasedPlayers }: Additions,
  wording: Wording,
): string[] {
  const games = deletedGames > 0 ? [wording.deleted(deletedGames)] : [];
  const players = erasedPlayers.map(({ name }) => wording.erased(isolated(say(name))));
  return [...games, ...players].map(say);
}
