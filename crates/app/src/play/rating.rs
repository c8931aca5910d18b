//! The player's rating on the ladder of levels.

use checkers_engine::Level;
use checkers_rules::Position;
use checkers_store::{Change, Deck, PlayedGame, Rated, Terms};
use serde::Serialize;
use specta::Type;

use super::live_game::LiveGame;
use super::setup::first_level;
use crate::archive::sittings;
use crate::data::Storage;
use crate::handicap;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RatingView {
    /// Nothing until a game has counted.
    value: Option<u16>,
    /// What the game on the board did to it, if it counted.
    change: Option<i32>,
    is_settled: bool,
    /// Why the game on the board does not count, if it does not.
    unrated: Option<Unrated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    TwoPlayers,
    Handicap,
    Position,
    ElevenMan,
    Help,
    /// It ended before the player had moved.
    NoMove,
}

impl Unrated {
    fn of(game: &PlayedGame) -> Option<Unrated> {
        let start = game.line.start();
        if game.computer.is_none() {
            Some(Unrated::TwoPlayers)
        } else if game.deck == Some(Deck::ElevenMan) {
            Some(Unrated::ElevenMan)
        } else if *start != Position::START {
            Some(handicap::giver(start).map_or(Unrated::Position, |_| Unrated::Handicap))
        } else if game.assisted {
            Some(Unrated::Help)
        } else {
            (game.ending.is_some() && !game.has_player_move()).then_some(Unrated::NoMove)
        }
    }
}

impl RatingView {
    pub fn new(storage: &Storage, live: &LiveGame) -> RatingView {
        let (game, standings) = (live.record(), storage.standings());
        // Playing on from an ending that was undone makes a second game, which has had help.
        let is_reopened = game.ending.is_some() && live.ending().is_none();
        let is_latest = game.rated().is_some_and(|rated| Some(rated.id) == standings.last_rated);
        RatingView {
            value: standings.rating.value(),
            change: is_latest.then_some(standings.rating.change),
            is_settled: standings.rating.is_settled(),
            unrated: Unrated::of(game).or(is_reopened.then_some(Unrated::Help)),
        }
    }
}

/// Counts a game that has just ended, and rates it if it may be.
pub fn count(storage: &Storage, change: &Change, game: &mut PlayedGame) {
    sittings::count(game, change, |game| {
        let level = game.computer.and_then(|computer| Level::new(computer.level));
        level.filter(|_| Unrated::of(game).is_none()).map(|level| {
            let (opponent, first_rating) = (level.rating(), first_level(storage).rating());
            let terms = Terms { opponent, first_rating, carried: 0 };
            Rated { id: change.new_id(), engine: checkers_coach::reviewer(), terms }
        })
    });
}
