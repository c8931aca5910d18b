//! What the opening book says of a position or a move, as the page shows it.

use checkers_coach::side_key;
use checkers_engine::book::{self, Assessment};
use checkers_engine::{Book, BookMove};
use checkers_rules::Position;
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

/// Which side an opening favours, and how hard it is for the other to hold.
#[derive(Debug, Serialize, Type)]
pub struct Standing {
    /// From 1 to 5.
    pub difficulty: u8,
    pub words: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum BookVerdict {
    /// Sound, where every other move loses.
    OnlyMove,
    Sound,
    Doubtful,
    Losing,
}

impl Standing {
    /// Nothing, outside the book.
    pub fn of(position: &Position) -> Option<Standing> {
        let Assessment { stronger, difficulty } = Assessment::of(Book::built_in(), position)?;
        let words = match (stronger.map(side_key), difficulty) {
            (None, _) => phrase!("coach-opening-even"),
            (Some(side), ..=2) => phrase!("coach-opening-slight-edge", side),
            (Some(side), 3) => phrase!("coach-opening-stronger", side),
            (Some(side), 4) => phrase!("coach-opening-take-care", side),
            (Some(side), _) => phrase!("coach-opening-far-stronger", side),
        };
        Some(Standing { difficulty, words })
    }
}

impl From<&BookMove> for BookVerdict {
    fn from(known: &BookMove) -> BookVerdict {
        match known.verdict {
            book::Verdict::Sound if known.is_only_move => BookVerdict::OnlyMove,
            book::Verdict::Sound => BookVerdict::Sound,
            book::Verdict::Doubtful => BookVerdict::Doubtful,
            book::Verdict::Losing => BookVerdict::Losing,
        }
    }
}
