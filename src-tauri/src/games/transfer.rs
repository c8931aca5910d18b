//! Importing and exporting, with progress and cancel.

use std::io::Cursor;

use checkers_pdn::{InputError, Reader};
use checkers_store::library::{CollectionId, ImportReport, Library};
use serde::Serialize;
use tauri::ipc::Channel;
use tauri::{Runtime, State, Window};
use ts_rs::TS;

use crate::error::{CommandError, CommandResult};
use crate::files::{self, FileKind, NewFile};
use crate::games::inbox::Inbox;
use crate::games::{GameRef, Games};
use crate::watch::Watch;

const PDN_FILES: FileKind = FileKind { name: "Checkers games", endings: &["pdn", "PDN", "txt"] };
const PASTED: &str = "Pasted games";

#[derive(Clone, Debug, Serialize, TS)]
pub struct Progress {
    /// From 0 to 1.
    share: f64,
    games: u32,
}

#[derive(Debug, Serialize, TS)]
pub struct ImportView {
    /// The file's name, or what pasted games are called.
    name: String,
    outcome: ImportOutcome,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ImportOutcome {
    Read {
        collection: CollectionId,
        added: u32,
        duplicates: u32,
        faulty: u32,
        of_other_variants: u32,
        faults: Vec<FaultView>,
    },
    Cancelled,
    Failed {
        cause: String,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct FaultView {
    game: usize,
    line: usize,
    cause: String,
}

/// Asks for files, which then wait for `import_files`. Returns whether any was chosen.
#[tauri::command]
pub fn choose_files<R: Runtime>(window: Window<R>, inbox: State<Inbox>) -> CommandResult<bool> {
    let chosen = files::choose(&window, "Import games", PDN_FILES)?;
    let any = !chosen.is_empty();
    inbox.0.lock().extend(chosen);
    Ok(any)
}

/// Imports each waiting file into a collection named after it. Cancelling one drops the rest.
#[tauri::command]
pub fn import_files<R: Runtime>(
    window: Window<R>,
    games: State<Games>,
    inbox: State<Inbox>,
    progress: Channel<Progress>,
) -> Vec<ImportView> {
    let mut watch = Watch::new(&games.stopper, progress);
    let mut views = Vec::new();
    let next = || inbox.0.lock().pop_front();
    while let Some(location) = next() {
        let name = files::name(&window, &location);
        let collection = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
        let collection = if collection.is_empty() { &name } else { collection };
        let file = files::open(&window, location).map_err(InputError::from);
        let outcome = import(&games, collection, file.and_then(Reader::from_file), &mut watch);
        if matches!(outcome, ImportOutcome::Cancelled) {
            inbox.0.lock().clear();
        }
        views.push(ImportView { name, outcome });
    }
    views
}

#[tauri::command]
pub fn import_text(games: State<Games>, text: String, progress: Channel<Progress>) -> ImportView {
    let mut watch = Watch::new(&games.stopper, progress);
    let outcome = import(&games, PASTED, Reader::from_text(&text), &mut watch);
    ImportView { name: PASTED.into(), outcome }
}

fn import(
    games: &Games,
    collection: &str,
    reader: Result<Reader, InputError>,
    watch: &mut Watch<Progress>,
) -> ImportOutcome {
    let imported = reader.map_err(CommandError::input).and_then(|reader| {
        // The shared connection sees to a damaged file, and then stays free for searching.
        games.with(|_| Ok(()))?;
        let note = |share, so_far: &ImportReport| {
            watch.note(Progress { share, games: so_far.added + so_far.duplicates + so_far.faulty })
        };
        Ok(Library::open(games.storage.folder())?.import(collection, reader, note)?)
    });
    match imported {
        Ok(Some(report)) => ImportOutcome::Read {
            collection: report.collection,
            added: report.added,
            duplicates: report.duplicates,
            faulty: report.faulty,
            of_other_variants: report.of_other_variants,
            faults: Vec::from_iter(report.faults.iter().map(|fault| FaultView {
                game: fault.game(),
                line: fault.line(),
                cause: fault.cause().to_string(),
            })),
        },
        Ok(None) => ImportOutcome::Cancelled,
        Err(error) => ImportOutcome::Failed { cause: error.message },
    }
}

/// Asks where to save the games. Returns the file's name, or nothing if that was cancelled.
#[tauri::command]
pub fn export_file<R: Runtime>(
    window: Window<R>,
    games: State<Games>,
    chosen: Vec<GameRef>,
    progress: Channel<Progress>,
) -> CommandResult<Option<String>> {
    let file = NewFile { title: "Export games", kind: PDN_FILES, name: "games.pdn".into() };
    files::save(&window, file, || Ok(export_text(games, chosen, progress)?.map(Cursor::new)))
}

/// The games as PDN, or nothing if that was cancelled.
#[tauri::command]
pub fn export_text(
    games: State<Games>,
    chosen: Vec<GameRef>,
    progress: Channel<Progress>,
) -> CommandResult<Option<String>> {
    let mut watch = Watch::new(&games.stopper, progress);
    let mut pdn = String::new();
    for (done, &game) in (0..).zip(&chosen) {
        let share = f64::from(done) / chosen.len() as f64;
        if watch.note(Progress { share, games: done }).is_break() {
            return Ok(None);
        }
        pdn.extend((done > 0).then_some('\n'));
        pdn.push_str(&games.with(|library| library.pdn(game.into()))?);
    }
    Ok(Some(pdn))
}

#[tauri::command]
pub fn cancel_transfer(games: State<Games>) {
    games.stopper.stop();
}
