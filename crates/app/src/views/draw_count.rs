//! How near a game is to a draw by the rules, so that none comes as a surprise.

use checkers_rules::Game;
use serde::Serialize;
use specta::Type;

/// The 40-move count is shown once this many moves are left.
const WARN_WITH_MOVES_LEFT: usize = 10;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DrawCount {
    /// Whether the position stands for the second time.
    repeated: bool,
    /// The moves by each side that count towards the 40, once the draw is near.
    quiet_moves: Option<usize>,
}

impl DrawCount {
    pub fn of(game: &Game) -> DrawCount {
        let quiet_moves = game.quiet_plies() / 2;
        let moves_left = (Game::QUIET_PLY_LIMIT / 2).saturating_sub(quiet_moves);
        DrawCount {
            repeated: game.occurrences() == 2,
            quiet_moves: (moves_left <= WARN_WITH_MOVES_LEFT).then_some(quiet_moves),
        }
    }
}
