//! A move's review as it is shown: sentences, and what to draw beside them.

use checkers_rules::{Move, Position, Square};
use checkers_words::{Phrase, phrase};

use super::case::Case;
use super::step::Step;
use super::verdicts::{headline, remedy, warning};
use super::voice::Voice;
use super::walk::{what_happened, what_was_better};
use crate::tactics::variation::Variation;
use crate::{Arrow, ArrowKind, Claim, Label, Motif, MoveReview};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    /// One sentence, without notation.
    pub headline: Phrase,
    /// The headline, then the better move in notation.
    pub text: Phrase,
    /// To be drawn on the position after the move.
    pub arrows: Vec<Arrow>,
    /// For an inaccuracy or worse, like the fields that follow.
    pub warning: Option<Warning>,
    pub steps: Vec<Step>,
    pub better_steps: Vec<Step>,
}

/// What a move leads to, without a word of the better one. It is for the position after the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub text: Phrase,
    pub lit: Vec<u8>,
    pub arrows: Vec<Arrow>,
}

impl MoveReview {
    /// `before` is the position that the move was played in.
    pub fn explain(&self, before: &Position, voice: &Voice) -> Explanation {
        Case::new(before, self, voice)
            .map(|case| explanation(&case, self.label))
            .unwrap_or_default()
    }
}

fn explanation(case: &Case, label: Label) -> Explanation {
    let (headline, better) = (headline(case), case.best.moves[0]);
    let is_bettered = label >= Label::Inaccuracy
        || (case.finding.claim == Claim::Reasonable && case.finding.played.is_none());
    let text = if is_bettered {
        let ((who, name), remedy) = (case.voice.party(case.mover), remedy(case));
        let advice = phrase!("verdicts-remedy", who, name, remedy, better = better.to_string());
        Phrase::sentences([headline.clone(), advice])
    } else {
        headline.clone()
    };
    if label < Label::Inaccuracy {
        let plan = blow(&case.best, 0).filter(|_| matches!(case.finding.claim, Claim::Found(_)));
        let arrows = plan.map(|mv| Arrow::new(ArrowKind::Plan, mv)).into_iter().collect();
        return Explanation { headline, text, arrows, ..Explanation::default() };
    }
    let (lit, threats) = danger(case);
    let mut arrows = threats.clone();
    if case.played.positions[1].pieces(case.mover).contains(better.from()) {
        arrows.push(Arrow::new(ArrowKind::Better, better));
    }
    let lit = lit.into_iter().map(Square::number).collect();
    Explanation {
        headline,
        text,
        arrows,
        warning: Some(Warning { text: warning(case), lit, arrows: threats }),
        steps: what_happened(case),
        better_steps: what_was_better(case),
    }
}

/// What a warning shows on the board, which is never nothing. Where its words point at no piece,
/// that is the one just moved, with the reply that they speak of.
fn danger(case: &Case) -> (Vec<Square>, Vec<Arrow>) {
    let (lit, arrows) = pointed_at(case);
    if !lit.is_empty() || !arrows.is_empty() {
        return (lit, arrows);
    }
    let claim = case.finding.claim;
    let is_a_miss = claim.is_in_best_line() || claim == Claim::MissedWin;
    let is_over =
        matches!(claim, Claim::Repetition | Claim::FortyMoves) && case.finding.moment == 1;
    let reply = case.played.moves.get(1).filter(|_| !is_a_miss && !is_over);
    let arrows = reply.map(|&reply| Arrow::new(ArrowKind::Threat, reply));
    (vec![case.played.moves[0].to()], Vec::from_iter(arrows))
}

/// The pieces that the warning speaks of, and the opponent's moves that it does.
fn pointed_at(case: &Case) -> (Vec<Square>, Vec<Arrow>) {
    let (line, threat) = (&case.played, |mv| Arrow::new(ArrowKind::Threat, mv));
    let Some(&reply) = line.moves.get(1) else { return Default::default() };
    match case.finding.claim {
        Claim::Allowed(Motif::Capture) | Claim::Gift => {
            (reply.captured().collect(), vec![threat(reply)])
        }
        Claim::Allowed(Motif::Shot) => {
            let moves = [reply].into_iter().chain(blow(line, 1).filter(|&mv| mv != reply));
            (line.doomed(case.mover, 1).collect(), moves.map(threat).collect())
        }
        // A longer attack may begin far from the piece that it wins, so only its steps draw it.
        Claim::Allowed(_) if case.finding.moment <= 2 => {
            (line.doomed(case.mover, 1).collect(), vec![threat(reply)])
        }
        Claim::Allowed(_) | Claim::LostPiece => (line.doomed(case.mover, 1).collect(), Vec::new()),
        Claim::OutOfMoves | Claim::Cramp => {
            let hemmed_in = line.positions[1].pieces(case.mover) & case.moment().pieces(case.mover);
            (hemmed_in.collect(), vec![threat(reply)])
        }
        // The pieces that could have been won, which does not give the move away.
        Claim::Missed(_) | Claim::MissedPiece => {
            let is_there = |&at: &Square| line.positions[1].pieces(case.other).contains(at);
            (case.best.doomed(case.other, 0).filter(is_there).collect(), Vec::new())
        }
        Claim::TradeWhenBehind if reply.is_capture() => {
            (reply.captured().collect(), vec![threat(reply)])
        }
        Claim::Guard => (case.finding.pieces(), Vec::new()),
        Claim::Edge | Claim::Undefended | Claim::JumpToTheSide => {
            (vec![line.moves[0].to()], Vec::new())
        }
        Claim::BackRow | Claim::Bridge | Claim::Breakthrough => {
            let route = route_to_crown(line);
            let path = route.iter().map(|square| square.number()).collect();
            let arrow = Some(Arrow { kind: ArrowKind::Threat, path }).filter(|_| !route.is_empty());
            (route.into_iter().take(1).collect(), arrow.into_iter().collect())
        }
        _ => Default::default(),
    }
}

/// The last capture by the side that moves at index `first`, if its piece is in place as soon as
/// the line's first move has been made.
fn blow(line: &Variation, first: usize) -> Option<Move> {
    let ply = (first..line.moves.len()).step_by(2).rfind(|&ply| line.moves[ply].is_capture())?;
    let mv = line.moves[ply];
    let is_in_place = line.moves[..ply].iter().skip(1).all(|earlier| earlier.to() != mv.from());
    (ply > 0 && is_in_place).then_some(mv)
}

/// The squares that the man which the opponent crowns first goes through.
fn route_to_crown(line: &Variation) -> Vec<Square> {
    let Some(crowning) = line.first_crowning(line.start().turn().opponent()) else {
        return Vec::new();
    };
    let mut route = vec![line.moves[crowning].to()];
    for mv in line.moves[..=crowning].iter().rev().step_by(2) {
        if mv.to() == route[0] {
            route.splice(..1, mv.path());
        }
    }
    route
}
