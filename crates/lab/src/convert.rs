//! Whether the engine wins won endings before the draw rules stop it.

use std::time::Duration;

use anyhow::{Result, ensure};
use checkers_endgames::{BUILT_IN_PIECES, Tables, Value};
use checkers_engine::{Engine, Level, Limits, Options};
use checkers_rules::{Game, Outcome, Piece, Position, Rank, Side, SquareSet};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

const TIME_FOR_A_MOVE: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1000)]
    endings: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Make the winning side play without the tables
    #[arg(long)]
    no_tables: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let play = |index| {
        let seed = u64::from(args.seed) << 32 | u64::from(index);
        play_out(!args.no_tables, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
    };
    let games: Vec<Game> = (0..args.endings).into_par_iter().map(play).collect();
    let (won, missed): (Vec<_>, Vec<_>) = games
        .iter()
        .partition(|game| game.outcome().and_then(Outcome::winner) == Some(game.start().turn()));
    let longest = won.iter().map(|game| game.moves().len()).max().unwrap_or(0);
    println!("won {} of {}; the longest took {longest} plies", won.len(), games.len());
    let missed: Vec<String> = missed.iter().map(|game| game.start().to_string()).collect();
    ensure!(missed.is_empty(), "not won: {}", missed.join(" "));
    Ok(())
}

/// The defender always makes the tables' first move, which delays the next capture longest.
fn play_out(has_tables: bool, rng: &mut impl Rng) -> Game {
    let tables = Tables::built_in();
    let own_tables = has_tables.then(Tables::built_in);
    let options = Options { threads: 1, hash_mib: 2, tables: own_tables, ..Options::default() };
    let (mut engine, mut game) = (Engine::new(options), Game::new(won_ending(&tables, rng)));
    while game.outcome().is_none() {
        let mv = if game.moves().len() % 2 == 0 {
            let (level, limits) = (Level::FULL_STRENGTH, Limits::time(TIME_FOR_A_MOVE));
            engine.think(&game, level, limits, rng, &false.into(), |_| {}).best_move()
        } else {
            tables.rank_moves(game.position()).map(|ranked| ranked[0].mv)
        };
        game.play(mv.expect("the game goes on, in the tables")).expect("the move is legal");
    }
    game
}

/// A random position with no capture pending, in which the side to move wins.
fn won_ending(tables: &Tables, rng: &mut impl Rng) -> Position {
    loop {
        let count = rng.random_range(3..=BUILT_IN_PIECES) as usize;
        let [turn, owners @ ..]: [Side; 6] =
            rng.random::<[bool; 6]>().map(|is_red| if is_red { Side::Red } else { Side::White });
        let squares = SquareSet::from_bits(!0).sample(rng, count);
        let pieces = squares.into_iter().zip(owners).map(|(square, side)| {
            (square, Piece { side, rank: if rng.random() { Rank::King } else { Rank::Man } })
        });
        if let Ok(position) = Position::from_pieces(turn, pieces)
            && !position.pieces(turn.opponent()).is_empty()
            && !position.must_capture()
            && tables.value(&position) == Some(Value::Win)
        {
            return position;
        }
    }
}

#[test]
fn the_engine_wins_won_endings() {
    run(&Args { endings: 20, seed: 2, no_tables: false }).unwrap();
}
