//! Arguments that several subcommands take.

use std::time::Duration;

use checkers_engine::Level;
use checkers_rules::Position;

#[derive(clap::Args)]
pub struct Fen {
    /// The position, as in B:W21,22,K30:B1,2 [default: the start]
    #[arg(long)]
    fen: Option<Position>,
}

impl Fen {
    pub fn position(&self) -> Position {
        self.fen.unwrap_or(Position::START)
    }
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time is a number of seconds, 0 or more")
}
