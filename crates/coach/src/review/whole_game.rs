//! Reviewing every move of a game, on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use checkers_engine::{Engine, Options};
use checkers_rules::Game;

use crate::{Error, MoveReview, review_move};

/// Enough for the coach's searches, and quick to clear.
const HASH_MIB: usize = 4;

/// Reviews a game's moves and returns them in order. They are begun from the first, and each is
/// handed to `on_review`, on the calling thread, as soon as it is ready. The threads and hash size
/// in `options` are not used.
pub fn review_game(
    options: &Options,
    game: &Game,
    stop: &AtomicBool,
    mut on_review: impl FnMut(&MoveReview),
) -> Result<Vec<MoveReview>, Error> {
    let (next, moves) = (&AtomicUsize::new(0), game.moves());
    let (sender, results) = mpsc::channel();
    let work = move || -> Result<(), Error> {
        let mut engine = Engine::new(Options { hash_mib: HASH_MIB, ..options.clone() });
        let mut before = Game::new(game.positions()[0]);
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&mv) = moves.get(index) else { return Ok(()) };
            for &earlier in &moves[before.moves().len()..index] {
                before.play_past_draws(earlier)?;
            }
            let review = review_move(&mut engine, &before, mv, stop)?;
            sender.send(review).map_err(|_| Error::Stopped)?;
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut reviews: Vec<MoveReview> = thread::scope(|scope| {
        for worker in vec![work; cores.min(moves.len())] {
            scope.spawn(worker);
        }
        results.into_iter().inspect(&mut on_review).collect()
    });
    reviews.sort_by_key(|review| review.ply);
    if reviews.len() == moves.len() { Ok(reviews) } else { Err(Error::Stopped) }
}
