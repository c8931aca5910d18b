//! Games between levels, for the commands that study them.

use anyhow::Result;
use checkers_engine::{Engine, Level, Limits, Options};
use checkers_rules::{Game, Side};
use rand::Rng;

pub fn engine() -> Engine {
    Engine::new(Options { threads: 1, hash_mib: 4, ..Options::default() })
}

/// A game between Red's level and White's, with no clock so that it can be repeated.
pub fn play_between(levels: [Level; 2], engine: &mut Engine, rng: &mut impl Rng) -> Result<Game> {
    let mut game = Game::default();
    while game.outcome().is_none() {
        let level = levels[usize::from(game.position().turn() == Side::White)];
        let thought = engine.think(&game, level, Limits::default(), rng, &false.into(), |_| {});
        game.play(thought.best_move().expect("a game without an outcome has a move"))?;
    }
    Ok(game)
}
