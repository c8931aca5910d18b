//! The shared database, opened on demand so that the app plays on when it cannot be.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use checkers_store::{Store, StoreError};
use parking_lot::Mutex;

use crate::page::{Page, PageEvent};

type Write = Box<dyn Fn(&Store) -> Result<(), StoreError> + Send>;

#[derive(Clone)]
pub struct Storage(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    store: Mutex<Option<Store>>,
    /// The writes that have failed, oldest first.
    unsaved: Mutex<VecDeque<Write>>,
    page: Page,
}

impl Storage {
    pub fn new(folder: PathBuf, page: Page) -> Storage {
        Storage(Arc::new(Shared {
            folder,
            store: Mutex::default(),
            unsaved: Mutex::default(),
            page,
        }))
    }

    pub fn folder(&self) -> &Path {
        &self.0.folder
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
        match &result {
            Err(error) if error.is_damaged_file() => {
                *slot = None;
                let aside = Store::set_aside(&self.0.folder)?;
                self.tell(format!(
                    "Your saved games were damaged, so a new file was started. The old one is in {}.",
                    aside.display()
                ));
            }
            // A connection that was opened on a read-only disk stays read-only.
            Err(error) if error.is_read_only() => *slot = None,
            _ => {}
        }
        result
    }

    /// Makes a write now, or else keeps it for [`Storage::catch_up`] and tells the page.
    pub fn save<T>(
        &self,
        write: impl Fn(&Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        let mut unsaved = self.0.unsaved.lock();
        let saved = self.with(|store| write_all(&mut unsaved, store).and_then(|()| write(store)));
        if let Err(error) = &saved {
            unsaved.push_back(Box::new(move |store| write(store).map(drop)));
            self.report_unsaved(error);
        }
        saved.ok()
    }

    /// Makes the writes that have failed, in their order.
    pub fn catch_up(&self) -> Result<(), StoreError> {
        let mut unsaved = self.0.unsaved.lock();
        self.with(|store| write_all(&mut unsaved, store))
    }

    pub fn report_unsaved(&self, error: &StoreError) {
        self.0.page.send(PageEvent::Unsaved { cause: error.to_string() });
    }

    pub fn tell(&self, notice: String) {
        self.0.page.tell(notice);
    }
}

/// Stops at the first that fails, which stays at the front.
fn write_all(writes: &mut VecDeque<Write>, store: &Store) -> Result<(), StoreError> {
    while let Some(write) = writes.front() {
        write(store)?;
        writes.pop_front();
    }
    Ok(())
}
