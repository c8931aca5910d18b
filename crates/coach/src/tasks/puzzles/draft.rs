//! The miner's first filter, which counts pieces and asks the engine nothing.

use checkers_rules::Position;

use super::Puzzle;
use crate::tactics::forcing::{Attack, Scope};
use crate::tactics::tactic::Tactic;

/// From the simplest attack. Each allows the defender so many free moves.
const SCOPES: [Scope; 3] = [
    Scope { free_moves: 0, offers: 5 },
    Scope { free_moves: 1, offers: 2 },
    Scope { free_moves: 2, offers: 0 },
];

impl Puzzle {
    /// An unrated, unconfirmed puzzle, if the side to move is not ahead, has a choice, and has one
    /// simplest move that wins a piece against every defence.
    pub fn draft(position: &Position) -> Option<Puzzle> {
        let solver = position.turn();
        if position.count_moves() < 2 || !(-2..=0).contains(&position.lead(solver)) {
            return None;
        }
        let scope = SCOPES.into_iter().find(|&s| Attack::new(position, s).sure_gain() > 0)?;
        let moves = position.legal_moves();
        let mut tactics: Vec<Tactic> =
            moves.chunks(1).filter_map(|first| Tactic::starting(position, first, scope)).collect();
        let most = tactics.iter().map(|tactic| tactic.gain).max()?;
        tactics.retain(|tactic| tactic.gain == most);
        let [Tactic { line, .. }] = &tactics[..] else { return None };

        // A capture that only restores the balance is no puzzle.
        let saves = line.end().lead(solver) == 0 && !position.must_capture();
        (line.wins() || saves).then(|| Puzzle::new(line, 0))
    }
}
