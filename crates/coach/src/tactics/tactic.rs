//! Naming a forced win of material.

use std::collections::BTreeSet;

use checkers_rules::{Move, Position, Side, Square};
use checkers_words::Phrase;
use serde::{Deserialize, Serialize};

use super::forcing::{Attack, Scope, plainest_line, scope};
use super::variation::{Variation, capturable, has_safe_move};
use crate::Idea;

/// A way to win a piece, or the game, against every defence.
#[derive(Clone, Debug)]
pub(crate) struct Tactic {
    pub pattern: Pattern,
    /// Starts with the attacker's move.
    pub line: Variation,
    /// The index of the position in which the pattern stands.
    pub moment: usize,
    /// The pieces that it is sure to win.
    pub gain: i32,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// One capture, and nothing in return.
    Capture,
    /// Every reply is a capture, and the attacker takes more than it gives.
    Shot,
    Fork([Square; 2]),
    Breeches([Square; 2]),
    Trap(Square),
    Squeeze,
    /// The defender is left with pieces, but no move.
    Blockade,
    Threat,
}

/// A pattern without its squares. Its kebab-case name is stored, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    Capture,
    Shot,
    Fork,
    Breeches,
    Trap,
    Squeeze,
    Blockade,
    Threat,
}

/// What a message selects by, for `$motif`.
impl From<Motif> for Phrase {
    fn from(motif: Motif) -> Phrase {
        <&str>::from(motif).into()
    }
}

impl Motif {
    pub(crate) fn idea(self) -> Idea {
        match self {
            Motif::Capture => Idea::PieceLeft,
            Motif::Shot => Idea::Shot,
            Motif::Fork => Idea::Fork,
            Motif::Breeches => Idea::Breeches,
            Motif::Trap => Idea::TrappedPiece,
            Motif::Squeeze | Motif::Blockade => Idea::Squeeze,
            Motif::Threat => Idea::Threat,
        }
    }
}

impl Pattern {
    pub fn motif(self) -> Motif {
        match self {
            Pattern::Capture => Motif::Capture,
            Pattern::Shot => Motif::Shot,
            Pattern::Fork(_) => Motif::Fork,
            Pattern::Breeches(_) => Motif::Breeches,
            Pattern::Trap(_) => Motif::Trap,
            Pattern::Squeeze => Motif::Squeeze,
            Pattern::Blockade => Motif::Blockade,
            Pattern::Threat => Motif::Threat,
        }
    }

    /// The pieces under attack.
    pub fn targets(self) -> Vec<Square> {
        match self {
            Pattern::Fork(pair) | Pattern::Breeches(pair) => pair.into(),
            Pattern::Trap(square) => vec![square],
            _ => Vec::new(),
        }
    }
}

impl Tactic {
    /// What the side to move wins by starting with the first move of `guide`.
    pub fn starting(position: &Position, guide: &[Move], scope: Scope) -> Option<Tactic> {
        Tactic::prove(Attack::new(position, scope), position, guide, scope)
    }

    /// What the opponent wins by answering `mv` with the first move of `guide`.
    pub fn against(before: &Position, mv: Move, guide: &[Move], scope: Scope) -> Option<Tactic> {
        Tactic::prove(Attack::against(before, mv, scope), &before.play_unchecked(mv), guide, scope)
    }

    fn prove(attack: Attack, start: &Position, guide: &[Move], scope: Scope) -> Option<Tactic> {
        let (&first, guide) = guide.split_first()?;
        let attack = attack.play(first)?;
        let gain = Some(attack.sure_gain()).filter(|&gain| gain > 0)?;
        let line =
            Variation::new(start, &[vec![first], plainest_line(attack, gain, guide)?].concat());
        let (moment, pattern) = recognise(&line);
        Some(Tactic { pattern, line, moment, gain, scope })
    }

    pub fn attacker(&self) -> Side {
        self.line.start().turn()
    }

    pub fn idea(&self) -> Idea {
        self.pattern.motif().idea()
    }
}

pub(crate) fn recognise(line: &Variation) -> (usize, Pattern) {
    let (attacker, plies) = (line.start().turn(), line.moves.len());
    if line.gain(attacker) <= 0 {
        return (plies, Pattern::Blockade);
    }
    let mut free_moves = (1..plies).step_by(2).filter(|&ply| !line.moves[ply].is_capture());
    if let Some(found) = free_moves.clone().find_map(|ply| Some((ply, attack_on(line, ply)?))) {
        return found;
    }
    match free_moves.next_back() {
        None if plies == 1 => (0, Pattern::Capture),
        None => (0, Pattern::Shot),
        Some(ply) if is_squeezed(&line.positions[ply]) => (ply, Pattern::Squeeze),
        Some(ply) => (ply, Pattern::Threat),
    }
}

