//! What a hint says of a tactic. It names no piece and no square.

use super::tactics::{aim, name};
use crate::tactics::tactic::{Pattern, Tactic};

pub(crate) fn attacking_advice(tactic: &Tactic) -> String {
    let how = match tactic.pattern {
        Pattern::Capture | Pattern::Threat => "make a threat that cannot be met",
        Pattern::Shot => "give something up to take more back",
        Pattern::Fork(_) => "attack two pieces at once",
        Pattern::Breeches(_) => "get a king between two pieces",
        Pattern::Trap(_) => "attack a piece that has nowhere to go",
        Pattern::Squeeze | Pattern::Blockade => "leave your opponent without a safe move",
    };
    let when = if tactic.moment <= 1 { "" } else { " It takes more than one move." };
    match name(tactic) {
        Some(name) => format!("Look for {name}: {how}.{when}"),
        None => format!("You can win a piece: {how}.{when}"),
    }
}

pub(crate) fn defending_advice(threat: &Tactic) -> String {
    let attacker = threat.attacker();
    match threat.pattern {
        Pattern::Capture => format!("{attacker} threatens to capture. Deal with that first."),
        _ => format!("{attacker} threatens to {}. Find a way to stop it.", aim(threat)),
    }
}
