//! The optional PIN. It belongs to the device, and stops accidents rather than anyone who means it.

use std::time::Duration;

use checkers_store::Id;
use checkers_store::catalogue::fold;
use checkers_words::{Language, phrase};
use serde::{Deserialize, Serialize};

use crate::data::Database;
use crate::error::{CommandError, CommandResult};

const DIGITS: usize = 4;
/// An entered PIN allows one thing, and only for this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Its digest, which only keeps it from being seen in passing. This name is stored.
#[derive(PartialEq, Deserialize, Serialize)]
struct StoredPin(Id);

checkers_store::fact!(StoredPin, Pin, ());

pub struct Pin<'a>(pub(crate) &'a Database);

impl Pin<'_> {
    pub fn is_set(&self) -> CommandResult<bool> {
        Ok(self.stored()?.is_some())
    }

    /// Allows the next thing that the PIN guards.
    pub fn enter(&self, typed: &str) -> CommandResult<()> {
        let is_right = self.stored()?.is_none_or(|pin| pin == StoredPin(Id::of(typed.trim())));
        *self.0.pin_entered_at.lock() = is_right.then(|| self.0.surroundings.clock.stopwatch());
        if is_right { Ok(()) } else { Err(CommandError::input(phrase!("errors-wrong-pin"))) }
    }

    /// Sets it, or with nothing turns it off. The old one must have been entered.
    pub fn change(&self, new: Option<&str>) -> CommandResult<()> {
        let new = new.map(str::trim);
        if new.is_some_and(|it| it.len() != DIGITS || !it.bytes().all(|it| it.is_ascii_digit())) {
            return Err(CommandError::input(phrase!("errors-pin-digits", count = DIGITS)));
        }
        self.admit()?;
        self.store(new);
        Ok(())
    }

    pub fn clear_forgotten(&self, word: &str) -> CommandResult<()> {
        let is_typed = |it: Language| fold(&it.say(&phrase!("record-pin-word"))) == fold(word);
        if !Language::all().any(is_typed) {
            return Err(CommandError::input(phrase!("errors-wrong-word")));
        }
        self.store(None);
        Ok(())
    }

    /// Whatever the PIN guards calls this first.
    pub(crate) fn admit(&self) -> CommandResult<()> {
        let (entered_at, clock) = (self.0.pin_entered_at.lock().take(), &self.0.surroundings.clock);
        let is_entered =
            entered_at.is_some_and(|at| clock.stopwatch().saturating_sub(at) < PATIENCE);
        if is_entered || !self.is_set()? {
            Ok(())
        } else {
            Err(CommandError::refused(phrase!("errors-needs-pin")))
        }
    }

    fn stored(&self) -> CommandResult<Option<StoredPin>> {
        Ok(self.0.store.read(|facts| facts.get(&()))?)
    }

    fn store(&self, pin: Option<&str>) {
        let mut change = self.0.change(None);
        change.set(&(), pin.map(|pin| StoredPin(Id::of(pin))));
        self.0.save(change);
    }
}
