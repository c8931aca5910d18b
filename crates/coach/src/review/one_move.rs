//! The review of one move: the judge's verdict, then why.

use std::sync::atomic::AtomicBool;

use checkers_engine::{Engine, Line, Score};
use checkers_rules::{Game, Move, Side};

use super::finding::{Claim, Fault, Finding, Proved};
use super::record::written;
use crate::judge::judgement::SHOWN_PLIES;
use crate::judge::openings::sound_moves;
use crate::judge::scale::{self, MISTAKE};
use crate::judge::searches::Precedent;
use crate::tactics::tactic::Pattern;
use crate::{Effort, Error, Judge, Judgement, Label, MoveReview};

/// Reviews `mv`, played in the last position of `game`, at the usual effort.
pub fn review_move(
    engine: &mut Engine,
    game: &Game,
    mv: Move,
    stop: &AtomicBool,
) -> Result<MoveReview, Error> {
    Judge::new(engine, game, Effort::USUAL, stop).review(mv)
}

impl Judge<'_> {
    /// What `mv` does to the result, and why.
    pub fn review(&mut self, mv: Move) -> Result<MoveReview, Error> {
        let judgement = self.weigh(mv)?;
        write_up(self, judgement)
    }

    /// The same where a move has been reviewed already. No shallower answer replaces that `note`.
    pub fn review_beside(&mut self, note: &MoveReview, mv: Move) -> Result<MoveReview, Error> {
        if mv.to_string() == note.played {
            return Ok(note.clone());
        }
        self.heed(note);
        self.review(mv)
    }

    /// Takes the best move from a note of the deeper pass. A quick note has nothing to add.
    pub fn heed(&mut self, note: &MoveReview) {
        if note.is_final()
            && let Ok(best) = self.position().parse_move(&note.best)
        {
            self.follow(Precedent { best, worth: note.finding.best.map(Proved::score) });
        }
    }
}

/// Finds out why a move deserves its label.
pub(super) fn write_up(judge: &mut Judge, mut judgement: Judgement) -> Result<MoveReview, Error> {
    judge.complete(&mut judgement.best)?;
    let mut review = MoveReview {
        ply: judge.game.moves().len() + 1,
        side: judgement.before.turn(),
        played: judgement.played.moves[0].to_string(),
        label: judgement.label,
        chances_before: 0.0,
        chances_after: 0.0,
        loss: 0.0,
        best: judgement.best.moves[0].to_string(),
        best_line: written(&judgement.replay(&judgement.best).settled(SHOWN_PLIES).moves),
        refutation: Vec::new(),
        idea: None,
        finding: Finding::default(),
        is_provisional: true,
    };
    note_chances(&mut review, &judgement);
    let finding = if judgement.label >= Label::Inaccuracy {
        criticise(&mut review, &judgement, judge)?
    } else {
        praise(&mut review, &judgement, judge)?
    };
    let [played, best] = [judgement.played.score, judgement.best.score].map(Proved::by);
    review.idea = finding.claim.idea(judgement.before.must_capture());
    let best = if review.best == review.played { played } else { best };
    review.finding = Finding { played, best, ..finding };
    Ok(review)
}

pub(super) fn note_chances(review: &mut MoveReview, judgement: &Judgement) {
    let for_red = |score: Score| if review.side == Side::Red { score } else { -score };
    review.chances_before = rounded(scale::chances(for_red(judgement.best.score)));
    review.chances_after = rounded(scale::chances(for_red(judgement.played.score)));
    review.loss = rounded(judgement.loss());
}

fn criticise(
    review: &mut MoveReview,
    judgement: &Judgement,
    judge: &mut Judge,
) -> Result<Finding, Error> {
    let Fault { finding, proof, contrast } = judgement.fault(judge)?;
    let (played, best) = if finding.claim.is_in_best_line() {
        let played = judgement.replay(&judgement.played).opening(SHOWN_PLIES);
        (contrast.unwrap_or(played), Some(proof))
    } else {
        (proof, contrast)
    };
    if let Some(best) = best {
        review.best_line = written(&best.moves);
    }
    // A refutation starts with the reply, even if the move alone shows what is wrong.
    let reply = &judgement.played.moves[..judgement.played.moves.len().min(2)];
    review.refutation = written(&(if played.moves.len() > 1 { &played.moves } else { reply })[1..]);
    let is_best_safe =
        matches!(finding.claim, Claim::Allowed(_) | Claim::Gift) && judgement.best_is_safe();
    Ok(Finding { is_best_safe, ..finding })
}

fn praise(
    review: &mut MoveReview,
    judgement: &Judgement,
    judge: &mut Judge,
) -> Result<Finding, Error> {
    let Judgement { before, played, .. } = judgement;
    let plain = match review.label {
        Label::Book if sound_moves(before).contains(&played.moves[0]) => Claim::Book,
        Label::Book => Claim::Ballot,
        Label::Forced => Claim::Forced,
        Label::Best if review.best == review.played => Claim::Best,
        Label::Best => Claim::AsGood,
        _ => Claim::Reasonable,
    };
    if before.must_capture() || review.label < Label::Best {
        return Ok(Finding::new(plain));
    }
    if let Some(tactic) = judge.tactic_in(played)?.filter(|t| t.pattern != Pattern::Capture) {
        (review.label, review.best) = (Label::Best, review.played.clone());
        review.best_line = written(&tactic.line.moves);
        return Ok(Finding::of_tactic(Claim::Found, (tactic.moment, tactic.pattern), tactic.gain));
    }
    let is_only_move = plain == Claim::Best && is_only_move(judge, played)?;
    Ok(Finding::new(if is_only_move { Claim::OnlyMove } else { plain }))
}

/// Whether every other move is at least a mistake.
fn is_only_move(judge: &mut Judge, line: &Line) -> Result<bool, Error> {
    let mut others = judge.position().legal_moves().to_vec();
    others.retain(|&mv| mv != line.moves[0]);
    for nodes in [judge.effort.nodes / 8, judge.effort.nodes * 2] {
        if scale::loss(line.score, judge.best_of(&others, nodes)?.score) < MISTAKE * 1.3 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn rounded(chances: f32) -> f32 {
    (chances * 1000.0).round() / 1000.0
}
