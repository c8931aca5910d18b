// What is said of a game by message.

import type { Ending, FriendRow, FriendView, Unknown } from "../../backend/commands";
import { opponent } from "../../board/pieces";
import { isolated, listed } from "../../words/formats";
import { say, t } from "../../words/say";
import { whyItEnded } from "../shared/endings";

function result({ friend, mySide }: FriendRow, { winner }: Ending): string {
  if (winner === null) return t("friends-draw");
  return winner === mySide
    ? t("friends-you-win")
    : t("friends-name-wins", { name: isolated(say(friend)) });
}

export function headline(game: FriendRow): string {
  if (game.stage === "over" && game.ending) return result(game, game.ending);
  if (game.stage === "unsent") return t("friends-unsent");
  return game.stage === "your-move" ? t("friends-your-move") : t("friends-their-move");
}

export const headlineSentence = (game: FriendRow): string =>
  t("friends-headline", { headline: headline(game) });

export function detail(game: FriendView): string {
  const { stage, ending, mySide, unsentPlies, frame } = game;
  const [name, move] = [isolated(say(game.friend)), frame.lastMove?.notation];
  if (ending) {
    const why = say(whyItEnded(ending, ending.winner === mySide ? name : undefined));
    if (stage !== "over") return why;
    const hasResigned = ending.reason === "resignation" && ending.winner === opponent(mySide);
    return hasResigned ? t("friends-you-resigned") : why;
  }
  if (stage === "unsent") {
    if (unsentPlies === 0)
      return game.willOfferDraw ? t("friends-you-offer-draw") : t("friends-moves-first", { name });
    return game.willOfferDraw ? t("friends-offer-goes-with-this") : t("friends-can-change");
  }
  if (stage === "their-move") {
    return game.hasOfferedDraw ? t("friends-have-offered") : t("friends-enter-answer");
  }
  if (game.isDrawOffered) return t("friends-draw-offered", { name });
  if (move && unsentPlies > 0) return t("friends-entered", { move, name });
  if (game.willOfferDraw) return t("friends-offer-goes-with-next");
  if (!move) return t("friends-first-move");
  return game.legalMoves.some(({ captures }) => captures.length > 0)
    ? t("friends-played-capture", { name, move })
    : t("friends-played", { name, move });
}

export function sendLabel(game: FriendView): string {
  if (game.stage !== "unsent") return t("friends-send-move");
  if (game.unsentPlies === 0)
    return game.willOfferDraw ? t("friends-send-offer") : t("friends-send-invitation");
  return game.frame.turn === game.mySide ? t("friends-send-ending") : t("friends-send-move");
}

/** What a message says that the player did. */
export function claims({ moves, resigned, agreedDraw }: Unknown): string[] {
  return [
    moves.length > 0 && t("friends-you-played", { moves: listed(moves, "unit") }),
    resigned && t("friends-you-resigned"),
    agreedDraw && t("friends-you-agreed"),
  ].filter((claim) => claim !== false);
}
