//! The move that the judge recommends: Hint's, and the one that a fault is measured against.

use checkers_engine::Line;
use checkers_rules::Move;

use super::draw_rules::{quickest_win, stood_twice};
use super::openings::{sound_moves, vouched_for};
use super::scale::{INACCURACY, LOST, chances, is_as_good, is_proved_win, loss};
use super::searches::{Judge, Precedent};
use crate::Error;
use crate::tactics::forcing::{SHORT_SCOPES, Scope};
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::safe_moves;

impl Judge<'_> {
    /// The line to recommend. It is an error if there is no legal move.
    pub fn best(&mut self) -> Result<Line, Error> {
        if let Some(line) = self.solved_best() {
            return Ok(line);
        }
        self.forget();
        if let Some(Precedent { best, worth }) = self.precedent {
            let line = self.in_full(|judge, nodes| judge.line_of(best, nodes))?;
            let worth = worth.filter(|_| !line.score.is_proved()).unwrap_or(line.score);
            return Ok(Line { score: line.score.max(worth), ..line });
        }
        if let Some(mv) = self.way_round_a_repetition() {
            return self.line_of(mv, self.effort.nodes);
        }
        let line = self.in_full(Judge::first_choice)?;
        self.teachable(line, &self.position().legal_moves())
    }

    /// The engine's own choice, among the book's sound moves if it has any.
    pub(super) fn first_choice(&mut self, nodes: u64) -> Result<Line, Error> {
        let (position, sound) = (self.position(), sound_moves(&self.position()));
        let moves = if sound.is_empty() { position.legal_moves().to_vec() } else { sound };
        let line = self.strongest(&moves, nodes)?;
        Ok(self.within_the_rules(vouched_for(&position, line)))
    }

    /// What a teacher would play in place of the engine's `best` of some moves.
    pub(crate) fn teachable(&mut self, best: Line, moves: &[Move]) -> Result<Line, Error> {
        match chances(best.score) {
            ..LOST => self.most_stubborn(best, moves),
            chances if chances > 1.0 - LOST => self.plainest(best, moves),
            _ => Ok(best),
        }
    }

    /// The short tactic that the first move of a line begins, if it gives up none of the line's worth.
    pub(crate) fn tactic_in(&mut self, line: &Line) -> Result<Option<Tactic>, Error> {
        let found = SHORT_SCOPES.iter().find_map(|&scope| self.clean_tactic(&line.moves, scope));
        let Some(tactic) = found.filter(|_| chances(line.score) > LOST) else { return Ok(None) };
        let is_kept = |score| loss(line.score, score) < INACCURACY;
        Ok(self.agrees(&tactic.line.moves, line, is_kept)?.then_some(tactic))
    }

    /// To the prover, giving every piece but one to end the game is a tactic too.
    fn clean_tactic(&self, guide: &[Move], scope: Scope) -> Option<Tactic> {
        let is_clean = |it: &Tactic| it.line.gain(it.attacker()) > 0 || it.line.is_a_finish();
        Tactic::starting(&self.position(), guide, scope).filter(is_clean)
    }

    /// Of two ways to win the engine may prefer the harder, so a simpler tactic that is about as
    /// good takes the place of `best`.
    fn plainest(&mut self, best: Line, moves: &[Move]) -> Result<Line, Error> {
        let mut tried = Vec::new();
        for scope in SHORT_SCOPES {
            if self.clean_tactic(&best.moves, scope).is_some() {
                break;
            }
            for &mv in moves {
                if tried.contains(&mv) || self.clean_tactic(&[mv], scope).is_none() {
                    continue;
                }
                tried.push(mv);
                let line = self.line_of(mv, self.effort.nodes / 2)?;
                let is_as_sure = is_proved_win(line.score) || !is_proved_win(best.score);
                if is_as_sure && is_as_good(best.score, line.score) {
                    return Ok(line);
                }
            }
        }
        Ok(best)
    }

    /// In a lost game the engine gives pieces away just to put off the proof.
    fn most_stubborn(&mut self, best: Line, moves: &[Move]) -> Result<Line, Error> {
        let position = self.position();
        let mut keepers = safe_moves(&position, position.turn());
        keepers.retain(|mv| moves.contains(mv));
        if keepers.is_empty() || keepers.contains(&best.moves[0]) {
            return Ok(best);
        }
        let keeper = self.best_of(&keepers, self.effort.nodes)?;
        Ok(if is_as_good(best.score, keeper.score) { keeper } else { best })
    }

    /// The tables' own way to win may lead through a position that has stood twice.
    fn way_round_a_repetition(&self) -> Option<Move> {
        let is_at_risk = !stood_twice(&self.game).is_empty();
        is_at_risk.then(|| quickest_win(&self.tables(), &self.game))?
    }
}
