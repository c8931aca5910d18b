//! Times the review of 60-ply games.

use std::time::Instant;

use anyhow::Result;
use checkers_coach::review_game;
use checkers_engine::{Level, Options};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::level_games;

const PLIES: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, mut rng) =
        (level_games::engine(), Xoshiro256PlusPlus::seed_from_u64(args.seed));
    for level in Level::all().take(7).step_by(2) {
        let mut game = level_games::play_between([level; 2], &mut engine, &mut rng)?;
        while game.moves().len() < PLIES {
            game = level_games::play_between([level; 2], &mut engine, &mut rng)?;
        }
        while game.moves().len() > PLIES {
            game.undo();
        }
        let (started, mut first) = (Instant::now(), None);
        let reviews = review_game(&Options::default(), &game, &false.into(), |_| {
            first.get_or_insert_with(|| started.elapsed());
        })?;
        println!(
            "level {}, {} errors: first result in {:.2} s, all in {:.2} s",
            level.number(),
            reviews.iter().filter(|review| review.label.is_error()).count(),
            first.unwrap_or_default().as_secs_f64(),
            started.elapsed().as_secs_f64(),
        );
    }
    Ok(())
}
