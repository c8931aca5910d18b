//! `cargo bench -p checkers-endgames`, with six pieces too if CHECKERS_DATA_DIR holds them.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use checkers_endgames::Tables;
use checkers_rules::Position;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn main() {
    measure(Tables::built_in);
    match std::env::var_os("CHECKERS_DATA_DIR") {
        Some(dir) => measure(|| Tables::open(dir.as_ref()).0),
        None => println!("six pieces skipped: CHECKERS_DATA_DIR is not set"),
    }
}

fn measure(open: impl FnOnce() -> Tables) {
    let start = Instant::now();
    let tables = open();
    println!("{} pieces, opened in {:.1?}", tables.max_pieces(), start.elapsed());
    let mut rng = StdRng::seed_from_u64(1);
    let scattered: Vec<_> =
        (0..1 << 20).map(|_| common::random_position(&mut rng, tables.max_pieces())).collect();

    let mut times: Vec<_> =
        scattered[..1000].iter().map(|p| time(|| tables.rank_moves(p))).collect();
    times.sort();
    println!("  ranking, from cold: median {:.1?}, slowest {:.1?}", times[500], times[999]);

    let mut in_trees = Vec::new();
    scattered.iter().take(1000).for_each(|root| collect_tree(root, 5, &mut in_trees));
    for (name, positions) in [("scattered", &scattered), ("in search trees", &in_trees)] {
        let probe_all = || positions.iter().filter_map(|p| tables.value(p)).max();
        let first = time(probe_all);
        let alone = time(probe_all);
        let together = time(|| {
            std::thread::scope(|scope| {
                scope.spawn(|| black_box(probe_all()));
                probe_all()
            })
        });
        let each = |total: Duration| total / positions.len() as u32;
        let speed_up = 2.0 * alone.div_duration_f64(together);
        println!(
            "  value, {name}: {:?} at first, then {:?}; two threads give {speed_up:.2} times as many",
            each(first),
            each(alone),
        );
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn collect_tree(position: &Position, depth: u32, out: &mut Vec<Position>) {
    out.push(*position);
    if depth > 0 {
        for &mv in position.legal_moves().iter() {
            collect_tree(&position.play_unchecked(mv), depth - 1, out);
        }
    }
}
