//! Finding out why a move is worse than the best one.

use checkers_engine::Score;
use checkers_rules::{Move, Outcome};

use super::finding::{Claim, Fault, Finding};
use super::strategy;
use crate::judge::judgement::SHOWN_PLIES;
use crate::judge::scale::{self, is_proved_win};
use crate::tactics::forcing::{Attack, LONG_SCOPES, SHORT_SCOPES, Scope, scope};
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::Variation;
use crate::{Error, Judge, Judgement};

/// A tactic explains a move only if it accounts for this much of what the move cost.
const EXPLAINED_SHARE: f32 = 0.6;

impl Judgement {
    /// The simplest true account of what is wrong with the move played.
    pub(super) fn fault(&self, judge: &mut Judge) -> Result<Fault, Error> {
        let lines = (self.replay(&self.played), self.replay(&self.best));
        let shown = |claim| Fault::new(Finding::new(claim), lines.0.settled(SHOWN_PLIES));
        if let Some(fault) = self.draw_by_rule(judge)? {
            return Ok(fault);
        }
        if let Some(fault) = self.tactical_fault(judge, &SHORT_SCOPES)? {
            return Ok(fault);
        }
        if self.is_a_gift() && self.loss() < scale::INACCURACY {
            return Ok(self.gift());
        }
        if let Some(fault) = strategy::lost_opposition(&lines.0, &lines.1) {
            return Ok(fault);
        }
        let (best, played) = (self.best.score, self.played.score);
        if played.is_proved() && !is_proved_win(played) && is_proved_win(best) {
            return Ok(shown(Claim::ThrownWin));
        } else if is_proved_win(-played) && best == Score::TableDraw {
            return Ok(shown(Claim::ThrownDraw));
        }
        if let Some(fault) = self.tactical_fault(judge, &LONG_SCOPES)? {
            return Ok(fault);
        }
        if let Some(fault) = strategy::weakness(&lines.0, &lines.1) {
            return Ok(fault);
        }
        let mut longer = [self.played.clone(), self.best.clone()];
        let mut extended = |plies: usize| {
            longer.iter_mut().try_for_each(|line| judge.extend(line, plies + 2))?;
            Ok::<_, Error>(longer.each_ref().map(|line| self.replay(line)))
        };
        let [played, best] = extended(strategy::DISTANT)?;
        if let Some(fault) = strategy::distant_weakness(&played, &best) {
            return Ok(fault);
        }
        let claim = self.last_resort();
        if claim == Claim::Unnamed && self.label.is_error() {
            let [played, best] = extended(strategy::REMOTE)?;
            return Ok(strategy::remote_weakness(&played, &best).unwrap_or_else(|| shown(claim)));
        }
        Ok(shown(claim))
    }

    /// Where no pattern shows, a result that is proved for one of the two moves is still a reason.
    fn last_resort(&self) -> Claim {
        let (best, played) = (self.best.score, self.played.score);
        if is_proved_win(-played) && scale::chances(best) >= scale::HOLDS {
            Claim::ForcedLoss
        } else if is_proved_win(best) && !is_proved_win(played) {
            Claim::MissedWin
        } else {
            Claim::Unnamed
        }
    }

    fn gift(&self) -> Fault {
        let mv = self.played.moves[0];
        let moves = [vec![mv], self.before.play_unchecked(mv).exchange()].concat();
        Fault::at_end(Claim::Gift, Variation::new(&self.before, &moves), [])
    }

    /// The draw that the move played makes, or lets the opponent make with the reply.
    fn draw_by_rule(&self, judge: &mut Judge) -> Result<Option<Fault>, Error> {
        let (mv, replies) =
            (self.played.moves[0], self.replay(&self.played).positions[1].legal_moves());
        let lines = [vec![mv]].into_iter().chain(replies.iter().map(|&reply| vec![mv, reply]));
        for moves in lines.filter(|_| self.played.score.points() == 0) {
            let claim = match judge.outcome_after(&moves)? {
                Some(Outcome::Repetition) => Claim::Repetition,
                Some(Outcome::FortyMoves) => Claim::FortyMoves,
                _ => continue,
            };
            // A refutation always starts with a reply, even one that would never be played.
            let line = if moves.len() == 1 { &self.played.moves } else { &moves };
            let line = Variation::new(&self.before, line).first(2);
            return Ok(Some(Fault::new(Finding::at(claim, moves.len(), []), line)));
        }
        Ok(None)
    }

