//! Runs the engine off the main thread, one job at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use checkers_engine::Engine;
use parking_lot::Mutex;

use crate::error::{CommandError, CommandResult};

#[derive(Default)]
pub struct Thinker {
    engine: Arc<Mutex<Engine>>,
    /// The latest job's flag. Each job has its own, so stopping one never reaches the next.
    stop: Mutex<Arc<AtomicBool>>,
}

pub struct Job {
    engine: Arc<Mutex<Engine>>,
    stop: Arc<AtomicBool>,
}

impl Thinker {
    /// Stops the job in progress and makes way for another.
    pub fn begin(&self) -> Job {
        let mut stop = self.stop.lock();
        std::mem::take(&mut *stop).store(true, Ordering::Relaxed);
        Job { engine: self.engine.clone(), stop: stop.clone() }
    }

    pub fn stop(&self) {
        self.stop.lock().store(true, Ordering::Relaxed);
    }
}

impl Job {
    /// What `work` found, unless the job was stopped first.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> CommandResult<T> {
        let Job { engine, stop } = self;
        tauri::async_runtime::spawn_blocking(move || {
            let answer = work(&mut engine.lock(), &stop);
            if stop.load(Ordering::Relaxed) { Err(CommandError::stale()) } else { Ok(answer) }
        })
        .await?
    }
}
