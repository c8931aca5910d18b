//! The one owner. Each file here holds the operations that span some of the features.

mod backups;
mod games;
mod kept_notes;
mod player;
mod printing;
mod review;
mod study;

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::RwLock;
use serde::Serialize;
use specta::Type;

pub use self::backups::BACKUP_ENDING;
use self::player::Device;
pub use self::player::Player;
pub use self::review::ReviewOf;
pub use self::study::Subject;
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::jobs::Stopper;
use crate::surroundings::Surroundings;

pub struct App {
    device: Device,
    /// Replaced as a whole when the data under it is, so no feature can keep anything stale.
    player: RwLock<Arc<Player>>,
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
        let player = RwLock::new(Arc::new(Player::open(&device)));
        App { device, player, backups: Stopper::default() }
    }

    /// The open player's features.
    pub fn player(&self) -> Arc<Player> {
        self.player.read().clone()
    }

    pub fn endgames(&self) -> &Endgames {
        &self.device.endgames
    }

    pub fn about(&self) -> About {
        let data_folder = self.device.folder.path.display().to_string();
        About { version: env!("CARGO_PKG_VERSION"), data_folder }
    }

    /// Succeeds once nothing is left unread or unsaved.
    pub fn save_again(&self) -> CommandResult<()> {
        Ok(self.player().catch_up()?)
    }

    /// Stops every job, saves what can be saved, and leaves the folder to others.
    pub fn close(&self) {
        self.backups.stop();
        self.device.endgames.pause();
        let player = self.player();
        player.stop_jobs();
        if let Err(error) = player.catch_up() {
            log::warn!("not everything could be saved on closing: {error}");
        }
        player.close();
        self.device.close();
    }
}
