//! Runs an engine one job at a time, each stopping the one before.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use checkers_engine::Engine;
use parking_lot::Mutex;

use super::Stopper;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};

#[derive(Clone)]
pub struct Thinker {
    engine: Arc<Mutex<Engine>>,
    endgames: Endgames,
    stopper: Arc<Stopper>,
}

pub struct Job {
    engine: Arc<Mutex<Engine>>,
    endgames: Endgames,
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub fn new(endgames: Endgames) -> Thinker {
        Thinker { engine: Arc::default(), endgames, stopper: Arc::default() }
    }

    /// Stops the job in progress and makes way for another.
    pub fn begin(&self) -> Job {
        Job {
            engine: self.engine.clone(),
            endgames: self.endgames.clone(),
            stop: self.stopper.begin(),
        }
    }

    pub fn stop(&self) {
        self.stopper.stop();
    }
}

impl Job {
    /// What `work` found, unless the job was stopped first.
    pub fn run<T>(self, work: impl FnOnce(&mut Engine, &AtomicBool) -> T) -> CommandResult<T> {
        let mut engine = self.engine.lock();
        engine.set_tables(self.endgames.tables());
        let answer = work(&mut engine, &self.stop);
        if self.stop.load(Ordering::Relaxed) { Err(CommandError::stale()) } else { Ok(answer) }
    }
}
