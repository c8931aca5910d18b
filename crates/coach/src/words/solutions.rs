//! Why a puzzle's solution works, in the solver's words. Each clause is read from the line.

use checkers_rules::Move;

use super::nouns::{both, number, piece, pieces};
use crate::tactics::tactic::{Pattern, in_and_out, recognise};
use crate::tactics::variation::{Variation, capturable};

pub(crate) fn explain(line: &Variation) -> String {
    let (moment, pattern) = recognise(line);
    let idea = match moment {
        0 => shot(line),
        1 => point(line, moment, pattern).replacen("after", "After", 1),
        _ => format!("{} Then, {}", preparation(line, moment), point(line, moment, pattern)),
    };
    let detour = in_and_out(line).map_or(String::new(), |ply| {
        let square = line.moves[ply].to();
        format!(" The man crowned on {square} has to stop there, and then to jump back out.")
    });
    format!("{idea}.{detour} {}.", result(line))
}

/// A line in which every reply is a capture.
fn shot(line: &Variation) -> String {
    let (solver, first) = (line.start().turn(), line.moves[0]);
    let (other, taken) = (solver.opponent(), line.taken_by(solver));
    let given = line.taken_by(other);
    let offers: Vec<Move> =
        line.moves.iter().step_by(2).filter(|mv| !mv.is_capture()).copied().collect();
    if given == 0 {
        format!("{first} takes {}, and {other} has nothing to take back", pieces(taken))
    } else if first.is_capture() {
        format!(
            "{first} is the capture that pays: you take {} for {}",
            pieces(taken),
            number(given)
        )
    } else if let [_, reply, blow] = line.moves[..] {
        let (given, taken) = (pieces(reply.captured().len()), number(taken));
        format!("{first} makes {other} take {given}, and then {blow} takes {taken}")
    } else {
        let verb = if offers.len() == 1 { "forces" } else { "force" };
        let (offers, taken, given) = (listed(&offers), pieces(taken), number(given));
        format!("{offers} {verb} {other} to capture, and in all you take {taken} for {given}")
    }
}

/// What leads up to the move that makes the pattern.
fn preparation(line: &Variation, moment: usize) -> String {
    let (before, first) = (Variation::new(line.start(), &line.moves[..moment - 1]), line.moves[0]);
    let solver = line.start().turn();
    match (before.taken_by(solver), before.taken_by(solver.opponent())) {
        (0, 0) => format!("{first} prepares the way."),
        (0, given) => format!("Starting with {first}, you give up {}.", pieces(given)),
        (_, 0) => format!("{first} comes first."),
        _ => format!("{first} starts an exchange."),
    }
}

fn point(line: &Variation, moment: usize, pattern: Pattern) -> String {
    let (mv, position) = (line.moves[moment - 1], &line.positions[moment]);
    let other = line.start().turn().opponent();
    match pattern {
        Pattern::Fork(pair) => {
            format!("after {mv}, {} are both under attack", both(position, pair))
        }
        Pattern::Breeches(pair) => {
            format!("{mv} puts your king between {}", both(position, pair))
        }
        Pattern::Trap(square) => {
            format!(
                "after {mv}, {} is attacked and has nowhere safe to go",
                piece(position, square)
            )
        }
        Pattern::Squeeze => format!("{mv} leaves {other} with no safe move"),
        Pattern::Blockade => format!("{mv} shuts {other} in"),
        _ => match capturable(&position.pass()).next() {
            Some(square) => {
                let prey = piece(position, square);
                format!("after {mv}, {prey} is attacked, and every answer costs {other} material")
            }
            None => format!("{mv} threatens a shot, and every answer costs {other} material"),
        },
    }
}

fn result(line: &Variation) -> String {
    let (solver, end) = (line.start().turn(), line.end());
    let other = solver.opponent();
    match end.lead(solver) {
        _ if end.pieces(other).is_empty() => format!("{other} has nothing left, so you win"),
        _ if end.turn() == other && end.count_moves() == 0 => {
            format!("{other} cannot move, so you win")
        }
        lead @ 1.. => format!("You come out {} ahead", pieces(lead as u32)),
        _ => "The pieces are level again, and the game is saved".into(),
    }
}

fn listed(moves: &[Move]) -> String {
    let mut written = crate::review::record::written(moves);
    let last = written.pop().unwrap_or_default();
    if written.is_empty() { last } else { format!("{} and {last}", written.join(", ")) }
}
