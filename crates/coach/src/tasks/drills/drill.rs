//! Judging the moves of a drill, and answering them.

use std::sync::atomic::AtomicBool;

use checkers_endgames::{RankedMove, Tables, Value};
use checkers_engine::{Engine, Line};
use checkers_rules::{Game, Move, MoveError, Outcome, Position};
use checkers_words::{Phrase, phrase};

use super::goal::Goal;
use super::opponent::perfect_reply;
use crate::solved::Solved;
use crate::tasks::cost::{self, ranked};
use crate::words::side_key;
use crate::{Effort, Error, Judge, Task, Verdict};

/// How many moves a draw must be held for.
const HOLD_MOVES: usize = 12;
/// The 40-move rule is mentioned once this few moves are left.
const WARNING_MOVES: usize = 10;

/// When a drill is solved, if the game does not end first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    GameOver,
    /// When the player takes a piece.
    Capture,
    Moves(usize),
    /// When the rest is plain: a capture has left the player a piece up, or the draw is dead or has
    /// been held for long enough.
    Settled,
}

/// A position that is won, or drawn, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    start: Position,
    goal: Goal,
    finish: Finish,
}

impl Drill {
    pub(super) fn new(start: Position, goal: Goal) -> Drill {
        let finish = if goal == Goal::Win { Finish::GameOver } else { Finish::Moves(HOLD_MOVES) };
        Drill::until(start, goal, finish)
    }

    /// One that ends where a printed solution would.
    pub fn problem(start: Position, goal: Goal) -> Drill {
        Drill::until(start, goal, Finish::Settled)
    }

    pub(crate) fn until(start: Position, goal: Goal, finish: Finish) -> Drill {
        Drill { start, goal, finish }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    fn effort(&self) -> Effort {
        Effort::DEEP.expecting_a_win(self.goal == Goal::Win)
    }

    /// Once `reply` has been found to the last move of `game`, which kept the result.
    fn go_on(
        &self,
        tables: &Tables,
        game: &Game,
        reply: Move,
        is_sure: bool,
    ) -> Result<Verdict, Error> {
        let (position, other) = (game.position(), game.position().turn());
        let mut next = game.clone();
        next.play(reply)?;
        Ok(match (self.is_finished(tables, game), next.outcome()) {
            (true, _) => {
                let text = match (self.goal, is_sure) {
                    (Goal::Win, true) => phrase!("drills-win-safe"),
                    (Goal::Win, false) => phrase!("drills-ahead"),
                    (Goal::Hold, true) => phrase!("drills-held", side = side_key(other)),
                    (Goal::Hold, false) => phrase!("drills-held-so-far", side = side_key(other)),
                };
                Verdict::Solved { text, line: position.exchange() }
            }
            (false, Some(outcome)) => self.end(outcome, vec![reply]),
            (false, None) => Verdict::Going { text: self.progress(&next, is_sure), reply },
        })
    }

    fn is_finished(&self, tables: &Tables, game: &Game) -> bool {
        let (position, made) = (game.position(), game.moves().len().div_ceil(2));
        let has_captured = game.moves().last().is_some_and(|mv| mv.is_capture());
        let rest = position.exchange().iter().fold(*position, |at, &mv| at.play_unchecked(mv));
        match (self.finish, self.goal) {
            (Finish::GameOver, _) => false,
            (Finish::Capture, _) => has_captured,
            (Finish::Moves(moves), _) => made >= moves,
            (Finish::Settled, Goal::Win) => has_captured && rest.lead(self.start.turn()) > 0,
            (Finish::Settled, Goal::Hold) => {
                made >= HOLD_MOVES || (has_captured && is_dead_draw(tables, position))
            }
        }
    }

    /// `line` is what follows the player's last move.
    fn end(&self, outcome: Outcome, line: Vec<Move>) -> Verdict {
        match outcome.winner() {
            Some(winner) if winner != self.start.turn() => Verdict::Wrong {
                text: phrase!("drills-lost", side = side_key(winner)),
                refutation: line,
            },
            None if self.goal == Goal::Win => {
                Verdict::Wrong { text: ending(outcome), refutation: line }
            }
            _ => Verdict::Solved { text: ending(outcome), line },
        }
    }

    fn progress(&self, game: &Game, is_sure: bool) -> Phrase {
        let moves_left = (Game::QUIET_PLY_LIMIT - game.quiet_plies()).div_ceil(2);
        match self.goal {
            Goal::Hold => {
                let moves = if let Finish::Moves(moves) = self.finish { moves } else { HOLD_MOVES };
                phrase!(
                    "drills-holding",
                    sure = is_sure,
                    made = game.moves().len() / 2,
                    count = moves
                )
            }
            _ if game.occurrences() > 1 => {
                phrase!("drills-repeating", sure = is_sure)
            }
            _ if moves_left <= WARNING_MOVES => {
                phrase!("drills-running-out", sure = is_sure, count = moves_left)
            }
            _ => phrase!("drills-winning", sure = is_sure),
        }
    }
}

impl Task for Drill {
    fn start(&self) -> Position {
        self.start
    }

