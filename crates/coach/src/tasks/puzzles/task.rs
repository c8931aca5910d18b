//! A puzzle as a task. Any move but the solution's goes to the judge, and is accepted if it does as well.

use std::sync::atomic::AtomicBool;

use checkers_endgames::Value;
use checkers_engine::{Engine, Score};
use checkers_rules::{Game, Move, MoveError, Position};
use checkers_words::{Phrase, phrase};

use super::Puzzle;
use crate::judge::searches::Precedent;
use crate::tactics::tactic::recognise;
use crate::tasks::cost;
use crate::words::explain;
use crate::words::side_key;
use crate::{Arrow, ArrowKind, Effort, Error, Judge, Pointer, Task, Verdict};

/// The least that a winning solution scored when it was mined.
const WON: Score = Score::Estimate(150);

impl Task for Puzzle {
    fn start(&self) -> Position {
        self.position
    }

    fn instruction(&self) -> Phrase {
        let side = side_key(self.position.turn());
        match self.is_saving() {
            true => phrase!("tasks-play-and-draw", side),
            false => phrase!("tasks-play-and-win", side),
        }
    }

    fn key_moment(&self) -> Option<(usize, Pointer)> {
        let line = self.line();
        let (moment, pattern) = recognise(&line);
        let (targets, threats) = (pattern.targets(), line.positions[moment].pass().legal_moves());
        let is_on_target = |mv: &&Move| targets.iter().any(|&at| mv.captured().contains(at));
        let arrows = threats.iter().filter(is_on_target).map(|&mv| Arrow::new(ArrowKind::Plan, mv));
        let lit = targets.iter().map(|square| square.number()).collect();
        (!targets.is_empty()).then(|| (moment, Pointer { lit, arrows: arrows.collect() }))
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
            return self.judge_another(
                &mut Judge::new(engine, game, Effort::DEEP, stop),
                right,
                mv,
            );
        }
        Ok(match self.solution.get(game.moves().len() + 1) {
            Some(&reply) => Verdict::Going { text: phrase!("tasks-puzzle-going"), reply },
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
    /// The result that its solution has.
    pub fn result(&self) -> Value {
        if self.is_saving() { Value::Draw } else { Value::Win }
    }

    /// What the judge makes of another move than the solution's, which is `right`.
    fn judge_another(&self, judge: &mut Judge, right: Move, mv: Move) -> Result<Verdict, Error> {
        let worth = if self.is_saving() { Score::Estimate(0) } else { WON };
        judge.follow(Precedent { best: right, worth: Some(worth) });
        let judgement = judge.weigh(mv)?;
        if !judgement.keeps(self.result()) {
            let (text, refutation) = cost::of_the_result(judge, &judgement, self.result());
            return Ok(Verdict::Wrong { text, refutation });
        }
        let text = match (self.is_saving(), judgement.played.score.is_proved()) {
            (false, true) => phrase!("tasks-puzzle-wins-too"),
            (true, true) => phrase!("tasks-puzzle-saves-too"),
            (_, false) => {
                phrase!("tasks-puzzle-good-too")
            }
        };
        let line = judgement.replay(&judgement.played).settled(1).moves[1..].to_vec();
        Ok(Verdict::Solved { text, line })
    }
}
