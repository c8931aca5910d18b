//! The player's rating on the ladder of levels.

use checkers_engine::Level;
use checkers_rules::Position;
use checkers_store::{PlayedGame, RatedGame};
use serde::Serialize;
use specta::Type;

use crate::elo;

/// A new player is taken to be as strong as this level.
const FIRST_LEVEL: Level = Level::new(2).unwrap();
/// This many wins in a row at a level are reason enough to move up.
const WINNING_RUN: usize = 3;

#[derive(Debug, Default)]
pub struct Rating {
    pub games: Vec<RatedGame>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RatingView {
    /// Nothing until a game has counted.
    value: Option<u16>,
    /// What the game on the board did to it, if it counted.
    change: Option<i32>,
    /// The level to try, when this game shows that the player is ready for it.
    next_level: Option<u8>,
}

impl Rating {
    /// The entry for a game, if it is finished, counts, and has not been counted yet.
    pub fn entry_for(&self, game: &PlayedGame) -> Option<RatedGame> {
        let (id, computer, ending) = (game.id?, game.computer?, game.ending?);
        let is_fair = !game.assisted && *game.line.start() == Position::START;
        if !is_fair || !game.has_player_move() || self.games.iter().any(|rated| rated.game == id) {
            return None;
        }
        let level_rating = Level::new(computer.level)?.rating();
        let half_points =
            ending.winner.map_or(1, |winner| if winner == computer.side { 0 } else { 2 });
        let (earlier, score) = (self.games.len(), f64::from(half_points) / 2.0);
        let rating_after = elo::after(self.after(earlier), level_rating, score, earlier);
        Some(RatedGame { game: id, level: computer.level, level_rating, half_points, rating_after })
    }

    pub fn view(&self, game: &PlayedGame) -> RatingView {
        let latest = self.games.last();
        let this = latest.filter(|rated| Some(rated.game) == game.id);
        let change = |rated: &RatedGame| {
            i32::from(rated.rating_after) - i32::from(self.after(self.games.len() - 1))
        };
        RatingView {
            value: latest.map(|rated| rated.rating_after),
            change: this.map(change),
            next_level: this.and_then(|rated| self.next_level(rated)).map(Level::number),
        }
    }

    /// The rating after so many games.
    fn after(&self, games: usize) -> u16 {
        self.games[..games].last().map_or(FIRST_LEVEL.rating(), |rated| rated.rating_after)
    }

    fn next_level(&self, latest: &RatedGame) -> Option<Level> {
        let next = Level::new(latest.level.saturating_add(1))?;
        let at_this_level = self.games.iter().rev().filter(|rated| rated.level == latest.level);
        let run = at_this_level.take_while(|rated| rated.half_points == 2).count();
        let is_nearer_next = latest.rating_after > latest.level_rating.midpoint(next.rating());
        (run >= WINNING_RUN || (run > 0 && is_nearer_next)).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use checkers_rules::Side;
    use checkers_store::{Computer, EndReason, Ending};

    use super::*;

    fn finished(id: i64, level: u8, winner: Option<Side>) -> PlayedGame {
        let mut game =
            PlayedGame::new(Position::START, Some(Computer { side: Side::White, level }), 0);
        game.line.play(Position::START.legal_moves()[0]).unwrap();
        let ending = Some(Ending { winner, reason: EndReason::Resignation });
        PlayedGame { id: Some(id), current_ply: 1, ending, ..game }
    }

    #[test]
    fn the_first_game_between_equals_moves_it_half_a_step() {
        for (winner, change) in [(Some(Side::Red), 80), (None, 0), (Some(Side::White), -80)] {
            let game = finished(1, 2, winner);
            let rating = Rating { games: vec![Rating::default().entry_for(&game).unwrap()] };
            assert_eq!(rating.view(&game).change, Some(change));
            assert_eq!(rating.entry_for(&game), None);
        }
    }

    #[test]
    fn help_a_handicap_or_a_second_player_keeps_a_game_out() {
        let game = finished(1, 2, Some(Side::Red));
        let mut handicap = checkers_rules::Game::new("B:W21-31:B1-12".parse().unwrap());
        handicap.play(game.line.moves()[0]).unwrap();
        for uncounted in [
            PlayedGame { assisted: true, ..game.clone() },
            PlayedGame { line: handicap, ..game.clone() },
            PlayedGame { computer: None, ..game.clone() },
            PlayedGame { ending: None, ..game.clone() },
        ] {
            assert_eq!(Rating::default().entry_for(&uncounted), None);
        }
    }

    #[test]
    fn a_run_of_wins_suggests_the_next_level() {
        let mut rating = Rating::default();
        let advice = [Side::White, Side::White, Side::Red, Side::Red, Side::Red].map(|winner| {
            let game = finished(rating.games.len() as i64, 9, Some(winner));
            rating.games.extend(rating.entry_for(&game));
            rating.view(&game).next_level
        });
        assert_eq!(advice, [None, None, None, None, Some(10)]);
    }
}
