//! Bringing a backup in: looking at it, then merging it or replacing everything with it, and undoing
//! that. Each happens in one transaction, so whole or not at all.

use std::fs::File;
use std::io;
use std::ops::ControlFlow::Continue;

use checkers_store::backup::{self, Kept, Reason};
use checkers_store::{Facts, Rows, StoreError, Watch as _};
use checkers_words::phrase;

use super::App;
use crate::backups::views::{Additions, Answer, Preview};
use crate::backups::{self, Incoming, LastRestore, merging, shared, undoing, unless_cancelled};
use crate::backups::{matching, news};
use crate::error::{CommandError, CommandResult};
use crate::jobs::Progress;
use crate::people::People;
use crate::roster::{self, OpenPlayer, PlayerId, Roster};

/// The share of a look at a backup that goes to reading it. The rest is the preview.
const READING: f64 = 0.3;
/// How far a restore has come once it is planned, what is here is kept, and the record is written.
/// The rest is cataloguing.
const PLANNED: f64 = 0.1;
const KEPT: f64 = 0.2;
const WRITTEN: f64 = 0.25;

impl App {
    /// Reads a backup, changes nothing, and says what it would do. Nothing, if that was cancelled.
    pub fn look_at_backup(
        &self,
        name: String,
        file: io::Result<File>,
        report: impl Fn(Progress),
    ) -> CommandResult<Option<Preview>> {
        let mut watch = self.watch(&report);
        let rows = backups::read(&self.device.database, file, watch.part(0.0..READING));
        let Some(rows) = unless_cancelled(rows)? else { return Ok(None) };
        let incoming = Incoming { name, rows, found: None };
        let preview = unless_cancelled(self.preview(&incoming, &[], watch.part(READING..1.0)))?;
        *self.incoming.lock() = preview.is_some().then_some(incoming);
        Ok(preview)
    }

    /// For one that the app has kept.
    pub fn look_at_kept(
        &self,
        number: u32,
        report: impl Fn(Progress),
    ) -> CommandResult<Option<Preview>> {
        self.look_at_backup(String::new(), File::open(self.kept(number)?.path), report)
    }

    /// For one in the shared folder.
    pub fn look_at_found(
        &self,
        name: &str,
        report: impl Fn(Progress),
    ) -> CommandResult<Option<Preview>> {
        let found = shared::others(&self.device.database).into_iter().find(|it| it.name == name);
        let found = found.ok_or(CommandError::input(phrase!("errors-backup-left-folder")))?;
        let preview = self.look_at_backup(found.name.clone(), File::open(&found.path), report)?;
        if let Some(incoming) = self.incoming.lock().as_mut().filter(|_| preview.is_some()) {
            incoming.found = Some(found);
        }
        Ok(preview)
    }

    /// What the backup would do, given the player's `answers` on who is who.
    pub fn preview_backup(&self, answers: &[Answer]) -> CommandResult<Preview> {
        let incoming = self.incoming.lock();
        let incoming = incoming.as_ref().ok_or(CommandError::stale())?;
        Ok(self.preview(incoming, answers, |_| Continue(()))?)
    }

    pub fn put_backup_away(&self) {
        *self.incoming.lock() = None;
    }

    /// Adds the backup that is being looked at to what is here. Nothing, if that was cancelled.
    pub fn merge_backup(
        &self,
        answers: &[Answer],
        report: impl Fn(Progress),
    ) -> CommandResult<Option<Additions>> {
        let (mut added, open, now) = (None, Some(self.open_id()), self.device.database.now());
        self.restore(report, |here, theirs| {
            let (pairs, _) = matching::players(here, theirs, answers)?;
            let merged = merging::merge(here, theirs, &pairs, open, now)?;
            added = Some(news::between(here, &merged.0)?);
            Ok(merged)
        })
        .map(|done| done.and(added))
    }

    /// Has the backup that is being looked at take the place of everything. False, if cancelled.
    pub fn replace_with_backup(&self, report: impl Fn(Progress)) -> CommandResult<bool> {
        self.pin().admit()?;
        let done =
            self.restore(report, |here, theirs| Ok((merging::replace(here, theirs), true)))?;
        done.inspect(|()| self.keep_the_new_state());
        Ok(done.is_some())
    }

    /// Takes out what the last restore brought and puts back what it took. What was done since stays.
    pub fn undo_restore(&self, report: impl Fn(Progress)) -> CommandResult<()> {
        self.pin().admit()?;
        let mut watch = self.watch(&report);
        let (_restoring, database) = (self.restoring.lock(), &self.device.database);
        let last = database.store.read(|facts| facts.dated::<LastRestore>(&()))?;
        let last = last.ok_or(CommandError::refused(phrase!("errors-no-restore")))?;
        let before = self.kept(last.fact.backup)?.rows()?;
        self.reopen_after(|open| {
            database.store.rewrite(|here| Ok((undoing::undo(here, &before, last.at)?, true)))?;
            self.choose_player(last.fact.open, None).map(|id| id.unwrap_or(open))
        })?;
        let _ = self.player().storage.catalogue(|share| watch.note(share));
        self.keep_the_new_state();
        Ok(())
    }

