//! A hint: the idea, then the move, then its line.

use checkers_rules::Move;
use checkers_words::Phrase;

use super::aim::Aim;
use crate::judge::judgement::SHOWN_PLIES;
use crate::tactics::variation::Variation;
use crate::{Arrow, ArrowKind, Error, Idea, Judge, Voice, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to look for. It names no piece and no square.
    pub text: Phrase,
    pub idea: Option<Idea>,
    /// The first move of the threat that the text speaks of, if it does.
    pub threat: Option<Arrow>,
    pub mv: Move,
    /// Starts with `mv`.
    pub line: Vec<Move>,
}

impl Judge<'_> {
    /// It is an error if there is no legal move.
    pub fn hint(&mut self, voice: &Voice) -> Result<Hint, Error> {
        let mut best = self.best()?;
        self.complete(&mut best)?;
        let position = &self.position();
        let whole = Variation::new(position, &best.moves);
        let aim = if position.legal_moves().len() == 1 {
            Aim::OnlyMove
        } else if position.must_capture() {
            Aim::of_capture(position, best.moves[0])
        } else {
            self.tactic_in(&best)?.map_or_else(|| Aim::of(&whole, best.score), Aim::Attack)
        };
        let line = match &aim {
            Aim::Attack(tactic) => tactic.line.clone(),
            // What the engine's line wins back later is not promised, so it is not shown.
            Aim::Sacrifice { .. } | Aim::CutLosses(_) => whole.opening(1),
            _ => shown_line(&whole),
        };
        let threat = aim.threat().map(|mv| Arrow::new(ArrowKind::Threat, mv));
        let text = words::advice(&aim, position, voice);
        Ok(Hint { text, idea: aim.idea(), threat, mv: best.moves[0], line: line.moves })
    }
}

/// A few moves, and on until the pieces given up are won back. If they never are, it stops before
/// a loss that the first move has no part in.
fn shown_line(whole: &Variation) -> Variation {
    let (side, plies) = (whole.start().turn(), SHOWN_PLIES / 2);
    let line = whole.settled(plies);
    let first_gain = whole.opening(1).gain(side).min(0);
    let shorter = (1..plies).rev().map(|plies| whole.opening(plies));
    let mut lines = [line.clone()].into_iter().chain(shorter);
    lines.find(|line| line.gain(side) >= first_gain).unwrap_or(line)
}
