//! Training games. Each batch has its own seed and file, so a run can be stopped and resumed, and
//! gives the same files on any number of cores.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use checkers_endgames::Tables;
use checkers_engine::{Engine, Evaluation, Limits, Options, Request};
use checkers_rules::Game;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

use crate::record::{self, Ply, Record};
use crate::{arguments, openings, progress};

/// The chance of a random move, which shows the network the bad positions that a search meets.
const EXPLORATION: f64 = 0.02;
/// The share of games that go on after they are decided, which shows it how they are finished.
const PLAYED_OUT: f64 = 0.1;
const DECIDED_POINTS: i32 = 250;
const DECIDED_PLIES: u32 = 4;
/// An ending that stays this level for this long is not worth the time to finish.
const CALM_POINTS: i32 = 8;
const CALM_PLIES: u32 = 8;
const ENDING_PIECES: u32 = 10;
const SHUFFLING_PLIES: usize = 24;
/// A game that reaches the tables goes on for this long, with quick searches, since the tables
/// label its positions for nothing.
const TABLE_PLIES: u32 = 12;
const TABLE_NODES: u64 = 150;
/// What a win in the tables is worth, so that the network is not taught to expect infinity.
const TABLE_WIN_POINTS: i32 = 260;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the games; batches already in it are kept
    out: PathBuf,
    #[arg(long)]
    seed: u32,
    #[arg(long)]
    batches: u32,
    /// Games in a batch
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// `principles`, `shipped`, or a network's file
    #[arg(long, default_value = "shipped", value_parser = arguments::evaluation)]
    evaluation: Evaluation,
    /// `built-in`, or a data folder with the six-piece tables
    #[arg(long, default_value = "built-in", value_parser = arguments::tables)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.out)?;
    let options = Options {
        threads: 1,
        hash_mib: 1,
        tables: None,
        evaluation: args.evaluation.clone(),
        ..Options::default()
    };
    let bar = progress::bar(args.batches.into());
    (0..args.batches).par_bridge().try_for_each(|batch| {
        let path = args.out.join(format!("{}-{batch:05}.games", args.seed));
        if !path.exists() {
            let seed = u64::from(args.seed) << 32 | u64::from(batch);
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut engines = Engines {
                plain: Engine::new(options.clone()),
                probing: Engine::new(Options {
                    tables: Some(args.tables.clone()),
                    ..options.clone()
                }),
            };
            let games = (0..args.games).map(|_| play(&mut engines, args, &mut rng));
            record::write(&path, &games.collect::<Vec<_>>())?;
        }
        bar.inc(1);
        Ok(())
    })
}

struct Engines {
    /// The network must also finish games without the tables.
    plain: Engine,
    probing: Engine,
}

fn play(engines: &mut Engines, args: &Args, rng: &mut impl Rng) -> Record {
    let start = openings::random(&mut engines.plain, rng);
    let is_played_out = rng.random_bool(PLAYED_OUT);
    let (mut game, mut plies) = (Game::new(start), Vec::new());
    let (mut decided_for, mut calm_for, mut in_tables_for) = (0, 0, 0);
    while game.outcome().is_none() {
        let position = *game.position();
        let moves = position.legal_moves();
        let pieces = position.occupied().len();
        let is_in_tables = pieces <= args.tables.max_pieces();
        let nodes = if is_in_tables && !is_played_out { TABLE_NODES } else { args.nodes };
        let engine =
            if is_in_tables || is_played_out { &mut engines.plain } else { &mut engines.probing };
        // A forced move takes its score from the next search.
        let limits = if moves.len() == 1 { Limits::depth(1) } else { Limits::nodes(nodes) };
        let analysis = engine.analyse(&game, &Request::new(limits), &false.into(), |_| {});
        let (best, score) = (analysis.lines[0].moves[0], analysis.lines[0].score);
        let most = if score.is_proved() && !is_played_out { TABLE_WIN_POINTS } else { i32::MAX };
        let points = score.points().clamp(-most, most);
        let is_random = rng.random_bool(EXPLORATION);
        let mv = if is_random { *moves.choose(rng).expect("the game goes on") } else { best };
        plies.push(Ply { mv, points: points as i16, explored: mv != best });
        game.play(mv).expect("the move is legal");

        decided_for = if points.abs() >= DECIDED_POINTS { decided_for + 1 } else { 0 };
        in_tables_for += u32::from(is_in_tables);
        calm_for =
            if points.abs() <= CALM_POINTS && pieces <= ENDING_PIECES { calm_for + 1 } else { 0 };
        let is_known = if is_in_tables {
            in_tables_for >= TABLE_PLIES
        } else {
            decided_for >= DECIDED_PLIES || calm_for >= CALM_PLIES
        };
        let patience = if is_played_out { 2 * SHUFFLING_PLIES } else { SHUFFLING_PLIES };
        let is_stuck = game.quiet_plies() >= patience;
        let may_stop_early = is_known && !is_played_out;
        if is_stuck || may_stop_early {
            break;
        }
    }
    Record { start, plies }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_remakes_the_same_games() {
        let folder = tempfile::tempdir().unwrap();
        let args = Args {
            out: folder.path().into(),
            seed: 7,
            batches: 2,
            games: 3,
            nodes: 100,
            evaluation: Evaluation::default(),
            tables: Tables::built_in(),
        };
        let batch = |number| folder.path().join(format!("7-0000{number}.games"));
        run(&args).unwrap();
        let first = record::read(&batch(1)).unwrap();
        fs::remove_file(batch(1)).unwrap();
        run(&args).unwrap();
        assert_eq!(record::read(&batch(1)).unwrap(), first);
        assert_ne!(record::read(&batch(0)).unwrap(), first);
        assert_eq!(first.len(), 3);
    }
}
