//! The judge's answer to a move.
//!
//! No move is faulted before it has been compared with [`Judge::best`], which depends only on the
//! game, the tables and the effort. So the move that Hint gives is never found wanting.

use checkers_endgames::Value;
use checkers_engine::{Line, Score};
use checkers_rules::Move;

use super::draw_rules::{Obstacle, plies_to_progress};
use super::judgement::Judgement;
use super::openings::{is_ballot_move, refuted, sound_moves, vouched_for};
use super::scale::{BLUNDER, INACCURACY, Label, is_proved_win, loss};
use super::searches::{Judge, look_ahead};
use crate::Error;

impl Judge<'_> {
    /// What `mv` does to the result.
    pub fn weigh(&mut self, mv: Move) -> Result<Judgement, Error> {
        self.position().play(mv)?;
        if let Some(judgement) = self.known_opening(mv)? {
            return Ok(judgement);
        }
        let glance = self.glance(mv)?;
        if let Some(glance) = glance.as_ref().filter(|glance| glance.label <= Label::Best) {
            return Ok(glance.clone());
        }
        let best = self.best()?;
        let is_beyond_doubt = |played: &Line| {
            let doubtful = INACCURACY * 0.6..BLUNDER * 1.2;
            played.score.is_proved() || !doubtful.contains(&loss(best.score, played.score))
        };
        let played = match glance.map(|glance| glance.played).filter(is_beyond_doubt) {
            _ if best.moves[0] == mv => best.clone(),
            Some(played) => played,
            None => self.in_full(|judge, nodes| judge.line_of(mv, nodes))?,
        };
        self.compare(played, best)
    }

    /// The judgement on the first move of `played`, when `rival` is the best of the others.
    pub(crate) fn compare(&mut self, mut played: Line, rival: Line) -> Result<Judgement, Error> {
        self.complete(&mut played)?;
        Ok(Judgement::new(self.position(), played, rival))
    }

    /// A ballot's move, or a sound move of the book that is not proved to lose.
    fn known_opening(&mut self, mv: Move) -> Result<Option<Judgement>, Error> {
        let (position, is_ballot) = (self.position(), is_ballot_move(&self.game, mv));
        if !is_ballot && !sound_moves(&position).contains(&mv) {
            return Ok(None);
        }
        self.forget();
        let line = vouched_for(&position, self.best_of(&[mv], self.effort.nodes)?);
        if !is_ballot && is_proved_win(-line.score) {
            return Ok(None);
        }
        Ok(Some(Judgement { label: Label::Book, ..self.compare(line.clone(), line)? }))
    }

    /// Most moves of a game are plainly as good as any, and need no more than this.
    fn glance(&mut self, mv: Move) -> Result<Option<Judgement>, Error> {
        if self.effort.is_deep || self.solved_best().is_some() {
            return Ok(None);
        }
        self.forget();
        let best = self.first_choice(self.effort.nodes)?;
        let played =
            if best.moves[0] == mv { best.clone() } else { self.line_of(mv, self.effort.nodes)? };
        self.compare(played, best).map(Some)
    }

    /// The full search, and a longer one if the effort asks for it.
    pub(super) fn in_full(
        &mut self,
        search: impl Fn(&mut Self, u64) -> Result<Line, Error>,
    ) -> Result<Line, Error> {
        let line = search(self, self.effort.full())?;
        self.effort.further(line.score).map_or(Ok(line), |nodes| search(self, nodes))
    }

    /// What follows one move, by a search and by all that is known without one.
    pub(crate) fn line_of(&mut self, mv: Move, nodes: u64) -> Result<Line, Error> {
        if let Some(line) = self.solved_line(mv)? {
            return Ok(line);
        }
        let line = refuted(&self.position(), self.best_of(&[mv], nodes)?);
        Ok(self.within_the_rules(line))
    }

    /// A win in the tables is none if the game's history stands in its way.
    pub(super) fn within_the_rules(&mut self, line: Line) -> Line {
        match (line.score == Score::TableWin).then(|| self.obstacle(line.moves[0])).flatten() {
            None => line,
            // No way round was found, which is no proof that there is none.
            Some(Obstacle::Circling) => Line { score: Score::Estimate(0), ..line },
            Some(_) => Line { score: Score::TableDraw, ..line },
        }
    }

    /// The draw rule that stops a move which wins in the tables.
    pub(crate) fn obstacle(&mut self, mv: Move) -> Option<Obstacle> {
        let (tables, after) = (self.tables(), self.position().play_unchecked(mv));
        let is_won = tables.value(&after) == Some(Value::Loss);
        if !is_won || self.position().is_irreversible(mv) || after.count_moves() == 0 {
            return None;
        }
        look_ahead(&mut self.game, &[mv], |game| plies_to_progress(&tables, game).err()).ok()?
    }
}
