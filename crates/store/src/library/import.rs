//! Importing a file of games, in one transaction.

use std::ops::ControlFlow;

use checkers_pdn::{Cause, Fault, Reader};

use super::{CollectionId, Library, collection_named, entry, visits};
use crate::StoreError;

/// A file of nothing but faults must not fill the memory with its report.
const MOST_FAULTS_KEPT: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct ImportReport {
    pub collection: CollectionId,
    pub added: u32,
    /// Games skipped for being in the library already, with the same tags, moves and notes.
    pub duplicates: u32,
    pub faulty: u32,
    /// How many of the faulty games are of another kind of draughts.
    pub of_other_variants: u32,
    /// The first of the faulty games.
    pub faults: Vec<Fault>,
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
        let mut visits = visits::Batch::default();
        while let Some(game) = reader.next() {
            match game.map(|tree| (tree.to_string(), tree)) {
                Ok((pdn, _)) if entry::is_duplicate(&transaction, &pdn)? => report.duplicates += 1,
                Ok((pdn, tree)) => {
                    let id = entry::write(&transaction, None, collection, &tree, &pdn)?;
                    visits.add(&transaction, id, &tree)?;
                    report.added += 1;
                }
                Err(fault) => report.note(fault),
            }
            if watch(reader.progress(), &report).is_break() {
                return Ok(None);
            }
        }
        visits.flush(&transaction)?;
        transaction.commit()?;
        Ok(Some(report))
    }
}

impl ImportReport {
    fn note(&mut self, fault: Fault) {
        self.faulty += 1;
        self.of_other_variants += u32::from(matches!(fault.cause(), Cause::OtherVariant(_)));
        if self.faults.len() < MOST_FAULTS_KEPT {
            self.faults.push(fault);
        }
    }
}