    fn instruction(&self) -> Phrase {
        let player = self.start.turn();
        match (self.goal, self.finish) {
            (Goal::Win, Finish::Settled) => phrase!("tasks-play-and-win", side = side_key(player)),
            (Goal::Hold, Finish::Settled) => {
                phrase!("tasks-play-and-draw", side = side_key(player))
            }
            (Goal::Hold, Finish::Moves(moves)) => phrase!("drills-hold-for", count = moves),
            _ => phrase!("drills-win"),
        }
    }

    fn tally(&self, tables: &Tables, game: &Game) -> Option<Phrase> {
        let is_solved = Solved::of(game.position()).is_some_and(|solved| solved.is_proved);
        Some(self.progress(game, is_solved || tables.value(game.position()).is_some()))
    }

    fn is_played_out(&self) -> bool {
        true
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        let (mut after, tables) = (game.clone(), engine.tables());
        after.play(mv)?;
        if let Some(outcome) = after.outcome() {
            return Ok(self.end(outcome, Vec::new()));
        }
        let judge = &mut Judge::new(engine, game, self.effort(), stop);
        let judgement = judge.weigh(mv)?;
        if self.goal.is_out_of_reach(judgement.best.score) {
            return Ok(Verdict::Wrong { text: self.goal.already_missed(), refutation: Vec::new() });
        } else if !judgement.keeps(self.goal.value()) {
            let (text, refutation) = cost::of_the_result(judge, &judgement, self.goal.value());
            return Ok(Verdict::Wrong { text, refutation });
        }
        let Line { score, moves } = &judgement.played;
        let reply = perfect_reply(&tables, &after).or(moves.get(1).copied());
        self.go_on(&tables, &after, reply.ok_or(MoveError::GameOver)?, score.is_proved())
    }

    fn answer(&self, engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Move, Error> {
        Ok(Judge::new(engine, game, self.effort(), stop).best()?.moves[0])
    }
}

/// Whether, whatever the opponent does next, the player could lose only by giving a piece away.
fn is_dead_draw(tables: &Tables, position: &Position) -> bool {
    let is_safe = |at: &Position| {
        let loses_quietly = |choice: &RankedMove| {
            choice.value == Value::Loss && !at.play_unchecked(choice.mv).must_capture()
        };
        at.lead(at.turn()) >= 0 && !ranked(tables, at).iter().any(loses_quietly)
    };
    tables.value(position).is_some()
        && position.legal_moves().iter().all(|&mv| is_safe(&position.play_unchecked(mv)))
}

fn ending(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::NoPieces { winner } => {
            phrase!("drills-no-pieces", side = side_key(winner.opponent()))
        }
        Outcome::NoMoves { winner } => {
            phrase!("drills-no-moves", side = side_key(winner.opponent()))
        }
        Outcome::Repetition => phrase!("drills-repetition"),
        Outcome::FortyMoves => phrase!("drills-forty-moves"),
    }
}
