//! Making backups, and listing those that the app has.

use std::path::PathBuf;

use checkers_store::backup::{self, Kept, Reason};
use checkers_store::{Facts, Mark, PlayerId, StoreError};
use checkers_words::{Phrase, phrase};

use super::App;
use crate::backups::views::{BackupsView, FoundBackup, KeptBackup};
use crate::backups::{self, LastRestore, Scope, shared, unless_cancelled};
use crate::error::CommandResult;
use crate::jobs::{Progress, Watch};
use crate::roster::Roster;

/// A whole backup, which has been read back and compared.
pub struct Backup {
    pub bytes: Vec<u8>,
    /// How far the record had come, if this is all of it.
    mark: Option<Mark>,
}

impl App {
    /// Nothing, if it was cancelled. It needs no room in the data folder.
    pub fn back_up(
        &self,
        scope: Scope,
        report: impl Fn(Progress),
    ) -> CommandResult<Option<Backup>> {
        let mut watch = self.watch(&report);
        let (_restoring, database) = (self.restoring.lock(), &self.device.database);
        self.player().study.keep_place();
        let mark = database.store.read(|facts| facts.mark()).ok();
        let rows = match (scope, backups::everything(database)) {
            (Scope::Player(player), rows) => backups::of_player(rows?, player)?,
            (Scope::Rescue, Err(_)) => (*database.store.waiting()).clone(),
            (Scope::Everything | Scope::Rescue, rows) => rows?,
        };
        let Some(bytes) = unless_cancelled(backup::write(&rows, |share| watch.note(share)))? else {
            return Ok(None);
        };
        if scope == Scope::Everything {
            // With a copy here, a salvage can draw on it. A full disk must not fail the backup.
            let _ = backups::keep_bytes(database, &bytes, Reason::Asked);
        }
        Ok(Some(Backup { bytes, mark: mark.filter(|_| !matches!(scope, Scope::Player(_))) }))
    }

    /// What to call the file: `checkers-2027-01-02`, or `checkers-Marta-2027-01-02` for one player.
    pub fn backup_name(&self, scope: Scope) -> String {
        let database = &self.device.database;
        let roster = database.read_or_stand_in(Roster::read);
        let mut everyone = roster.all.iter().chain(&roster.removed);
        let name = match scope {
            Scope::Everything => Phrase::default(),
            Scope::Player(id) => everyone
                .find(|it| it.id == id)
                .map_or(phrase!("record-file-player"), |it| it.name.clone()),
            // It may hold less than everything, so it must not take the day's backup's place.
            Scope::Rescue => phrase!("record-file-rescued"),
        };
        let name = self.player().storage.language().say(&name);
        let words = name.split(|letter: char| !letter.is_alphanumeric());
        let words: String = words.filter(|it| !it.is_empty()).flat_map(|it| [it, "-"]).collect();
        format!(
            "checkers-{words}{}.{}",
            database.surroundings.day_of(database.now()),
            backup::ENDING
        )
    }

    /// Once a backup is safely in the file of that name.
    pub fn note_backed_up(&self, backup: &Backup, name: &str) {
        if let Some(mark) = backup.mark.clone() {
            *self.backed_up.lock() = Some((name.to_owned(), mark));
        }
    }

    pub fn cancel_backup(&self) {
        self.backups.stop();
    }

    pub fn backups(&self) -> BackupsView {
        let database = &self.device.database;
        let kept = Kept::all_in(database.store.folder());
        let has_everything = |facts: Facts, mark: &Mark| -> Result<bool, StoreError> {
            let is_same = facts.mark()?.follows(mark) && !database.has_unsaved_work();
            Ok(is_same && facts.stored_since(mark)?.iter().all(|address| !address.kind.travels()))
        };
        let saved = self.backed_up.lock().clone();
        let saved =
            saved.filter(|(_, mark)| database.read_or_stand_in(|it| has_everything(it, mark)));
        let last = database.read_or_stand_in(|facts| facts.get::<LastRestore>(&()));
        let undoable = last.and_then(|last| kept.iter().find(|it| it.number == last.backup));
        BackupsView {
            saved_as: saved.map(|(name, _)| name),
            restored_at: undoable.map(|before| before.made_at),
            kept: kept.iter().map(KeptBackup::from).collect(),
            shared_folder: shared::folder(database).map(|folder| folder.display().to_string()),
        }
    }

    /// Has backups go to a folder too, or with none no longer. The first is written at once.
    pub fn share_through(&self, folder: Option<PathBuf>) -> CommandResult<()> {
        let _restoring = self.restoring.lock();
        Ok(shared::choose(&self.device.database, folder)?)
    }

    /// Other devices' backups in the shared folder that have something which is not here.
    pub fn found_backups(&self) -> CommandResult<Vec<FoundBackup>> {
        Ok(shared::found(&self.device.database, self.open_id())?)
    }

    pub(super) fn watch<'a>(&'a self, report: &'a dyn Fn(Progress)) -> Watch<'a> {
        Watch::new(&self.backups, &*self.device.database.surroundings.clock, report)
    }

    pub(super) fn open_id(&self) -> PlayerId {
        self.player().storage.player
    }
}
