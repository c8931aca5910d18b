// What the Play screen says.

import type { Ending, MatchView, Profile, Side } from "../../backend/commands";
import { opponent, SIDE_NAMES, toMove } from "../../board/pieces";
import { isCancellable, type Prompt, promptText } from "../../board/prompts";
import { players } from "../../services/players.svelte";
import { settings } from "../../services/settings.svelte";
import { isolated } from "../../words/formats";
import { phrase, say, t } from "../../words/say";
import { drawCountSaid, whyItEnded } from "../shared/endings";
import { awaitsReturnGame, scoreFor } from "./match-words";
import type { Aside, PlayState } from "./state.svelte";

interface Status {
  text: string;
  /** Whether it answers something that the player did, and so stands out and is read aloud. */
  pressing?: boolean;
  action?: "accept" | "back" | "cancel" | "help" | "redo" | "retry" | "return";
}

/** The player of this device who has a side, if one does. */
export function profileOf({ game, ownSide }: PlayState, side: Side): Profile | undefined {
  if (side === ownSide) return players.open;
  return players.all.find(({ id }) => id === game.guest?.player);
}

export function nameOf(play: PlayState, side: Side): string {
  return say(
    profileOf(play, side)?.name ?? play.level?.name ?? play.game.guest?.name ?? SIDE_NAMES[side],
  );
}

/** A name, for use in a sentence. Two people without names have none, and go by their sides. */
export function called(play: PlayState, side: Side): string | undefined {
  if (play.game.guest) return isolated(nameOf(play, side));
  return play.game.computer ? nameOf(play, side) : undefined;
}

/** A longer name would wrap the status line, and so move the board on every other turn. */
const LONGEST_IN_STATUS = 14;

function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_IN_STATUS) return isolated(name);
  return isolated(
    `${letters
      .slice(0, LONGEST_IN_STATUS - 1)
      .join("")
      .trim()}…`,
  );
}

/** The players' names, when two named people play. */
const namesOf = (play: PlayState): Record<Side, string> | undefined =>
  play.game.guest
    ? { red: shortened(nameOf(play, "red")), white: shortened(nameOf(play, "white")) }
    : undefined;

export function statusOf(play: PlayState, prompt: Prompt | undefined): Status {
  const { game, turn } = play;
  if (play.playback.frame) return { text: t("play-showing-line"), action: "back" };
  if (play.lookingAt !== undefined) {
    return {
      text: play.ply === 0 ? t("play-starting-position") : t("play-earlier-position"),
      action: "back",
    };
  }
  if (game.ending && !play.aside) {
    if (play.resultDismissed && awaitsReturnGame(game.inMatch))
      return { text: headline(play, game.ending), action: "return" };
    return { text: resultSaid(play, game.ending) };
  }
  if (prompt) {
    const action = isCancellable(prompt) ? "cancel" : undefined;
    return { text: say(promptText(prompt, turn, namesOf(play))), pressing: true, action };
  }
  if (play.aside) return asideStatus(play, play.aside);
  const name = play.level?.name ?? "";
  if (game.computerToMove) return { text: t("play-thinking", { name }) };
  if (game.computerOffersDraw)
    return { text: t("play-computer-offers-draw", { name }), pressing: true, action: "accept" };
  return turnStatus(play);
}

function turnStatus(play: PlayState): Status {
  const { game, turn: side } = play;
  const name = namesOf(play)?.[side];
  const action = game.canRedo ? "redo" : undefined;
  if (game.legalMoves.some((move) => move.captures.length > 0)) {
    const text = name
      ? t("play-name-must-capture", { name })
      : t("play-side-must-capture", { side });
    return { text, action };
  }
  if (name) return { text: t("play-name-to-move", { name }), action };
  if (game.canUndo || game.canRedo)
    return { text: game.computer ? t("play-your-move") : say(toMove(side)), action };
  const isNewcomer = !settings.values.hasReadHelp && game.rating.value === null;
  return {
    text: t("play-first-move", { who: game.computer ? "you" : side }),
    action: isNewcomer ? "help" : undefined,
  };
}

