//! Checks a tactic against its line, and proves again that it cannot be escaped.

use anyhow::{Result, ensure};
use checkers_coach::Motif;
use checkers_rules::{Position, Side, Square};

use super::facts::{Replay, can_force, is_attacked, is_stuck};

/// The most moves, other than captures, with which the defender may put off the loss.
const LONGEST_DEFENCE: u8 = 4;

pub struct Claimed {
    /// Starts with the attacker's move.
    pub line: Replay,
    pub side: Side,
    /// The attacker's lead in pieces before the move under review.
    pub lead: i32,
    pub gain: i32,
    /// The position in which the pattern is said to stand, and the pieces under attack there.
    pub moment: Position,
    pub targets: Vec<Square>,
}

impl Claimed {
    pub fn shows(&self, motif: Motif) -> Result<bool> {
        self.wins()?;
        let (at, steps) = (&self.moment, &self.line.steps);
        let mut attacked = at.pieces(self.side.opponent()).filter(|&it| is_attacked(at, it));
        let is_defenders_turn = at.turn() != self.side;
        let are_attacked = self.targets.iter().all(|&it| attacked.clone().any(|prey| prey == it));
        Ok(match (motif, &self.targets[..]) {
            (Motif::Capture, []) => steps.len() == 1 && steps[0].1.is_capture(),
            (Motif::Shot, []) => {
                steps.len() > 1 && steps.iter().skip(1).step_by(2).all(|(_, mv)| mv.is_capture())
            }
            (Motif::Fork, &[a, b]) => is_defenders_turn && a != b && are_attacked,
            (Motif::Breeches, &[a, b]) => {
                let mut kings = at.pieces(self.side) & at.kings();
                is_defenders_turn && are_attacked && kings.any(|king| is_between(king, a, b))
            }
            (Motif::Trap, &[prey]) => is_defenders_turn && are_attacked && is_stuck(at, prey),
            (Motif::Squeeze, []) => is_defenders_turn && attacked.next().is_none(),
            (Motif::Blockade, []) => is_defenders_turn && at.legal_moves().is_empty(),
            (Motif::Threat, []) => is_defenders_turn,
            _ => false,
        })
    }

    /// That the line wins its pieces or the game, and so does its first move against any reply.
    fn wins(&self) -> Result<()> {
        let end = &self.line.end;
        let is_won = end.turn() != self.side && end.legal_moves().is_empty();
        let goal = self.lead + if is_won { 1 } else { self.gain };
        let has_gained = end.lead(self.side) >= goal && !end.must_capture();
        ensure!(self.gain > 0 && (is_won || has_gained), "the line wins less");
        let is_forced = can_force(&self.line.position(1), self.side, goal, LONGEST_DEFENCE);
        ensure!(is_forced, "there is a defence");
        Ok(())
    }
}

fn is_between(middle: Square, a: Square, b: Square) -> bool {
    let offset = |to: Square| {
        (to.row() as i8 - middle.row() as i8, to.column() as i8 - middle.column() as i8)
    };
    let (rows, columns) = offset(a);
    rows.abs() == 1 && columns.abs() == 1 && offset(b) == (-rows, -columns)
}
