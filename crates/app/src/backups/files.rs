//! What goes into a backup, and reading one of any release.

use std::collections::HashSet;
use std::fs::File;
use std::io;

use checkers_store::backup::{self, Contents, Reason};
use checkers_store::{Address, Facts, Kind, PlayerId, Rows, StoreError, Watch};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::archive::collections::Collection;
use crate::archive::facts::{Filing, LibraryGame};
use crate::archive::sittings::{self, WrittenGame};
use crate::data::Database;
use crate::error::CommandResult;
use crate::people::People;
use crate::{pairings, upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    Everything,
    /// With the library games that they starred or claimed, and their round robins.
    Player(PlayerId),
    /// All that can be reached, even if that is only what could not be saved.
    Rescue,
}

/// The last merge or replacement on this device, for undoing it.
#[derive(Deserialize, Serialize)]
pub struct LastRestore {
    /// The number of the backup that was made just before.
    pub backup: u32,
    pub open: PlayerId,
}

checkers_store::fact!(LastRestore, LastRestore, ());

/// Checked first, so that no backup is made of damage.
pub fn everything(database: &Database) -> Result<Rows, StoreError> {
    database.store.verify()?;
    database.store.read(|facts| facts.rows())
}

pub fn of_player(mut rows: Rows, player: PlayerId) -> Result<Rows, StoreError> {
    let facts = Facts::in_memory(&rows);
    let (ids, played) = (People::read(facts)?.ids_of(player), facts.all::<WrittenGame>()?);
    let played = played.iter().filter(|it| sittings::players(&it.fact).any(|id| ids.contains(&id)));
    let marked = rows.0.keys().filter(|it| it.player == Some(player)).filter_map(Address::game);
    let games: HashSet<_> = played.map(|it| it.key.game).chain(marked).collect();
    let mut collections = HashSet::new();
    for game in &games {
        let filed = [facts.of(player).get::<Filing>(game)?, facts.get::<Filing>(game)?];
        let filed = filed.into_iter().flatten().map(|filing| filing.0);
        let first = facts.get::<LibraryGame>(game)?.map(|game| game.collection);
        collections.extend(filed.chain(first).map(|id| Address::of::<Collection>(None, &id)));
    }
    let round_robins = pairings::entered_by(facts, |id| ids.contains(&id))?;
    rows.0.retain(|address, _| match (address.player, address.kind) {
        (Some(owner), _) => owner == player,
        (None, Kind::SamePerson) => ids.iter().any(|id| address.key.contains(&id.0.to_string())),
        (None, _) if round_robins.contains(address) => true,
        (None, _) => {
            collections.contains(address) || address.game().is_some_and(|it| games.contains(&it))
        }
    });
    Ok(rows)
}

pub fn keep(
    database: &Database,
    rows: &Rows,
    reason: Reason,
    watch: impl Watch,
) -> Result<(), StoreError> {
    keep_bytes(database, &backup::write(rows, watch)?, reason)
}

pub fn keep_bytes(database: &Database, bytes: &[u8], reason: Reason) -> Result<(), StoreError> {
    let needed = database.store.read(|facts| facts.get::<LastRestore>(&()))?.map(|it| it.backup);
    backup::keep(database.store.folder(), bytes, reason, database.now(), needed).map(drop)
}

pub fn read(
    database: &Database,
    file: io::Result<File>,
    watch: impl Watch,
) -> Result<Rows, StoreError> {
    let file = file.map_err(StoreError::NoBackup)?;
    let bytes = file.metadata().map_or(0, |file| file.len());
    match backup::read(file, bytes, Some(database.store.folder()), watch)? {
        Contents::Facts(rows) => Ok(rows),
        Contents::Released(unpacked) => upgrade::backup(unpacked.path(), &database.surroundings),
    }
}

pub fn unless_cancelled<T>(result: Result<T, StoreError>) -> CommandResult<Option<T>> {
    match result {
        Err(StoreError::Cancelled) => Ok(None),
        other => Ok(Some(other?)),
    }
}
