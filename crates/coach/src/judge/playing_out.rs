//! A win too long for one search to see may still show when it is played out.

use checkers_engine::{Line, Score};
use checkers_rules::Side;

use super::searches::Judge;
use crate::Error;

const LONGEST_PLAY: usize = 50;
/// A side with less than this has no advantage to speak of.
pub(crate) const ADVANTAGE_POINTS: i32 = 25;

impl Judge<'_> {
    /// Whether `winner` keeps an advantage, and turns it into a clear win, when the engine plays
    /// both sides on from the first move of `best`.
    pub(crate) fn is_won_in_play(&mut self, best: &Line, winner: Side) -> Result<bool, Error> {
        let (start, mut line) = (self.game.clone(), best.clone());
        let mut is_won = false;
        for _ in 0..LONGEST_PLAY {
            let score = if self.position().turn() == winner { line.score } else { -line.score };
            is_won = score >= Score::CLEAR_WIN;
            self.game.play(line.moves[0])?;
            if is_won || score.points() < ADVANTAGE_POINTS || self.game.outcome().is_some() {
                break;
            }
            line = self.best_of(&[], self.effort.full() / 2)?;
        }
        self.game = start;
        Ok(is_won)
    }
}
