//! A ballot's moves are drawn by lot, so nobody is to blame for them.

use checkers_rules::openings::BALLOTS;
use checkers_rules::{Game, Move, Position};

const PLIES: usize = 3;

/// Whether `mv`, played next in `game`, is part of a playable ballot, in any order of its moves.
pub(crate) fn is_ballot_move(game: &Game, mv: Move) -> bool {
    let Some(left) = PLIES.checked_sub(game.moves().len() + 1) else { return false };
    *game.start() == Position::START && reaches_a_ballot(&game.position().play_unchecked(mv), left)
}

fn reaches_a_ballot(position: &Position, plies: usize) -> bool {
    if plies == 0 {
        return BALLOTS.iter().any(|ballot| ballot.game.position() == position);
    }
    let reaches = |&mv: &Move| reaches_a_ballot(&position.play_unchecked(mv), plies - 1);
    position.legal_moves().iter().any(reaches)
}
