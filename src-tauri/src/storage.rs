//! The shared database, opened on demand so that the app plays on when it cannot be.

use std::path::PathBuf;
use std::sync::Arc;

use checkers_store::{Store, StoreError};
use parking_lot::Mutex;
use tauri::State;

#[derive(Clone)]
pub struct Storage(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    store: Mutex<Option<Store>>,
    /// What the player should be told about their saved data.
    notices: Mutex<Vec<String>>,
}

impl Storage {
    pub fn new(folder: PathBuf) -> Storage {
        Storage(Arc::new(Shared { folder, store: Mutex::default(), notices: Mutex::default() }))
    }

    /// Runs `work` on the database. One that is out of reach is tried afresh at each call, and
    /// one found damaged is set aside for a new one.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let mut slot = self.0.store.lock();
        let result = match &mut *slot {
            Some(store) => work(store),
            None => Store::open(&self.0.folder).and_then(|store| work(slot.insert(store))),
        };
        if result.as_ref().is_err_and(StoreError::is_damaged_file) {
            *slot = None;
            let aside = Store::set_aside(&self.0.folder)?;
            self.tell(format!(
                "Your saved games were damaged, so a new file was started. The old one is in {}.",
                aside.display()
            ));
        }
        result
    }

    pub fn tell(&self, notice: String) {
        self.0.notices.lock().push(notice);
    }
}

/// The notices that have not been shown yet.
#[tauri::command(async)]
pub fn storage_notices(storage: State<Storage>) -> Vec<String> {
    std::mem::take(&mut storage.0.notices.lock())
}
