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
    pub save_failure: Option<String>,
}

impl Session {
    /// The unfinished game if there is one, otherwise a new one with the last choices.
    pub fn resume(storage: Storage, endgames: Endgames) -> Session {
        let setup = storage.with(|store| store.setting(SETUP_STORED_AS));
        let setup: GameSetup = setup.ok().flatten().unwrap_or_default();
        let last = storage.with(|store| store.current_game());
        if let Err(error @ StoreError::DamagedRecord(_)) = &last {
            storage.tell(format!("Your last game could not be opened: {error}."));
        }
        let fresh = setup.usual_game();
        let mut game = LiveGame::new(match &last {
            Ok(Some(record)) => record.clone(),
            _ => fresh.clone(),
        });
        if game.ending().is_some() {
            game.replace(fresh);
        }
        let save_failure =
            last.err().filter(|error| !matches!(error, StoreError::DamagedRecord(_)));
        let save_failure = save_failure.map(|error| error.to_string());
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
            save_failure,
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

    /// A failure is shown, and the next change tries again.
    pub fn save(&mut self) {
        let saved = self.storage.with(|store| {
            store.save_current_game(&mut self.game.record, &self.game.replaced)?;
            self.game.replaced.clear();
            if self.game.record.ending.is_some() {
                self.rating.games = store.rated_games()?;
                if let Some(entry) = self.rating.entry_for(&self.game.record) {
                    store.add_rated_game(&entry, &checkers_coach::reviewer())?;
                    self.rating.games.push(entry);
                }
            }
            if self.setup != self.saved_setup {
                store.save_setting(SETUP_STORED_AS, &self.setup)?;
                self.saved_setup = self.setup;
            }
            Ok(())
        });
        self.save_failure = saved.err().map(|error| error.to_string());
    }

    pub fn view(&self) -> GameView {
        GameView::from(self)
    }
}
