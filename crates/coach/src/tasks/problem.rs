//! A problem from a book: what it really asks, once the printed result and line are checked.

use std::sync::atomic::AtomicBool;

use checkers_endgames::Value;
use checkers_engine::{Engine, Score};
use checkers_pdn::{GameResult, GameTree};
use checkers_rules::{Game, Move, Position, Side};
use checkers_words::{Phrase, phrase};

use crate::drills::{Drill, Goal};
use crate::words::side_key;
use crate::{Effort, Error, Judge, Task, Verdict};

/// With more pieces than this, a set-up position is an opening: a handicap, or eleven men each.
const MOST_PIECES: u32 = 21;
/// Without a proof, a printed win is believed from this lead, and a printed draw up to it.
const CONVINCING_POINTS: i32 = 120;

#[derive(Clone, Debug)]
pub struct Problem {
    /// Where the side to move is the one that loses, its best defence, which is played for it.
    pub defence: Option<Move>,
    pub goal: Goal,
    /// A sentence on a printed result that is wrong. It gives no move away.
    pub correction: Option<Phrase>,
    /// A sentence on a printed line that goes wrong.
    pub flaw: Option<Phrase>,
}

/// Why a problem cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{}", self.reason())]
pub enum SetAside {
    Over,
    NoTask,
    UnconfirmedWin,
    UnconfirmedDraw,
}

impl SetAside {
    pub fn reason(self) -> Phrase {
        match self {
            SetAside::Over => phrase!("tasks-problem-over"),
            SetAside::NoTask => phrase!("tasks-problem-no-task"),
            SetAside::UnconfirmedWin => phrase!("tasks-problem-unconfirmed-win"),
            SetAside::UnconfirmedDraw => phrase!("tasks-problem-unconfirmed-draw"),
        }
    }
}

/// Whether a game that starts here is a problem.
pub fn is_problem(start: &Position) -> bool {
    start.occupied().len() <= MOST_PIECES
}

impl Problem {
    pub fn set(
        engine: &mut Engine,
        tree: &GameTree,
        stop: &AtomicBool,
    ) -> Result<Result<Problem, SetAside>, Error> {
        let (start, mover) = (Game::new(*tree.start()), tree.start().turn());
        if start.outcome().is_some() || tree.start().pieces(mover.opponent()).is_empty() {
            return Ok(Err(SetAside::Over));
        }
        let printed = printed_value(tree.result(), mover);
        let effort = Effort::DEEP.expecting_a_win(printed.is_some_and(|it| it != Value::Draw));
        let judge = &mut Judge::new(engine, &start, effort, stop);
        let best = judge.best()?;
        let winner = if printed == Some(Value::Win) { mover } else { mover.opponent() };
        let value = match (believed(printed, best.score), printed) {
            (Ok(value), _) => value,
            (Err(SetAside::UnconfirmedWin), Some(value))
                if judge.is_won_in_play(&best, winner)? =>
            {
                value
            }
            (Err(reason), _) => return Ok(Err(reason)),
        };
        let defence = (value == Value::Loss).then_some(best.moves[0]);
        let goal = if value == Value::Draw { Goal::Hold } else { Goal::Win };
        let correction = printed.and_then(|printed| correction(printed, value, mover));
        let flaw = match correction {
            None => {
                first_flaw(engine, &tree.to_game(), usize::from(defence.is_some()), goal, stop)?
            }
            Some(_) => None,
        };
        Ok(Ok(Problem { defence, goal, correction, flaw }))
    }
}

/// What a printed result says of the side to move.
pub fn printed_value(result: GameResult, mover: Side) -> Option<Value> {
    match result {
        GameResult::Unknown | GameResult::BothForfeit => None,
        GameResult::Draw => Some(Value::Draw),
        _ if result == GameResult::from_winner(Some(mover)) => Some(Value::Win),
        _ => Some(Value::Loss),
    }
}

/// A proof overrules the book. An opinion can only agree with it, or set the problem aside.
fn believed(printed: Option<Value>, score: Score) -> Result<Value, SetAside> {
    let found = match score.points() {
        CONVINCING_POINTS.. => Value::Win,
        points if points <= -CONVINCING_POINTS => Value::Loss,
        _ => Value::Draw,
    };
    match printed {
        _ if score.is_proved() || printed == Some(found) => Ok(found),
        None if found != Value::Draw => Ok(found),
        None => Err(SetAside::NoTask),
        Some(Value::Draw) => Err(SetAside::UnconfirmedDraw),
        Some(_) => Err(SetAside::UnconfirmedWin),
    }
}

/// Nothing, if the printed result is the true `value`.
fn correction(printed: Value, value: Value, mover: Side) -> Option<Phrase> {
    let winner = |value| if value == Value::Win { mover } else { mover.opponent() };
    Some(match (printed, value) {
        _ if printed == value => return None,
        (Value::Draw, _) => phrase!("tasks-problem-won-not-drawn", side = side_key(winner(value))),
        (_, Value::Draw) => {
            phrase!("tasks-problem-drawn-not-won", side = side_key(winner(printed)))
        }
        _ => phrase!("tasks-problem-won-by-the-other", side = side_key(winner(printed))),
    })
}

/// The first of the solver's printed moves that would be refused. Theirs start at `first_ply`.
fn first_flaw(
    engine: &mut Engine,
    printed: &Game,
    first_ply: usize,
    goal: Goal,
    stop: &AtomicBool,
) -> Result<Option<Phrase>, Error> {
    for (ply, &mv) in printed.moves().iter().enumerate().skip(first_ply).step_by(2) {
        // Each is judged afresh, since a book repeats moves to show its point.
        let position = printed.positions()[ply];
        let verdict =
            Drill::problem(position, goal).judge(engine, &Game::new(position), mv, stop)?;
        if let Verdict::Wrong { text, .. } = verdict {
            let flaw = phrase!("tasks-problem-flaw", played = mv.to_string());
            return Ok(Some(Phrase::sentences([flaw, text])));
        }
    }
    Ok(None)
}
