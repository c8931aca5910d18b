//! What follows a finished game: a rematch, or in a match its return game and then a new match.

use checkers_rules::{Position, Side};
use checkers_store::{Computer, Deck, Outcome, PlayedGame, Timing};
use serde::Serialize;
use specta::Type;

use super::live_game::LiveGame;
use super::{decks, guests};
use crate::data::Storage;
use crate::error::CommandResult;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    deck: Deck,
    /// A three-move ballot's number.
    ballot: Option<u8>,
    is_return_game: bool,
    /// The half points of whoever has each side now, with this game's once it counts.
    red: u8,
    white: u8,
    /// Whether this game is over and counts.
    is_counted: bool,
}

impl MatchView {
    pub(super) fn new(game: &LiveGame) -> Option<MatchView> {
        let record = game.record();
        let ending = game.ending().and(record.counted_ending());
        Some(MatchView {
            deck: record.deck?,
            ballot: record.ballot,
            is_return_game: record.first_game.is_some(),
            red: record.match_score(Side::Red, ending),
            white: record.match_score(Side::White, ending),
            is_counted: ending.is_some(),
        })
    }
}

pub(super) fn awaits_return_game(game: &PlayedGame) -> bool {
    game.deck.is_some() && game.first_game.is_none() && game.counted_ending().is_some()
}

/// The same opponent and clock again. The colours change after each game of a match that counts,
/// and between named players from the usual start. A guest who is no longer here is left out.
pub(super) fn game_after(old: &PlayedGame, storage: &Storage) -> CommandResult<PlayedGame> {
    let counted = old.deck.and(old.counted_ending());
    let is_usual = old.deck.is_none() && *old.line.start() == Position::START;
    let seat = |side: Side, changes: bool| if changes { side.opponent() } else { side };
    let computer = old.computer.map(|it| Computer { side: seat(it.side, counted.is_some()), ..it });
    let guest = old.guest.as_ref().and_then(|it| {
        guests::seat(storage, it.player, seat(it.side, counted.is_some() || is_usual))
    });
    let mut line = old.line.clone();
    line.truncate(old.set_plies());
    let mut next = PlayedGame {
        current_ply: old.set_plies(),
        guest,
        ballot: old.ballot,
        deck: old.deck,
        first_game: old.first_game,
        timing: old.timing.as_ref().map(|timing| Timing::new(timing.control)),
        line,
        ..PlayedGame::new(storage.player, *old.line.start(), computer, storage.now())
    };
    if let Some((deck, ending)) = old.deck.zip(counted) {
        match next.first_game.take() {
            None => next.first_game = Some(Outcome::won_by(ending.winner)),
            Some(_) => decks::deal(&mut next, deck, None)?,
        }
    }
    Ok(next)
}
