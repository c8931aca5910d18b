use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;
use tauri::ipc::Channel;

use crate::stopper::Stopper;

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Passes a long job's progress to the page a few times a second, and says when to stop.
pub struct Watch<T> {
    page: Channel<T>,
    stop: Arc<AtomicBool>,
    reported_at: Instant,
}

impl<T: Serialize> Watch<T> {
    pub fn new(stopper: &Stopper, page: Channel<T>) -> Watch<T> {
        Watch { page, stop: stopper.begin(), reported_at: Instant::now() }
    }

    pub fn note(&mut self, progress: T) -> ControlFlow<()> {
        if self.reported_at.elapsed() >= REPORT_EVERY {
            self.reported_at = Instant::now();
            // The work is worth finishing even if the page has gone.
            let _ = self.page.send(progress);
        }
        if self.stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
