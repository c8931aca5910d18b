//! The Play screen: the game on the board, and the computer that plays in it.

pub mod coaching;
pub mod commands;
mod live_game;
mod rating;
mod session;
mod setup;
mod view;

use checkers_rules::Game;
use checkers_store::{GameId, PlayedGame, StoreError};
use parking_lot::Mutex;
#[cfg(test)]
pub use {coaching::*, rating::*, setup::*, view::*};

use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::play::live_game::LiveGame;
use crate::play::session::Session;
use crate::storage::Storage;
use crate::thinker::{Job, Thinker};

pub struct Play {
    session: Mutex<Session>,
    thinker: Thinker,
}

impl Play {
    pub fn resume(storage: Storage, endgames: Endgames) -> Play {
        let thinker = Thinker::new(endgames.clone());
        Play { session: Mutex::new(Session::resume(storage, endgames)), thinker }
    }

    pub fn stop_thinking(&self) {
        self.thinker.stop();
    }

    /// Saves the game, if that has failed.
    pub fn catch_up(&self) -> Result<(), StoreError> {
        self.session.lock().catch_up()
    }

    /// Holds the game still while the database is replaced, and then takes up the one there.
    pub fn reload_after<T>(
        &self,
        replace: impl FnOnce() -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut session = self.session.lock();
        let replaced = replace()?;
        self.thinker.stop();
        session.reload();
        Ok(replaced)
    }

    /// Starts a new game if one of these is on the board, so that it can be deleted.
    pub fn clear_board_of(&self, games: &[GameId]) {
        let mut session = self.session.lock();
        if session.game.record.id.is_some_and(|id| games.contains(&id)) {
            let fresh = session.setup.usual_game();
            session.game.replace(fresh);
            self.thinker.stop();
            session.commit();
        }
    }

    /// The game on the board.
    pub fn record(&self) -> PlayedGame {
        self.session.lock().game.record.clone()
    }

    /// Records that the player is being shown advice, which keeps the game out of their rating.
    fn note_assistance(&self, revision: u32) -> CommandResult<()> {
        let mut session = self.session.lock();
        session.require(revision)?;
        session.game.note_assistance();
        session.save();
        Ok(())
    }

    /// Applies a change, stops any search of the old position, and saves. With a `revision`, the
    /// change is refused if the game has moved on since then.
    fn change(
        &self,
        revision: Option<u32>,
        change: impl FnOnce(&mut LiveGame) -> CommandResult<()>,
    ) -> CommandResult<view::GameView> {
        let mut session = self.session.lock();
        revision.map_or(Ok(()), |revision| session.require(revision))?;
        change(&mut session.game)?;
        self.thinker.stop();
        session.commit();
        Ok(session.view())
    }

    /// Starts a job for the engine on the game as it is at `revision`, if `ask` allows it.
    fn begin_job<T>(
        &self,
        revision: u32,
        ask: impl FnOnce(&LiveGame) -> CommandResult<T>,
    ) -> CommandResult<(Job, Game, T)> {
        // The lock is held until the job exists, so that no change can miss stopping it.
        let session = self.session.lock();
        session.require(revision)?;
        let answer = ask(&session.game)?;
        Ok((self.thinker.begin(), session.game.on_board(), answer))
    }
}
