//! The lines, positions and moves of Fabien Letouzey's Hub protocol, version 2, on this board.
//! Internal to Checkers Master: it may change in any release.

mod message;
mod notation;

use checkers_rules::{SetupError, excerpt};

pub use message::Message;
pub use notation::{Board, read_move, write_move, write_moves, write_position};

/// Why a line was not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HubError {
    #[error("a quotation mark is not closed")]
    OpenQuote,
    #[error("a line is a command, then arguments such as name=value")]
    Syntax,
    #[error("{command} needs {name}")]
    Missing { command: String, name: String },
    #[error("{name} must be {expected}, not '{value}'")]
    Value { name: String, value: String, expected: String },
    #[error("a position is B or W, then 32 of b, w, B, W and e")]
    Position,
    #[error(transparent)]
    Impossible(#[from] SetupError),
    #[error("'{0}' is not a legal move")]
    Move(String),
}

impl HubError {
    pub fn value(name: &str, value: &str, expected: impl ToString) -> HubError {
        HubError::Value {
            name: excerpt(name),
            value: excerpt(value),
            expected: expected.to_string(),
        }
    }
}
