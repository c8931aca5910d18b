//! What the coach says of a move in one sentence. None of them needs notation.

use checkers_rules::SquareSet;
use checkers_words::{Phrase, phrase};

use super::case::Case;
use super::nouns::{group, number, number_of_pieces, only, pieces, rank};
use crate::judge::scale::{HOLDS, LOST};
use crate::{Claim, Motif, Proved};

/// With these chances a side has the better game.
pub(super) const EDGE: f32 = 0.6;

/// Looking back at the move.
pub(super) fn headline(case: &Case) -> Phrase {
    let Case { finding, played, .. } = case;
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    match finding.claim {
        Claim::Ballot => phrase!("verdicts-ballot"),
        Claim::Book => phrase!("verdicts-book"),
        Claim::Forced if played.start().must_capture() => phrase!("verdicts-compulsory"),
        Claim::Forced => phrase!("verdicts-only-legal"),
        Claim::Best | Claim::AsGood | Claim::Reasonable => approval(case),
        Claim::OnlyMove => phrase!("verdicts-only-good"),
        Claim::Found(motif) => {
            let Deed { pieces, taken, rank } = Deed::of(case, motif);
            phrase!("verdicts-found", who, name, other, other_name, motif, pieces, taken, rank)
        }
        Claim::Allowed(Motif::Capture) | Claim::Gift => left_to_take(case),
        Claim::Allowed(motif) => {
            let Deed { pieces, taken, rank } = Deed::of(case, motif);
            phrase!("verdicts-allowed", who, name, other, other_name, motif, pieces, taken, rank)
        }
        Claim::Missed(motif) => {
            let Deed { pieces, taken, rank } = Deed::of(case, motif);
            if played.start().must_capture() {
                phrase!(
                    "verdicts-wrong-jump",
                    who,
                    name,
                    other,
                    other_name,
                    motif,
                    pieces,
                    taken,
                    rank
                )
            } else {
                phrase!("verdicts-missed", who, name, other, other_name, motif, pieces, taken, rank)
            }
        }
        Claim::Repetition => phrase!("verdicts-repetition", who, name),
        Claim::FortyMoves => phrase!("verdicts-forty-moves", who, name),
        Claim::ThrownWin => {
            phrase!("verdicts-thrown-win", who, name, other, other_name, prospect = prospect(case))
        }
        Claim::ThrownDraw => phrase!("verdicts-thrown-draw", who, name, other, other_name),
        Claim::ForcedLoss => phrase!("verdicts-forced-loss", who, name, other, other_name),
        Claim::MissedWin => phrase!("verdicts-missed-win", who, name),
        Claim::Undefended => phrase!("verdicts-undefended", who, name),
        Claim::OutOfMoves => phrase!("verdicts-out-of-moves", who, name, other, other_name),
        Claim::LostPiece => phrase!("verdicts-lost-piece", who, name, other, other_name),
        Claim::Guard if is_guard_moved(case) => {
            phrase!("verdicts-guard-moved", who, name, other, other_name)
        }
        Claim::Guard => phrase!("verdicts-guard-drawn", who, name, other, other_name),
        Claim::Overreach => phrase!("verdicts-overreach", who, name),
        Claim::Opposition => phrase!("verdicts-opposition", who, name, other, other_name),
        Claim::MissedCramp => phrase!("verdicts-missed-cramp", who, name, other, other_name),
        Claim::MissedGuard => phrase!("verdicts-missed-guard", who, name, other, other_name),
        Claim::BackRow => phrase!("verdicts-back-row", who, name, other, other_name),
        Claim::Bridge => phrase!("verdicts-bridge", who, name, other, other_name),
        Claim::Breakthrough => phrase!("verdicts-breakthrough", who, name, other, other_name),
        Claim::Intruder => phrase!("verdicts-intruder", who, name, other, other_name),
        Claim::JumpToTheSide => phrase!("verdicts-jump-to-the-side", who, name),
        Claim::Centre => phrase!("verdicts-centre", who, name, other, other_name),
        Claim::Edge => phrase!("verdicts-edge", who, name),
        Claim::Cramp => phrase!("verdicts-cramp", who, name, other, other_name),
        Claim::TradeWhenBehind => phrase!("verdicts-trade-when-behind", who, name),
        Claim::MissedTrade => phrase!("verdicts-missed-trade", who, name),
        Claim::MissedKing => phrase!("verdicts-missed-king", who, name),
        Claim::MissedPiece => phrase!("verdicts-missed-piece", who, name),
        Claim::Unnamed => slip(case),
    }
}

