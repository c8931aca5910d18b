//! The one migration: it turns what formats 1 and 2 stored into facts. Nothing else knows them.
//!
//! Every id and stamp comes from the old data itself. So converting it twice adds nothing, and an
//! old backup merges with the folder that it was made of.

mod convert;
mod games;
mod library;
mod practice;
mod reviews;
mod settings;

use std::fs::File;
use std::ops::ControlFlow::Continue;
use std::path::Path;

use checkers_store::backup::{self, Contents};
use checkers_store::released::{self, Folder};
use checkers_store::{Rows, StoreError};
use checkers_words::phrase;

use crate::backups::{matching, merging};
use crate::data::Database;
use crate::surroundings::Surroundings;

/// Takes in any old files in the data folder. They are moved away only once the record has it all,
/// so a kill at any point loses nothing.
pub fn folder(database: &Database) -> Result<(), StoreError> {
    let (store, surroundings) = (&database.store, &database.surroundings);
    if let Err(error) = store.hold()
        && !error.is_out_of_room_or_rights()
    {
        return Err(error);
    }
    let (sources, mut rows, mut is_damaged) =
        (released::waiting_in(store.folder()), Rows::default(), false);
    if sources.is_empty() {
        return Ok(());
    }
    for source in &sources {
        let (mut old, mut unpacked) = (Folder::open(source)?, Vec::new());
        for (player, removal) in convert::removals(&old)? {
            let file = File::open(released::removed_file(source, removal));
            let read = |file| backup::read(file, 0, Some(store.folder()), |_| Continue(())).ok();
            if let Some(Contents::Released(theirs)) = file.ok().and_then(read) {
                old.players.extend(Folder::open(theirs.path())?.players.remove_entry(&player));
                unpacked.push(theirs);
            }
        }
        rows.extend(convert::everything(&old, surroundings)?.0);
        is_damaged |= old.is_damaged();
    }
    let merged = store.rewrite(|here| {
        let (pairs, _) = matching::players(here, &rows, &[])?;
        let (mut merged, is_new_epoch) = merging::merge(here, &rows, &pairs, None, database.now())?;
        merged.extend(
            rows.0.iter().filter(|(it, _)| !it.kind.travels()).map(|(a, v)| (a.clone(), v.clone())),
        );
        Ok((merged, is_new_epoch))
    });
    match merged.and_then(|()| released::retire(store.folder())) {
        Ok(kept) if is_damaged => {
            surroundings.tell(phrase!("record-upgrade-damaged", path = kept.display().to_string()))
        }
        Ok(_) => {}
        // It is all there to be used, and is saved with whatever comes next.
        Err(error) if error.is_out_of_room_or_rights() => _ = store.save(rows),
        Err(error) => return Err(error),
    }
    Ok(())
}

/// From a backup that has been unpacked.
pub fn backup(unpacked: &Path, surroundings: &Surroundings) -> Result<Rows, StoreError> {
    let old = Folder::open(unpacked)?;
    let mut rows = convert::everything(&old, surroundings)?;
    rows.0.retain(|address, _| address.kind.travels());
    if old.is_damaged() && rows.0.is_empty() {
        return Err(StoreError::NoBackup(std::io::ErrorKind::InvalidData.into()));
    }
    Ok(rows)
}
