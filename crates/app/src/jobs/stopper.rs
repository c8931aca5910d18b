use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

/// Stops the latest of a run of background jobs. Each has its own flag, so stopping one never
/// reaches the next.
#[derive(Default)]
pub struct Stopper(Mutex<Arc<AtomicBool>>);

impl Stopper {
    /// Stops the job in progress, and returns the flag for another to poll.
    pub fn begin(&self) -> Arc<AtomicBool> {
        let mut latest = self.0.lock();
        std::mem::take(&mut *latest).store(true, Ordering::Relaxed);
        latest.clone()
    }

    pub fn stop(&self) {
        self.0.lock().store(true, Ordering::Relaxed);
    }
}
