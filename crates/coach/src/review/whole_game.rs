//! Reviewing every move of a game, on all cores.

use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use checkers_engine::{Engine, Options};
use checkers_rules::{Game, Move};

use crate::{Effort, Error, Judge, MoveReview};

/// Reviews a game's moves and returns them in order. They are begun from the first, and each is
/// handed to `on_review`, on the calling thread, as soon as it is ready. Each thread has an engine
/// with these `options`, since one with another memory could come to another verdict than Hint's.
///
/// The first failure ends the review: a worker's error is returned, and its panic goes on in the
/// calling thread.
pub fn review_game(
    options: &Options,
    game: &Game,
    stop: &AtomicBool,
    on_review: impl FnMut(&MoveReview),
) -> Result<Vec<MoveReview>, Error> {
    share_out(options, game, stop, &|judge, mv| judge.review(mv), on_review)
}

/// Reviews a move, given a judge of the game up to it.
type Reviewer<'a> = dyn Fn(&mut Judge, Move) -> Result<MoveReview, Error> + Sync + 'a;

fn share_out(
    options: &Options,
    game: &Game,
    stop: &AtomicBool,
    review: &Reviewer,
    mut on_review: impl FnMut(&MoveReview),
) -> Result<Vec<MoveReview>, Error> {
    let (next, moves) = (&AtomicUsize::new(0), game.moves());
    let (sender, results) = mpsc::channel();
    let work = move || {
        let mut engine = Engine::new(options.clone());
        let mut judge = Judge::new(&mut engine, &Game::new(*game.start()), Effort::USUAL, stop);
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&mv) = moves.get(index) else { return };
            let result = panic::catch_unwind(AssertUnwindSafe(|| {
                for &earlier in &moves[judge.game.moves().len()..index] {
                    judge.game.play_past_draws(earlier)?;
                }
                review(&mut judge, mv)
            }));
            let has_failed = !matches!(result, Ok(Ok(_)));
            // Nobody listens any more once another worker has failed.
            if sender.send(result).is_err() || has_failed {
                return;
            }
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for worker in vec![work; cores.min(moves.len())] {
            scope.spawn(worker);
        }
        let mut reviews = Vec::new();
        for result in results {
            let review = result.unwrap_or_else(|payload| panic::resume_unwind(payload))?;
            on_review(&review);
            reviews.push(review);
        }
        reviews.sort_by_key(|review| review.ply);
        Ok(reviews)
    })
}

#[cfg(test)]
mod tests {
    use checkers_rules::MoveError;

    use super::*;

    fn review_failing_at_third_move(fail: fn() -> Error) -> Result<Vec<MoveReview>, Error> {
        let mut game = Game::default();
        for text in ["11-15", "23-19", "8-11", "22-17"] {
            game.play(game.position().parse_move(text).unwrap()).unwrap();
        }
        let review = |judge: &mut Judge, mv| match judge.game.moves().len() {
            2 => Err(fail()),
            _ => judge.review(mv),
        };
        share_out(&Options::default(), &game, &false.into(), &review, |_| {})
    }

    #[test]
    fn a_workers_error_is_returned_as_it_is() {
        let result = review_failing_at_third_move(|| MoveError::GameOver.into());
        assert_eq!(result, Err(Error::Move(MoveError::GameOver)));
    }

    #[test]
    #[should_panic = "the worker broke"]
    fn a_workers_panic_reaches_the_caller() {
        let _ = review_failing_at_third_move(|| panic!("the worker broke"));
    }
}
