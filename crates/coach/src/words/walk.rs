//! A line of play, one captioned step at a time. The board does the pointing.

use std::ops::Range;

use checkers_rules::Square;
use checkers_words::{Phrase, phrase};

use super::captions::{self, announce, conclude, contrast, point_out, predicament};
use super::case::Case;
use super::nouns::{only, these};
use super::step::Step;
use super::verdicts::{EDGE, headline, remedy};
use super::voice::Party;
use crate::judge::scale::LOST;
use crate::tactics::variation::Variation;
use crate::{Arrow, ArrowKind, Claim, Proved};

/// How much is shown of a line that proves nothing, before the captures that follow.
const GLIMPSE: usize = 6;
/// So many moves of no interest in a row are shown as one step.
const STRETCH: usize = 3;

/// What is wrong with the move, in the position before it. Then the move and its refutation, until
/// the point is visible.
pub(super) fn what_happened(case: &Case) -> Vec<Step> {
    let (claim, moment) = (case.finding.claim, case.finding.moment);
    let verdict = verdict(case);
    if claim.is_in_best_line() {
        return vec![verdict];
    }
    let line = match claim {
        Claim::Repetition | Claim::FortyMoves | Claim::Guard => case.played.first(moment.max(1)),
        claim if claim.is_about_the_result() => case.played.settled(GLIMPSE),
        _ => case.played.clone(),
    };
    let mut steps = walk(case, &line, true);
    let last = steps.len() - 1;
    match claim {
        Claim::Repetition => steps[last].say(phrase!("captions-repetition"), []),
        Claim::FortyMoves => steps[last].say(phrase!("captions-forty-moves"), []),
        _ if conclude(case, &line, &mut steps[last]) => {}
        _ => {
            let (outlook, (who, name)) = outlook(case, case.finding.played, case.chances[1]);
            steps[last].say(phrase!("captions-outlook", who, name, outlook), []);
        }
    }
    [vec![verdict], steps].concat()
}

/// The position before the move, then the best move and what it leads to.
pub(super) fn what_was_better(case: &Case) -> Vec<Step> {
    let claim = case.finding.claim;
    let line = match claim {
        _ if claim.is_in_best_line() => case.best.clone(),
        Claim::Cramp | Claim::Opposition | Claim::Overreach | Claim::Guard | Claim::Intruder => {
            case.best.clone()
        }
        claim if claim.is_about_the_result() => case.best.settled(GLIMPSE),
        _ => case.best.settled(1),
    };
    let (before, mv) = (*line.start(), line.moves[0]);
    let mut choice = Step::new(before, None);
    let (who, name) = case.voice.party(case.mover);
    let (piece, remedy) = (these(&before, only(mv.from())), remedy(case));
    let advice = if mv.is_capture() {
        phrase!("captions-better-jump", who, name, remedy, piece)
    } else {
        phrase!("captions-better-move", who, name, remedy, piece)
    };
    choice.say(advice, [mv.from()]);
    choice.arrows.push(Arrow::new(ArrowKind::Better, mv));

    let mut steps = [vec![choice], walk(case, &line, claim.is_in_best_line())].concat();
    steps.extend(contrast(case, line.end()));
    let last = steps.len() - 1;
    if !conclude(case, &line, &mut steps[last]) {
        if case.finding.is_best_safe {
            steps[last].say(phrase!("captions-nothing-lost"), []);
        }
        let (outlook, (who, name)) = outlook(case, case.finding.best, case.chances[0]);
        let sentence = if case.chances[0] < LOST {
            phrase!("captions-outlook-even-so", who, name, outlook)
        } else {
            phrase!("captions-outlook", who, name, outlook)
        };
        steps[last].say(sentence, []);
    }
    steps
}

