//! Measures each level against the one below, for the table in `docs/levels.md`.

use anyhow::Result;
use checkers_engine::{Engine, Level, Limits, Request};
use checkers_rules::{Game, Move, Position, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{level_games, matches};

const FIRST_RATING: f64 = 500.0;

/// Scores near 100% say little of the gap, so no step is taken to be larger than this.
const LARGEST_STEP: f64 = 400.0;

/// The top match has both budgets divided by 100, to keep it short. Level 10 has no node limit, so
/// it is taken to search 6 million, which is about a second on one core.
const TOP_MATCH: [&str; 2] = ["engine level=10 nodes=60000", "engine level=9 nodes=150"];

#[derive(clap::Args)]
pub struct Args {
    /// For each pair up to level 8. Levels 9 and 10 play a quarter as many
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// Measure only these levels, and give no ratings
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..=10))]
    only: Vec<u8>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut rating = FIRST_RATING;
    for level in Level::all().filter(|l| args.only.is_empty() || args.only.contains(&l.number())) {
        let number = level.number();
        let players = [number, number - 1].map(|number| format!("engine level={number}"));
        if number == 1 {
            for yardstick in ["random", "counter"] {
                let tally = matches::score([&players[0], yardstick], args.games, args.seed, false)?;
                println!("level 1 v {yardstick}: {tally}");
            }
        } else {
            let players = if number == 10 { TOP_MATCH } else { [&*players[0], &*players[1]] };
            let games = if number > 8 { args.games / 4 } else { args.games };
            // From level 5 both sides hold any draw in the tables.
            let tally = matches::score(players, games, args.seed, number > 5)?;
            println!("level {number} v {}: {tally}", number - 1);
            rating += tally.elo().min(LARGEST_STEP);
        }
        if args.only.is_empty() {
            println!("  rating {rating:.0}");
        }
        if number <= 8 {
            let (gifts, choices) =
                count_gifts(level, args.games / usize::from(number.max(4)), args.seed)?;
            println!("  gave a piece for nothing on {gifts} of {choices} moves");
        }
    }
    Ok(())
}

/// In games against level 4: its gifts, and the moves on which it had a choice.
fn count_gifts(level: Level, games: usize, seed: u64) -> Result<(usize, usize)> {
    let (mut engine, mut rng) = (level_games::engine(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut gifts, mut choices) = (0, 0);
    for _ in 0..games {
        let opponent = Level::new(4).expect("it is in 1-10");
        let game = level_games::play_between([level, opponent], &mut engine, &mut rng)?;
        for (position, &mv) in game.positions().iter().zip(game.moves()) {
            if position.turn() == Side::Red && position.legal_moves().len() > 1 {
                choices += 1;
                if is_gift(position, mv, &mut engine) {
                    gifts += 1;
                    if level.number() >= 3 {
                        println!("  {mv} in {position}");
                    }
                }
            }
        }
    }
    Ok((gifts, choices))
}

/// Whether a move loses a piece at once that another keeps, and a search finds no reason for it.
fn is_gift(position: &Position, mv: Move, engine: &mut Engine) -> bool {
    const HALF_A_MAN: i32 = 50;
    let mut keepers = position.legal_moves().to_vec();
    keepers.retain(|&other| position.exchange_gain(other) >= 0);
    if position.exchange_gain(mv) >= 0 || keepers.is_empty() {
        return false;
    }
    let [kept, given] = [keepers, vec![mv]].map(|only| {
        let request = Request { only, ..Request::new(Limits::nodes(20_000)) };
        let analysis = engine.analyse(&Game::new(*position), &request, &false.into(), |_| {});
        analysis.score().map_or(0, |score| score.points().clamp(-400, 200))
    });
    kept - given > HALF_A_MAN
}
