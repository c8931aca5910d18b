use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use checkers_engine::{Engine, Instructions, Limits, Options, Request};
use checkers_rules::Game;

/// From the opening to the ending.
const POSITIONS: [&str; 8] = [
    "B:W21-32:B1-12",
    "W:W18,21,23-32:B1-7,9,10,12,15,16",
    "B:W17,19,21,23,25-28,30-32:B1-3,5-8,10,12,14,20",
    "B:W13,19,21-23,26-28,30:B2,3,5-7,11,12,14,20",
    "W:W14,19-21,23,27,30,31:B1,3,6,7,11-13,15",
    "B:W12,13,21,22,28,K2:B3,5,14,15,20,K31",
    "W:W13,20,K7,K10:B5,12,K23,K26",
    "B:WK1,K6,29:B12,K18,K19,K27",
];

#[derive(clap::Args)]
pub struct Args {
    /// How deep each position is searched, in plies
    #[arg(long, default_value_t = 20)]
    depth: u8,
    /// With more than one, the count varies from run to run
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// portable, avx2, avx512 or neon; all give the same count [default: the fastest here]
    #[arg(long, value_name = "SET", value_parser = instructions)]
    instructions: Option<Instructions>,
}

fn instructions(name: &str) -> Result<Instructions, String> {
    let available = Instructions::available();
    let names: Vec<&str> = available.iter().map(|set| set.name()).collect();
    let set = available.into_iter().find(|set| set.name() == name);
    set.ok_or_else(|| format!("this processor has {}", names.join(", ")))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let instructions = args.instructions.unwrap_or_else(Instructions::fastest);
    let threads = args.threads.into();
    let mut engine = Engine::new(Options {
        threads,
        hash_mib: 16,
        tables: None,
        instructions,
        ..Options::default()
    });
    let request = Request::new(Limits::depth(args.depth));
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for fen in POSITIONS {
        engine.clear();
        let analysis = engine.analyse(&Game::new(fen.parse()?), &request, &false.into(), |_| {});
        nodes += analysis.nodes;
        time += analysis.time;
    }
    let seconds = time.as_secs_f64();
    writeln!(io::stdout(), "{nodes} nodes")?;
    let speed = nodes as f64 / seconds / 1e6;
    writeln!(io::stderr(), "{seconds:.3} s, {speed:.2} M nodes/s, {}", instructions.name())?;
    Ok(ExitCode::SUCCESS)
}
