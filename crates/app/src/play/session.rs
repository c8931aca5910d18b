//! Keeps the game on the board saved, and numbers its revisions.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use checkers_store::{Change, Facts, GameKey, PlayedGame, StoreError};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};

use super::live_game::LiveGame;
use super::setup::GameSetup;
use super::{matches, rating};
use crate::archive::facts::deleted_at;
use crate::archive::sittings::Sitting;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;

/// What the player has on the board. These names are stored, so they never change.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub struct Board {
    pub game: GameKey,
    pub is_warned: bool,
}

checkers_store::fact!(Board, Board, ());

/// Shared by one session after another, so that no request to an old one fits a new one.
#[derive(Clone, Default)]
pub struct Revisions(Arc<AtomicU32>);

impl Revisions {
    fn next(&self) -> u32 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }
}

pub struct Session {
    pub game: LiveGame,
    pub revision: u32,
    /// Whether the coach's warning of the last move is still to be answered.
    pub is_warned: bool,
    /// The stopwatch's reading when the board was last known to be in sight, if it still is.
    pub seen_at: Option<Duration>,
    /// What the next save takes with the game.
    pending: Option<Change>,
    revisions: Revisions,
    pub storage: Arc<Storage>,
}

impl Session {
    /// The unfinished game if there is one, otherwise a new one with the last choices.
    pub fn resume(storage: Arc<Storage>, revisions: Revisions) -> Session {
        let last = storage.read_or_stand_in(|facts| match last_game(facts) {
            Err(error @ StoreError::DamagedRecord(_)) => {
                storage
                    .surroundings
                    .tell(phrase!("record-last-game-unopened", cause = error.phrase()));
                Ok(None)
            }
            last => last,
        });
        let last = last.map(|(sitting, is_warned)| (LiveGame::new(sitting), is_warned));
        let last = last.filter(|(game, is_warned)| {
            game.ending().is_none() || *is_warned || matches::awaits_return_game(game.record())
        });
        let (game, is_warned) = last.unwrap_or_else(|| {
            let fresh = storage.get::<GameSetup>(&()).unwrap_or_default().usual_game(&storage);
            (LiveGame::new(Sitting::new(fresh, &storage.change())), false)
        });
        let revision = revisions.next();
        Session { game, revision, is_warned, seen_at: None, pending: None, revisions, storage }
    }

    /// The last choices made in New game.
    pub fn setup(&self) -> GameSetup {
        self.storage.get(&()).unwrap_or_default()
    }

    pub fn choose(&mut self, setup: GameSetup) {
        if setup != self.setup() {
            self.change().put(&(), &setup);
        }
    }

    pub fn change(&mut self) -> &mut Change {
        self.pending.get_or_insert_with(|| self.storage.change())
    }

    pub fn begin(&mut self, record: PlayedGame) {
        self.game.replace(Sitting::new(record, &self.storage.change()));
    }

    pub fn require(&self, revision: u32) -> CommandResult<()> {
        if revision == self.revision { Ok(()) } else { Err(CommandError::stale()) }
    }

    /// Starts a new revision and saves it.
    pub fn commit(&mut self) {
        (self.revision, self.is_warned) = (self.revisions.next(), false);
        self.save();
    }

    pub fn note_assistance(&mut self) {
        self.game.note_assistance();
        self.save();
    }

    /// The game, what it replaced and what it does to the rating go in one change.
    pub fn save(&mut self) {
        let mut change = self.pending.take().unwrap_or_else(|| self.storage.change());
        for mut old in self.game.replaced.drain(..) {
            if old.record.has_player_move() {
                old.save(&mut change)
            } else {
                old.discard(&mut change)
            }
        }
        rating::count(&self.storage, &change, &mut self.game.sitting.record);
        self.game.sitting.save(&mut change);
        let board = Board { game: self.game.key(), is_warned: self.is_warned };
        if self.storage.get(&()) != Some(board) {
            change.put(&(), &board);
        }
        self.storage.save(change);
    }
}

fn last_game(facts: Facts) -> Result<Option<(Sitting, bool)>, StoreError> {
    let Some(Board { game, is_warned }) = facts.get(&())? else { return Ok(None) };
    let Some(sitting) = Sitting::read(facts, game)? else { return Ok(None) };
    // Another device may have deleted it.
    Ok(deleted_at(facts, sitting.key, 0)?.is_none().then_some((sitting, is_warned)))
}
