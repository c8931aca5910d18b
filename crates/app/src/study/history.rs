//! Undo and redo, by whole copies of the work.

use std::collections::VecDeque;
use std::mem;

use super::work::Work;

const MOST_STEPS: usize = 500;
/// In all the copies together, so that a huge tree cannot fill the memory. One is always kept.
const MOST_MOVES: usize = 300_000;

#[derive(Default)]
pub struct History {
    earlier: VecDeque<Work>,
    undone: Vec<Work>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Keeps the work as it was before an edit, when it had about this many `moves`.
    pub fn record(&mut self, before: Work, moves: usize) {
        self.undone.clear();
        self.earlier.push_back(before);
        let room = (MOST_MOVES / moves.max(1)).clamp(1, MOST_STEPS);
        self.earlier.drain(..self.earlier.len().saturating_sub(room));
    }

    pub fn undo(&mut self, work: &mut Work) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.undone.push(mem::replace(work, earlier));
        }
    }

    pub fn redo(&mut self, work: &mut Work) {
        if let Some(later) = self.undone.pop() {
            self.earlier.push_back(mem::replace(work, later));
        }
    }

    /// After a save, it is every other copy that differs from what Games holds.
    pub fn mark_unsaved(&mut self) {
        self.earlier.iter_mut().chain(&mut self.undone).for_each(|work| work.unsaved = true);
    }
}
