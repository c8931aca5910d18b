//! The endgame tables in use, and building the larger ones.

use std::path::PathBuf;
use std::sync::Arc;

use checkers_endgames::{BuildError, Damage, Event, PARTIAL_PIECES, Set, Tables, Value};
use checkers_rules::Position;
use checkers_words::Phrase;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::error::{CommandError, CommandResult, ErrorKind};
use crate::faults::Worded;
use crate::jobs::{Progress, Stop, Stopper};

/// A phone has too little memory to build seven pieces.
const IS_DESKTOP: bool = !cfg!(any(target_os = "android", target_os = "ios"));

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
    damage: Vec<Damage>,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TableSet {
    Six,
    /// Includes the six-piece tables.
    Seven,
}

#[derive(Debug, Serialize, Type)]
pub struct TablesView {
    six: TableSetView,
    /// Only on a desktop.
    seven: Option<TableSetView>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TableSetView {
    /// How much of it is on disk, from 0 to 1.
    built: f64,
    /// The size of that.
    bytes: u64,
    /// A sentence for each of its own files that is not believed.
    damage: Vec<Phrase>,
    /// What the whole build takes.
    disk_bytes: u64,
    memory_bytes: u64,
    minutes: u32,
}

impl Endgames {
    pub(crate) fn new(folder: PathBuf) -> Endgames {
        Endgames(Arc::new(Shared { folder, loaded: Mutex::default(), build: Stopper::default() }))
    }

    pub(crate) fn tables(&self) -> Tables {
        self.load().tables
    }

    /// The result for the side to move, if the tables hold the position.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        (position.occupied().len() <= PARTIAL_PIECES).then(|| self.tables().value(position))?
    }

    /// A number that rises as tables are built. It is 1 for the built-in ones, and is stored.
    pub(crate) fn extent(&self) -> u32 {
        let built = |set| checkers_endgames::status(&self.0.folder, set).progress.fraction();
        1 + (10_000.0 * (built(Set::Six) + built(Set::Seven))) as u32
    }

    pub fn status(&self) -> TablesView {
        let Loaded { tables, mut damage } = self.load();
        damage.extend(tables.damage_found());
        let view = |set: Set| {
            let (status, needs) = (checkers_endgames::status(&self.0.folder, set), set.needs());
            let own = damage.iter().filter(|damage| damage.pieces == set.pieces());
            TableSetView {
                built: status.progress.fraction(),
                bytes: status.bytes,
                damage: own.map(Worded::phrase).collect(),
                disk_bytes: needs.disk_bytes,
                memory_bytes: needs.memory_bytes,
                minutes: needs.minutes,
            }
        };
        TablesView { six: view(Set::Six), seven: IS_DESKTOP.then(|| view(Set::Seven)) }
    }

    /// Builds what is missing or damaged, reporting the share that is done. Each ending is used as
    /// soon as it is finished, and a pause is no failure.
    pub fn build(
        &self,
        set: TableSet,
        stop: Stop,
        report: impl Fn(Progress) + Sync,
    ) -> CommandResult<()> {
        let set = match set {
            TableSet::Six => Set::Six,
            TableSet::Seven => Set::Seven,
        };
        let stop = self.0.build.begin_with(stop);
        let built = checkers_endgames::build(&self.0.folder, set, &stop, |event| match event {
            Event::Progress(progress) => report(progress.fraction().into()),
            Event::Finished => self.forget(),
            Event::Damaged(_) => {}
        });
        // Another program may have built or mended them meanwhile.
        self.forget();
        match built {
            Ok(()) | Err(BuildError::Cancelled) => Ok(()),
            Err(error) => Err(CommandError::new(ErrorKind::Storage, error.phrase())),
        }
    }

    pub(crate) fn pause(&self) {
        self.0.build.stop();
    }

    fn forget(&self) {
        *self.0.loaded.lock() = None;
    }

    fn load(&self) -> Loaded {
        let open = || {
            let (tables, damage) = Tables::open(&self.0.folder);
            Loaded { tables, damage }
        };
        self.0.loaded.lock().get_or_insert_with(open).clone()
    }
}
