//! A puzzle as a task. Only the solution reaches the goal, so the engine is asked just for the
//! reply to a wrong move.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move, MoveError, Position};

use super::Puzzle;
use crate::review::analyst::Analyst;
use crate::review::scale::{self, LOST};
use crate::tactics::variation::Variation;
use crate::words::{explain, pieces};
use crate::{Error, Task, USUAL_NODES, Verdict};

impl Task for Puzzle {
    fn start(&self) -> Position {
        self.position
    }

    fn instruction(&self) -> String {
        let goal = if self.is_saving() { "draw" } else { "win" };
        format!("{} to play and {goal}.", self.position.turn())
    }

    fn judge(
        &self,
        engine: &mut Engine,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Verdict, Error> {
        let (position, right) = (game.position(), self.answer(engine, game, stop)?);
        if position.play(mv)? != position.play(right)? {
            return self
                .refute(&mut Analyst::new(engine, &mut game.clone(), USUAL_NODES, stop), mv);
        }
        Ok(match self.solution.get(game.moves().len() + 1) {
            Some(&reply) => Verdict::Going { text: "That is the move. Keep going.".into(), reply },
            None => {
                Verdict::Solved { text: explain(&self.line()), line: Vec::from_iter(self.finish) }
            }
        })
    }

    fn answer(&self, _: &mut Engine, game: &Game, _: &AtomicBool) -> Result<Move, Error> {
        self.solution.get(game.moves().len()).copied().ok_or(MoveError::GameOver.into())
    }
}

impl Puzzle {
    fn refute(&self, analyst: &mut Analyst, mv: Move) -> Result<Verdict, Error> {
        let mut best = analyst.best_of(&[mv], analyst.nodes)?;
        analyst.complete(&mut best)?;
        let shown = Variation::new(&analyst.position(), &best.moves).opening(2);
        let (solver, refutation) = (self.position.turn(), shown.moves[1..].to_vec());
        let other = solver.opponent();
        let is_losing = scale::chances(best.score) < LOST;
        let outcome = match shown.gain(solver) {
            gain @ ..0 if is_losing => format!("wins {}", pieces(gain.unsigned_abs())),
            _ if self.is_saving() => "keeps a winning game".into(),
            _ if is_losing => "has the better game".into(),
            _ => "your win is gone".into(),
        };
        let reply = refutation.first().ok_or(MoveError::GameOver)?;
        Ok(Verdict::Wrong { text: format!("{other} answers {reply}, and {outcome}."), refutation })
    }
}
