//! Keeps the game on the board saved, and numbers its revisions.

use checkers_store::StoreError;

use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::play::live_game::LiveGame;
use crate::play::rating::Rating;
use crate::play::setup::GameSetup;
use crate::play::view::GameView;
use crate::storage::Storage;

const SETUP_STORED_AS: &str = "game-setup";

pub struct Session {
    pub game: LiveGame,
    /// The last choices made in New game.
    pub setup: GameSetup,
    pub rating: Rating,
    pub revision: u32,
    pub endgames: Endgames,
    storage: Storage,
    saved_setup: GameSetup,
    /// Only the latest state of the game matters, so it waits here and not in the storage's queue.
    is_unsaved: bool,
}

impl Session {
    /// The unfinished game if there is one, otherwise a new one with the last choices.
    pub fn resume(storage: Storage, endgames: Endgames) -> Session {
        let setup = storage.with(|store| store.setting(SETUP_STORED_AS));
        let setup: GameSetup = setup.ok().flatten().unwrap_or_default();
        let last = storage.with(|store| store.current_game());
        match &last {
            Err(error @ StoreError::DamagedRecord(_)) => {
                storage.tell(format!("Your last game could not be opened: {error}."));
            }
            Err(error) if !error.is_damaged_file() => storage.report_unsaved(error),
            _ => {}
        }
        let fresh = setup.usual_game();
        let mut game = LiveGame::new(match &last {
            Ok(Some(record)) => record.clone(),
            _ => fresh.clone(),
        });
        if game.ending().is_some() {
            game.replace(fresh);
        }
        let rating =
            Rating { games: storage.with(|store| store.rated_games()).unwrap_or_default() };
        Session {
            game,
            setup,
            rating,
            revision: 0,
            endgames,
            storage,
            saved_setup: setup,
            is_unsaved: false,
        }
    }

    pub fn require(&self, revision: u32) -> CommandResult<()> {
        if revision == self.revision { Ok(()) } else { Err(CommandError::stale()) }
    }

    /// Starts a new revision and saves it.
    pub fn commit(&mut self) {
        self.revision += 1;
        self.save();
    }

    /// Takes the game and the rating from the database again, as a new revision.
    pub fn reload(&mut self) {
        let revision = self.revision + 1;
        *self =
            Session { revision, ..Session::resume(self.storage.clone(), self.endgames.clone()) };
    }

    /// A failure is shown, and play goes on.
    pub fn save(&mut self) {
        self.is_unsaved = true;
        if let Err(error) = self.catch_up() {
            self.storage.report_unsaved(&error);
        }
    }

    pub fn catch_up(&mut self) -> Result<(), StoreError> {
        if !self.is_unsaved {
            return Ok(());
        }
        self.storage.with(|store| {
            let LiveGame { record, replaced } = &mut self.game;
            store.save_current_game(record, replaced)?;
            // A game may have ended and left the board while nothing could be saved.
            for game in replaced.iter().chain([&*record]).filter(|game| game.ending.is_some()) {
                self.rating.games = store.rated_games()?;
                if let Some(entry) = self.rating.entry_for(game) {
                    store.add_rated_game(&entry, &checkers_coach::reviewer())?;
                    self.rating.games.push(entry);
                }
            }
            replaced.clear();
            if self.setup != self.saved_setup {
                store.save_setting(SETUP_STORED_AS, &self.setup)?;
                self.saved_setup = self.setup;
            }
            self.is_unsaved = false;
            Ok(())
        })
    }

    pub fn view(&self) -> GameView {
        GameView::from(self)
    }
}
