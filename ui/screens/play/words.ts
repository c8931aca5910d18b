// What the Play screen says.

import type { Ending, Profile, Side, Unrated } from "../../backend/commands";
import { opponent, SIDE_NAMES } from "../../board/pieces";
import { isCancellable, type Prompt, promptText } from "../../board/prompts";
import { counted, isolated } from "../../controls/words";
import { players } from "../../services/players.svelte";
import { settings } from "../../services/settings.svelte";
import { drawCountSaid, whyItEnded } from "../shared/endings";
import { awaitsReturnGame, matchSaid, scoreFor } from "./match-words";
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
  return (
    profileOf(play, side)?.name ?? play.level?.name ?? play.game.guest?.name ?? SIDE_NAMES[side]
  );
}

/** A name, for use in a sentence. */
export const called = (play: PlayState, side: Side): string =>
  play.game.guest ? isolated(nameOf(play, side)) : nameOf(play, side);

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

/** What to call the sides: by their players' names, when two named people play. */
const namesOf = (play: PlayState): Record<Side, string> =>
  play.game.guest
    ? { red: shortened(nameOf(play, "red")), white: shortened(nameOf(play, "white")) }
    : SIDE_NAMES;

export function statusOf(play: PlayState, prompt: Prompt | undefined): Status {
  const { game, turn } = play;
  const names = namesOf(play);
  if (play.playback.frame) return { text: "How it might go", action: "back" };
  if (play.lookingAt !== undefined) {
    return {
      text: play.ply === 0 ? "The starting position" : "An earlier position",
      action: "back",
    };
  }
  if (game.ending && !play.aside) {
    const result = headline(play, game.ending);
    if (play.resultDismissed && awaitsReturnGame(game.inMatch))
      return { text: result, action: "return" };
    return { text: `${result}. ${why(play, game.ending)}` };
  }
  if (prompt) {
    const action = isCancellable(prompt) ? "cancel" : undefined;
    return { text: promptText(prompt, turn, names), pressing: true, action };
  }
  if (play.aside) return asideStatus(play, play.aside);
  if (game.computerToMove) return { text: `${play.level?.name} is thinking…` };
  if (game.computerOffersDraw) {
    const text = `${play.level?.name} offers a draw: neither side can force a win.`;
    return { text, pressing: true, action: "accept" };
  }
  const action = game.canRedo ? "redo" : undefined;
  if (game.legalMoves.some((move) => move.captures.length > 0)) {
    return { text: `${names[turn]} must capture`, action };
  }
  const text = game.computer ? "Your move" : `${names[turn]} to move`;
  if (game.canUndo || game.canRedo || game.guest) return { text, action };
  const isNewcomer = !settings.values.hasReadHelp && game.rating.value === null;
  return { text: `${text}: drag or tap a piece`, action: isNewcomer ? "help" : undefined };
}

function asideStatus(play: PlayState, aside: Aside): Status {
  const name = play.level?.name;
  switch (aside.kind) {
    case "finding-hint":
      return { text: "Looking for a good move…" };
    case "coach-looking":
      return { text: "The coach is looking…" };
    case "warning":
      return { text: "The coach has something to say." };
    case "hint": {
      const { idea, best } = aside.hint;
      const texts = {
        idea,
        piece: `Try the marked piece, on ${best.path[0]}.`,
        move: `Play ${best.notation}.`,
      };
      return { text: texts[aside.step], pressing: true };
    }
    case "offering-draw":
      return { text: "Offering a draw…" };
    case "draw-declined":
      return { text: `${name} declines the draw and plays on.`, pressing: true };
    case "computer-failed":
      return { text: `${name} could not move.`, pressing: true, action: "retry" };
  }
}

export function drawWarning({ game, lookingAt }: PlayState): string | undefined {
  if (game.ending || lookingAt !== undefined) return undefined;
  return drawCountSaid(game);
}

export function headline(play: PlayState, { winner }: Ending): string {
  if (winner === null) return "Draw";
  return play.game.computer && winner === play.ownSide ? "You win" : `${called(play, winner)} wins`;
}

export const why = (play: PlayState, ending: Ending): string =>
  whyItEnded(ending, ending.winner === null ? "" : namesOf(play)[opponent(ending.winner)]);

const UNRATED: Record<Unrated, string> = {
  "two-players": "two players",
  handicap: "handicap",
  position: "set position",
  "eleven-man": "eleven-man",
  help: "help used",
  "no-move": "no move made",
};

/** Whether the game counts for the rating, and why not. A newcomer has no rating at stake. */
function standing({ game }: PlayState): string {
  const { unrated, value } = game.rating;
  if (unrated) return `Not rated: ${UNRATED[unrated]}`;
  return value === null ? "" : "Rated game";
}

/** What the finished game did to its match, and to the player's rating. */
export function consequence(play: PlayState): string {
  const { inMatch, computer, rating } = play.game;
  if (!inMatch?.isCounted) return newStanding(play);
  const name = (side: Side): string =>
    computer && side === play.ownSide ? "You" : called(play, side);
  return `${matchSaid(inMatch, name)} ${rating.change === null ? "" : newStanding(play)}`.trim();
}

/** The player's rating, or the score between two. */
function newStanding(play: PlayState): string {
  const score = play.game.guest?.score;
  if (score && play.ownSide) {
    const { wins, losses } = score;
    if (wins === losses) return `Level at ${wins}–${losses}.`;
    const leader = called(play, wins > losses ? play.ownSide : opponent(play.ownSide));
    return `${leader} leads ${Math.max(wins, losses)}–${Math.min(wins, losses)}.`;
  }
  const { value, change, unrated, isSettled } = play.game.rating;
  if (change === null) return unrated && play.game.computer ? `${standing(play)}.` : "";
  if (change < 0 && !isSettled) return "Your rating is still settling.";
  return `Your rating is ${value} (${change < 0 ? "−" : "+"}${Math.abs(change)}).`;
}

/** The line under a name. */
export function detailOf(play: PlayState, side: Side): string {
  const { game, level, ownSide } = play;
  if (level && side !== ownSide)
    return [`Level ${level.number}`, standing(play)].filter(Boolean).join(" · ");
  if (game.inMatch) {
    const { inMatch } = game;
    const place = inMatch.isReturnGame ? `Match ${scoreFor(inMatch, side)}` : "Game 1 of 2";
    return ownSide ? `${SIDE_NAMES[side]} · ${place}` : place;
  }
  if (level) return [SIDE_NAMES[side], game.rating.value].filter(Boolean).join(" · ");
  if (!game.guest) return "";
  const score = counted(game.guest.score[side === ownSide ? "wins" : "losses"], "win");
  return `${SIDE_NAMES[side]} · ${score}`;
}
