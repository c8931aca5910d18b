//! The finding of a note that release 0.1.0 stored as a sentence, worked out from its lines.

use checkers_rules::{Side, SquareSet};

use super::finding::{Claim, Finding};
use crate::tactics::tactic::{Motif, recognise};
use crate::tactics::variation::Variation;
use crate::{Idea, Label, MoveReview};

/// Both lines start in the position before the move, and have a move at least.
pub(crate) fn recover(review: &MoveReview, played: &Variation, best: &Variation) -> Finding {
    let plain = match review.label {
        Label::Book => Claim::Book,
        Label::Forced => Claim::Forced,
        Label::Best => Claim::AsGood,
        Label::Good => Claim::Reasonable,
        _ => Claim::Unnamed,
    };
    let found = review.idea.and_then(|idea| match plain {
        Claim::Unnamed => fault(idea, played, best),
        _ => tactic(Claim::Found, best, best, idea),
    });
    found.unwrap_or(Finding::new(plain))
}

fn fault(idea: Idea, played: &Variation, best: &Variation) -> Option<Finding> {
    let side = played.start().turn();
    let at_end = |claim, line: &Variation| Some(Finding::at(claim, line.moves.len(), []));
    let crowning = |claim, line: &Variation, side: Side| {
        line.first_crowning(side).map(|ply| Finding::at(claim, ply + 1, [line.moves[ply].to()]))
    };
    let (plies, centre) = (played.moves.len(), played.end().occupied() & SquareSet::CENTRE);
    match idea {
        Idea::ThrownWin => Some(Finding::new(Claim::ThrownWin)),
        Idea::ThrownDraw => Some(Finding::new(Claim::ThrownDraw)),
        Idea::BackRow => crowning(Claim::BackRow, played, side.opponent()),
        Idea::Breakthrough => crowning(Claim::Breakthrough, played, side.opponent()),
        Idea::MissedKing => crowning(Claim::MissedKing, best, side),
        Idea::Centre => Some(Finding::at(Claim::Centre, plies, centre)),
        Idea::Edge => Some(Finding::at(Claim::Edge, plies, [played.moves[0].to()])),
        Idea::TradeWhenBehind => at_end(Claim::TradeWhenBehind, played),
        Idea::MissedTrade => at_end(Claim::MissedTrade, best),
        Idea::Combination if played.gain(side) < 0 => at_end(Claim::LostPiece, played),
        Idea::Combination => at_end(Claim::MissedPiece, best),
        _ => tactic(Claim::Allowed, &played.after_first(), played, idea)
            .or_else(|| tactic(Claim::Missed, best, best, idea))
            .or_else(|| at_end(Claim::Gift, played).filter(|_| idea == Idea::PieceLeft)),
    }
}

/// The tactic in `attack`, which is the end of `whole`, if it is the one that `idea` names.
fn tactic(
    claim: fn(Motif) -> Claim,
    attack: &Variation,
    whole: &Variation,
    idea: Idea,
) -> Option<Finding> {
    let gain = whole.gain(attack.start().turn());
    let finding = Finding::of_tactic(claim, recognise(attack), gain);
    let is_won = gain > 0 || whole.end().count_moves() == 0;
    (is_won && finding.claim.idea(whole.start().must_capture()) == Some(idea)).then_some(finding)
}
