//! What a tactic is called, and how it goes.

use super::nouns::{both, number, piece, pieces, rank};
use crate::tactics::tactic::{Pattern, Tactic};
use crate::tactics::variation::capturable;

/// The players' name for a tactic, if it has one.
pub(super) fn name(tactic: &Tactic) -> Option<String> {
    let taken = |side| number(tactic.line.taken_by(side));
    let attacker = tactic.attacker();
    Some(match tactic.pattern {
        Pattern::Shot => format!("a {}-for-{}", taken(attacker), taken(attacker.opponent())),
        Pattern::Fork(_) => "a fork".into(),
        Pattern::Breeches(_) => "the breeches".into(),
        Pattern::Squeeze | Pattern::Blockade => "a squeeze".into(),
        Pattern::Capture | Pattern::Trap(_) | Pattern::Threat => return None,
    })
}

/// How a tactic goes.
pub(crate) fn account(tactic: &Tactic) -> String {
    if tactic.moment <= 1 { at_once(tactic) } else { in_a_few_moves(tactic) }
}

fn at_once(tactic: &Tactic) -> String {
    let (line, attacker) = (&tactic.line, tactic.attacker());
    let (first, position, defender) = (line.moves[0], &line.positions[1], attacker.opponent());
    let (taken, given, wins) = (line.taken_by(attacker), line.taken_by(defender), winnings(tactic));
    let plays = format!("{attacker} plays {first}");
    match tactic.pattern {
        Pattern::Capture => format!("{plays} and takes {} for nothing", pieces(taken)),
        Pattern::Shot => match line.moves[1].captured().next() {
            Some(offered) if given == 1 && !first.is_capture() => {
                let offered = piece(position, offered);
                format!("{plays}, gives up {offered} and takes {} back", number(taken))
            }
            _ => format!("{plays} and ends up taking {} for {}", pieces(taken), number(given)),
        },
        Pattern::Fork(pair) => {
            format!("{plays}, attacking {} at once, and wins {wins}", both(position, pair))
        }
        Pattern::Breeches(pair) => {
            format!("{plays}, putting a king between {}, and wins {wins}", both(position, pair))
        }
        Pattern::Trap(square) => {
            let prey = piece(position, square);
            format!("after {first}, {prey} is attacked and has nowhere safe to go")
        }
        Pattern::Squeeze => format!("after {first}, every move that {defender} has loses a piece"),
        Pattern::Blockade => format!("after {first}, {defender} has no move left"),
        Pattern::Threat => match capturable(&position.pass()).next() {
            Some(square) => {
                let prey = piece(position, square);
                format!("{plays}, attacking {prey}, and {defender} cannot avoid losing a piece")
            }
            None => {
                format!("{plays}, setting up a shot, and {defender} cannot avoid losing a piece")
            }
        },
    }
}

/// The pieces will have moved by then, so they are not named by their squares.
fn in_a_few_moves(tactic: &Tactic) -> String {
    let (attacker, defender) = (tactic.attacker(), tactic.attacker().opponent());
    let wins = winnings(tactic);
    let sequel = match tactic.pattern {
        Pattern::Fork(_) => format!("goes on to attack two pieces at once, and wins {wins}"),
        Pattern::Breeches(_) => {
            format!("goes on to put a king between two pieces, and wins {wins}")
        }
        Pattern::Trap(square) => {
            let prey = rank(&tactic.line.positions[tactic.moment], square);
            format!("and goes on to catch a {prey} on {square} with nowhere safe to go")
        }
        Pattern::Squeeze => format!("and {defender} soon runs out of safe moves and loses {wins}"),
        Pattern::Blockade => format!("and {defender} soon runs out of moves"),
        _ => format!("and {defender} cannot avoid losing a piece"),
    };
    format!("{attacker} starts with {}, {sequel}", tactic.line.moves[0])
}

fn winnings(tactic: &Tactic) -> String {
    pieces(tactic.gain.min(tactic.line.gain(tactic.attacker())).max(1) as u32)
}
