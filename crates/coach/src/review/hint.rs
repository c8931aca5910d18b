//! A hint: the idea, then the move, then its line.

use std::sync::atomic::AtomicBool;

use checkers_engine::{Engine, Line, Score};
use checkers_rules::{Game, Move, Position, SquareSet};

use super::analyst::Analyst;
use super::fault::SHOWN_PLIES;
use super::opportunity::{plainest, tactic_in};
use super::scale::is_proved_win;
use super::strategy::begins_with_trade;
use crate::tactics::forcing::{Attack, Scope};
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::Variation;
use crate::{Error, Idea, USUAL_NODES, words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to look for. It names no piece and no square.
    pub text: String,
    pub idea: Option<Idea>,
    pub mv: Move,
    /// Starts with `mv`.
    pub line: Vec<Move>,
}

/// A hint for the last position of `game`. It is an error if there is no legal move.
pub fn hint(engine: &mut Engine, game: &Game, stop: &AtomicBool) -> Result<Hint, Error> {
    let mut scratch = game.clone();
    let analyst = &mut Analyst::new(engine, &mut scratch, USUAL_NODES, stop);
    let best = analyst.best_of(&[], 4 * USUAL_NODES)?;
    let mut best = plainest(analyst, best)?;
    analyst.complete(&mut best)?;
    let position = game.position();
    let mut line = Variation::new(position, &best.moves).opening(SHOWN_PLIES / 2);

    let (idea, text) = if position.legal_moves().len() == 1 {
        let duty = if position.must_capture() { "You must capture, and there" } else { "There" };
        (None, format!("{duty} is only one move."))
    } else if position.must_capture() {
        (None, "You must capture. Compare what each capture takes, and the reply to it.".into())
    } else if let Some(tactic) = tactic_in(analyst, &best)? {
        let advice = (Some(tactic.idea()), words::attacking_advice(&tactic));
        line = tactic.line;
        advice
    } else if let Some(threat) = threat_met_by(position, best.moves[0]) {
        (Some(threat.idea()), words::defending_advice(&threat))
    } else {
        let (idea, text) = quiet_advice(&best, &line);
        (idea, text.into())
    };
    Ok(Hint { text, idea, mv: best.moves[0], line: line.moves })
}

/// What the opponent would win if it could move again, provided that `mv` prevents it.
fn threat_met_by(position: &Position, mv: Move) -> Option<Tactic> {
    let passed = position.pass();
    let moves = passed.legal_moves();
    let mut threats = Scope::SHORT[..3].iter().flat_map(|&scope| {
        moves.chunks(1).filter_map(move |first| Tactic::starting(&passed, first, scope))
    });
    threats.next().filter(|threat| Attack::against(position, mv, threat.scope).sure_gain() == 0)
}

fn quiet_advice(best: &Line, line: &Variation) -> (Option<Idea>, &'static str) {
    let (position, mv) = (line.start(), line.moves[0]);
    if position.crowns(mv) {
        (None, "This is a good moment to get a king.")
    } else if begins_with_trade(line) && position.lead(position.turn()) > 0 {
        (Some(Idea::MissedTrade), "You are ahead, so look for a trade.")
    } else if begins_with_trade(line) {
        (None, "Look for an even trade.")
    } else if is_proved_win(best.score) {
        (None, "You can force a win from here. Look for the move that makes progress.")
    } else if best.score == Score::TableDraw {
        (None, "This ending is a draw with best play. Look for a move that gives nothing away.")
    } else if line.opening(1).gain(position.turn()) < 0 {
        (None, "The best move here gives something up.")
    } else if SquareSet::CENTRE.contains(mv.to()) && !SquareSet::CENTRE.contains(mv.from()) {
        (Some(Idea::Centre), "Bring a piece into the centre.")
    } else if position.kings().contains(mv.from()) {
        (None, "Look for a better square for a king.")
    } else {
        (None, "Look for a quiet move, and check the reply before you play it.")
    }
}
