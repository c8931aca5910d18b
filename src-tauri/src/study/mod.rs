//! The Study screen: a game tree on a free board, with the engine and the explorer.

mod analysis;
pub mod commands;
mod session;
mod view;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
pub use session::Session;
pub use view::known_tag;
#[cfg(test)]
pub use {analysis::*, commands::*, session::*, view::*};

use crate::storage::Storage;
use crate::thinker::Thinker;

pub struct Study {
    /// Restored when first needed, so that start-up does not wait for it.
    session: Mutex<Option<Session>>,
    storage: Storage,
    thinker: Thinker,
}

impl Study {
    pub fn new(storage: Storage, thinker: Thinker) -> Study {
        Study { session: Mutex::default(), storage, thinker }
    }

    /// Forgets the study, after the database was replaced.
    pub fn reload(&self) {
        *self.session.lock() = None;
    }

    pub fn session(&self) -> MappedMutexGuard<'_, Session> {
        MutexGuard::map(self.session.lock(), |slot| {
            slot.get_or_insert_with(|| Session::restore(&self.storage))
        })
    }
}
