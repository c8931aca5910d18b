//! The device's data, which all its players share.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use checkers_store::catalogue::Shelf;
use checkers_store::{Change, Facts, PlayerId, Store, StoreError};
use parking_lot::Mutex;

use super::index::Index;
use super::repairs;
use crate::faults::Worded;
use crate::standings::{self, Standings};
use crate::surroundings::{Event, Surroundings};

pub struct Database {
    pub store: Store,
    pub library: Index,
    pub surroundings: Surroundings,
    /// The stopwatch's reading when the PIN was entered, until that has been used.
    pub pin_entered_at: Mutex<Option<Duration>>,
    /// Held from reading what a cache is made of until the cache is written.
    saving: Mutex<()>,
    /// Whether something has been shown in place of data that could not be read.
    has_stood_in: AtomicBool,
}

impl Database {
    pub fn new(folder: PathBuf, surroundings: Surroundings) -> Database {
        let listener = surroundings.clone();
        Database {
            library: Index::new(folder.clone(), Shelf::Library, surroundings.clone()),
            store: Store::new(folder, move |repair| repairs::tell(&listener, repair)),
            surroundings,
            pin_entered_at: Mutex::default(),
            saving: Mutex::default(),
            has_stood_in: AtomicBool::default(),
        }
    }

    pub fn now(&self) -> i64 {
        self.surroundings.clock.now()
    }

    pub fn change(&self, player: Option<PlayerId>) -> Change {
        self.store.change(player, self.now())
    }

    /// The one way to save. What cannot be written yet waits, and the page is told.
    pub fn save(&self, mut change: Change) {
        let _saving = self.saving.lock();
        if self.store.read(|facts| standings::follow(facts, &mut change)).is_err() {
            standings::forget_all_in(&mut change);
        }
        if let Err(error) = self.store.save(change.rows) {
            self.report(&error, false);
        }
    }

    /// Reading a cache must not raise an alarm, so nothing is said if it cannot be written.
    pub fn save_cache(&self, change: Change) {
        let _ = self.store.save(change.rows);
    }

    /// For a screen that works without the record too. While that cannot be read, `look` sees only
    /// what has been done meanwhile.
    pub fn read_or_stand_in<T: Default>(&self, look: impl Fn(Facts) -> Result<T, StoreError>) -> T {
        self.store.read(&look).unwrap_or_else(|error| {
            self.report_unread(&error);
            look(Facts::in_memory(&self.store.waiting())).unwrap_or_default()
        })
    }

    pub fn standings(&self, player: PlayerId) -> Standings {
        let cached = || self.store.read(|facts| Standings::cached(facts.of(player)));
        if let Ok(Some(standings)) = cached() {
            return standings;
        }
        let _saving = self.saving.lock();
        let Ok(standings) = self.store.read(|facts| Standings::count(facts, player)) else {
            return self.read_or_stand_in(|facts| Standings::count(facts, player));
        };
        let mut change = self.change(Some(player));
        standings.cache(&mut change);
        self.save_cache(change);
        standings
    }

    /// Whether something that a player did is in memory alone.
    pub fn has_unsaved_work(&self) -> bool {
        self.store.waiting().0.keys().any(|address| address.kind.travels())
    }

    pub fn report_unread(&self, error: &StoreError) {
        self.has_stood_in.store(true, Ordering::Relaxed);
        self.report(error, true);
    }

    pub fn has_stood_in(&self) -> bool {
        self.has_stood_in.load(Ordering::Relaxed)
    }

    pub fn end_standing_in(&self) {
        self.has_stood_in.store(false, Ordering::Relaxed);
    }

    pub fn report(&self, error: &StoreError, is_unread: bool) {
        // A job that outlived the app has nobody to tell.
        if !matches!(error, StoreError::Closed) {
            self.surroundings.send(Event::Unsaved { cause: error.phrase(), is_unread });
        }
    }
}
