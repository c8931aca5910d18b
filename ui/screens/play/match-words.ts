import type { MatchView, Side } from "../../backend/commands";
import { opponent } from "../../board/pieces";
import { t } from "../../words/say";

const POINTS = ["0", "½", "1", "1½", "2"];

/** This side's points first. */
export const scoreFor = (match: MatchView, side: Side): string =>
  `${POINTS[match[side]]}–${POINTS[match[opponent(side)]]}`;

export const awaitsReturnGame = (match: MatchView | null): boolean =>
  match?.isCounted === true && !match.isReturnGame;

/** What the button that follows a finished game says. */
export function rematchLabel(match: MatchView | null): string {
  if (!match?.isCounted) return t("result-rematch");
  return match.isReturnGame ? t("result-new-match") : t("play-return-game");
}
