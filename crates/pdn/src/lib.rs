//! Portable Draughts Notation (PDN) for English draughts.
//!
//! A [`Reader`] takes whatever a player is likely to have, and yields each game as a [`GameTree`]
//! or as the [`Fault`] that spoils it. A tree is displayed as strict PDN 3.0.
//!
//! ```
//! use checkers_pdn::{NodeId, Reader};
//!
//! let mut games = Reader::from_text("11-15, 22-18, 15-22. 1-0   11-15 24-15 *")?;
//!
//! let mut game = games.next().unwrap()?;
//! let other = game.add_move(NodeId::ROOT, game.start().parse_move("9-14")?)?;
//! game.set_comment(other, "The Double Corner")?;
//! assert_eq!(
//!     game.to_string(),
//!     "[Result \"1-0\"]\n[GameType \"21\"]\n\n\
//!      1. 11-15 (1. 9-14 {The Double Corner}) 22-18 2. 15x22 *\n"
//! );
//!
//! let fault = games.next().unwrap().unwrap_err();
//! assert_eq!(
//!     fault.to_string(),
//!     "game 2, line 1: 24-15 is not legal: the piece on 24 cannot go to 15 (move 1)"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod annotation;
mod error;
pub mod limits;
mod merge;
mod node;
mod read;
mod result;
mod tags;
mod tree;
mod warning;
mod words;
mod write;
mod written_result;

pub use annotation::Annotation;
pub use error::{Cause, EditError, Fault, Format, InputError, Limit, SetupDoubt, Sign};
pub use node::{Node, NodeId};
pub use read::{Doubts, Reader};
#[doc(hidden)]
pub use read::{Unfinished, read_on, read_up_to_fault};
pub use result::GameResult;
pub use tree::GameTree;
pub use warning::Warning;
