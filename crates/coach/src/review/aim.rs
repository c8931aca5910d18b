//! What a good move achieves, read from its line.

use std::cmp::Ordering;

use checkers_engine::Score;
use checkers_rules::{Move, Position, Square, SquareSet};

use crate::Idea;
use crate::judge::scale::{LOST, chances, is_proved_win};
use crate::tactics::forcing::{Attack, SHORT_SCOPES, is_won_back};
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::{Variation, capturable, distance, safe_moves};

/// How far into the line a new king counts as the move's doing.
const RUN: usize = 7;

pub(crate) enum Aim {
    OnlyMove,
    /// How the best jump compares in length with the longest of the others.
    ChooseCapture(Ordering),
    Attack(Tactic),
    /// The opponent's threat, which the move stops.
    Defend(Tactic),
    /// The opponent takes first, and it is all won back by force.
    Counter(Option<Move>),
    /// So many pieces are given, and are not sure to come back.
    Sacrifice {
        pieces: u32,
        is_winning: bool,
    },
    /// A piece goes whatever is played, or costs too much to save from this threat.
    CutLosses(Option<Move>),
    Crown,
    Trade {
        is_ahead: bool,
    },
    Threaten,
    RunForKing,
    /// The opponent is left with fewer safe moves.
    Restrict,
    /// A man steps in behind another, which can then not be jumped that way.
    Support,
    Centre,
    /// A king comes nearer to the opponent's pieces.
    Approach,
    KeepWin,
    KeepDraw,
    /// Another man moves, and those on the back row stay.
    Develop,
    /// So many of the other moves lose a piece at once.
    AvoidLoss(u32),
    /// The side is behind, and trades nothing.
    HoldOn,
    Wait,
}

impl Aim {
    /// For a move that begins no tactic, where there is a choice and nothing to capture.
    pub fn of(line: &Variation, score: Score) -> Aim {
        let (before, after, mv) = (line.start(), &line.positions[1], line.moves[0]);
        let (side, other) = (before.turn(), before.turn().opponent());
        let is_king = before.kings().contains(mv.from());
        let losing_moves = before.count_moves() - safe_moves(before, side).len() as u32;
        let is_even_trade = line.begins_with_trade() && before.exchange_gain(mv) >= 0;
        if after.must_capture() && !is_even_trade {
            let reply = line.moves.get(1).copied();
            let threat =
                reply.filter(|it| it.is_capture() && before.pass().legal_moves().contains(it));
            let pieces =
                before.exchange_gain(mv).min(line.opening(1).gain(side)).min(-1).unsigned_abs();
            let is_winning = chances(score) > 1.0 - LOST;
            if line.settled(1).gain(side) >= 0 && is_won_back(before, mv) {
                Aim::Counter(threat)
            } else if is_winning {
                Aim::Sacrifice { pieces, is_winning }
            } else if threat.is_some() || losing_moves == before.count_moves() {
                Aim::CutLosses(threat)
            } else {
                Aim::Sacrifice { pieces, is_winning }
            }
        } else if let Some(threat) = threat_met_by(before, mv) {
            Aim::Defend(threat)
        } else if before.crowns(mv) {
            Aim::Crown
        } else if line.begins_with_trade() {
            Aim::Trade { is_ahead: before.lead(side) > 0 }
        } else if after
            .pass()
            .legal_moves()
            .iter()
            .any(|it| it.is_capture() && it.from() == mv.to())
        {
            Aim::Threaten
        } else if runs_for_a_king(line) {
            Aim::RunForKing
        } else if safe_moves(after, other).len() < safe_moves(before, other).len() {
            Aim::Restrict
        } else if SquareSet::CENTRE.contains(mv.to()) && !SquareSet::CENTRE.contains(mv.from()) {
            Aim::Centre
        } else if is_king && approaches(before, mv) {
            Aim::Approach
        } else if !is_king && supports(before, mv) {
            Aim::Support
        } else if losing_moves > 1 {
            Aim::AvoidLoss(losing_moves)
        } else if is_proved_win(score) {
            Aim::KeepWin
        } else if score == Score::TableDraw {
            Aim::KeepDraw
        } else if before.lead(side) < 0 {
            Aim::HoldOn
        } else if !is_king && keeps_guards(before, mv) {
            Aim::Develop
        } else {
            Aim::Wait
        }
    }

    pub fn of_capture(position: &Position, best: Move) -> Aim {
        let moves = position.legal_moves();
        let others = moves.iter().filter(|&&mv| mv != best).map(|mv| mv.captured().len());
        Aim::ChooseCapture(best.captured().len().cmp(&others.max().unwrap_or(0)))
    }

    /// The opponent's move that the hint speaks of.
    pub fn threat(&self) -> Option<Move> {
        match self {
            Aim::Defend(threat) => Some(threat.line.moves[0]),
            Aim::Counter(threat) | Aim::CutLosses(threat) => *threat,
            _ => None,
        }
    }

    pub fn idea(&self) -> Option<Idea> {
        match self {
            Aim::Attack(tactic) | Aim::Defend(tactic) => Some(tactic.idea()),
            Aim::Trade { is_ahead: true } => Some(Idea::MissedTrade),
            Aim::Centre => Some(Idea::Centre),
            _ => None,
        }
    }
}

/// What the opponent would win if it could move again, provided that `mv` prevents it.
fn threat_met_by(position: &Position, mv: Move) -> Option<Tactic> {
    let passed = position.pass();
    let moves = passed.legal_moves();
    let mut threats = SHORT_SCOPES[..3].iter().flat_map(|&scope| {
        moves.chunks(1).filter_map(move |first| Tactic::starting(&passed, first, scope))
    });
    let is_met = |threat: &Tactic| {
        let is_still_hanging = capturable(&position.play_unchecked(mv)) & capturable(&passed);
        is_still_hanging.is_empty() && Attack::against(position, mv, threat.scope).sure_gain() == 0
    };
    threats.next().filter(is_met)
}

/// Whether the man that moves first is the next of its side to be crowned, and soon.
fn runs_for_a_king(line: &Variation) -> bool {
    let Some(ply) = line.first_crowning(line.start().turn()).filter(|&ply| ply < RUN) else {
        return false;
    };
    let own_moves = line.moves[..ply].iter().step_by(2);
    let follow = |at, mv: &Move| if mv.from() == at { mv.to() } else { at };
    own_moves.fold(line.moves[0].from(), follow) == line.moves[ply].from()
}

fn approaches(before: &Position, mv: Move) -> bool {
    let prey = before.pieces(before.turn().opponent());
    let gaps = |from: Square| prey.map(|to| distance(from, to)).min();
    gaps(mv.to()) < gaps(mv.from())
}

fn supports(before: &Position, mv: Move) -> bool {
    let (from, to) = (mv.from(), mv.to());
    (before.pieces(before.turn()) & SquareSet::CENTRE).any(|ahead| {
        ahead.row() + from.row() == 2 * to.row() && ahead.column().abs_diff(to.column()) == 1
    })
}

fn keeps_guards(before: &Position, mv: Move) -> bool {
    let guards = before.pieces(before.turn()) & before.turn().opponent().crowning_row();
    !guards.is_empty() && !guards.contains(mv.from())
}
