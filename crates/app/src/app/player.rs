//! What belongs to one player, and what belongs to the device that several may share.

use std::path::PathBuf;
use std::sync::Arc;

use checkers_store::StoreError;
use checkers_store::library::Library;

use crate::ballots::Ballots;
use crate::data::{Folder, Keeper, Storage};
use crate::endgames::Endgames;
use crate::games::Games;
use crate::jobs::Thinker;
use crate::play::{Play, Revisions};
use crate::practice::Practice;
use crate::review::Review;
use crate::settings::Preferences;
use crate::study::Study;
use crate::surroundings::Surroundings;

pub struct Device {
    pub folder: Arc<Folder>,
    pub library: Arc<Keeper<Library>>,
    pub endgames: Endgames,
    pub surroundings: Surroundings,
    revisions: Revisions,
}

impl Device {
    pub fn new(path: PathBuf, surroundings: Surroundings) -> Device {
        let (endgames, folder) = (Endgames::new(path.clone()), Arc::new(Folder::new(path)));
        let library = Arc::new(Keeper::new(folder.clone(), "imported games", surroundings.clone()));
        Device { folder, library, endgames, surroundings, revisions: Revisions::default() }
    }

    pub fn close(&self) {
        self.library.close();
        self.folder.release();
    }
}

/// The features, over one player's database.
pub struct Player {
    pub preferences: Preferences,
    pub play: Play,
    pub ballots: Ballots,
    pub practice: Arc<Practice>,
    pub review: Review,
    pub games: Games,
    pub study: Study,
    pub(super) storage: Arc<Storage>,
}

impl Player {
    pub(super) fn open(device: &Device) -> Player {
        let Device { folder, library, endgames, surroundings, revisions } = device;
        let store = Keeper::new(folder.clone(), "saved games", surroundings.clone());
        let storage = Arc::new(Storage::new(store, library.clone(), surroundings.clone()));
        // These screens think only while they are in sight, so one engine's memory serves all three.
        let thinker = Thinker::new(endgames.clone());
        Player {
            preferences: Preferences::new(storage.clone()),
            play: Play::resume(storage.clone(), endgames.clone(), revisions.clone()),
            ballots: Ballots::new(storage.clone()),
            practice: Arc::new(Practice::new(storage.clone(), thinker.clone())),
            review: Review::new(storage.clone(), endgames.clone(), thinker.clone()),
            games: Games::new(storage.clone()),
            study: Study::new(storage.clone(), endgames.clone(), thinker),
            storage,
        }
    }

    /// Takes up what could not be read, and saves what could not be saved.
    pub(super) fn catch_up(&self) -> Result<(), StoreError> {
        self.storage.catch_up()?;
        self.play.catch_up()?;
        self.study.catch_up()?;
        self.storage.end_standing_in();
        Ok(())
    }

    pub(super) fn stop_jobs(&self) {
        self.play.stop_thinking();
        self.review.stop();
        self.games.cancel_transfer();
    }

    pub(super) fn close(&self) {
        self.stop_jobs();
        self.storage.store.close();
    }
}
