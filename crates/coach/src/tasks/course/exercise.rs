//! An exercise: a position and a goal. Moves are judged by the goal, not against a stored answer.

use std::sync::atomic::AtomicBool;

use checkers_endgames::Tables;
use checkers_engine::Engine;
use checkers_rules::{Game, Move, MoveError, Position, Square};
use checkers_words::{Language, Phrase};
use serde::Deserialize;

use super::attack;
use super::habit::Habit;
use super::race::Target;
use crate::drills::{self, Drill, Finish};
use crate::tasks::cost;
use crate::{Error, Pointer, Task, Verdict};

/// The characters of English that a phone shows without scrolling.
pub(super) const LONGEST_TEXT: usize = 160;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) start: Position,
    pub(super) ask: Phrase,
    /// The pieces and squares that `ask` speaks of.
    pub(super) lit: Vec<Square>,
    pub(super) goal: Goal,
    /// How many of the player's moves a target may take, or a result must be kept for.
    pub(super) moves: usize,
    /// One solution. It supplies the hint and the reply for as long as the game follows it.
    pub(super) line: Vec<Move>,
    pub(super) tip: Option<Phrase>,
    pub(super) done: Phrase,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Goal {
    WinAPiece,
    WinTheEnding,
    /// Keep a won ending until pieces come off.
    Simplify,
    /// Keep a won ending until a capture leaves the player a piece up.
    Convert,
    KeepTheWin,
    Hold,
    #[serde(untagged)]
    Target(Target),
    #[serde(untagged)]
    Habit(Habit),
}

/// How a goal is checked.
enum Check<'a> {
    Attack,
    Drill(Drill),
    Race(&'a Target),
    Habit(Habit),
}

impl Exercise {
    fn check(&self) -> Check<'_> {
        let drill = |goal, finish| Check::Drill(Drill::until(self.start, goal, finish));
        match &self.goal {
            Goal::WinAPiece => Check::Attack,
            Goal::WinTheEnding => drill(drills::Goal::Win, Finish::GameOver),
            Goal::Simplify => drill(drills::Goal::Win, Finish::Capture),
            Goal::Convert => drill(drills::Goal::Win, Finish::Settled),
            Goal::KeepTheWin => drill(drills::Goal::Win, Finish::Moves(self.moves)),
            Goal::Hold => drill(drills::Goal::Hold, Finish::Moves(self.moves)),
            Goal::Target(target) => Check::Race(target),
            Goal::Habit(habit) => Check::Habit(*habit),
        }
    }

    /// The rest of the written solution, if the game has followed it.
    fn guide(&self, game: &Game) -> &[Move] {
        self.line.strip_prefix(game.moves()).unwrap_or_default()
    }

    fn moves_left(&self, game: &Game) -> usize {
        self.moves.saturating_sub(game.moves().len() / 2)
    }
}

impl Task for Exercise {
    fn start(&self) -> Position {
        self.start
    }

    fn instruction(&self) -> Phrase {
        self.ask.clone()
    }

    fn is_played_out(&self) -> bool {
        matches!(self.check(), Check::Drill(_))
    }

    fn tally(&self, tables: &Tables, game: &Game) -> Option<Phrase> {
        if let Check::Drill(drill) = self.check() { drill.tally(tables, game) } else { None }
    }

    /// An empty square stays lit, but a piece may have left its square after the first move.
    fn pointer(&self, game: &Game) -> Pointer {
        let stays = |at: &&Square| game.moves().is_empty() || self.start.piece_at(**at).is_none();
        let lit = self.lit.iter().filter(stays).map(|square| square.number()).collect();
        Pointer { lit, arrows: Vec::new() }
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        let mut after = game.clone();
        after.play(mv)?;
        let (before, guide) = (game.position(), self.guide(&after));
        let mut verdict = match self.check() {
            Check::Attack => attack::judge(engine, &after, guide, stop)?,
            Check::Drill(drill) => drill.judge(engine, game, mv, stop)?,
            Check::Race(target) => target.judge(before, mv, self.moves_left(game), guide),
            Check::Habit(habit) => habit.judge(before, mv),
        };
        // Whatever else a wrong move fails to do, its cost is what the player should hear of.
        if let (Verdict::Wrong { .. }, Check::Race(_) | Check::Attack) = (&verdict, self.check())
            && let Some((text, refutation)) = cost::of(&engine.tables(), before, mv)
        {
            verdict = Verdict::Wrong { text, refutation };
        }
        match (&mut verdict, &self.tip) {
            (Verdict::Solved { text, .. }, _) => text.clone_from(&self.done),
            // A tip is about the starting position.
            (Verdict::Wrong { text, .. }, Some(tip)) if game.moves().is_empty() => {
                let both = Phrase::sentences([text.clone(), tip.clone()]);
                // English is the measure, so that every language gives the same tips.
                if Language::english().say(&both).len() <= LONGEST_TEXT {
                    *text = both;
                }
            }
            _ => {}
        }
        Ok(verdict)
    }

    fn answer(&self, engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Move, Error> {
        let found = match (self.guide(game).first(), self.check()) {
            (Some(&written), _) => Some(written),
            (None, Check::Attack) => attack::answer(game),
            (None, Check::Drill(drill)) => Some(drill.answer(engine, game, stop)?),
            (None, Check::Race(target)) => {
                target.quickest(game.position(), self.moves_left(game)).map(|(_, mv)| mv)
            }
            (None, Check::Habit(_)) => None,
        };
        found.ok_or(MoveError::GameOver.into())
    }
}
