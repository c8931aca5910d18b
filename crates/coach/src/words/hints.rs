//! What a hint says. It names no piece and no square.

use std::cmp::Ordering;

use checkers_rules::Position;

use super::nouns::{number, pieces};
use super::tactics::name;
use super::voice::{Voice, sentence};
use crate::review::aim::Aim;
use crate::tactics::tactic::{Pattern, Tactic};

pub(crate) fn advice(aim: &Aim, position: &Position, voice: &Voice) -> String {
    let them = voice.name(position.turn().opponent());
    sentence(match aim {
        Aim::OnlyMove if position.must_capture() => {
            "you must capture, and there is only one move".into()
        }
        Aim::OnlyMove => "there is only one move".into(),
        Aim::ChooseCapture(Ordering::Greater) => {
            "you must capture, and one jump takes more than any other".into()
        }
        Aim::ChooseCapture(Ordering::Less) => {
            "you must capture, and the longest jump is not the best. Look at the reply".into()
        }
        Aim::ChooseCapture(Ordering::Equal) => {
            "you must capture. More than one jump takes as much, so look at the reply to each"
                .into()
        }
        Aim::Attack(tactic) => attack(tactic),
        Aim::Defend(threat) if threat.pattern == Pattern::Capture => {
            format!("{them} threatens to capture. Deal with that first")
        }
        Aim::Defend(threat) => {
            format!("{them} threatens to {}. Find a way to stop it", how(threat))
        }
        Aim::Counter(_) => format!("let {them} capture: you can win it all back afterwards"),
        Aim::Sacrifice { pieces: given, is_winning: true } => {
            format!("you can give up {} and still win. Look for the way", pieces(*given))
        }
        Aim::Sacrifice { pieces: given, .. } => {
            format!("your best chance is to give up {} now, on your own terms", pieces(*given))
        }
        Aim::CutLosses(Some(_)) => {
            format!("{them} threatens to capture. Let it go, and make the most of your move")
        }
        Aim::CutLosses(None) => {
            "every move loses something. Look for the one that costs least".into()
        }
        Aim::Crown => "this is a good moment to get a king".into(),
        Aim::Trade { is_ahead: true } => {
            "you are ahead, so look for a trade: it makes your lead count for more".into()
        }
        Aim::Trade { .. } => "look for an even trade: give a piece, and take one back".into(),
        Aim::Threaten => format!("attack a piece, so that {them} has a threat to answer"),
        Aim::RunForKing => "one of your men can get through to be a king. Send it on".into(),
        Aim::Restrict => format!("look for a move that leaves {them} fewer safe moves"),
        Aim::Support => "back up a man in the middle, by moving another in behind it".into(),
        Aim::Centre => "bring a piece into the middle, where it can go either way".into(),
        Aim::Approach => "bring a king closer to the fight".into(),
        Aim::AvoidLoss(count) => {
            format!("take care: {} of your moves lose a piece. Find a safe one", number(*count))
        }
        Aim::KeepWin => {
            "you can force a win from here. Look for the move that makes progress".into()
        }
        Aim::KeepDraw => {
            "this ending is a draw with best play. Look for a move that gives nothing away".into()
        }
        Aim::Develop => "bring a man forward, and leave your back row on guard".into(),
        Aim::HoldOn => "you are behind, so keep your pieces safe and avoid trades".into(),
        Aim::Wait => format!("there is nothing to force. Make a safe move, and let {them} commit"),
    })
}

/// What a tactic does, as a verb.
fn how(tactic: &Tactic) -> &'static str {
    match tactic.pattern {
        Pattern::Capture | Pattern::Threat => "make a threat that cannot be met",
        Pattern::Shot => "give something up to take more back",
        Pattern::Fork(_) => "attack two pieces at once",
        Pattern::Breeches(_) => "get a king between two pieces",
        Pattern::Trap(_) => "trap a piece that has nowhere to go",
        Pattern::Squeeze | Pattern::Blockade => "take away every safe move",
    }
}

fn attack(tactic: &Tactic) -> String {
    let (how, given) = (how(tactic), tactic.line.taken_by(tactic.attacker().opponent()));
    if tactic.pattern == Pattern::Blockade && given > 0 {
        return format!("You can end the game by force, if you give up {}", pieces(given));
    }
    let when = if tactic.moment <= 1 { "" } else { ". It takes more than one move" };
    match name(tactic) {
        Some(name) => format!("Look for {name}: {how}{when}"),
        None => format!("You can win a piece: {how}{when}"),
    }
}
