use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use checkers_engine::{Engine, Level, Limits};
use checkers_rules::Game;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::arguments::{self, Fen};

/// With more pieces than this, the larger tables are not worth the time to read them.
const NEAR_THE_TABLES: u32 = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: Fen,
    /// From 1, a beginner, to 10, full strength
    #[arg(long, value_name = "N", default_value = "10", value_parser = arguments::level)]
    level: Level,
    /// The longest that it may think [default: under 2]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Makes a level's choice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let game = Game::new(args.fen.position());
    let limits = args.time.map_or(args.level.usual_limits(), Limits::time);
    let mut rng = StdRng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut engine = Engine::default();
    if game.position().occupied().len() <= NEAR_THE_TABLES {
        engine.set_tables(crate::tables::best_available());
    }
    let thought = engine.think(&game, args.level, limits, &mut rng, &false.into(), |_| {});
    let mover = game.position().turn();
    let mv = thought.best_move().with_context(|| format!("{mover} has no legal move"))?;
    writeln!(io::stdout(), "{mv}")?;
    let (depth, nodes, seconds) = (thought.depth, thought.nodes, thought.time.as_secs_f64());
    writeln!(io::stderr(), "depth {depth}, {nodes} nodes, {seconds:.3} s")?;
    Ok(ExitCode::SUCCESS)
}
