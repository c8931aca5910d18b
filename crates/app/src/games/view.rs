//! The library as the Games screen draws it.

use std::collections::BTreeSet;

use checkers_engine::BookMove;
use checkers_pdn::GameTree;
use checkers_rules::Side::{self, Red, White};
use checkers_rules::{Position, openings};
use checkers_store::catalogue::{Continuation, GameRef};
use checkers_store::library::Collection;
use checkers_store::{PlayedGame, Results};
use serde::Serialize;
use specta::Type;

use super::filter::Score;
use crate::views::Frame;

/// A row shows one line of a tag, however long the tag is.
const LONGEST_TAG: usize = 200;

#[derive(Debug, Serialize, Type)]
pub struct LibraryView {
    /// The player's own games first, even when there are none.
    pub(super) collections: Vec<Collection>,
    pub(super) openings: BTreeSet<String>,
    /// For each level that a game was finished against.
    pub(super) record: Vec<LevelRecord>,
}

#[derive(Debug, Serialize, Type)]
pub struct LevelRecord {
    level: u8,
    #[serde(flatten)]
    results: Results,
}

#[derive(Debug, Serialize, Type)]
pub struct GameRow {
    game: GameRef,
    red: String,
    white: String,
    event: String,
    date: String,
    opening: Option<&'static str>,
    score: Score,
    /// Whole moves, as they are numbered.
    moves: u32,
    /// Where the game ended, or for a problem where it starts.
    picture: Frame,
    /// The player's side, in a game against the computer.
    player: Option<Side>,
    /// Whether it was played here and is unfinished.
    resumable: bool,
    /// Why it cannot be opened, if it cannot. The other fields are then blank.
    damage: Option<String>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExplorerRow {
    notation: String,
    in_book: bool,
    games: u32,
    red_wins: u32,
    draws: u32,
    white_wins: u32,
}

impl From<(u8, Results)> for LevelRecord {
    fn from((level, results): (u8, Results)) -> LevelRecord {
        LevelRecord { level, results }
    }
}

impl ExplorerRow {
    pub(super) fn new(next: &Continuation, book: &[BookMove]) -> ExplorerRow {
        let Continuation { mv, games, red_wins, draws, white_wins } = *next;
        let in_book = book.iter().any(|known| known.mv == mv && known.is_sound);
        ExplorerRow { notation: mv.to_string(), in_book, games, red_wins, draws, white_wins }
    }
}

impl GameRow {
    pub(super) fn damaged(game: GameRef, cause: String) -> GameRow {
        GameRow { damage: Some(cause), ..GameRow::new(game, &GameTree::default(), None) }
    }

    pub(super) fn new(game: GameRef, tree: &GameTree, played: Option<&PlayedGame>) -> GameRow {
        let tag = |name| {
            let value = tree.tag(name).map(str::trim).filter(|&value| value != "?");
            value.unwrap_or_default().chars().take(LONGEST_TAG).collect::<String>()
        };
        let computer = played.and_then(|game| game.computer);
        let player = |name, side| match computer {
            Some(computer) if computer.side == side => format!("Level {}", computer.level),
            _ => tag(name),
        };
        let is_problem = played.is_none() && *tree.start() != Position::START;
        let pictured = if is_problem { tree.start() } else { tree.final_position() };
        GameRow {
            game,
            red: player("Black", Red),
            white: player("White", White),
            event: if played.is_some() { String::new() } else { tag("Event") },
            date: tag("Date"),
            opening: openings::name_of(tree.to_game().positions()),
            score: tree.result().into(),
            moves: tree.main_line().last().map_or(0, |last| tree[last].move_number()),
            picture: Frame::new(pictured, None),
            player: computer.map(|computer| computer.side.opponent()),
            resumable: played.is_some_and(|game| game.ending.is_none()),
            damage: None,
        }
    }
}
