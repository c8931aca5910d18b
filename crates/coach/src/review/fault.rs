//! Finding out why a move is worse than the best one.

use checkers_engine::{Line, Score};
use checkers_rules::{Move, Outcome, Position};

use super::analyst::Analyst;
use super::scale::{self, is_proved_win};
use super::strategy::{self, Weakness};
use crate::tactics::forcing::{Attack, Scope, scope};
use crate::tactics::tactic::{Pattern, Tactic};
use crate::tactics::variation::Variation;
use crate::{Error, Idea};

/// How much of the engine's line is shown when nothing in it is pointed out.
pub(crate) const SHOWN_PLIES: usize = 8;

/// A tactic explains a move only if it accounts for this much of what the move cost.
const EXPLAINED_SHARE: f32 = 0.6;

/// The move played and the best move, each with its line.
pub(crate) struct Comparison {
    pub before: Position,
    pub played: Line,
    pub best: Line,
}

pub(crate) enum Fault {
    /// The opponent now has this.
    Allowed(Tactic),
    /// The best move began this.
    Missed(Tactic),
    /// The move ends the game in a draw.
    Drawn(Outcome),
    /// A proved win has become a proved draw or loss.
    ThrownWin,
    /// A proved draw has become a proved loss.
    ThrownDraw,
    /// With the line, from the move played, that shows it.
    Weakness(Weakness, Variation),
    Unnamed,
}

impl Fault {
    pub fn idea(&self) -> Option<Idea> {
        Some(match self {
            Fault::Allowed(tactic) => tactic.idea(),
            Fault::Missed(tactic) if tactic.line.start().must_capture() => Idea::WrongCapture,
            Fault::Missed(tactic) if tactic.pattern == Pattern::Shot => Idea::MissedShot,
            Fault::Missed(tactic) => tactic.idea(),
            Fault::ThrownWin => Idea::ThrownWin,
            Fault::ThrownDraw => Idea::ThrownDraw,
            Fault::Weakness(weakness, _) => weakness.idea(),
            Fault::Drawn(_) | Fault::Unnamed => return None,
        })
    }
}

impl Comparison {
    pub fn loss(&self) -> f32 {
        scale::loss(self.best.score, self.played.score)
    }

    pub fn replay(&self, line: &Line) -> Variation {
        Variation::new(&self.before, &line.moves)
    }

    /// The simplest true account of what is wrong with the move played.
    pub fn fault(&self, analyst: &mut Analyst) -> Result<Fault, Error> {
        let outcome = analyst.outcome_after(self.played.moves[0])?;
        if let Some(draw) = outcome.filter(|outcome| outcome.winner().is_none())
            && self.played.score.points() == 0
        {
            return Ok(Fault::Drawn(draw));
        }
        if let Some(fault) = self.tactical_fault(analyst, &Scope::SHORT)? {
            return Ok(fault);
        }
        let (best, played) = (self.best.score, self.played.score);
        if played.is_proved() && !is_proved_win(played) && is_proved_win(best) {
            return Ok(Fault::ThrownWin);
        } else if is_proved_win(-played) && best == Score::TableDraw {
            return Ok(Fault::ThrownDraw);
        }
        if let Some(fault) = self.tactical_fault(analyst, &Scope::LONG)? {
            return Ok(fault);
        }
        let found = strategy::weakness(&self.replay(&self.played), &self.replay(&self.best));
        Ok(found.map_or(Fault::Unnamed, |(weakness, line)| Fault::Weakness(weakness, line)))
    }

    /// Whether the move played gives up more to a plain shot than the best move does.
    pub fn drops_a_piece(&self) -> bool {
        let cost = |line: &Line| self.cost(line.moves[0], scope(0, 1));
        let is_lost_for_good =
            self.replay(&self.played).opening(SHOWN_PLIES).gain(self.before.turn()) < 0;
        cost(&self.played) > cost(&self.best) && is_lost_for_good
    }

    /// Whether the best move loses neither a piece nor the game, as far as can be seen.
    pub fn best_is_safe(&self) -> bool {
        scale::chances(self.best.score) > 0.5 - scale::MISTAKE
            && self.replay(&self.best).opening(SHOWN_PLIES).gain(self.before.turn()) >= 0
            && !Attack::against(&self.before, self.best.moves[0], scope(1, 6)).gets_ahead()
            && self.cost(self.best.moves[0], scope(2, 2)) == 0
    }

    /// The pieces that the opponent is sure to win after a move.
    fn cost(&self, mv: Move, scope: Scope) -> i32 {
        Attack::against(&self.before, mv, scope).sure_gain()
    }

    fn tactical_fault(
        &self,
        analyst: &mut Analyst,
        scopes: &[Scope],
    ) -> Result<Option<Fault>, Error> {
        for &scope in scopes {
            if let Some(tactic) = self.allowed(analyst, scope)? {
                return Ok(Some(Fault::Allowed(tactic)));
            }
            if let Some(tactic) = self.missed(analyst, scope)? {
                return Ok(Some(Fault::Missed(tactic)));
            }
        }
        Ok(None)
    }

    fn allowed(&self, analyst: &mut Analyst, scope: Scope) -> Result<Option<Tactic>, Error> {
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
            let still_hurts =
                |score| scale::loss(self.best.score, score) >= self.loss() * EXPLAINED_SHARE;
            if analyst.agrees(&line[..2], &self.played, still_hurts)?
                && analyst.agrees(&line, &self.played, still_hurts)?
            {
                return Ok(Some(tactic));
            }
        }
        Ok(None)
    }

    fn missed(&self, analyst: &mut Analyst, scope: Scope) -> Result<Option<Tactic>, Error> {
        let Some(tactic) = Tactic::starting(&self.before, &self.best.moves, scope) else {
            return Ok(None);
        };
        let (side, played) = (self.before.turn(), self.played.moves[0]);
        let kept = Attack::new(&self.before, scope).play(played).map_or(0, |a| a.sure_gain());
        // A capture that is won back only later has still been made.
        let kept = kept.max(self.replay(&self.played).opening(1).gain(side));
        let still_better =
            |score| scale::loss(score, self.played.score) >= self.loss() * EXPLAINED_SHARE;
        let is_missed =
            tactic.gain > kept && analyst.agrees(&tactic.line.moves, &self.best, still_better)?;
        Ok(is_missed.then_some(tactic))
    }
}
