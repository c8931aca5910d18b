//! A game to review, wherever it comes from.

use checkers_engine::Level;
use checkers_pdn::GameTree;
use checkers_rules::{Game, Side};
use checkers_store::PlayedGame;

use crate::views::known_tag;

pub struct Reviewable {
    pub game: Game,
    pub red: String,
    pub white: String,
    /// The side that the player had, in a game of their own.
    pub player: Option<Side>,
}

impl Reviewable {
    pub fn played(record: PlayedGame) -> Reviewable {
        let name = |side: Side| match record.computer {
            Some(computer) if computer.side == side => {
                Level::new(computer.level).map_or("Computer", Level::name).to_owned()
            }
            Some(_) => "You".to_owned(),
            None => side.to_string(),
        };
        let (red, white, player) = (name(Side::Red), name(Side::White), record.player());
        Reviewable { game: record.line, red, white, player }
    }

    pub fn studied(tree: &GameTree, player: Option<Side>) -> Reviewable {
        Reviewable {
            game: tree.to_game(),
            red: known_tag(tree, "Black").unwrap_or("Red").to_owned(),
            white: known_tag(tree, "White").unwrap_or("White").to_owned(),
            player,
        }
    }
}
