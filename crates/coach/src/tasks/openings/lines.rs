//! The lines and traps of an opening, picked from the book.

use std::cmp::Reverse;
use std::collections::HashSet;

use checkers_engine::book::Verdict;
use checkers_engine::{Book, BookMove};
use checkers_rules::{Move, Position};

const MOST_LINES: usize = 8;
const MOST_TRAPS: usize = 6;
/// A variation must go on for this many plies after it leaves another line.
const SHORTEST_BRANCH: usize = 5;

#[derive(Clone, Debug)]
pub struct Line {
    /// From the opening's own position. All are the best or sound.
    pub moves: Vec<BookMove>,
    /// The index of the move with which it leaves the lines before it. The main line has none.
    pub branch: Option<usize>,
    /// The `branch` of the line that it leaves.
    pub parents_branch: Option<usize>,
}

/// A move that masters have played in a position that holds, and that loses.
#[derive(Clone, Debug)]
pub struct Trap {
    /// From the opening's own position to the one in which the move is tempting.
    pub approach: Vec<Move>,
    pub fall: BookMove,
}

impl Line {
    /// Each move with the position that it is played in.
    pub fn steps(&self, start: &Position) -> impl Iterator<Item = (Position, &BookMove)> {
        self.moves.iter().scan(*start, |position, known| {
            Some((std::mem::replace(position, position.play_unchecked(known.mv)), known))
        })
    }
}

/// The book's main line, then the sound departures that masters play most. None outside the book.
pub fn lines(start: &Position) -> Vec<Line> {
    let main: Vec<BookMove> = Book::built_in().main_line(start).collect();
    if main.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Line { moves: main, branch: None, parents_branch: None }];
    while lines.len() < MOST_LINES
        && let Some(line) = next_variation(start, &lines)
    {
        lines.push(line);
    }
    lines
}

fn next_variation(start: &Position, lines: &[Line]) -> Option<Line> {
    let book = Book::built_in();
    let steps = || lines.iter().flat_map(|line| line.steps(start));
    let shown: HashSet<Position> = steps().map(|(at, known)| at.play_unchecked(known.mv)).collect();
    let mut departures = Vec::new();
    for line in lines {
        for (index, (at, _)) in line.steps(start).enumerate() {
            let is_new = |known: &BookMove| !shown.contains(&at.play_unchecked(known.mv));
            let others = book.moves(&at).into_iter().filter(|known| known.is_sound).filter(is_new);
            departures.extend(others.map(|known| (line, index, at, known)));
        }
    }
    departures.sort_by_key(|&(_, index, _, known)| (Reverse(known.games), index));
    departures.into_iter().find_map(|(line, index, at, known)| {
        let rest: Vec<BookMove> = book.main_line(&at.play_unchecked(known.mv)).collect();
        (rest.len() >= SHORTEST_BRANCH).then(|| Line {
            moves: [&line.moves[..index], &[known], &rest].concat(),
            branch: Some(index),
            parents_branch: line.branch.filter(|&branch| branch < index),
        })
    })
}

/// The traps along an opening's `lines`, those that have caught most players first.
pub fn traps(start: &Position, lines: &[Line]) -> Vec<Trap> {
    let (mut seen, mut traps) = (HashSet::new(), Vec::new());
    for line in lines {
        for (index, (at, played)) in line.steps(start).enumerate() {
            if played.is_sound && seen.insert(at) {
                let approach: Vec<Move> =
                    line.moves[..index].iter().map(|known| known.mv).collect();
                let moves = Book::built_in().moves(&at).into_iter();
                let falls =
                    moves.filter(|known| known.verdict == Verdict::Losing && known.games > 0);
                traps.extend(falls.map(|fall| Trap { approach: approach.clone(), fall }));
            }
        }
    }
    traps.sort_by_key(|trap| (Reverse(trap.fall.games), trap.approach.len()));
    traps.truncate(MOST_TRAPS);
    traps
}
