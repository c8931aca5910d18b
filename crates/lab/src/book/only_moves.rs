//! Checking every move that the book calls the only one to hold, and mending those that are not.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use checkers_engine::book::{Entry, Key, LOSING_POINTS, ordered_moves};
use checkers_engine::{Book, Engine, Line, Options};
use checkers_rules::{Game, Move, Position, openings};
use rayon::prelude::*;

use super::confirm::OTHERS_LOSE_POINTS;
use super::draft::Draft;
use super::search::MOST_POINTS;
use crate::files;
use crate::second_look::{Rung, settle};

/// The last is of a higher effort than the book's own searches, and only it can mend the book.
const EFFORT: u8 = 22;
const RUNGS: [Rung; 4] = [(16_000, 45), (120_000, 20), (800_000, 5), (1 << EFFORT, 0)];
/// The file is written after so many positions.
const BATCH: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The book, which is rewritten
    book: PathBuf,
    /// Skip the positions before this one in the order of their keys, to go on with a stopped run
    #[arg(long, default_value_t = 0)]
    from: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let bytes =
        fs::read(&args.book).with_context(|| format!("cannot read {}", args.book.display()))?;
    let book = Book::from_bytes(&bytes)?;
    let (mut draft, positions) = (Draft::from_book(book), positions_of(book));
    let only_move = |(number, &position): (usize, &Position)| {
        Some((number, position, book.moves(&position).first().filter(|it| it.is_only_move)?.mv))
    };
    let claims: Vec<_> =
        positions.iter().enumerate().skip(args.from).filter_map(only_move).collect();
    println!("{} only moves in {} positions", claims.len(), positions.len());
    let (engine, mut mended) = (|| Engine::new(Options { hash_mib: 8, ..Options::default() }), 0);
    for batch in claims.chunks(BATCH) {
        let check = |engine: &mut Engine, &(_, position, mv): &(_, Position, Move)| {
            objection(engine, position, mv).map(|line| (position, mv, line))
        };
        let objections: Vec<_> = batch.par_iter().map_init(engine, check).flatten().collect();
        for (position, mv, line) in objections {
            println!("{position}: beside {mv}, {} scores {}", line.moves[0], line.score.points());
            draft.insert(rescored(draft.entries(&position), &position, &line));
            mended += 1;
        }
        files::write(&args.book, &draft.to_bytes())?;
        eprintln!("checked as far as position {}", batch[batch.len() - 1].0);
    }
    println!("{} stand, and {mended} are mended", claims.len() - mended);
    Ok(())
}

/// In the order of their keys, which mending does not change.
fn positions_of(book: Book) -> Vec<Position> {
    let mut waiting: Vec<_> = openings::all_games().map(|game| *game.position()).collect();
    waiting.push(Position::START);
    let (mut seen, mut positions) = (HashSet::new(), Vec::new());
    while let Some(position) = waiting.pop() {
        let moves = book.moves(&position);
        if !moves.is_empty() && seen.insert(Key::of(&position)) {
            waiting.extend(moves.iter().map(|known| position.play_unchecked(known.mv)));
            positions.push(position);
        }
    }
    positions.sort_by_key(Key::of);
    positions
}

/// The line of another move that holds, or of the only move if it loses.
fn objection(engine: &mut Engine, position: Position, mv: Move) -> Option<Line> {
    let (game, mut others) = (Game::new(position), position.legal_moves().to_vec());
    others.retain(|&other| other != mv);
    let loses: fn(i32) -> i32 = |points| -OTHERS_LOSE_POINTS - points;
    let holds: fn(i32) -> i32 = |points| points + LOSING_POINTS - 1;
    engine.clear();
    [(others, loses), (vec![mv], holds)].into_iter().find_map(|(only, margin)| {
        settle(engine, (&game, &only), &RUNGS, margin)
            .filter(|line| margin(line.score.points()) < 0)
    })
}

/// A position's entries, with the score of `line` for its first move.
fn rescored(entries: &[Entry], position: &Position, line: &Line) -> Vec<Entry> {
    let place = ordered_moves(position).iter().take_while(|&&mv| mv != line.moves[0]).count() as u8;
    let points = line.score.points().clamp(-MOST_POINTS, MOST_POINTS) as i16;
    let (same, mut entries): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.place == place);
    let unlisted = || Entry { place, games: 0, is_ranked: false, ..entries[0] };
    let entry = same.first().copied().unwrap_or_else(unlisted);
    entries.push(Entry { points, searched_points: points, effort: EFFORT, ..entry });
    entries.sort_by_key(Draft::rank);
    entries
}

#[test]
fn an_only_move_stands_unless_another_holds_or_it_loses() {
    let objection = |fen: &str, text| {
        let position: Position = fen.parse().unwrap();
        let line = objection(&mut Engine::default(), position, position.parse_move(text).unwrap());
        line.map(|line| line.moves[0].to_string())
    };
    assert_eq!(objection("B:WK27:BK17", "17-22").map(|other| other != "17-22"), Some(true));
    assert_eq!(objection("B:W19,20,21,22,23:B6,11,12,13,14", "13-17"), None);
    assert_eq!(objection("B:WK14,K15,K23:BK1", "1-5").unwrap(), "1-5");
}
