//! Importing a file of games, in one transaction.

use std::ops::ControlFlow;

use checkers_pdn::{Cause, Reader};

use super::{Library, collection_named, texts};
use crate::StoreError;
use crate::catalogue::{Batch, Catalogue, CollectionId, Shelf};

/// A file of nothing but faults must not fill the memory with its report.
const MOST_FAULTS_KEPT: usize = 1_000;

#[derive(Clone, Debug, Default, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub collection: CollectionId,
    pub added: u32,
    /// Games skipped for being in the library already, with the same tags, moves and notes.
    pub duplicates: u32,
    pub faulty: u32,
    /// How many of the faulty games are of another kind of draughts.
    pub of_other_variants: u32,
    /// The first of the faulty games.
    pub faults: Vec<FaultyGame>,
}

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct FaultyGame {
    /// Its place in the file, from 1.
    pub game: usize,
    /// Nothing, when the fault is in the game as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

impl Library {
    /// Adds the sound games to the collection of that name. After each game, `watch` is given the
    /// share of the input read and the report so far. If it breaks, nothing is added or returned.
    pub fn import(
        &mut self,
        name: &str,
        mut reader: Reader,
        mut watch: impl FnMut(f64, &ImportReport) -> ControlFlow<()>,
    ) -> Result<Option<ImportReport>, StoreError> {
        let transaction = self.write()?;
        let collection = collection_named(&transaction, name)?;
        let mut report = ImportReport { collection, ..ImportReport::default() };
        let mut batch = Batch::new(Catalogue::new(&transaction, Shelf::Library));
        while let Some(game) = reader.next() {
            match game.map(|tree| (texts::readable_pdn(&tree), tree)) {
                Ok((Ok(pdn), _)) if texts::is_duplicate(&transaction, &pdn)? => {
                    report.duplicates += 1
                }
                Ok((Ok(pdn), tree)) => {
                    texts::write(&transaction, batch.add(None, collection, &tree)?, &pdn)?;
                    report.added += 1;
                }
                Ok((Err(cause), _)) => report.note(None, &cause),
                Err(fault) => report.note(Some(fault.line()), fault.cause()),
            }
            if watch(reader.progress(), &report).is_break() {
                return Ok(None);
            }
        }
        batch.finish()?;
        transaction.commit()?;
        Ok(Some(report))
    }
}

impl ImportReport {
    /// How many games have been read.
    pub fn games(&self) -> u32 {
        self.added + self.duplicates + self.faulty
    }

    fn note(&mut self, line: Option<usize>, cause: &Cause) {
        self.faulty += 1;
        self.of_other_variants += u32::from(matches!(cause, Cause::OtherVariant(_)));
        if self.faults.len() < MOST_FAULTS_KEPT {
            self.faults.push(FaultyGame {
                game: self.games() as usize,
                line,
                cause: cause.to_string(),
            });
        }
    }
}
