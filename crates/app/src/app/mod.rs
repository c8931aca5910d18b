//! The one owner. Each file here holds the operations that span some of the features.

mod backups;
mod club;
mod friends;
mod games;
mod housekeeping;
mod kept_notes;
mod player;
mod players;
mod printing;
mod restoring;
mod review;
mod study;
mod summary;

use std::path::PathBuf;
use std::sync::Arc;

use checkers_store::{Mark, PlayerId, StoreError};
use parking_lot::{Mutex, RwLock};
use serde::Serialize;
use specta::Type;

pub use self::backups::Backup;
use self::player::Device;
pub use self::player::Player;
pub use self::review::ReviewOf;
pub use self::study::Subject;
pub use self::summary::PlayerSummary;
use crate::backups::{Incoming, merging, shared};
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::jobs::Stopper;
use crate::pin::Pin;
use crate::surroundings::{Event, Surroundings};
use crate::{roster, upgrade};

pub struct App {
    device: Device,
    /// Replaced as a whole by a switch or a restore, so no feature can keep anything stale.
    player: RwLock<Arc<Player>>,
    /// The player who was opened only because the data could not be read, if there is one.
    stand_in: Mutex<Option<PlayerId>>,
    /// Held while a backup is made or restored. It is taken before `player`.
    restoring: Mutex<()>,
    /// The backup that is being looked at.
    incoming: Mutex<Option<Incoming>>,
    /// The file that the player last backed up to, and how far the record had come then.
    backed_up: Mutex<Option<(String, Mark)>>,
    /// Of the backup or restore in progress.
    backups: Stopper,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct About {
    version: &'static str,
    data_folder: String,
}

impl App {
    /// It always opens, and soon. Data that cannot be read is reported, and waits for
    /// [`App::save_again`].
    pub fn open(folder: PathBuf, surroundings: Surroundings) -> App {
        let device = Device::new(folder, surroundings);
        let database = &device.database;
        let upgraded = upgrade::folder(database);
        let last = database.store.read(|facts| roster::last_opened(facts, None));
        let trouble = upgraded.as_ref().err().or(last.as_ref().err());
        trouble.inspect(|error| database.report_unread(error));
        let (is_unread, last) = (trouble.is_some(), last.ok().flatten());
        let id = last.unwrap_or_else(|| PlayerId(database.change(None).new_id()));
        App {
            player: RwLock::new(Arc::new(Player::open(&device, id))),
            stand_in: Mutex::new((is_unread && last.is_none()).then_some(id)),
            restoring: Mutex::default(),
            incoming: Mutex::default(),
            backed_up: Mutex::default(),
            backups: Stopper::default(),
            device,
        }
    }

    /// The open player's features.
    pub fn player(&self) -> Arc<Player> {
        self.player.read().clone()
    }

    pub fn endgames(&self) -> &Endgames {
        &self.device.endgames
    }

    pub fn pin(&self) -> Pin<'_> {
        Pin(&self.device.database)
    }

    pub fn about(&self) -> About {
        let data_folder = self.device.database.store.folder().display().to_string();
        About { version: env!("CARGO_PKG_VERSION"), data_folder }
    }

    /// Succeeds once nothing is left unread or unsaved.
    pub fn save_again(&self) -> CommandResult<()> {
        let database = &self.device.database;
        database.store.save(Default::default())?;
        if database.has_stood_in() {
            upgrade::folder(database)?;
            self.reopen_after(|open| {
                let real = self.take_over_from_stand_in()?;
                database.end_standing_in();
                Ok(real.unwrap_or(open))
            })?;
        }
        Ok(())
    }

    /// Whether closing now would lose something. It first tries once more to save it.
    pub fn has_unsaved_work(&self) -> bool {
        self.player().study.keep_place();
        let database = &self.device.database;
        database.has_unsaved_work() && self.save_again().is_err() && database.has_unsaved_work()
    }

    /// Stops every job, saves what can be saved, and leaves the folder to others.
    pub fn close(&self) {
        self.backups.stop();
        self.device.endgames.pause();
        let database = &self.device.database;
        if self.has_unsaved_work() {
            log::warn!("not everything could be saved on closing");
        }
        self.player().close();
        if let Err(error) = shared::publish(database) {
            log::warn!("the shared folder could not be written: {error}");
        }
        database.library.close();
        database.store.close();
    }

    /// Closes the player while `replace` changes the stored data. It is given their id, and says
    /// whom to open then.
    fn reopen_after(
        &self,
        replace: impl FnOnce(PlayerId) -> Result<PlayerId, StoreError>,
    ) -> Result<(), StoreError> {
        let mut player = self.player.write();
        let open = player.storage.player;
        player.close();
        let replaced = replace(open);
        *player = Arc::new(Player::open(&self.device, *replaced.as_ref().unwrap_or(&open)));
        self.device.database.surroundings.send(Event::Reloaded);
        replaced.map(drop)
    }

    /// What was done while the data could not be read goes to the player who should have been open.
    fn take_over_from_stand_in(&self) -> Result<Option<PlayerId>, StoreError> {
        let (database, mut stand_in) = (&self.device.database, self.stand_in.lock());
        let Some(id) = *stand_in else { return Ok(None) };
        let real = database.store.read(|facts| roster::last_opened(facts, Some(id)))?;
        if let Some(real) = real {
            let (nothing, now) = (Default::default(), database.now());
            database
                .store
                .rewrite(|here| merging::merge(here, &nothing, &[[real, id]], Some(real), now))?;
        }
        *stand_in = None;
        Ok(real)
    }
}
