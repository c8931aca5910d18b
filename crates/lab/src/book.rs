//! Growing the opening book by drop-out expansion: the next position searched is the one that
//! players reach most cheaply, where every ply costs something and a worse move costs more.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use checkers_engine::{Book, Engine, Limits, Options, Request, Score};
use checkers_rules::{Game, Move, Position};
use rayon::prelude::*;

use crate::{files, progress};

/// A ballot may impose any moves for this many plies, so all of them are searched.
const BALLOT_PLIES: usize = 3;
/// What the moves of a ballot cost, at most, beside the same number of best moves.
const BALLOT_COST: i32 = 2;
const PLY_COST: i32 = 4;
/// A position this lopsided needs no book.
const DECIDED_POINTS: i32 = 110;
const LINES: usize = 3;
/// Positions searched between two looks at the whole book.
const ROUND: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The book to write; one that is already there is extended
    out: PathBuf,
    #[arg(long)]
    positions: usize,
    /// Nodes for each position
    #[arg(long, default_value_t = 1_000_000)]
    nodes: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut book = Book::default();
    if args.out.exists() {
        let read = || anyhow::Ok(Book::from_bytes(&fs::read(&args.out)?)?);
        book = read().with_context(|| format!("cannot read {}", args.out.display()))?;
    }
    let bar = progress::bar(args.positions as u64);
    while book.size() < args.positions {
        let round = cheapest_missing(&book, ROUND.min(args.positions - book.size()));
        let searched: Vec<_> =
            round.par_iter().map(|&(at, ply)| search(at, ply, args.nodes)).collect();
        for ((position, _), moves) in round.iter().zip(searched) {
            book.insert(position, moves);
        }
        back_up(&mut book, &Position::START, &mut HashMap::new());
        files::write(&args.out, &book.to_bytes())?;
        bar.set_position(book.size() as u64);
    }
    Ok(())
}

fn search(position: Position, ply: usize, nodes: u64) -> Vec<(Move, Score)> {
    let lines = if ply < BALLOT_PLIES { usize::MAX } else { LINES };
    // The next position is searched in its turn, and gives a forced move its score.
    let nodes = if position.legal_moves().len() == 1 { nodes / 10 } else { nodes };
    let request = Request { lines, ..Request::new(Limits::nodes(nodes)) };
    let mut engine = Engine::new(Options { hash_mib: 4, ..Options::default() });
    let analysis = engine.analyse(&Game::new(position), &request, &false.into(), |_| {});
    analysis.lines.iter().map(|line| (line.moves[0], line.score)).collect()
}

/// The positions to search next, each with its ply.
fn cheapest_missing(book: &Book, count: usize) -> Vec<(Position, usize)> {
    let mut reached = vec![(Position::START, 0)];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let (mut seen, mut missing) = (HashSet::new(), Vec::new());
    while missing.len() < count
        && let Some(Reverse((cost, index))) = queue.pop()
    {
        let (position, ply) = reached[index];
        if !seen.insert(position) || !position.kings().is_empty() {
            continue;
        }
        let moves = book.moves(&position);
        let Some(best) = moves.first().map(|best| best.score.points()) else {
            missing.push((position, ply));
            continue;
        };
        for choice in &moves {
            let dropped = best - choice.score.points();
            let step = if ply < BALLOT_PLIES {
                dropped.min(BALLOT_COST)
            } else if best.abs() >= DECIDED_POINTS {
                continue;
            } else if moves.len() == 1 {
                0
            } else {
                PLY_COST + dropped
            };
            queue.push(Reverse((cost + step, reached.len())));
            reached.push((position.play_unchecked(choice.mv), ply + 1));
        }
    }
    missing
}

/// Gives each move the score of the book position that it leads to, and returns the best.
fn back_up(
    book: &mut Book,
    position: &Position,
    done: &mut HashMap<Position, Score>,
) -> Option<Score> {
    if let Some(&score) = done.get(position) {
        return Some(score);
    }
    let mut moves = Vec::new();
    for choice in book.moves(position) {
        let deeper = back_up(book, &position.play_unchecked(choice.mv), done);
        moves.push((choice.mv, deeper.map_or(choice.score, |score| -score)));
    }
    let best = moves.iter().map(|&(_, score)| score).max()?;
    book.insert(position, moves);
    done.insert(*position, best);
    Some(best)
}

#[test]
fn a_book_grows_to_its_size_with_scores_backed_up() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("book");
    for positions in [5, 40] {
        run(&Args { out: out.clone(), positions, nodes: 500 }).unwrap();
    }
    let book = Book::from_bytes(&fs::read(out).unwrap()).unwrap();
    assert_eq!((book.size(), book.moves(&Position::START).len()), (40, 7));
    for first in book.moves(&Position::START) {
        assert_eq!(first.score, -book.moves(&Position::START.play_unchecked(first.mv))[0].score);
    }
}
