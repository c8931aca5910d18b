//! The rules of English draughts (American checkers), with no I/O.
//!
//! A [`Position`] knows its legal [`Move`]s. A [`Game`] adds the history that the draw rules need.
//!
//! ```
//! use checkers_rules::{Game, Outcome, Position, Side};
//!
//! let position: Position = "B:W14,23:BK27".parse()?;
//! let chain = position.parse_move("27x9")?;
//! assert_eq!(chain.to_string(), "27x18x9");
//!
//! let mut game = Game::new(position);
//! game.play(chain)?;
//! assert_eq!(game.outcome(), Some(Outcome::NoPieces { winner: Side::Red }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Items hidden from these docs are internal to Checkers Master and may change in any release.
#![warn(missing_docs)]

#[allow(missing_docs)]
mod direction;
mod fen;
mod game;
mod generate;
mod material;
mod moves;
mod notation;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod openings;
mod perft;
mod piece;
mod position;
mod setup;
mod square;

#[doc(hidden)]
pub use direction::Direction;
pub use fen::FenError;
pub use game::{Game, Outcome};
pub use moves::{Move, MoveError, MoveList};
#[doc(hidden)]
pub use notation::excerpt;
pub use notation::write_moves;
pub use perft::perft;
pub use piece::{Piece, Rank, Side};
pub use position::Position;
pub use setup::SetupError;
pub use square::{Square, SquareSet};