    /// Whether the best move loses neither a piece nor the game, as far as can be seen.
    pub(super) fn best_is_safe(&self) -> bool {
        scale::chances(self.best.score) > 0.5 - scale::MISTAKE
            && self.replay(&self.best).opening(SHOWN_PLIES).gain(self.before.turn()) >= 0
            && !Attack::against(&self.before, self.best.moves[0], scope(1, 6)).gets_ahead()
            && self.cost(self.best.moves[0], scope(2, 2)) == 0
    }

    /// The pieces that the opponent is sure to win after a move.
    fn cost(&self, mv: Move, scope: Scope) -> i32 {
        Attack::against(&self.before, mv, scope).sure_gain()
    }

    fn tactical_fault(&self, judge: &mut Judge, scopes: &[Scope]) -> Result<Option<Fault>, Error> {
        for &scope in scopes {
            if let Some(tactic) = self.allowed(judge, scope)? {
                let finding = Finding::of_tactic(
                    Claim::Allowed,
                    (tactic.moment, tactic.pattern),
                    tactic.gain,
                );
                let moves = [&self.played.moves[..1], &tactic.line.moves].concat();
                return Ok(Some(Fault::new(finding, Variation::new(&self.before, &moves))));
            }
            if let Some(tactic) = self.missed(judge, scope)? {
                let finding =
                    Finding::of_tactic(Claim::Missed, (tactic.moment, tactic.pattern), tactic.gain);
                return Ok(Some(Fault::new(finding, tactic.line)));
            }
        }
        Ok(None)
    }

    fn allowed(&self, judge: &mut Judge, scope: Scope) -> Result<Option<Tactic>, Error> {
        let (played, expected) = (self.played.moves[0], &self.played.moves[1..]);
        // The engine may prefer a slow win to a plain one, so short attacks may begin otherwise.
        let replies = self.before.play_unchecked(played).legal_moves();
        let others = replies.chunks(1).filter(|reply| !expected.starts_with(reply));
        let is_short = scope.free_moves <= 2;
        let guides = std::iter::once(expected).chain(others.filter(|_| is_short));
        for guide in guides {
            let Some(tactic) = Tactic::against(&self.before, played, guide, scope) else {
                continue;
            };
            if tactic.gain <= self.cost(self.best.moves[0], tactic.scope) {
                continue;
            }
            let line = [&[played], &tactic.line.moves[..]].concat();
            if !strategy::costs_more(&Variation::new(&self.before, &line), &self.replay(&self.best))
            {
                continue;
            }
            let still_hurts =
                |score| scale::loss(self.best.score, score) >= self.loss() * EXPLAINED_SHARE;
            if judge.agrees(&line[..2], &self.played, still_hurts)?
                && judge.agrees(&line, &self.played, still_hurts)?
            {
                return Ok(Some(tactic));
            }
        }
        Ok(None)
    }

    fn missed(&self, judge: &mut Judge, scope: Scope) -> Result<Option<Tactic>, Error> {
        let Some(tactic) = Tactic::starting(&self.before, &self.best.moves, scope) else {
            return Ok(None);
        };
        let (side, played) = (self.before.turn(), self.played.moves[0]);
        let kept = Attack::new(&self.before, scope).play(played).map_or(0, |a| a.sure_gain());
        // A capture that is won back only later has still been made.
        let kept = kept.max(self.replay(&self.played).opening(1).gain(side));
        let still_better =
            |score| scale::loss(score, self.played.score) >= self.loss() * EXPLAINED_SHARE;
        let gets_less =
            self.replay(&self.played).opening(SHOWN_PLIES).gain(side) < tactic.line.gain(side);
        let is_missed = tactic.gain > kept
            && (gets_less || tactic.line.is_a_finish())
            && judge.agrees(&tactic.line.moves, &self.best, still_better)?;
        Ok(is_missed.then_some(tactic))
    }
}