/// The direct attack that the defender faces at `ply`, if it costs one of the pieces attacked.
fn attack_on(line: &Variation, ply: usize) -> Option<Pattern> {
    let position = &line.positions[ply];
    let threats = position.pass().legal_moves();
    let first_victim = |mv: &Move| mv.captured_in_order().next();
    let attacked: BTreeSet<Square> = threats.iter().filter_map(first_victim).collect();
    let doomed = attacked.iter().copied().find(|&square| line.falls(square, ply))?;
    let mut others = attacked.iter().copied().filter(|&square| square != doomed);

    let mover = line.moves[ply - 1].to();
    let pair = |other: Square| [doomed.min(other), doomed.max(other)];
    let is_attacked_by_mover =
        |square| threats.iter().any(|mv| mv.from() == mover && first_victim(mv) == Some(square));
    let is_across = |other: Square| {
        doomed.row() + other.row() == 2 * mover.row()
            && doomed.column() + other.column() == 2 * mover.column()
    };
    if is_attacked_by_mover(doomed)
        && let Some(other) = others.clone().find(|&o| is_attacked_by_mover(o) && is_across(o))
    {
        Some(Pattern::Breeches(pair(other)))
    } else if let Some(other) = others.next() {
        Some(Pattern::Fork(pair(other)))
    } else {
        (!has_safe_move(position, doomed)).then_some(Pattern::Trap(doomed))
    }
}

/// The index of the opponent's capture that crowns a man, if its next move is to jump out again.
pub(crate) fn in_and_out(line: &Variation) -> Option<usize> {
    (1..line.moves.len().saturating_sub(2)).step_by(2).find(|&ply| {
        let (into, out) = (line.moves[ply], line.moves[ply + 2]);
        let is_crowned = into.is_capture() && line.positions[ply].crowns(into);
        is_crowned && out.is_capture() && out.from() == into.to()
    })
}

/// Whether the side to move would lose nothing at once if only it could pass.
fn is_squeezed(position: &Position) -> bool {
    let passed = position.pass();
    capturable(&passed).is_empty() && Attack::new(&passed, scope(0, 3)).sure_gain() == 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tactics::forcing::{LONG_SCOPES, SHORT_SCOPES};

    fn find(fen: &str, first: &str) -> Option<Tactic> {
        let position: Position = fen.parse().unwrap();
        let first = [position.parse_move(first).unwrap()];
        let mut scopes = SHORT_SCOPES.into_iter().chain(LONG_SCOPES);
        scopes.find_map(|scope| Tactic::starting(&position, &first, scope))
    }

    #[test]
    fn each_pattern_is_recognised_and_wins_what_it_says() {
        let at = |number| Square::new(number).unwrap();
        for (fen, first, pattern, gain) in [
            ("B:W14,23,32:B1,9", "9x27", Pattern::Shot, 1),
            ("B:W14,29:B1,9", "9x18", Pattern::Capture, 1),
            ("W:W21-27,29-32:B1-5,7,8,11,14,15,16", "23-18", Pattern::Shot, 1),
            ("B:WK10,17,18,19,29:B4,11,12,20,K27", "27-23", Pattern::Fork([at(18), at(19)]), 1),
            ("B:WK6,K15:BK14,28", "14-10", Pattern::Breeches([at(6), at(15)]), 1),
            ("W:W23,31,32:B2,4,24", "32-28", Pattern::Trap(at(24)), 1),
            ("B:WK20:BK15", "15-19", Pattern::Squeeze, 1),
            ("W:WK27:B28", "27-32", Pattern::Blockade, 1),
        ] {
            let found = find(fen, first).map(|tactic| (tactic.pattern, tactic.gain));
            assert_eq!(found, Some((pattern, gain)), "{fen}");
        }
    }

    #[test]
    fn an_even_trade_or_a_threat_that_can_be_met_is_no_tactic() {
        assert!(find("W:W21-32:B1-10,12,15", "22-18").is_none());
        assert!(find("B:W19,31,32:B1,2,K11,10", "11-15").is_none());
    }
}
