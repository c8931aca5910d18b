//! Importing a file of games, whole or not at all.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use checkers_pdn::{Cause, Doubts, Reader, Warning};
use checkers_store::catalogue::{Catalogue, GameRef, Place, Shelf};
use checkers_store::{CollectionId, GameKey, StoreError};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::own_games::{OwnGames, Recognised};
use crate::archive::cataloguing::{self, Reached};
use crate::archive::collections::{self, Title};
use crate::archive::keeping::{self, Standing, readable_pdn};
use crate::data::Storage;
use crate::faults::Worded;

/// A file of nothing but faults must not fill the memory with its report.
const MOST_REMARKS_KEPT: usize = 1_000;

#[derive(Clone, Debug, Default, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub collection: Option<CollectionId>,
    pub added: u32,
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

#[derive(Clone, Debug, Serialize, Type)]
pub struct Remark {
    /// Its place in the file, from 1.
    pub game: usize,
    /// Nothing, when it is about the game as a whole.
    pub line: Option<usize>,
    pub cause: Phrase,
}

/// Is raised for as long as it lives.
struct Flag<'a>(&'a AtomicBool);

impl Drop for Flag<'_> {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Relaxed);
    }
}

/// Adds the sound games to the collection of that title. After each game, `watch` is given the share
/// of the input read and the report so far, and cancels by breaking. Unless the text `is_checked`,
/// the first game that needed a guess ends it too, with nothing added and no report.
///
/// The catalogue is filled as the games are read, and the record is written only at the end, so a
/// move that is made meanwhile hardly waits.
pub fn run(
    storage: &Storage,
    title: Title,
    reader: &mut Reader,
    is_checked: bool,
    mut watch: impl FnMut(f64, &ImportReport) -> ControlFlow<()>,
) -> Result<Option<ImportReport>, StoreError> {
    let (mut own, index) = (OwnGames::new(storage)?, &storage.database.library);
    let library = index.writer()?;
    index.is_importing.store(true, Ordering::Relaxed);
    let _importing = Flag(&index.is_importing);
    let mut change = storage.change();
    let collection =
        storage.read(|facts| collections::titled(facts, &mut change, title.clone()))?;
    let mark = storage.read(|facts| facts.mark())?;
    cataloguing::catch_up(storage, &library, Shelf::Library, &mark, &mut |_| {
        ControlFlow::Continue(())
    })?;
    let mut report = ImportReport { collection: Some(collection), ..ImportReport::default() };
    let (mut batch, mut doubtful) = (library.batch()?, Vec::new());
    while let Some(game) = reader.next() {
        let doubts = reader.doubts();
        if doubts.is_guessed && !is_checked {
            return Ok(None);
        }
        match game.map(|tree| (readable_pdn(&tree), tree)) {
            Ok(_) if is_listed_as_written(storage, &library, doubts)? => report.duplicates += 1,
            Ok((Ok(pdn), tree)) => match keeping::standing(storage, &library, &pdn)? {
                Standing::Listed(_) => report.duplicates += 1,
                Standing::Absent { game, row } => match own.recognise(&tree)? {
                    Recognised::Own => report.duplicates += 1,
                    Recognised::OwnWithNotes => report.merged += 1,
                    Recognised::New => {
                        let at =
                            keeping::add(&mut change, game, pdn.clone(), collection, row.is_some());
                        let (key, collection) = (GameKey::in_library(game), Some(collection));
                        let place =
                            Place { key, version: at, added: at, collection, deletion: None };
                        let entry = cataloguing::entry(&tree, None, Some(&pdn));
                        report.add(batch.put(row, &place, &entry)?, &doubts.warnings);
                        doubtful.extend(row.map(|_| game));
                    }
                },
            },
            Ok((Err(cause), _)) => report.note(None, &cause, cause.phrase()),
            Err(fault) => report.note(Some(fault.line()), fault.cause(), fault.phrase()),
        }
        if watch(reader.progress(), &report).is_break() {
            return Err(StoreError::Cancelled);
        }
    }
    doubtful.extend(own.keep_notes(&mut change)?);
    storage.database.store.save_now(&change.rows)?;
    let (reached, others) =
        storage.read(|facts| Ok((facts.mark()?, facts.stored_since(&mark)?)))?;
    if reached.follows(&mark) {
        let others = others.iter().filter(|address| !change.rows.0.contains_key(address));
        doubtful.extend(others.filter_map(|address| address.game()));
        batch.note_reached(&Reached { mark: reached, doubtful })?;
    }
    // The games are saved. If this fails, the catalogue takes them from the record instead.
    let _ = batch.finish();
    Ok(Some(report))
}

/// Whether the library has the game without its title, `%` lines and repeated tags, or with the
/// result that its file gives. Earlier releases stored it so.
fn is_listed_as_written(
    storage: &Storage,
    library: &Catalogue,
    doubts: &Doubts,
) -> Result<bool, StoreError> {
    let has_own_notes = doubts.is_guessed && !doubts.unread.is_empty();
    let Some(tree) = doubts.as_written.as_ref().filter(|_| !has_own_notes) else {
        return Ok(false);
    };
    Ok(matches!(keeping::standing(storage, library, &tree.to_string())?, Standing::Listed(_)))
}

impl ImportReport {
    /// How many games have been read.
    pub fn games(&self) -> u32 {
        self.added + self.duplicates + self.merged + self.faulty
    }

    fn add(&mut self, game: GameRef, warnings: &[Warning]) {
        self.added += 1;
        self.first_added.get_or_insert(game);
        for warning in warnings {
            self.warned += 1;
            if self.warnings.len() < MOST_REMARKS_KEPT {
                let game = self.games() as usize;
                self.warnings.push(Remark { game, line: None, cause: warning.phrase() });
            }
        }
    }

    fn note(&mut self, line: Option<usize>, cause: &Cause, message: Phrase) {
        self.faulty += 1;
        self.of_other_variants += u32::from(matches!(cause, Cause::OtherVariant(_)));
        self.has_bad_move |= cause.is_about_a_move();
        if self.faults.len() < MOST_REMARKS_KEPT {
            self.faults.push(Remark { game: self.games() as usize, line, cause: message });
        }
    }
}