function asideStatus(play: PlayState, aside: Aside): Status {
  const name = play.level?.name ?? "";
  switch (aside.kind) {
    case "finding-hint":
      return { text: t("play-finding-hint") };
    case "coach-looking":
      return { text: t("play-coach-looking") };
    case "warning":
      return { text: t("play-coach-warns") };
    case "hint": {
      const { idea, best } = aside.hint;
      const texts = {
        idea,
        piece: phrase("play-hint-piece", { square: best.path[0] ?? "" }),
        move: phrase("play-hint-move", { move: best.notation }),
      };
      return { text: say(texts[aside.step]), pressing: true };
    }
    case "offering-draw":
      return { text: t("play-offering-draw") };
    case "draw-declined":
      return { text: t("play-draw-declined", { name }), pressing: true };
    case "computer-failed":
      return { text: t("play-computer-failed", { name }), pressing: true, action: "retry" };
  }
}

export function drawWarning({ game, lookingAt }: PlayState): string | undefined {
  if (game.ending || lookingAt !== undefined) return undefined;
  const count = drawCountSaid(game);
  return count === undefined ? undefined : say(count);
}

const isYou = ({ game, ownSide }: PlayState, side: Side): boolean =>
  game.computer !== null && side === ownSide;

export function headline(play: PlayState, { winner: side }: Ending): string {
  if (side === null) return t("result-draw");
  if (isYou(play, side)) return t("result-you-win");
  const name = called(play, side);
  return name ? t("result-name-wins", { name }) : t("result-side-wins", { side });
}

export const why = (play: PlayState, ending: Ending): string =>
  say(whyItEnded(ending, ending.winner ? namesOf(play)?.[opponent(ending.winner)] : undefined));

export const resultSaid = (play: PlayState, ending: Ending): string =>
  t("result-and-why", { result: headline(play, ending), why: why(play, ending) });

/** Whether the game counts for the rating, and why not. A newcomer has no rating at stake. */
function standing({ game }: PlayState): string {
  const { unrated, value } = game.rating;
  if (unrated) return t("play-unrated", { reason: unrated });
  return value === null ? "" : t("play-rated");
}

/** What the finished game did to its match, and to the player's rating. */
export function consequence(play: PlayState): string {
  const { inMatch, rating } = play.game;
  if (!inMatch?.isCounted) return newStanding(play);
  return `${matchSaid(play, inMatch)} ${rating.change === null ? "" : newStanding(play)}`.trim();
}

/** After a game that counts. */
function matchSaid(play: PlayState, match: MatchView): string {
  const isOver = match.isReturnGame;
  const side = match.red > match.white ? "red" : "white";
  const score = scoreFor(match, side);
  if (match.red === match.white) return t("result-match-level", { isOver, score });
  if (isYou(play, side)) return t("result-match-you", { isOver, score });
  const name = called(play, side);
  return name
    ? t("result-match-name", { name, isOver, score })
    : t("result-match-side", { side, isOver, score });
}

/** The player's rating, or the score between two. */
function newStanding(play: PlayState): string {
  const results = play.game.guest?.score;
  if (results && play.ownSide) {
    const { wins, losses } = results;
    const score = `${Math.max(wins, losses)}–${Math.min(wins, losses)}`;
    if (wins === losses) return t("result-level", { score });
    const name = isolated(nameOf(play, wins > losses ? play.ownSide : opponent(play.ownSide)));
    return t("result-leads", { name, score });
  }
  const { value, change, unrated, isSettled } = play.game.rating;
  if (change === null) return unrated && play.game.computer ? `${standing(play)}.` : "";
  if (change < 0 && !isSettled) return t("result-rating-settling");
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return t("result-rating", { rating: String(value), change: signed });
}

/** The line under a name. */
export function detailOf(play: PlayState, side: Side): string {
  const { game, level, ownSide } = play;
  if (level && side !== ownSide) {
    const counts = game.clock && game.rating.unrated ? t("play-unrated-briefly") : standing(play);
    return [t("play-level", { level: level.number }), counts].filter(Boolean).join(" · ");
  }
  const colour = say(SIDE_NAMES[side]);
  if (game.inMatch) {
    const place = game.inMatch.isReturnGame
      ? t("play-match-score", { score: scoreFor(game.inMatch, side) })
      : t("play-first-of-two");
    return ownSide ? `${colour} · ${place}` : place;
  }
  if (level) return [colour, game.rating.value].filter(Boolean).join(" · ");
  if (!game.guest) return "";
  const count = game.guest.score[side === ownSide ? "wins" : "losses"];
  return `${colour} · ${t("play-wins", { count })}`;
}
