import type { Results } from "../../backend/commands";
import { t } from "../../words/say";

/** Such as "You won 3 (1 with help), drew 1 and lost 2". */
export function recordText({ wins, draws, losses, assistedWins }: Results): string {
  const results = [wins > 0 && "won", draws > 0 && "drew", losses > 0 && "lost"]
    .filter(Boolean)
    .join("-");
  if (!results) return t("newgame-no-games");
  return assistedWins > 0
    ? t("newgame-record-with-help", { results, wins, helped: assistedWins, draws, losses })
    : t("newgame-record", { results, wins, draws, losses });
}
