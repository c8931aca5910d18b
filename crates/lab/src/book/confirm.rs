//! A second opinion on what the opening trainer teaches, from searches far deeper than the book's.

use std::collections::HashSet;

use checkers_coach::openings::lines;
use checkers_engine::book::LOSING_POINTS;
use checkers_engine::{Book, BookMove, Engine, Limits, Options, Request};
use checkers_rules::{Game, Move, Position, openings};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::progress;

/// An only move stands when the best of the others is at least this far behind. It is less than
/// [`LOSING_POINTS`], since one search sees less of a loss than the book's lines do.
pub const OTHERS_LOSE_POINTS: i32 = 50;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    seed: u64,
    /// How many moves to search, of which a third are only moves
    #[arg(long, default_value_t = 300)]
    moves: usize,
    /// Nodes for each search
    #[arg(long, default_value_t = 8_000_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (only_moves, others): (Vec<_>, Vec<_>) =
        accepted_moves().into_iter().partition(|(_, known)| known.is_only_move);
    println!(
        "The trainer has {} only moves and {} other sound moves",
        only_moves.len(),
        others.len()
    );
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut sample: Vec<_> = only_moves.sample(rng, args.moves / 3).collect();
    sample.extend(others.sample(rng, args.moves - sample.len()));

    let bar = progress::bar(sample.len() as u64);
    let check = |&&(position, known): &&(Position, BookMove)| {
        let objection = objection(position, known, args.nodes);
        bar.inc(1);
        objection
    };
    let objections: Vec<String> = sample.par_iter().filter_map(check).collect();
    objections.iter().for_each(|objection| println!("{objection}"));
    println!("{} of {} stand", sample.len() - objections.len(), sample.len());
    Ok(())
}

/// The sound moves of every position on the trainer's lines where there is a choice.
fn accepted_moves() -> Vec<(Position, BookMove)> {
    let (mut seen, mut moves) = (HashSet::new(), Vec::new());
    for start in openings::all_games().map(Game::position) {
        for line in lines(start) {
            for (at, _) in line.steps(start).filter(|(at, _)| at.count_moves() > 1) {
                if seen.insert(at) {
                    let sound = Book::built_in().moves(&at).into_iter().filter(|it| it.is_sound);
                    moves.extend(sound.map(|known| (at, known)));
                }
            }
        }
    }
    moves
}

fn objection(position: Position, known: BookMove, nodes: u64) -> Option<String> {
    let mut engine = Engine::new(Options { hash_mib: 64, ..Options::default() });
    let mut best_of = |only: Vec<Move>| {
        let request = Request { only, ..Request::new(Limits::nodes(nodes)) };
        let analysis = engine.analyse(&Game::new(position), &request, &false.into(), |_| {});
        (analysis.lines[0].moves[0], analysis.lines[0].score.points())
    };
    let (mv, points) = best_of(vec![known.mv]);
    if points <= -LOSING_POINTS {
        return Some(format!("{position}: {mv} loses, with {points}"));
    }
    if !known.is_only_move {
        return None;
    }
    let others = position.legal_moves().iter().copied().filter(|&it| it != mv).collect();
    let (other, points) = best_of(others);
    (points > -OTHERS_LOSE_POINTS).then(|| format!("{position}: {other} holds too, with {points}"))
}