/// What a bad move leads to, just after it is made, without a word of the better one.
pub(super) fn warning(case: &Case) -> Phrase {
    let Case { finding, played, .. } = case;
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    match finding.claim {
        Claim::Allowed(Motif::Capture) | Claim::Gift => {
            let prey = group(&played.positions[1], prey(case));
            if finding.played == Some(Proved::Win) {
                phrase!("verdicts-warn-jump-but-wins", other, other_name, prey)
            } else {
                phrase!("verdicts-warn-jump", other, other_name, prey)
            }
        }
        Claim::Allowed(motif) => {
            let Deed { pieces, taken, rank } = Deed::of(case, motif);
            phrase!(
                "verdicts-warn-allowed",
                who,
                name,
                other,
                other_name,
                motif,
                pieces,
                taken,
                rank
            )
        }
        Claim::Missed(_) if played.start().must_capture() => phrase!("verdicts-warn-wrong-jump"),
        Claim::Missed(motif) => {
            let Deed { pieces, taken, rank } = Deed::of(case, motif);
            phrase!(
                "verdicts-warn-missed",
                who,
                name,
                other,
                other_name,
                motif,
                pieces,
                taken,
                rank
            )
        }
        Claim::Repetition => phrase!("verdicts-warn-repetition"),
        Claim::FortyMoves => phrase!("verdicts-warn-forty-moves"),
        Claim::ThrownWin => {
            phrase!("verdicts-warn-thrown-win", other, other_name, prospect = prospect(case))
        }
        Claim::ThrownDraw => phrase!("verdicts-warn-thrown-draw", other, other_name),
        Claim::ForcedLoss => phrase!("verdicts-warn-forced-loss", other, other_name),
        Claim::MissedWin => phrase!("verdicts-warn-missed-win", who, name),
        Claim::Undefended => phrase!("verdicts-warn-undefended", who, name, other, other_name),
        Claim::OutOfMoves => phrase!("verdicts-warn-out-of-moves", who, name, other, other_name),
        Claim::LostPiece => phrase!("verdicts-warn-lost-piece", other, other_name),
        Claim::Guard if is_guard_moved(case) => phrase!("verdicts-warn-guard-moved", who, name),
        Claim::Guard => phrase!("verdicts-warn-guard-drawn", who, name, other, other_name),
        Claim::Overreach => phrase!("verdicts-warn-overreach", who, name),
        Claim::Opposition => phrase!("verdicts-warn-opposition", who, name, other, other_name),
        Claim::MissedCramp => phrase!("verdicts-warn-missed-cramp", who, name, other, other_name),
        Claim::MissedGuard => phrase!("verdicts-warn-missed-guard", who, name, other, other_name),
        Claim::BackRow | Claim::Bridge | Claim::Breakthrough => {
            phrase!("verdicts-warn-breakthrough", other, other_name)
        }
        Claim::Intruder => phrase!("verdicts-warn-intruder", who, name, other, other_name),
        Claim::JumpToTheSide => phrase!("verdicts-warn-jump-to-the-side", who, name),
        Claim::Centre => phrase!("verdicts-warn-centre", other, other_name),
        Claim::Edge => phrase!("verdicts-warn-edge", who, name),
        Claim::Cramp => phrase!("verdicts-warn-cramp", who, name, other, other_name),
        Claim::TradeWhenBehind => phrase!("verdicts-warn-trade-when-behind", other, other_name),
        Claim::MissedKing => phrase!("verdicts-warn-missed-king", who, name),
        Claim::MissedPiece => phrase!("verdicts-warn-missed-piece", who, name),
        Claim::MissedTrade => phrase!("verdicts-warn-missed-trade", who, name),
        _ => phrase!("verdicts-warn-weaker", other, other_name),
    }
}