/// The headline, with the move drawn as a danger and the pieces that it costs lit.
fn verdict(case: &Case) -> Step {
    let (line, mv) = (&case.played, case.played.moves[0]);
    let mut step = Step::new(*line.start(), None);
    let (who, name) = case.voice.party(case.mover);
    step.caption = Phrase::sentences([phrase!("captions-arrow", who, name), headline(case)]);
    step.arrows.push(Arrow::new(ArrowKind::Threat, mv));
    step.lit = match case.finding.claim {
        Claim::Allowed(_) | Claim::Gift => line.doomed(case.mover, 0).map(Square::number).collect(),
        _ => vec![mv.from().number()],
    };
    step
}

/// What a line leads to, as a key for `$outlook`, and who stands better. `chances` are the mover's.
fn outlook(case: &Case, proved: Option<Proved>, chances: f32) -> (&'static str, Party) {
    let leader = if chances > 0.5 { case.mover } else { case.other };
    let (outlook, leader) = match (proved, chances.max(1.0 - chances)) {
        (Some(Proved::Win), _) => ("win", case.mover),
        (Some(Proved::Loss), _) => ("win", case.other),
        (Some(Proved::Draw), _) => ("draw", leader),
        (None, ..EDGE) => ("level", leader),
        (None, most) if most < 1.0 - LOST => ("better", leader),
        (None, _) => ("winning", leader),
    };
    (outlook, case.voice.party(leader))
}

/// A step for each move that matters. If the line is the finding's proof, its moment is pointed out.
fn walk(case: &Case, line: &Variation, is_proof: bool) -> Vec<Step> {
    let dull = dull_stretch(case, line, is_proof);
    let is_long_attack =
        is_proof && matches!(case.finding.claim, Claim::LostPiece | Claim::MissedPiece);
    let mut steps = Vec::new();
    for ply in (0..line.moves.len()).filter(|ply| !dull.contains(&(ply + 1)) || *ply < dull.start) {
        if is_long_attack && ply > 0 && ply == quiet_move_before(line, line.moves.len()) {
            steps.extend(predicament(case, &line.positions[ply]));
        }
        let mut step =
            Step::new(line.positions[ply + 1], Some((line.positions[ply], line.moves[ply])));
        if dull.contains(&ply) {
            step.lead_in =
                (dull.start..ply).map(|ply| (line.positions[ply], line.moves[ply])).collect();
            captions::sum_up(case, &mut step);
        } else {
            captions::describe(case, &mut step, line, ply, is_proof);
        }
        if let Some(&jump) = line.moves.get(ply + 1).filter(|next| next.is_capture()) {
            announce(case, &mut step, jump, is_proof);
        }
        let point =
            point_out(case, &step.position).filter(|_| is_proof && ply + 1 == case.finding.moment);
        steps.push(step);
        steps.extend(point);
    }
    steps
}

/// The plies between a line's first move, with its captures, and those that make its point. A
/// tactic has none: every move of it is forced.
fn dull_stretch(case: &Case, line: &Variation, is_proof: bool) -> Range<usize> {
    let (plies, moment) = (line.moves.len(), case.finding.moment.min(line.moves.len()));
    let last_quiet_move = quiet_move_before(line, plies);
    let end = match case.finding.claim {
        _ if !is_proof => plies,
        Claim::Allowed(_) | Claim::Missed(_) => 0,
        Claim::LostPiece | Claim::MissedPiece => quiet_move_before(line, last_quiet_move),
        Claim::TradeWhenBehind | Claim::MissedTrade | Claim::MissedGuard => last_quiet_move,
        claim if claim.is_about_the_result() => plies,
        Claim::Cramp | Claim::MissedCramp | Claim::Centre | Claim::Edge | Claim::Intruder => moment,
        _ => quiet_move_before(line, moment),
    };
    let stretch = line.opening(1).moves.len()..end;
    if stretch.len() >= STRETCH { stretch } else { 0..0 }
}

/// The index of the last move before index `end` that is not a capture.
fn quiet_move_before(line: &Variation, end: usize) -> usize {
    line.moves[..end].iter().rposition(|mv| !mv.is_capture()).unwrap_or(0)
}
