//! Importing a file of games, in one transaction.

use std::ops::ControlFlow;

use checkers_pdn::{Cause, GameTree, Reader};

use super::collections::collection_named;
use super::{Library, texts};
use crate::StoreError;
use crate::catalogue::{Batch, Catalogue, CollectionId, GameRef, Shelf};

/// A file of nothing but faults must not fill the memory with its report.
const MOST_REMARKS_KEPT: usize = 1_000;

#[derive(Clone, Debug, Default, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub collection: CollectionId,
    pub added: u32,
    /// The others that were added have higher numbers.
    pub first_added: Option<GameRef>,
    /// Games skipped for being in the library already, with the same tags, moves and notes.
    pub duplicates: u32,
    /// Games of the player's own that came back with new notes.
    pub merged: u32,
    pub faulty: u32,
    /// How many of the faulty games are of another kind of draughts.
    pub of_other_variants: u32,
    /// The first of the faulty games.
    pub faults: Vec<Remark>,
    /// How many warnings there were about games that were read, and the first of them.
    pub warned: u32,
    pub warnings: Vec<Remark>,
    /// Whether a faulty game is spoilt by one of its moves, which a person could mend.
    pub has_bad_move: bool,
}

#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Remark {
    /// Its place in the file, from 1.
    pub game: usize,
    /// Nothing, when it is about the game as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

/// What a game that is being imported turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recognised {
    New,
    /// One of the player's own, with nothing more to it.
    Own,
    /// One of the player's own, whose new notes the caller keeps.
    OwnWithNotes,
}

impl Library {
    /// Adds the sound games to the collection of that name. After each game, `watch` is given the
    /// share of the input read and the report so far. If it breaks, nothing is added or returned.
    pub fn import(
        &mut self,
        name: &str,
        mut reader: Reader,
        mut recognise: impl FnMut(&GameTree) -> Result<Recognised, StoreError>,
        mut watch: impl FnMut(f64, &ImportReport) -> ControlFlow<()>,
    ) -> Result<Option<ImportReport>, StoreError> {
        let transaction = self.write()?;
        let collection = collection_named(&transaction, name)?;
        let mut report = ImportReport { collection, ..ImportReport::default() };
        let mut batch = Batch::new(Catalogue::new(&transaction, Shelf::Library));
        while let Some(game) = reader.next() {
            match game.map(|tree| (texts::readable_pdn(&tree), tree)) {
                Ok((Ok(pdn), _)) if texts::find(&transaction, &pdn)?.is_some() => {
                    report.duplicates += 1
                }
                Ok((Ok(pdn), tree)) => match recognise(&tree)? {
                    Recognised::Own => report.duplicates += 1,
                    Recognised::OwnWithNotes => report.merged += 1,
                    Recognised::New => {
                        let game = batch.add(None, collection, &tree, None)?;
                        texts::write(&transaction, game, &pdn)?;
                        report.add(GameRef(game), reader.warnings());
                    }
                },
                Ok((Err(cause), _)) => report.note(None, &cause, cause.to_string()),
                Err(fault) => report.note(Some(fault.line()), fault.cause(), fault.message()),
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
        self.added + self.duplicates + self.merged + self.faulty
    }

    fn add(&mut self, game: GameRef, warnings: &[String]) {
        self.added += 1;
        self.first_added.get_or_insert(game);
        for cause in warnings {
            self.warned += 1;
            if self.warnings.len() < MOST_REMARKS_KEPT {
                let game = self.games() as usize;
                self.warnings.push(Remark { game, line: None, cause: cause.clone() });
            }
        }
    }

    fn note(&mut self, line: Option<usize>, cause: &Cause, message: String) {
        self.faulty += 1;
        self.of_other_variants += u32::from(matches!(cause, Cause::OtherVariant(_)));
        self.has_bad_move |= cause.is_about_a_move();
        if self.faults.len() < MOST_REMARKS_KEPT {
            self.faults.push(Remark { game: self.games() as usize, line, cause: message });
        }
    }
}
