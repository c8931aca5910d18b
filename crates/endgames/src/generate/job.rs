use std::sync::atomic::{AtomicBool, Ordering};

use crate::Tables;

/// What the generator needs from its caller.
pub struct Job<'a> {
    /// Every table that a capture or a crowning leads to.
    pub known: &'a Tables,
    pub cancel: &'a AtomicBool,
    /// Told of [`work`](super::work) as it is done.
    pub advance: &'a (dyn Fn(u64) + Sync),
}

impl Job<'_> {
    #[inline]
    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.cancel.load(Ordering::Relaxed) { Err(Stopped::Cancelled) } else { Ok(()) }
    }
}

#[derive(Debug)]
pub enum Stopped {
    Cancelled,
    MissingTable,
}
