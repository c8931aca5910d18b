//! Importing and exporting, with progress and cancel.

use std::fs::File;
use std::io;

use checkers_pdn::{InputError, Reader};
use checkers_store::StoreError;
use serde::Serialize;
use specta::Type;

use super::import::{self, ImportReport};
use super::{GameRef, Games, pasted};
use crate::archive::collections::Title;
use crate::archive::source::Source;
use crate::error::CommandResult;
use crate::jobs::{Progress, Watch};

#[derive(Debug, Serialize, Type)]
pub struct ImportView {
    /// The file's name, or what pasted games are called.
    name: String,
    pub outcome: ImportOutcome,
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ImportOutcome {
    Read(ImportReport),
    Cancelled,
    Failed { cause: String },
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
            let outcome = self.import(Title::of(stem.unwrap_or(&name)), reader, &mut watch);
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
        let outcome = self.import(title.clone(), Reader::from_text(text), &mut watch);
        ImportView { name: title.name().into(), outcome }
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

    fn import(
        &self,
        collection: Title,
        reader: Result<Reader, InputError>,
        watch: &mut Watch,
    ) -> ImportOutcome {
        let reader = match reader {
            Ok(reader) => reader,
            Err(error) => return ImportOutcome::Failed { cause: error.to_string() },
        };
        let note = |share, so_far: &ImportReport| {
            watch.note(Progress { share, games: Some(so_far.games()) })
        };
        match import::run(&self.storage, collection, reader, note) {
            Ok(report) => ImportOutcome::Read(report),
            Err(StoreError::Cancelled) => ImportOutcome::Cancelled,
            Err(error) => {
                // A damaged catalogue must not fail the next try too.
                if matches!(error, StoreError::Catalogue(_)) {
                    self.storage.database.library.start_afresh(false);
                }
                ImportOutcome::Failed { cause: error.to_string() }
            }
        }
    }
}
