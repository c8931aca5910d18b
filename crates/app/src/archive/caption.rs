//! What a game's row says.

use checkers_engine::Level;
use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Position, Side, openings};
use checkers_store::{Outcome, PlayedGame};
use checkers_words::{Phrase, phrase};

use super::played_tree::{self, EVENT};
use crate::dates;
use crate::names::{self, level_name, player_named, side_key, side_name};

/// A row shows one line of a tag, however long the tag is.
const LONGEST_TAG: usize = 200;
/// By half points.
const POINTS: [&str; 5] = ["0", "½", "1", "1½", "2"];

#[derive(Clone, Debug)]
pub struct Caption {
    pub title: Phrase,
    /// The event, date, opening and length, where they are known.
    pub details: Vec<Phrase>,
    /// Red and White, if the title names them.
    pub(super) players: Option<[Phrase; 2]>,
    /// The name of the computer's level.
    pub(super) level: Option<Phrase>,
    /// Whole moves, as they are numbered.
    pub(super) moves: u32,
    /// The names that the game passes through, the most exact last.
    pub(super) openings: Vec<&'static str>,
}

impl Caption {
    /// `played` is the game's record, if it was played here.
    pub fn new(tree: &GameTree, played: Option<&PlayedGame>) -> Caption {
        let tag = |name| {
            let value = tree.tag(name).map(str::trim).filter(|&value| value != "?");
            value.unwrap_or_default().chars().take(LONGEST_TAG).collect::<String>()
        };
        let computer = played.and_then(|game| game.computer);
        let (red, white) = (tag("Black"), tag("White"));
        let player = |name: &str, side| match played.zip(computer) {
            Some((game, it)) if it.side == side && name == played_tree::player(game, side) => {
                level_number(it.level.into())
            }
            _ if name.is_empty() => side_name(side),
            _ => player_named(name),
        };
        let event = Some(tag("Event")).filter(|it| played.is_none() || it != EVENT);
        let event = event.unwrap_or_default();
        let moves = tree.main_line().last().map_or(0, |last| tree[last].move_number());
        let has_players = is_named(&red) || is_named(&white);
        let players = match has_players {
            true => Some([player(&red, Side::Red), player(&white, Side::White)]),
            false if event.is_empty() && !red.is_empty() => {
                Some([Side::Red, Side::White].map(side_name))
            }
            false => None,
        };
        let title = match players.clone() {
            Some([red, white]) => names::versus(red, white),
            None if event.is_empty() => untitled(moves > 0),
            None => Phrase::from(&event),
        };
        let level = computer.and_then(|computer| Level::new(computer.level)).map(level_name);
        let is_in_event = |it: &Phrase| matches!(it, Phrase::Verbatim(it) if event.contains(it));
        let date = Some(dates::shown(&tag("Date"))).filter(|date| !is_in_event(date));
        let openings = openings_of(tree);
        let details = [
            level.clone(),
            (has_players && !event.is_empty()).then(|| event.into()),
            date,
            openings.last().map(|&name| name.into()),
            played.and_then(place_in_match),
            Some(if moves == 0 { to_move(tree.start().turn()) } else { length(moves) }),
        ];
        let details = details.into_iter().flatten().collect();
        Caption { title, details, players, level, moves, openings }
    }

    /// A result, as it is told to a player who had `my_side`.
    pub fn outcome(outcome: Outcome, my_side: Option<Side>) -> Option<Phrase> {
        Some(match (outcome, my_side) {
            (Outcome::Unknown, _) => return None,
            (Outcome::Drawn, _) => phrase!("rows-drawn"),
            (Outcome::RedWon, None) => phrase!("rows-red-won"),
            (Outcome::WhiteWon, None) => phrase!("rows-white-won"),
            (_, side) if outcome == Outcome::won_by(side) => phrase!("rows-you-won"),
            _ => phrase!("rows-you-lost"),
        })
    }

    /// The detail that a game gains when the player says which side was theirs.
    pub fn claim(side: Side) -> Phrase {
        phrase!("rows-claim", side = side_key(side))
    }

    /// Everything of ours that a row can say, but for its date and what has a number of its own.
    pub(super) fn labels() -> Vec<Phrase> {
        let mut labels = vec![untitled(true), untitled(false), match_score(None)];
        labels.push(player_named(names::PLAYER_TAG));
        for side in [Side::Red, Side::White] {
            labels.extend([side_name(side), to_move(side), Caption::claim(side)]);
        }
        for side in [None, Some(Side::Red)] {
            labels.extend(Outcome::ALL.into_iter().filter_map(|it| Caption::outcome(it, side)));
        }
        for level in Level::all() {
            let tag = player_named(&names::computer_tag(level.number()));
            labels.extend([level_name(level), level_number(level.number().into()), tag]);
        }
        for halves in [2, 4] {
            labels.extend((0..=halves).map(|first| match_score(Some([first, halves - first]))));
        }
        labels
    }
}

pub(super) fn level_number(level: u32) -> Phrase {
    phrase!("rows-level", level)
}

pub(super) fn length(count: u32) -> Phrase {
    phrase!("rows-moves", count)
}

fn to_move(side: Side) -> Phrase {
    phrase!("rows-to-move", side = side_key(side))
}

fn untitled(has_moves: bool) -> Phrase {
    if has_moves { phrase!("rows-untitled-game") } else { phrase!("rows-position") }
}

/// The score is the player's first, or else Red's.
fn place_in_match(game: &PlayedGame) -> Option<Phrase> {
    game.first_game?;
    let first = game.player().unwrap_or(Side::Red);
    let halves = |ending| [first, first.opponent()].map(|it| game.match_score(it, Some(ending)));
    Some(match_score(game.ending.map(halves)))
}

/// There is none until the return game is over.
fn match_score(halves: Option<[u8; 2]>) -> Phrase {
    match halves.map(|both| both.map(|it| POINTS[usize::from(it)])) {
        Some([first, second]) => phrase!("rows-match", first, second),
        None => phrase!("rows-return-game"),
    }
}

/// Problem books fill the players' tags with colours, which name nobody.
fn is_named(player: &str) -> bool {
    !["", "red", "black", "white"].iter().any(|colour| colour.eq_ignore_ascii_case(player))
}

/// Each name that the explorer shows on the way through the main line.
fn openings_of(tree: &GameTree) -> Vec<&'static str> {
    /// No named line is longer.
    const PLIES: usize = 9;
    let line = std::iter::once(NodeId::ROOT).chain(tree.main_line()).take(PLIES + 1);
    let name = |position: &Position| openings::name_of(std::slice::from_ref(position));
    line.filter_map(|id| name(tree[id].position())).collect()
}
