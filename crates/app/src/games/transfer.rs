//! Importing and exporting, with progress and cancel.

use std::fs::File;
use std::io;

use checkers_pdn::{InputError, Reader};
use checkers_store::StoreError;
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::import::{self, ImportReport};
use super::unsure::Unsure;
use super::{GameRef, Games, pasted};
use crate::archive::collections::Title;
use crate::archive::source::Source;
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;
use crate::jobs::{Progress, Watch};
use crate::reading::{Reading, ReadingView};

#[derive(Debug, Serialize, Type)]
pub struct ImportView {
    /// The file's name, or what pasted games are called.
    name: Phrase,
    pub outcome: ImportOutcome,
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ImportOutcome {
    Read(ImportReport),
    /// Some game needed a guess, so nothing is imported until the player has seen the reading.
    Unsure,
    Cancelled,
    Failed {
        cause: Phrase,
    },
}

#[derive(Debug, Serialize, Type)]
pub struct UnsureView {
    name: Phrase,
    reading: ReadingView,
}

impl Games {
    /// Imports each file into a collection named after it, and stops at one that is cancelled.
    pub fn import_files(
        &self,
        files: impl IntoIterator<Item = (String, io::Result<File>)>,
        report: impl Fn(Progress),
    ) -> Vec<ImportView> {
        let mut watch = Watch::new(&self.transfer, &*self.storage.surroundings.clock, &report);
        let mut views = Vec::new();
        for (name, file) in files {
            let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
            let reader = file.map_err(InputError::from).and_then(Reader::from_file);
            let title = Title::of(stem.unwrap_or(&name), self.storage.language());
            let name = Phrase::from(name);
            let outcome = self.import(Some(&name), title, reader, &mut watch);
            let is_cancelled = matches!(outcome, ImportOutcome::Cancelled);
            views.push(ImportView { name, outcome });
            if is_cancelled {
                break;
            }
        }
        views
    }

    pub fn import_text(&self, text: &str, report: impl Fn(Progress)) -> ImportView {
        let mut watch = Watch::new(&self.transfer, &*self.storage.surroundings.clock, &report);
        let title = pasted::title(&self.storage, text);
        let name = title.name();
        let outcome = self.import(Some(&name), title, Reader::from_text(text), &mut watch);
        ImportView { name, outcome }
    }

    /// A game of the first import that waits to be checked: the first doubtful one, or at `index`.
    pub fn show_unsure(&self, index: Option<usize>) -> Option<UnsureView> {
        let mut waiting = self.unsure.lock();
        let Unsure { name, reading, .. } = waiting.front_mut()?;
        Some(UnsureView { name: name.clone(), reading: reading.show(index) })
    }

    /// Replaces the text that was last shown, and reads it again.
    pub fn mend_unsure(&self, text: &str, index: usize) -> CommandResult<ReadingView> {
        let mut waiting = self.unsure.lock();
        let reading = &mut waiting.front_mut().ok_or(CommandError::stale())?.reading;
        reading.mend(text)?;
        Ok(reading.view(index))
    }

    /// Imports it as it now reads. If that fails it goes on waiting, with the player's mending.
    pub fn keep_unsure(&self, report: impl Fn(Progress)) -> CommandResult<ImportView> {
        let mut watch = Watch::new(&self.transfer, &*self.storage.surroundings.clock, &report);
        let unsure = self.unsure.lock().pop_front().ok_or(CommandError::stale())?;
        let reader = Reader::from_text(unsure.reading.text());
        let outcome = self.import(None, unsure.collection.clone(), reader, &mut watch);
        let name = unsure.name.clone();
        if matches!(outcome, ImportOutcome::Failed { .. }) {
            self.unsure.lock().push_front(unsure);
        }
        Ok(ImportView { name, outcome })
    }

    pub fn drop_unsure(&self) {
        self.unsure.lock().pop_front();
    }

    /// The games as PDN, or nothing if that was cancelled.
    pub fn export(
        &self,
        chosen: &[GameRef],
        report: impl Fn(Progress),
    ) -> CommandResult<Option<String>> {
        let mut watch = Watch::new(&self.transfer, &*self.storage.surroundings.clock, &report);
        let (places, mut pdn) = (self.storage.places(chosen)?, String::new());
        if places.len() < chosen.len() {
            return Err(StoreError::NoSuchGame.into());
        }
        for (done, (_, place)) in (0..).zip(places) {
            let share = f64::from(done) / chosen.len() as f64;
            if watch.note(Progress { share, games: Some(done) }).is_break() {
                return Ok(None);
            }
            pdn.extend((done > 0).then_some('\n'));
            let source = self.storage.read(|facts| Source::find(facts, place.key))?;
            pdn.push_str(&source.unless_deleted()?.pdn()?);
        }
        Ok(Some(pdn))
    }

    pub fn cancel_transfer(&self) {
        self.transfer.stop();
    }

    /// A text that needs a guess waits under `unchecked`, if the player has not seen it yet.
    fn import(
        &self,
        unchecked: Option<&Phrase>,
        collection: Title,
        reader: Result<Reader, InputError>,
        watch: &mut Watch,
    ) -> ImportOutcome {
        let mut reader = match reader {
            Ok(reader) => reader,
            Err(error) => return ImportOutcome::Failed { cause: error.phrase() },
        };
        let note = |share, so_far: &ImportReport| {
            watch.note(Progress { share, games: Some(so_far.games()) })
        };
        match import::run(&self.storage, collection.clone(), &mut reader, unchecked.is_none(), note)
        {
            Ok(Some(report)) => ImportOutcome::Read(report),
            Ok(None) => match Reading::new(&reader.into_text(), 0..0, |share| watch.note(share)) {
                Ok(Some(reading)) => {
                    let name = unchecked.cloned().unwrap_or_default();
                    self.unsure.lock().push_back(Unsure { name, collection, reading });
                    ImportOutcome::Unsure
                }
                Ok(None) => ImportOutcome::Cancelled,
                Err(error) => ImportOutcome::Failed { cause: error.message },
            },
            Err(StoreError::Cancelled) => ImportOutcome::Cancelled,
            Err(error) => {
                // A damaged catalogue must not fail the next try too.
                if matches!(error, StoreError::Catalogue(_)) {
                    self.storage.database.library.start_afresh(false);
                }
                ImportOutcome::Failed { cause: error.phrase() }
            }
        }
    }
}
