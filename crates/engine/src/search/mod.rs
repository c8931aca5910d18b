//! Iterative-deepening principal-variation search. Threads each search the whole tree, some a ply
//! ahead, and help one another through the transposition table.

mod budget;
mod horizon;
mod node;
mod ordering;
mod path;
mod root;
mod table;

use std::sync::atomic::AtomicBool;

use checkers_endgames::Tables;
use checkers_rules::{Game, Move};

use self::budget::{Budget, Shared};
use self::ordering::History;
use self::path::Path;
use self::table::Table;
pub(crate) use self::table::{hash, mix};
use crate::evaluation::Evaluator;
use crate::score::MAX_PLY;
use crate::{Analysis, Instructions, Request};

/// What one search leaves for the next.
pub(crate) struct Memory {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Memory {
        Memory { table: Table::new(table_bytes), histories: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.histories.clear();
    }
}

pub(crate) struct Search<'a> {
    pub game: &'a Game,
    pub request: &'a Request,
    pub stop: &'a AtomicBool,
    pub threads: usize,
    pub evaluator: Evaluator<'a>,
    pub instructions: Instructions,
    /// Probed below the root, which must lie outside them.
    pub tables: Option<&'a Tables>,
}

/// One thread's part of a search.
struct Worker<'a> {
    table: &'a Table,
    history: &'a mut History,
    evaluator: Evaluator<'a>,
    instructions: Instructions,
    tables: Option<&'a Tables>,
    budget: Budget<'a>,
    path: Path,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl Search<'_> {
    pub fn run(&self, memory: &mut Memory, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
        let Request { limits, lines, only } = self.request;
        let position = self.game.position();
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|mv| only.is_empty() || only.contains(mv));
        if moves.is_empty() {
            return Analysis::default();
        }
        let (moves, lines) = (&moves, (*lines).clamp(1, moves.len()));

        let threads = if limits.nodes.is_some() { 1 } else { self.threads.max(1) };
        if memory.histories.len() < threads {
            memory.histories.resize_with(threads, History::default);
        }
        memory.table.grow_older();
        let shared = Shared::new(*limits, self.stop);
        let mut workers = memory.histories[..threads].iter_mut().map(|history| Worker {
            table: &memory.table,
            history,
            evaluator: self.evaluator.clone(),
            instructions: self.instructions,
            tables: self.tables,
            budget: Budget::new(&shared),
            path: Path::new(self.game),
            lines: vec![Vec::new(); MAX_PLY + 1],
        });
        let mut leader = workers.next().expect("there is at least one thread");
        let analysis = std::thread::scope(|scope| {
            let helpers: Vec<_> = workers
                .zip([1, 0].into_iter().cycle())
                .filter_map(|(mut helper, ahead)| {
                    let help = move || helper.deepen(position, moves, lines, ahead, &mut |_| {});
                    // A helper that the system refuses is only a loss of speed.
                    std::thread::Builder::new().spawn_scoped(scope, help).ok()
                })
                .collect();
            let own = leader.deepen(position, moves, lines, 0, progress);
            shared.finish();
            let others = helpers.into_iter().filter_map(|helper| helper.join().ok());
            others.fold(own, |best, other| if other.depth > best.depth { other } else { best })
        });
        Analysis { nodes: shared.nodes(), time: shared.elapsed(), ..analysis }
    }
}
