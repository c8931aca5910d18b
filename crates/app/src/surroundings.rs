//! What the app is given from outside: the time, the system's languages, and someone to tell.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use checkers_words::Phrase;
use chrono::{DateTime, Local};
use serde::Serialize;
use specta::Type;

use crate::day::Day;

pub trait Clock: Send + Sync {
    /// The time as it is stored: seconds since 1970, UTC.
    fn now(&self) -> i64;

    /// How many seconds the player's time zone is ahead of UTC at that time.
    fn offset_at(&self, time: i64) -> i32;

    /// For timing moves: it starts anywhere, and is not moved by setting the time of day.
    fn stopwatch(&self) -> Duration;

    /// Returns at `moment`, or as soon as `stop` is set.
    fn wait_until(&self, moment: Instant, stop: &AtomicBool);
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
    }

    fn offset_at(&self, time: i64) -> i32 {
        let time = DateTime::from_timestamp(time, 0).unwrap_or_default();
        time.with_timezone(&Local).offset().local_minus_utc()
    }

    fn stopwatch(&self) -> Duration {
        static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
        STARTED.elapsed()
    }

    fn wait_until(&self, moment: Instant, stop: &AtomicBool) {
        while Instant::now() < moment && !stop.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// What the app says without being asked.
#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    /// Something that the player should know.
    Notice { text: Phrase },
    /// Data could not be written, or with `is_unread` not even read. It waits for `save_again`.
    Unsaved { cause: Phrase, is_unread: bool },
    /// The stored data was taken up late, or replaced, so every view is out of date.
    Reloaded,
    /// The shared folder has a backup from another device, with something that is not here.
    BackupFound,
}

#[derive(Clone)]
pub struct Surroundings {
    pub(crate) clock: Arc<dyn Clock>,
    listener: Arc<dyn Fn(Event) + Send + Sync>,
    languages: fn() -> Vec<String>,
}

impl Surroundings {
    /// `listener` may be called on any thread, and must not call back into the app.
    pub fn new(
        clock: Arc<dyn Clock>,
        listener: impl Fn(Event) + Send + Sync + 'static,
    ) -> Surroundings {
        Surroundings { clock, listener: Arc::new(listener), languages: Vec::new }
    }

    /// `languages` gives the system's tags, the most wanted first. Without it the app speaks English.
    pub fn speaking(self, languages: fn() -> Vec<String>) -> Surroundings {
        Surroundings { languages, ..self }
    }

    pub(crate) fn system_languages(&self) -> Vec<String> {
        (self.languages)()
    }

    pub(crate) fn day_of(&self, time: i64) -> Day {
        Day::of(time, |time| self.clock.offset_at(time))
    }

    pub(crate) fn send(&self, event: Event) {
        (self.listener)(event);
    }

    pub(crate) fn tell(&self, text: Phrase) {
        self.send(Event::Notice { text });
    }
}