    fn preview(
        &self,
        Incoming { name, rows, .. }: &Incoming,
        answers: &[Answer],
        mut watch: impl checkers_store::Watch,
    ) -> Result<Preview, StoreError> {
        let (database, open) = (&self.device.database, self.open_id());
        let here = database.store.read(|facts| facts.rows())?;
        watch.note(0.1)?;
        let (pairs, questions) = matching::players(&here, rows, answers)?;
        watch.note(0.2)?;
        let adds = news::of_merging(&here, rows, &pairs, Some(open), database.now())?;
        watch.note(0.6)?;
        let replaces = news::of_merging(rows, &here, &pairs, None, database.now())?;
        watch.note(1.0)?;
        Ok(Preview { name: name.clone(), adds, replaces, questions })
    }

    fn restore(
        &self,
        report: impl Fn(Progress),
        mut plan: impl FnMut(&Rows, &Rows) -> Result<(Rows, bool), StoreError>,
    ) -> CommandResult<Option<()>> {
        let mut watch = self.watch(&report);
        let (_restoring, database) = (self.restoring.lock(), &self.device.database);
        let mut incoming = self.incoming.lock();
        let Incoming { rows: theirs, found, .. } = incoming.as_ref().ok_or(CommandError::stale())?;
        self.check_data()?;
        let needed =
            database.store.read(|facts| facts.get::<LastRestore>(&()))?.map(|it| it.backup);
        let restored = self.reopen_after(|open| {
            database.store.rewrite(|here| {
                watch.part(0.0..PLANNED).note(0.5)?;
                let (mut after, is_new_epoch) = plan(here, theirs)?;
                let mut change = database.change(None);
                change.follow(&after);
                found.iter().for_each(|found| found.note_seen(&mut change));
                if is_new_epoch || after.news_to(here).next().is_some() {
                    let bytes = backup::write(here, watch.part(PLANNED..KEPT))?;
                    let folder = database.store.folder();
                    let backup = backup::keep(
                        folder,
                        &bytes,
                        Reason::BeforeRestore,
                        database.now(),
                        needed,
                    )?;
                    change.put(&(), &LastRestore { backup, open });
                }
                after.extend(change.rows.0);
                Ok((after, is_new_epoch))
            })?;
            self.choose_player(open, Some(theirs)).map(|id| id.unwrap_or(open))
        });
        let restored = unless_cancelled(restored)?;
        if restored.is_some() {
            *incoming = None;
            // It is done. Cancelling now only leaves the rest for when Games is opened.
            let _ = self.player().storage.catalogue(watch.part(WRITTEN..1.0));
        }
        Ok(restored)
    }

    /// The `wanted` player, unless they are gone, or have done nothing and `newcomers` have come.
    fn choose_player(
        &self,
        wanted: PlayerId,
        newcomers: Option<&Rows>,
    ) -> Result<Option<PlayerId>, StoreError> {
        let database = &self.device.database;
        let newcomers = newcomers.map(|rows| Roster::read(Facts::in_memory(rows))).transpose()?;
        let chosen = database.store.read(|facts| {
            let (people, roster) = (People::read(facts)?, Roster::read(facts)?);
            let wanted = Some(people.here(wanted)).filter(|&id| roster.find(id).is_some());
            let wanted = wanted.filter(|&id| {
                newcomers.is_none() || matches!(roster::is_blank(facts.of(id)), Ok(false))
            });
            let theirs = newcomers.iter().flat_map(|it| &it.all).map(|it| people.here(it.id));
            let is_removed = |id: &_| roster.removed.iter().any(|it| it.id == *id);
            let mut others = theirs.chain(roster.all.iter().map(|it| it.id));
            Ok(wanted.or_else(|| others.find(|id| !is_removed(id) && people.owners.contains(id))))
        })?;
        let mut change = database.change(None);
        change.set(&(), chosen.map(OpenPlayer));
        database.save_cache(change);
        Ok(chosen)
    }

    /// A salvage draws on the newest backup, which must not bring back what was just taken out.
    fn keep_the_new_state(&self) {
        let database = &self.device.database;
        let keep = |rows| backups::keep(database, &rows, Reason::Automatic, |_| Continue(()));
        if let Err(error) = backups::everything(database).and_then(keep) {
            log::warn!("no backup could be made after a restore: {error}");
        }
    }

    fn kept(&self, number: u32) -> CommandResult<Kept> {
        let mut kept = Kept::all_in(self.device.database.store.folder()).into_iter();
        kept.find(|it| it.number == number)
            .ok_or(CommandError::input(phrase!("errors-backup-not-kept")))
    }
}
