//! The ladder: whom the player has beaten, and who is next.

use checkers_engine::Level;
use checkers_words::phrase;
use serde::Serialize;
use specta::Type;

use super::setup::{self, FirstLevel};
use super::{GameView, Play};
use crate::error::{CommandError, CommandResult};
use crate::results::Results;
use crate::standings::Beaten;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LadderView {
    /// From level 1 up.
    rungs: Vec<Rung>,
    /// Nothing once the top is reached.
    next: Option<u8>,
    /// Whether they have neither finished a game against the computer nor said where to start.
    is_new: bool,
}

#[derive(Debug, Serialize, Type)]
pub struct Rung {
    level: u8,
    beaten: Option<Beaten>,
    results: Results,
}

impl Play {
    pub fn ladder(&self) -> LadderView {
        let levels = self.storage.standings().levels;
        let rung = |level: Level| {
            let so_far = levels.get(&level.number()).copied().unwrap_or_default();
            Rung { level: level.number(), beaten: so_far.beaten, results: so_far.results }
        };
        let rungs: Vec<Rung> = Level::all().map(rung).collect();
        // A win with help moves the player up one rung, but carries them past no other.
        let highest = rungs.iter().rfind(|rung| rung.beaten == Some(Beaten::Alone));
        let lowest_next =
            highest.map_or(setup::first_level(&self.storage).number(), |rung| rung.level);
        let next = rungs.iter().find(|rung| rung.level >= lowest_next && rung.beaten.is_none());
        let is_new = levels.is_empty() && self.storage.get::<FirstLevel>(&()).is_none();
        LadderView { next: next.map(|rung| rung.level), rungs, is_new }
    }

    /// Has a new player's ladder and rating begin at this level, and with them a game not yet begun.
    pub fn start_at_level(&self, level: u8) -> CommandResult<GameView> {
        let level = setup::level(level)?;
        self.change(None, |session| {
            if self.storage.standings().rating.value().is_some() {
                return Err(CommandError::refused(phrase!("errors-already-rated")));
            }
            session.change().put(&(), &FirstLevel(level.number()));
            session.choose(session.setup().with_level(level));
            let record = session.game.record();
            if record.computer.is_some() && record.ending.is_none() && !record.has_player_move() {
                session.game.change_level(level)?;
            }
            Ok(())
        })
    }
}
