//! What a hint says. It names no piece and no square.

use std::cmp::Ordering;

use checkers_rules::Position;
use checkers_words::{Phrase, phrase};

use super::nouns::{number, pieces};
use super::voice::Voice;
use crate::Motif;
use crate::review::aim::Aim;
use crate::tactics::tactic::Tactic;

pub(crate) fn advice(aim: &Aim, position: &Position, voice: &Voice) -> Phrase {
    let (who, name) = voice.party(position.turn().opponent());
    match aim {
        Aim::OnlyMove if position.must_capture() => phrase!("hints-only-capture"),
        Aim::OnlyMove => phrase!("hints-only-move"),
        Aim::ChooseCapture(Ordering::Greater) => phrase!("hints-longest-jump"),
        Aim::ChooseCapture(Ordering::Less) => phrase!("hints-shorter-jump"),
        Aim::ChooseCapture(Ordering::Equal) => phrase!("hints-equal-jumps"),
        Aim::Attack(tactic) => attack(tactic),
        Aim::Defend(threat) => match threat.pattern.motif() {
            Motif::Capture => phrase!("hints-stop-capture", who, name),
            Motif::Blockade => phrase!("hints-stop-tactic", who, name, motif = Motif::Squeeze),
            motif => phrase!("hints-stop-tactic", who, name, motif),
        },
        Aim::Counter(_) => phrase!("hints-counter", who, name),
        Aim::Sacrifice { pieces: given, is_winning: true } => {
            phrase!("hints-winning-sacrifice", pieces = pieces(*given))
        }
        Aim::Sacrifice { pieces: given, .. } => phrase!("hints-sacrifice", pieces = pieces(*given)),
        Aim::CutLosses(Some(_)) => phrase!("hints-let-it-go", who, name),
        Aim::CutLosses(None) => phrase!("hints-cut-losses"),
        Aim::Crown => phrase!("hints-crown"),
        Aim::Trade { is_ahead: true } => phrase!("hints-trade-when-ahead"),
        Aim::Trade { .. } => phrase!("hints-trade"),
        Aim::Threaten => phrase!("hints-threaten", who, name),
        Aim::RunForKing => phrase!("hints-run-for-king"),
        Aim::Restrict => phrase!("hints-restrict", who, name),
        Aim::Support => phrase!("hints-support"),
        Aim::Centre => phrase!("hints-centre"),
        Aim::Approach => phrase!("hints-approach"),
        &Aim::AvoidLoss(count) => phrase!("hints-avoid-loss", count, number = number(count)),
        Aim::KeepWin => phrase!("hints-keep-win"),
        Aim::KeepDraw => phrase!("hints-keep-draw"),
        Aim::Develop => phrase!("hints-develop"),
        Aim::HoldOn => phrase!("hints-hold-on"),
        Aim::Wait => phrase!("hints-wait", who, name),
    }
}

fn attack(tactic: &Tactic) -> Phrase {
    let attacker = tactic.attacker();
    let [taken, given] = [attacker, attacker.opponent()].map(|side| tactic.line.taken_by(side));
    let what = match tactic.pattern.motif() {
        Motif::Blockade if given > 0 => return phrase!("hints-blockade", pieces = pieces(given)),
        Motif::Shot => phrase!("hints-shot", taken = number(taken), given = number(given)),
        Motif::Fork => phrase!("hints-fork"),
        Motif::Breeches => phrase!("hints-breeches"),
        Motif::Squeeze | Motif::Blockade => phrase!("hints-squeeze"),
        Motif::Trap => phrase!("hints-trap"),
        Motif::Capture | Motif::Threat => phrase!("hints-threat"),
    };
    let when = (tactic.moment > 1).then(|| phrase!("hints-takes-longer"));
    Phrase::sentences([what].into_iter().chain(when))
}
