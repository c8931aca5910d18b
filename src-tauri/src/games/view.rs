//! The library as the Games screen draws it.

use std::collections::BTreeMap;

use checkers_pdn::GameTree;
use checkers_rules::Side::{Red, White};
use checkers_rules::{Position, openings};
use checkers_store::library::{CollectionId, Library};
use checkers_store::{PlayedGame, StoreError};
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::{Frame, Side};
use crate::games::GameRef;
use crate::games::filter::Score;

/// A row shows one line of a tag, however long the tag is.
const LONGEST_TAG: usize = 200;

#[derive(Debug, Serialize, TS)]
pub struct LibraryView {
    /// The player's own games first, even when there are none.
    collections: Vec<CollectionView>,
    openings: Vec<String>,
    /// For each level that a game was finished against.
    record: Vec<LevelRecord>,
}

#[derive(Debug, Serialize, TS)]
pub struct CollectionView {
    id: CollectionId,
    name: String,
    games: u32,
}

#[derive(Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelRecord {
    level: u8,
    wins: u32,
    draws: u32,
    losses: u32,
    /// How many of the wins came with undo, a hint or a change of level.
    assisted_wins: u32,
}

#[derive(Debug, Serialize, TS)]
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
}

impl LibraryView {
    pub fn new(library: &Library) -> Result<LibraryView, StoreError> {
        let games = library.played_games().count() as u32;
        let own = CollectionView { id: Library::PLAYED, name: "My games".into(), games };
        let others = library.collections()?.into_iter();
        let others = others.map(|c| CollectionView { id: c.id, name: c.name, games: c.games });
        Ok(LibraryView {
            collections: std::iter::once(own).chain(others).collect(),
            openings: library.openings()?,
            record: record(library.played_games()),
        })
    }
}

fn record<'a>(games: impl Iterator<Item = &'a PlayedGame>) -> Vec<LevelRecord> {
    let mut levels = BTreeMap::new();
    for game in games {
        let Some((computer, ending)) = game.computer.zip(game.ending) else { continue };
        let level = computer.level;
        let record = levels.entry(level).or_insert(LevelRecord { level, ..LevelRecord::default() });
        match ending.winner {
            None => record.draws += 1,
            Some(winner) if winner == computer.side => record.losses += 1,
            Some(_) => {
                record.wins += 1;
                record.assisted_wins += u32::from(game.assisted);
            }
        }
    }
    levels.into_values().collect()
}

impl GameRow {
    pub fn new(game: GameRef, tree: &GameTree, played: Option<&PlayedGame>) -> GameRow {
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
            player: computer.map(|computer| computer.side.opponent().into()),
            resumable: played.is_some_and(|game| game.ending.is_none()),
        }
    }
}
