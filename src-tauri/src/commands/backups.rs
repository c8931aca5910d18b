//! Making backups, and bringing them in.

use std::io::Cursor;

use checkers_app::backups::Scope;
use checkers_app::backups::views::{Additions, Answer, BackupsView, FoundBackup, Preview};
use checkers_app::{App, CommandResult, Progress};
use checkers_words::phrase;
use serde::Deserialize;
use specta::Type;
use tauri::ipc::Channel;
use tauri::{Runtime, State, Window};

use super::through;
use crate::platform::files::{self, FileKind, NewFile};
use crate::platform::inbox::{Content, Inbox};

#[derive(Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BackupSource {
    /// A file that the player is to be asked for.
    Chosen,
    /// The next that was opened with the app, shared with it or dropped on it.
    Waiting,
    Kept {
        number: u32,
    },
    Found {
        name: String,
    },
}

#[tauri::command]
#[specta::specta]
pub fn backups(app: State<App>) -> BackupsView {
    app.backups()
}

#[tauri::command]
#[specta::specta]
pub fn found_backups(app: State<App>) -> CommandResult<Vec<FoundBackup>> {
    app.found_backups()
}

/// Asks where to save a backup. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
#[specta::specta]
pub fn back_up<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    scope: Scope,
    progress: Channel<Progress>,
) -> CommandResult<Option<String>> {
    let file = NewFile {
        title: phrase!("dialogs-back-up"),
        kind: FileKind::Backups,
        name: app.backup_name(scope),
    };
    let mut made = None;
    let name = files::save(&window, file, || {
        made = app.back_up(scope, through(progress))?;
        Ok(made.as_mut().map(|backup| Cursor::new(std::mem::take(&mut backup.bytes))))
    })?;
    if let (Some(backup), Some(name)) = (&made, &name) {
        app.note_backed_up(backup, name);
    }
    Ok(name)
}

/// Opens a phone's share sheet.
#[tauri::command]
#[specta::specta]
pub fn share_backup<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    scope: Scope,
    progress: Channel<Progress>,
) -> CommandResult<()> {
    let Some(backup) = app.back_up(scope, through(progress))? else { return Ok(()) };
    files::share_file(&window, &app.backup_name(scope), Cursor::new(backup.bytes))
}

/// Changes nothing. Returns nothing if there is no file, or reading it was cancelled.
#[tauri::command]
#[specta::specta]
pub fn look_at_backup<R: Runtime>(
    window: Window<R>,
    app: State<App>,
    inbox: State<Inbox>,
    source: BackupSource,
    progress: Channel<Progress>,
) -> CommandResult<Option<Preview>> {
    let report = through(progress);
    let file = match source {
        BackupSource::Kept { number } => return app.look_at_kept(number, report),
        BackupSource::Found { name } => return app.look_at_found(&name, report),
        BackupSource::Waiting => inbox.take(&window, Content::Backup),
        BackupSource::Chosen => {
            files::choose_one(&window, phrase!("dialogs-restore"), FileKind::Backups)
                .map_err(files::no_dialog)?
        }
    };
    let Some(file) = file else { return Ok(None) };
    app.look_at_backup(files::name(&window, &file), files::open(&window, file), report)
}

/// The preview again, given the player's answers on who is who.
#[tauri::command]
#[specta::specta]
pub fn preview_backup(app: State<App>, answers: Vec<Answer>) -> CommandResult<Preview> {
    app.preview_backup(&answers)
}

#[tauri::command]
#[specta::specta]
pub fn put_backup_away(app: State<App>) {
    app.put_backup_away();
}

/// Returns nothing if it was cancelled.
#[tauri::command]
#[specta::specta]
pub fn merge_backup(
    app: State<App>,
    answers: Vec<Answer>,
    progress: Channel<Progress>,
) -> CommandResult<Option<Additions>> {
    app.merge_backup(&answers, through(progress))
}

/// Returns false if it was cancelled.
#[tauri::command]
#[specta::specta]
pub fn replace_with_backup(app: State<App>, progress: Channel<Progress>) -> CommandResult<bool> {
    app.replace_with_backup(through(progress))
}

#[tauri::command]
#[specta::specta]
pub fn undo_restore(app: State<App>, progress: Channel<Progress>) -> CommandResult<()> {
    app.undo_restore(through(progress))
}

#[tauri::command]
#[specta::specta]
pub fn cancel_backup(app: State<App>) {
    app.cancel_backup();
}

/// Asks for a folder that backups are to go to as well. A phone has none to offer.
#[tauri::command]
#[specta::specta]
pub fn choose_shared_folder<R: Runtime>(window: Window<R>, app: State<App>) -> CommandResult<()> {
    let chosen = files::choose_folder(&window, phrase!("dialogs-backup-folder"))
        .map_err(files::no_dialog)?;
    chosen.map_or(Ok(()), |folder| app.share_through(Some(folder)))
}

#[tauri::command]
#[specta::specta]
pub fn leave_shared_folder(app: State<App>) -> CommandResult<()> {
    app.share_through(None)
}
