//! The deeper pass: a game is gone through backwards, so that what is known of the later moves
//! informs the earlier ones, and each real drop gets longer searches.

use std::sync::atomic::AtomicBool;

use checkers_engine::{Engine, Line, Options, Score};
use checkers_rules::{Game, Move, Position, Side};

use super::finding::{Claim, Proved};
use super::one_move::{note_chances, write_up};
use crate::judge::openings::{is_ballot_move, refuted, vouched_for};
use crate::judge::scale::{HOLDS, INACCURACY, chances};
use crate::{Effort, Error, Judge, Judgement, Label, MoveReview};

/// What is learnt of the later moves stays in the engine's memory for the earlier ones.
const HASH_MIB: usize = 16;
/// The search of every position, and the longer ones that follow while a drop looks real.
const NODES: u64 = 150_000;
const LONGER: [u64; 2] = [700_000, 2_500_000];
/// What the longer searches may use in a game, for each of its plies.
const LONGER_NODES_A_PLY: u64 = 800_000;
/// A loss of winning chances that is worth a longer search.
const REAL_DROP: f32 = 0.06;

/// Revises the `quick` reviews of a game's moves. `on_progress` is told the share that is done.
pub fn review_deeply(
    options: &Options,
    game: &Game,
    quick: &[MoveReview],
    stop: &AtomicBool,
    mut on_progress: impl FnMut(f32),
) -> Result<Vec<MoveReview>, Error> {
    let mut engine = Engine::new(Options { hash_mib: HASH_MIB, ..options.clone() });
    let mut reviews = quick.to_vec();
    let judge = &mut Judge::new(&mut engine, game, Effort::USUAL, stop);
    let budget = LONGER_NODES_A_PLY * quick.len() as u64;
    let is_lost = |&side: &Side| reviews.last().is_some_and(|last| last.after_for(side) < HOLDS);
    let loser = [Side::Red, Side::White].into_iter().find(is_lost);
    let mut pass = Pass { later: None, budget, loser };
    for (done, review) in reviews.iter_mut().rev().enumerate() {
        let Some(mv) = judge.game.undo() else { break };
        if !is_ballot_move(&judge.game, mv) {
            pass.revise(judge, review, mv)?;
        }
        review.is_provisional = false;
        on_progress((done + 1) as f32 / quick.len() as f32);
    }
    Ok(reviews)
}

struct Pass {
    /// What is known of the next move in the game.
    later: Option<Judgement>,
    /// The nodes left for longer searches.
    budget: u64,
    /// The side that is lost from here to the end of the game.
    loser: Option<Side>,
}

impl Pass {
    fn revise(
        &mut self,
        judge: &mut Judge,
        review: &mut MoveReview,
        mv: Move,
    ) -> Result<(), Error> {
        let later = self.later.take().filter(|_| !review.is_proved());
        let judgement = self.compare(judge, review, mv, later.as_ref())?;
        let is_fatal = self.is_fatal(&judgement);
        let is_upheld = is_beyond_doubt(review) && judgement.label == review.label;
        if !review.is_proved() && !is_upheld {
            rewrite(judge, review, judgement.clone(), is_fatal)?;
        }
        self.later = Some(judgement);
        Ok(())
    }

    fn compare(
        &mut self,
        judge: &mut Judge,
        quick: &MoveReview,
        mv: Move,
        later: Option<&Judgement>,
    ) -> Result<Judgement, Error> {
        let before = judge.position();
        let others = others_than(mv, &before);
        let played = match later {
            Some(later) => refuted(&before, preceded(mv, &later.best)),
            None => judge.line_of(mv, NODES)?,
        };
        if others.is_empty() {
            return judge.compare(played.clone(), played);
        }
        let against_the_rest = |judge: &mut Judge, played: Line, nodes| {
            let rival = vouched_for(&before, refuted(&before, judge.strongest(&others, nodes)?));
            judge.compare(played, rival)
        };
        let mut judgement = against_the_rest(judge, played, NODES)?;
        // The quick pass looked further than that before it found a fault.
        let mut drop = judgement.loss().max(quick.loss);
        for nodes in LONGER {
            if is_beyond_doubt(quick) || drop < REAL_DROP || self.budget < 2 * nodes {
                break;
            }
            self.budget -= 2 * nodes;
            let played = judge.line_of(mv, nodes)?;
            // The game itself may have shown a refutation that is out of this search's sight.
            let shown = later.map(|later| preceded(mv, &later.played));
            let played = shown.filter(|shown| shown.score < played.score).unwrap_or(played);
            judgement = against_the_rest(judge, played, nodes)?;
            drop = judgement.loss();
        }
        Ok(judgement)
    }

    /// Whether this is the move that turned a position that holds into one that stays lost.
    fn is_fatal(&mut self, judgement: &Judgement) -> bool {
        let holds = chances(judgement.best.score) >= HOLDS;
        let is_losers = self.loser == Some(judgement.before.turn());
        if is_losers && holds && judgement.loss() >= INACCURACY {
            self.loser = None;
            return true;
        }
        if is_losers && chances(judgement.played.score) >= HOLDS + INACCURACY {
            self.loser = None;
        }
        false
    }
}

/// Writes the note anew, unless what it says still stands.
fn rewrite(
    judge: &mut Judge,
    review: &mut MoveReview,
    mut judgement: Judgement,
    is_fatal: bool,
) -> Result<(), Error> {
    judgement.label = judgement.label.max(if is_fatal { Label::Mistake } else { Label::Book });
    let is_same_advice = review.best == judgement.best.moves[0].to_string();
    let is_still_sound = judgement.label.max(review.label) <= Label::Good;
    let is_still_cheap = !review.label.is_error() && judgement.loss().max(review.loss) < INACCURACY;
    let was_winning = review.finding.played == Some(Proved::Win);
    if is_still_sound
        || is_still_cheap
        || was_winning
        || (judgement.label == review.label && is_same_advice && has_tactic(review))
    {
        note_chances(review, &judgement);
        return Ok(());
    }
    if judgement.label >= Label::Inaccuracy {
        let others = others_than(judgement.played.moves[0], &judgement.before);
        judgement.best = judge.teachable(judgement.best, &others)?;
    }
    *review = write_up(judge, judgement)?;
    Ok(())
}

/// A blunder that a short tactic punishes, or a move whose cost is proved.
fn is_beyond_doubt(review: &MoveReview) -> bool {
    review.is_proved() || (review.label == Label::Blunder && has_tactic(review))
}

fn others_than(mv: Move, position: &Position) -> Vec<Move> {
    position.legal_moves().iter().copied().filter(|&other| other != mv).collect()
}

fn has_tactic(review: &MoveReview) -> bool {
    matches!(review.finding.claim, Claim::Allowed(_) | Claim::Missed(_))
}

/// The line that `mv` begins, when `rest` answers it.
fn preceded(mv: Move, rest: &Line) -> Line {
    const LONGEST: usize = 30;
    let score = match -rest.score {
        Score::Win { plies } => Score::Win { plies: plies.saturating_add(1) },
        Score::Loss { plies } => Score::Loss { plies: plies.saturating_add(1) },
        // Only a position in the tables is a proved draw, and this one may be outside them.
        Score::TableDraw => Score::Estimate(0),
        score => score,
    };
    Line {
        score,
        moves: [mv].into_iter().chain(rest.moves.iter().copied()).take(LONGEST).collect(),
    }
}
