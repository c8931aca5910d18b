//! Why a puzzle's solution works, and what a wrong move costs, said to the solver. Each sentence is
//! read from a line that the board plays out, so none names a square.

use checkers_rules::Side;
use checkers_words::{Phrase, phrase};

use super::nouns::{group, number_of_pieces, only, pieces};
use super::voice::side_key;
use crate::Motif;
use crate::tactics::tactic::{Pattern, Tactic, in_and_out, recognise};
use crate::tactics::variation::{Variation, capturable};

pub(crate) fn explain(line: &Variation) -> Phrase {
    let (moment, pattern) = recognise(line);
    let lead_up = (moment > 1).then(|| preparation(line, moment));
    let idea = if moment == 0 { shot(line) } else { point(line, moment, pattern) };
    let detour = in_and_out(line).map(|_| phrase!("coach-in-and-out"));
    Phrase::sentences([lead_up, Some(idea), detour, Some(result(line))].into_iter().flatten())
}

/// What the first move of `line` loses to `tactic`, which is the rest of it.
pub(crate) fn loss(line: &Variation, tactic: &Tactic) -> Phrase {
    let (solver, other) = (line.start().turn(), tactic.attacker());
    let (lost, price) = (haul(line, other), haul(line, solver));
    let (side, count) = (side_key(other), line.taken_by(solver));
    match tactic.pattern.motif() {
        Motif::Capture => phrase!("coach-lets-capture", side, count, lost, price),
        Motif::Blockade => phrase!("coach-lets-blockade", side),
        motif => phrase!("coach-costs", lost, count, price, side, motif),
    }
}

/// What a side takes in a line: "nothing", "a king", or "three pieces" over several moves.
fn haul(line: &Variation, side: Side) -> Phrase {
    let plies = line.positions.iter().zip(&line.moves);
    let mut captures = plies.filter(|(before, mv)| before.turn() == side && mv.is_capture());
    match (captures.next(), captures.next()) {
        (None, _) => phrase!("coach-nothing"),
        (Some((before, mv)), None) => group(before, mv.captured()),
        _ => pieces(line.taken_by(side)),
    }
}

/// A line in which every reply is a capture.
fn shot(line: &Variation) -> Phrase {
    let solver = line.start().turn();
    let other = solver.opponent();
    let (side, taken, given) = (side_key(other), haul(line, solver), haul(line, other));
    if line.taken_by(other) == 0 {
        phrase!("coach-free-capture", side, taken)
    } else if line.moves[0].is_capture() {
        phrase!("coach-capture-that-pays", taken, given)
    } else if line.moves.len() == 3 {
        phrase!("coach-short-shot", side, given, taken)
    } else {
        phrase!("coach-long-shot", side, given, taken = number_of_pieces(line.taken_by(solver)))
    }
}

/// What leads up to the move that makes the pattern.
fn preparation(line: &Variation, moment: usize) -> Phrase {
    let (before, solver) = (line.first(moment - 1), line.start().turn());
    match (before.taken_by(solver), before.taken_by(solver.opponent())) {
        (0, 0) => phrase!("coach-quiet-move-first"),
        (0, _) => phrase!("coach-sacrifice-first", given = haul(&before, solver.opponent())),
        (_, 0) => phrase!("coach-capture-first"),
        _ => phrase!("coach-exchange-first"),
    }
}

fn point(line: &Variation, moment: usize, pattern: Pattern) -> Phrase {
    let (position, side) = (&line.positions[moment], side_key(line.start().turn().opponent()));
    let (point, prey) = match pattern {
        Pattern::Fork(_) => ("fork", None),
        Pattern::Breeches(_) => ("breeches", None),
        Pattern::Trap(square) => ("trap", Some(square)),
        Pattern::Squeeze => ("squeeze", None),
        Pattern::Blockade => ("blockade", None),
        _ => match capturable(&position.pass()).next() {
            Some(square) => ("attack", Some(square)),
            None => ("threat", None),
        },
    };
    let prey = prey.map(|square| group(position, only(square))).unwrap_or_default();
    if moment == 1 {
        phrase!("coach-point", point, prey, side)
    } else {
        phrase!("coach-later-point", point, prey, side)
    }
}

fn result(line: &Variation) -> Phrase {
    let (solver, end) = (line.start().turn(), line.end());
    let (other, side) = (solver.opponent(), side_key(solver.opponent()));
    match end.lead(solver) {
        _ if end.pieces(other).is_empty() => phrase!("coach-nothing-left", side),
        _ if end.turn() == other && end.count_moves() == 0 => phrase!("coach-no-move-left", side),
        lead @ 1.. => phrase!("coach-come-out-ahead", pieces = pieces(lead as u32)),
        _ => phrase!("coach-level-again"),
    }
}
