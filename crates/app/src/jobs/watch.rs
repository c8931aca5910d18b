use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Stopper;

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Passes a long job's progress on a few times a second, and says when to stop.
pub struct Watch<'a, T> {
    report: &'a dyn Fn(T),
    stop: Arc<AtomicBool>,
    reported_at: Instant,
}

impl<'a, T> Watch<'a, T> {
    pub fn new(stopper: &Stopper, report: &'a dyn Fn(T)) -> Watch<'a, T> {
        Watch { report, stop: stopper.begin(), reported_at: Instant::now() }
    }

    pub fn note(&mut self, progress: T) -> ControlFlow<()> {
        if self.reported_at.elapsed() >= REPORT_EVERY {
            self.reported_at = Instant::now();
            (self.report)(progress);
        }
        if self.stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}
