//! The judge, and the questions that it puts to the engine.

use std::sync::atomic::{AtomicBool, Ordering};

use checkers_endgames::Tables;
use checkers_engine::{Engine, Limits, Line, Request, Score};
use checkers_rules::{Game, Move, MoveError, Outcome, Position};

use super::effort::Effort;
use crate::Error;

/// A line is continued to this many plies, where the search left it shorter.
const SHORTEST_LINE: usize = 14;
/// With no more pieces than this, a sacrifice often leads straight into the tables.
const ENDING_PIECES: u32 = 10;

/// The judge of the moves in the last position of a game.
pub struct Judge<'a> {
    engine: &'a mut Engine,
    /// Lines are played on it and taken back, since a copy costs more the longer the game is.
    pub(crate) game: Game,
    stop: &'a AtomicBool,
    pub(crate) effort: Effort,
    pub(super) precedent: Option<Precedent>,
}

/// A deeper answer, given earlier, which no search of the judge's own replaces.
#[derive(Clone, Copy)]
pub(crate) struct Precedent {
    pub best: Move,
    /// The least that it is worth, where that is known.
    pub worth: Option<Score>,
}

impl<'a> Judge<'a> {
    pub fn new(engine: &'a mut Engine, game: &Game, effort: Effort, stop: &'a AtomicBool) -> Self {
        Judge { engine, game: game.clone(), stop, effort, precedent: None }
    }

    /// Other moves are then measured against the precedent's, with searches as deep as its own.
    pub(crate) fn follow(&mut self, precedent: Precedent) {
        (self.precedent, self.effort) = (Some(precedent), self.effort.deep());
    }

    /// Makes the next answer depend on nothing but its question.
    pub(crate) fn forget(&mut self) {
        self.engine.clear();
    }

    pub(crate) fn tables(&self) -> Tables {
        self.engine.tables()
    }

    pub(crate) fn position(&self) -> Position {
        *self.game.position()
    }

    /// The best line that starts with one of `moves`, or with any move if there are none.
    pub(crate) fn best_of(&mut self, moves: &[Move], nodes: u64) -> Result<Line, Error> {
        self.search_after(&[], moves, nodes)?.ok_or(MoveError::GameOver.into())
    }

    /// The [best of](Self::best_of) some moves. A search spends little on a move that gives pieces
    /// away, so in an open ending each of those gets one of its own.
    pub(crate) fn strongest(&mut self, moves: &[Move], nodes: u64) -> Result<Line, Error> {
        let (position, best) = (self.position(), self.best_of(moves, nodes)?);
        let is_open = matches!(best.score, Score::Estimate(_)) && best.score < Score::CLEAR_WIN;
        if position.occupied().len() > ENDING_PIECES || !is_open {
            return Ok(best);
        }
        for &mv in moves.iter().filter(|&&mv| position.exchange_gain(mv) < 0) {
            let line = self.best_of(&[mv], self.effort.nodes / 2)?;
            if line.score >= Score::TableWin {
                return Ok(line);
            }
        }
        Ok(best)
    }

    /// Whether the engine agrees with a line found by counting pieces, which could win a piece
    /// and lose the game. The start of a line that it has `searched` needs no second look.
    pub(crate) fn agrees(
        &mut self,
        moves: &[Move],
        searched: &Line,
        is_expected: impl Fn(Score) -> bool,
    ) -> Result<bool, Error> {
        Ok(searched.moves.starts_with(moves) || is_expected(self.score_after(moves)?))
    }

    /// A quick opinion of where `moves` lead, for the side that makes the first.
    fn score_after(&mut self, moves: &[Move]) -> Result<Score, Error> {
        let line = self.search_after(moves, &[], self.effort.nodes / 8)?;
        let score = line.map_or(Score::Loss { plies: 0 }, |line| line.score);
        Ok(if moves.len().is_multiple_of(2) { score } else { -score })
    }

    /// Continues a line that ends too soon to be understood, or with a capture pending.
    pub(crate) fn complete(&mut self, line: &mut Line) -> Result<(), Error> {
        self.extend(line, SHORTEST_LINE)
    }

    /// Continues a line to `plies` moves at least, unless the game ends sooner.
    pub(crate) fn extend(&mut self, line: &mut Line, plies: usize) -> Result<(), Error> {
        loop {
            let end = line.moves.iter().try_fold(self.position(), |at, &mv| at.play(mv))?;
            if line.moves.len() >= plies && !end.must_capture() {
                return Ok(());
            }
            let Some(rest) = self.search_after(&line.moves, &[], self.effort.nodes / 32)? else {
                return Ok(());
            };
            line.moves.extend(rest.moves);
        }
    }

    /// How some moves end the game, if they do.
    pub(crate) fn outcome_after(&mut self, moves: &[Move]) -> Result<Option<Outcome>, Error> {
        look_ahead(&mut self.game, moves, Game::outcome)
    }

    /// The best line once `played` has been, among the moves in `only` or else all.
    fn search_after(
        &mut self,
        played: &[Move],
        only: &[Move],
        nodes: u64,
    ) -> Result<Option<Line>, Error> {
        let request = Request { only: only.to_vec(), ..Request::new(Limits::nodes(nodes)) };
        let analyse = |game: &Game| self.engine.analyse(game, &request, self.stop, |_| {});
        let analysis = look_ahead(&mut self.game, played, analyse)?;
        if self.stop.load(Ordering::Relaxed) {
            return Err(Error::Stopped);
        }
        Ok(analysis.lines.into_iter().next())
    }
}

/// What `look` sees once `moves` are played. The game is left as it was.
pub(super) fn look_ahead<T>(
    game: &mut Game,
    moves: &[Move],
    look: impl FnOnce(&Game) -> T,
) -> Result<T, Error> {
    let plies = game.moves().len();
    let seen = moves.iter().try_for_each(|&mv| game.play_past_draws(mv)).map(|()| look(game));
    game.truncate(plies);
    Ok(seen?)
}
