//! Every player at a glance.

use serde::Serialize;

use super::{App, Player};
use crate::error::CommandResult;
use crate::history::attempts::{Attempts, Topic};
use crate::roster::{Profile, Roster};

#[derive(Debug, PartialEq, Serialize)]
pub struct PlayerSummary {
    /// In English, as the command line is.
    pub name: String,
    /// Those in My games.
    pub games: u32,
    pub rating: Option<u16>,
    pub puzzle_rating: Option<u16>,
    pub exercises: usize,
}

impl App {
    pub fn summaries(&self) -> CommandResult<Vec<PlayerSummary>> {
        let open = self.player();
        let summary = |Profile { id, name, .. }| {
            let other = (id != open.storage.player).then(|| Player::open(&self.device, id));
            let player = other.as_ref().unwrap_or(&open);
            let puzzles = player.storage.read(|facts| Attempts::read(facts, Topic::Puzzles))?;
            Ok(PlayerSummary {
                name: name.to_string(),
                games: player.games.count_own()?,
                rating: player.storage.standings().rating.value(),
                puzzle_rating: puzzles.rating(None).value(),
                exercises: player.practice.exercises_solved(),
            })
        };
        open.storage.read(Roster::read)?.all.into_iter().map(summary).collect()
    }
}
