use anyhow::Result;
use checkers_rules::{Game, Move};

/// One side of a match.
pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;

    /// Its move in a game that goes on, and the nodes that it searched.
    fn choose(&mut self, game: &Game) -> Result<(Move, u64)>;
}
