//! Where a game left the opening book.

use checkers_coach::Voice;
use checkers_engine::Book;
use checkers_rules::{Position, openings, write_moves};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::reviewable::Reviewable;
use crate::history::repertoire::OpeningRef;

/// The levels below this use no book, so their games are no lesson in openings.
const FIRST_LEVEL_WITH_A_BOOK: u8 = 5;

#[derive(Debug, Serialize, Type)]
pub struct BookExit {
    text: Phrase,
    /// The game up to its last position in the book.
    opening: OpeningRef,
}

impl BookExit {
    pub(super) fn of(subject: &Reviewable) -> Option<BookExit> {
        let (game, book) = (&subject.game, Book::built_in());
        let is_casual = subject.level.is_some_and(|level| level.number() < FIRST_LEVEL_WITH_A_BOOK);
        if is_casual || *game.start() != Position::START {
            return None;
        }
        let drawn_by_lot = openings::ballot_of(game).map_or(0, |ballot| ballot.game.moves().len());
        let leaves_the_book = |&ply: &usize| {
            let moves = book.moves(&game.positions()[ply]);
            !moves.iter().any(|known| known.is_sound && known.mv == game.moves()[ply])
        };
        let ply = (drawn_by_lot..game.moves().len()).find(leaves_the_book)?;
        let (position, number) = (game.positions()[ply], (ply / 2 + 1).to_string());
        let (text, plies) = if book.moves(&position).is_empty() {
            (phrase!("story-book-ran-out", number), ply.checked_sub(1)?)
        } else {
            let (who, name) = voice(subject).party(position.turn());
            (phrase!("story-left-book", who, name, number), ply)
        };
        let opening = OpeningRef { moves: write_moves(&game.moves()[..plies]), own_side: None };
        (plies > 0).then_some(BookExit { text, opening })
    }
}

/// A person's name may be of any length, so they go by their colour.
fn voice(subject: &Reviewable) -> Voice {
    match subject.player {
        Some(side) if subject.level.is_none() => Voice::to_side(side),
        _ => subject.voice(),
    }
}
