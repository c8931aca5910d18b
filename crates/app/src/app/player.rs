//! What belongs to one player, and what belongs to the device that several may share.

use std::path::PathBuf;
use std::sync::Arc;

use checkers_store::PlayerId;

use crate::archive::keeping::Opened;
use crate::ballots::Ballots;
use crate::club::Club;
use crate::data::{Database, Storage};
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::friends::Friends;
use crate::games::{GameRef, Games};
use crate::guessing::Guessing;
use crate::jobs::Thinker;
use crate::openings::Openings;
use crate::play::{Play, Revisions};
use crate::practice::Practice;
use crate::problems::Problems;
use crate::progress::Progress;
use crate::review::Review;
use crate::settings::Preferences;
use crate::study::Study;
use crate::surroundings::Surroundings;

pub struct Device {
    pub database: Arc<Database>,
    pub endgames: Endgames,
    revisions: Revisions,
}

impl Device {
    pub fn new(folder: PathBuf, surroundings: Surroundings) -> Device {
        Device {
            endgames: Endgames::new(folder.clone()),
            database: Arc::new(Database::new(folder, surroundings)),
            revisions: Revisions::default(),
        }
    }
}

/// The features, over one player's facts.
pub struct Player {
    pub preferences: Preferences,
    pub play: Play,
    pub friends: Friends,
    pub ballots: Ballots,
    pub practice: Practice,
    pub openings: Openings,
    pub problems: Problems,
    pub guessing: Guessing,
    pub review: Review,
    pub games: Games,
    pub study: Study,
    pub progress: Progress,
    pub club: Club,
    pub(super) storage: Arc<Storage>,
}

impl Player {
    pub(super) fn open(device: &Device, id: PlayerId) -> Player {
        let Device { database, endgames, revisions } = device;
        let storage = Arc::new(Storage::new(database.clone(), id));
        // These screens think only while they are in sight, so one engine's memory serves them all.
        let thinker = Thinker::new(endgames.clone());
        Player {
            preferences: Preferences::new(storage.clone()),
            play: Play::resume(storage.clone(), endgames.clone(), revisions.clone()),
            friends: Friends::new(storage.clone()),
            ballots: Ballots::new(storage.clone()),
            practice: Practice::new(storage.clone(), endgames.clone(), thinker.sibling()),
            openings: Openings::new(storage.clone(), thinker.sibling()),
            problems: Problems::new(storage.clone(), endgames.clone(), thinker.sibling()),
            guessing: Guessing::new(storage.clone(), thinker.sibling()),
            review: Review::new(storage.clone(), endgames.clone(), thinker.sibling()),
            games: Games::new(storage.clone()),
            study: Study::new(storage.clone(), thinker),
            progress: Progress::new(storage.clone()),
            club: Club::new(storage.clone()),
            storage,
        }
    }

    /// For a screen that shows the best move, which in an unfinished game is help.
    pub(super) fn open_for_advice(&self, game: GameRef) -> CommandResult<Opened> {
        let opened = self.games.open(game)?;
        if opened.origin.game.is_played() {
            self.play.note_advice_on_game(opened.origin.game);
        }
        Ok(opened)
    }

    pub(super) fn close(&self) {
        self.play.stop_any_search();
        self.review.stop();
        self.study.stop_analysis();
        self.games.cancel_transfer();
        self.study.keep_place();
        self.storage.close();
    }
}
