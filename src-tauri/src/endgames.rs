//! The endgame tables in use, and the commands that build the six-piece ones.

use std::path::PathBuf;
use std::sync::Arc;

use checkers_endgames::{BuildError, MAX_PIECES, Tables, Value};
use checkers_rules::Position;
use parking_lot::Mutex;
use serde::Serialize;
use tauri::State;
use tauri::ipc::Channel;
use ts_rs::TS;

use crate::error::{CommandError, CommandResult, ErrorKind};
use crate::stopper::Stopper;

#[derive(Clone)]
pub struct Endgames(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    /// Read when first needed, so that start-up does not wait for them.
    loaded: Mutex<Option<Loaded>>,
    build: Stopper,
}

#[derive(Clone)]
struct Loaded {
    tables: Tables,
    damage: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct TablesView {
    /// How much of the six-piece tables is on disk, from 0 to 1.
    built: f64,
    bytes: u64,
    /// A sentence for each file that is not believed.
    damage: Vec<String>,
}

impl Endgames {
    pub fn new(folder: PathBuf) -> Endgames {
        Endgames(Arc::new(Shared { folder, loaded: Mutex::default(), build: Stopper::default() }))
    }

    pub fn tables(&self) -> Tables {
        self.load().tables
    }

    /// The result for the side to move, if the tables hold the position.
    pub fn value(&self, position: &Position) -> Option<Value> {
        (position.occupied().len() <= MAX_PIECES).then(|| self.tables().value(position))?
    }

    fn load(&self) -> Loaded {
        let open = || {
            let (tables, damage) = Tables::open(&self.0.folder);
            Loaded { tables, damage: damage.iter().map(ToString::to_string).collect() }
        };
        self.0.loaded.lock().get_or_insert_with(open).clone()
    }
}

#[tauri::command]
pub fn tables_status(endgames: State<Endgames>) -> TablesView {
    let status = checkers_endgames::status(&endgames.0.folder);
    TablesView {
        built: status.progress.fraction(),
        bytes: status.bytes,
        damage: endgames.load().damage,
    }
}

/// Builds what is missing or damaged, reporting the share that is done. A pause is no failure.
#[tauri::command]
pub fn build_tables(endgames: State<Endgames>, progress: Channel<f64>) -> CommandResult<()> {
    // The build goes on even if the page that asked for it has gone.
    let built = checkers_endgames::build(&endgames.0.folder, &endgames.0.build.begin(), |done| {
        drop(progress.send(done.fraction()))
    });
    *endgames.0.loaded.lock() = None;
    match built {
        Ok(_) | Err(BuildError::Cancelled) => Ok(()),
        Err(error) => Err(CommandError::new(ErrorKind::Storage, error)),
    }
}

#[tauri::command]
pub fn pause_tables(endgames: State<Endgames>) {
    endgames.0.build.stop();
}
