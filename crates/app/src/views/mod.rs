//! What more than one feature shows.

mod board;
mod book;
mod draw_count;
mod lesson_link;
mod marks;
mod tags;

pub use board::{Arrow, ArrowTone, Frame, MoveView, Piece, PlacedPiece};
pub use book::{BookVerdict, Standing};
pub use draw_count::DrawCount;
pub use lesson_link::LessonLink;
pub use marks::Marks;
pub(crate) use tags::known_tag;