/// What the best move would have done, as a key for `$remedy`.
pub(super) fn remedy(case: &Case) -> &'static str {
    let (finding, [best, played]) = (&case.finding, case.chances);
    match finding.best {
        Some(Proved::Win) if finding.played != Some(Proved::Win) => "win",
        Some(Proved::Draw) if finding.played != finding.best => "draw",
        _ if finding.is_best_safe => "safe",
        _ if (HOLDS..1.0 - HOLDS).contains(&best) && played < LOST => "alive",
        _ => "better",
    }
}

/// What a move did to the game, when nothing more can be said.
fn slip(case: &Case) -> Phrase {
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    let [best, played] = case.chances;
    if played < LOST && best >= LOST {
        phrase!("verdicts-gave-win", who, name, other, other_name)
    } else if played < 1.0 - EDGE && best >= 1.0 - EDGE {
        phrase!("verdicts-gave-edge", who, name, other, other_name)
    } else if played < EDGE && best >= EDGE {
        phrase!("verdicts-lost-edge", who, name)
    } else {
        phrase!("verdicts-had-stronger", who, name)
    }
}

fn is_guard_moved(case: &Case) -> bool {
    case.finding.pieces() == [case.played.moves[0].from()]
}

/// What the opponent can get once a win has been thrown away, as a key for `$prospect`.
fn prospect(case: &Case) -> &'static str {
    match case.finding.played {
        Some(Proved::Loss) => "win",
        Some(_) => "draw",
        None => "unknown",
    }
}

fn approval(Case { finding, played, .. }: &Case) -> Phrase {
    match (finding.played, finding.claim) {
        _ if played.positions[1].count_moves() == 0 => phrase!("verdicts-wins"),
        (Some(Proved::Win), _) => phrase!("verdicts-keeps-win"),
        (Some(Proved::Draw), _) => phrase!("verdicts-keeps-draw"),
        _ if finding.best == Some(Proved::Loss) => phrase!("verdicts-lost-anyway"),
        (_, Claim::Best) => phrase!("verdicts-best"),
        (_, Claim::AsGood) => phrase!("verdicts-as-good"),
        _ => phrase!("verdicts-reasonable"),
    }
}

/// What a sentence needs to say what a tactic does.
struct Deed {
    /// What a capture takes, what a shot gives up, and what any other tactic wins.
    pieces: Phrase,
    taken: Phrase,
    /// Of the piece that a trap is for.
    rank: &'static str,
}

impl Deed {
    fn of(case: &Case, motif: Motif) -> Deed {
        let (line, attacker) = (case.proof(), case.gainer());
        let (taken, given) = (line.taken_by(attacker), line.taken_by(attacker.opponent()));
        let count = match motif {
            Motif::Capture => taken,
            Motif::Shot => given,
            _ => case.finding.gain.min(taken.saturating_sub(given)).max(1),
        };
        let rank =
            case.finding.pieces().first().map_or("piece", |&at| rank(case.moment(), only(at)));
        Deed { pieces: pieces(count), taken: number_of_pieces(taken), rank }
    }
}

fn left_to_take(case: &Case) -> Phrase {
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    let (count, rank) = (prey(case).len(), rank(&case.played.positions[1], prey(case)));
    match case.played.moves[0].captured().len() {
        0 if count > 1 => phrase!(
            "verdicts-left-several",
            who,
            name,
            other,
            other_name,
            rank,
            number = number(count)
        ),
        0 => phrase!("verdicts-left-one", who, name, other, other_name, rank),
        got => {
            let (pieces, lost) = (pieces(got), number_of_pieces(case.played.taken_by(case.other)));
            phrase!("verdicts-taken-back", who, name, other, other_name, pieces, lost)
        }
    }
}

/// What the reply takes.
fn prey(case: &Case) -> SquareSet {
    case.played.moves.get(1).map(|reply| reply.captured()).unwrap_or_default()
}
