//! Times the review of 60-ply games, or shows how its cost grows with the length of a game.

use std::time::Instant;

use anyhow::Result;
use checkers_coach::{review_deeply, review_game};
use checkers_engine::{Level, Options};
use checkers_rules::Game;
use cpu_time::ProcessTime;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::level_games;

const PLIES: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Instead, compare the processor time for each ply of a short and a long shuffle of kings
    #[arg(long)]
    growth: bool,
}

pub fn run(args: &Args) -> Result<()> {
    if args.growth { growth() } else { ordinary_games(args.seed) }
}

/// Kings that only shuffle make the longest history, since nothing ever restarts the draw counts.
/// The tables answer their positions at once, so no search hides what the history costs.
fn growth() -> Result<()> {
    let mut costs = Vec::new();
    for plies in [1_000, 10_000] {
        let mut game = Game::new("B:WK32:BK1".parse()?);
        for text in ["1-5", "32-28", "5-1", "28-32"].into_iter().cycle().take(plies) {
            game.play_past_draws(game.position().parse_move(text)?)?;
        }
        let started = ProcessTime::now();
        review_game(&Options::default(), &game, &false.into(), |_| {})?;
        let microseconds = started.elapsed().as_secs_f64() * 1e6 / plies as f64;
        println!("{plies} plies: {microseconds:.0} µs of processor time for each");
        costs.push(microseconds);
    }
    println!("a ply of the long game costs {:.2} times one of the short", costs[1] / costs[0]);
    Ok(())
}

fn ordinary_games(seed: u64) -> Result<()> {
    let (mut engine, mut rng) = (level_games::engine(), Xoshiro256PlusPlus::seed_from_u64(seed));
    for level in Level::all().take(7).step_by(2) {
        let mut game = level_games::play_between([level; 2], &mut engine, &mut rng)?;
        while game.moves().len() < PLIES {
            game = level_games::play_between([level; 2], &mut engine, &mut rng)?;
        }
        game.truncate(PLIES);
        let (started, mut first) = (Instant::now(), None);
        let reviews = review_game(&Options::default(), &game, &false.into(), |_| {
            first.get_or_insert_with(|| started.elapsed());
        })?;
        let quick = started.elapsed();
        let reviews = review_deeply(&Options::default(), &game, &reviews, &false.into(), |_| {})?;
        println!(
            "level {}, {} errors: first result in {:.2} s, quick pass {:.2} s, deeper pass {:.2} s",
            level.number(),
            reviews.iter().filter(|review| review.label.is_error()).count(),
            first.unwrap_or_default().as_secs_f64(),
            quick.as_secs_f64(),
            (started.elapsed() - quick).as_secs_f64(),
        );
    }
    Ok(())
}
