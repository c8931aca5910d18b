// What is said of a game by message.

import type { Ending, FriendRow, FriendView, Unknown } from "../../backend/commands";
import { opponent, SIDE_NAMES } from "../../board/pieces";
import { isolated } from "../../controls/words";
import { whyItEnded } from "../shared/endings";

function result({ friend, mySide }: FriendRow, { winner }: Ending): string {
  if (winner === null) return "Draw";
  return winner === mySide ? "You win" : `${isolated(friend)} wins`;
}

export function headline(game: FriendRow): string {
  if (game.stage === "over" && game.ending) return result(game, game.ending);
  if (game.stage === "unsent") return "Not sent yet";
  return game.stage === "your-move" ? "Your move" : "Their move";
}

export function detail(game: FriendView): string {
  const { stage, ending, mySide, unsentPlies, frame } = game;
  const [friend, last] = [isolated(game.friend), frame.lastMove?.notation];
  if (ending) {
    const why = whyItEnded(ending, ending.winner === mySide ? friend : SIDE_NAMES[mySide]);
    if (stage !== "over") return why;
    const hasResigned = ending.reason === "resignation" && ending.winner === opponent(mySide);
    return hasResigned ? "You resigned." : why;
  }
  if (stage === "unsent") {
    if (unsentPlies === 0)
      return game.willOfferDraw ? "You offer a draw." : `${friend} moves first, once invited.`;
    return game.willOfferDraw
      ? "Your offer of a draw goes with this move."
      : "You can change your move until you send it.";
  }
  if (stage === "their-move") {
    return game.hasOfferedDraw
      ? "You have offered a draw."
      : "If the answer is only a move, make it on the board.";
  }
  if (game.isDrawOffered) return `${friend} offers a draw. Accept it, or move to play on.`;
  if (unsentPlies > 0) return `You entered ${last} for ${friend}.`;
  if (game.willOfferDraw) return "Your offer of a draw will go with your move.";
  if (!last) return "Make the first move, then send it.";
  return game.legalMoves.some((move) => move.captures.length > 0)
    ? `${friend} played ${last}, and you must capture.`
    : `${friend} played ${last}.`;
}

export function sendLabel(game: FriendView): string {
  if (game.stage !== "unsent") return "Send my move";
  if (game.unsentPlies === 0) return game.willOfferDraw ? "Send my offer" : "Send the invitation";
  return game.frame.turn === game.mySide ? "Send the result" : "Send my move";
}

/** What a message says that the player did. */
export function claims({ moves, resigned, agreedDraw }: Unknown): string[] {
  return [
    moves.length > 0 && `You played ${moves.join(", ")}.`,
    resigned && "You resigned.",
    agreedDraw && "You agreed to a draw.",
  ].filter((claim) => claim !== false);
}
