//! Varied starting positions.

use checkers_engine::{Engine, Evaluation, Limits, Options, Request};
use checkers_rules::{Game, Position, Side};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

/// An engine for [`random`] whose opinion does not change with the network.
pub fn judge() -> Engine {
    Engine::new(Options { hash_mib: 1, evaluation: Evaluation::Principles, ..Options::default() })
}

/// A few random moves from the start, often with men removed, that leave a game worth playing.
pub fn random(engine: &mut Engine, rng: &mut impl Rng) -> Position {
    loop {
        let mut position = Position::START;
        for _ in 0..*[0, 0, 1, 1, 1, 2].choose(rng).expect("the list is not empty") {
            position = without_a_man_each(&position, rng);
        }
        for _ in 0..rng.random_range(2..=9) {
            let Some(&mv) = position.legal_moves().choose(rng) else { break };
            position = position.play_unchecked(mv);
        }
        let request = Request::new(Limits::nodes(300));
        let analysis = engine.analyse(&Game::new(position), &request, &false.into(), |_| {});
        if analysis.score().is_some_and(|score| score.points().abs() < 70) {
            return position;
        }
    }
}

fn without_a_man_each(position: &Position, rng: &mut impl Rng) -> Position {
    let removed = [Side::Red, Side::White].map(|side| position.pieces(side).choose(rng));
    let kept = position.occupied().filter(|&square| !removed.contains(&Some(square)));
    let pieces = kept.filter_map(|square| Some((square, position.piece_at(square)?)));
    Position::from_pieces(position.turn(), pieces).expect("fewer men are still possible")
}
