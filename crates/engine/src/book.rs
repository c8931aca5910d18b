//! The opening book: the best few moves of each position, with scores from deep searches backed up
//! through the book's own lines.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use checkers_rules::{Move, Position};

use crate::Score;

const HEADER: &[u8] = b"checkers book 1\n";

/// A move that scores within this of the best is sound.
const SOUND_POINTS: i32 = 8;

/// A move of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub mv: Move,
    /// For the side that plays it. The first move's score is the verdict on the position.
    pub score: Score,
    /// Whether it is about as good as the best.
    pub is_sound: bool,
}

/// The mover's men and the opponent's, turned so that Red is to move.
type Key = [u32; 2];

/// It holds only positions without kings, so its lines never repeat a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// A move is named by the position that it leads to.
    entries: BTreeMap<Key, Vec<(Key, i16)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a whole opening book")]
pub struct BadBook;

fn key(position: &Position) -> Key {
    let (mover, other, _) = position.with_red_to_move().bits();
    [mover, other]
}

impl Book {
    /// The book that is part of the program.
    pub fn built_in() -> &'static Book {
        static BUILT_IN: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../assets/openings.book")).expect("a test reads it")
        });
        &BUILT_IN
    }

    /// The book's moves, best first; none when the position is not in it.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let stored = self.entries.get(&key(position)).filter(|_| position.kings().is_empty());
        let Some(stored) = stored else { return Vec::new() };
        let legal = position.legal_moves();
        let read = |&(next, points): &(Key, i16)| {
            Some(BookMove {
                mv: *legal.iter().find(|&&mv| key(&position.play_unchecked(mv)) == next)?,
                score: Score::Estimate(points.into()),
                is_sound: i32::from(stored[0].1) - i32::from(points) <= SOUND_POINTS,
            })
        };
        stored.iter().filter_map(read).collect()
    }

    /// The number of positions.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// Sets the moves of a position without kings.
    pub fn insert(&mut self, position: &Position, moves: impl IntoIterator<Item = (Move, Score)>) {
        assert!(position.kings().is_empty());
        // The book's scores are opinions, however sure.
        let points = |score: Score| score.points().clamp(-999, 999) as i16;
        let store = |(mv, score)| (key(&position.play_unchecked(mv)), points(score));
        let mut stored: Vec<_> = moves.into_iter().map(store).collect();
        stored.sort_by_key(|&(next, points)| (-points, next));
        self.entries.insert(key(position), stored);
    }

    /// After a header, each position's key and number of moves, then each move's key and score.
    /// Numbers are little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        for (key, moves) in &self.entries {
            bytes.extend(key.map(u32::to_le_bytes).as_flattened());
            bytes.push(moves.len() as u8);
            for (next, points) in moves {
                bytes.extend(next.map(u32::to_le_bytes).as_flattened());
                bytes.extend(points.to_le_bytes());
            }
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BadBook> {
        let rest = &mut bytes.strip_prefix(HEADER).ok_or(BadBook)?;
        let mut book = Book::default();
        while !rest.is_empty() {
            let (key, [count]) = (take_key(rest)?, take(rest)?);
            let moves = (0..count).map(|_| Ok((take_key(rest)?, i16::from_le_bytes(take(rest)?))));
            book.entries.insert(key, moves.collect::<Result<_, _>>()?);
        }
        Ok(book)
    }
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], BadBook> {
    let (taken, after) = rest.split_first_chunk().ok_or(BadBook)?;
    *rest = after;
    Ok(*taken)
}

fn take_key(rest: &mut &[u8]) -> Result<Key, BadBook> {
    Ok([take(rest)?, take(rest)?].map(u32::from_le_bytes))
}
