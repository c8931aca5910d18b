use checkers_rules::{FenError, MoveError};

use crate::limits;

/// Why a whole file or text was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// It is over [`limits::INPUT_BYTES`].
    #[error("it is larger than the limit of {} MB", limits::INPUT_BYTES >> 20)]
    TooLarge,
    /// It holds bytes that no text does.
    #[error("it is not a text file, so it is not PDN")]
    NotText,
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// A game that could not be read. The games around it are not affected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {cause}")]
pub struct Fault {
    pub(crate) game: usize,
    pub(crate) line: usize,
    pub(crate) cause: Cause,
}

impl Fault {
    /// The game's number in the input, from 1.
    pub fn game(&self) -> usize {
        self.game
    }

    /// The line of the input that holds the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move breaks the rules.
    #[error("{text} is not legal: {reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// The move as it was written.
        text: String,
        /// The rule that it breaks.
        reason: MoveError,
    },
    /// A capture fits several routes, and the moves after it do not single one out.
    #[error("{text} is ambiguous: {reason}")]
    #[non_exhaustive]
    AmbiguousMove {
        /// The move as it was written.
        text: String,
        /// The routes.
        reason: MoveError,
    },
    /// This text stands where a move should.
    #[error("\"{0}\" is not a move: write squares 1-32 as in 11-15 or 9x18x27")]
    NotAMove(String),
    /// A FEN is unreadable or impossible.
    #[error("the set-up is not valid: {0}")]
    Setup(FenError),
    /// The game is not English draughts, by this evidence.
    #[error("this looks like another kind of draughts, not English draughts: {0}")]
    OtherVariant(String),
    /// A tag, comment or variation opens with this bracket and never ends.
    #[error("this \"{0}\" is never closed")]
    Unclosed(char),
    /// The game is over one of the [`limits`].
    #[error("over the limit of {limit} {what}")]
    #[non_exhaustive]
    OverLimit {
        /// The most that is read.
        limit: usize,
        /// What the limit counts.
        what: &'static str,
    },
    /// A text parsed as one game holds none.
    #[error("there is no game in the text")]
    NoGame,
    /// A text that continues one game goes on to another.
    #[doc(hidden)]
    #[error("another game starts here")]
    SecondGame,
}

impl Cause {
    pub(crate) const LONG_TEXT: Cause =
        Cause::OverLimit { limit: limits::TEXT_BYTES, what: "bytes in a comment or tag" };

    pub(crate) fn is_about_a_move(&self) -> bool {
        matches!(self, Cause::IllegalMove { .. } | Cause::AmbiguousMove { .. } | Cause::NotAMove(_))
    }
}

/// Why a change to a game was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node was deleted, or was never in this game.
    #[error("that move is not in the game")]
    NoSuchNode,
    /// The move is not legal there.
    #[error(transparent)]
    IllegalMove(#[from] MoveError),
    /// The name is not a tag's, or is `FEN`, `SetUp` or `GameType`, which the writer supplies.
    #[error("\"{0}\" cannot be set as a tag")]
    TagName(String),
    /// The text is over [`limits::TEXT_BYTES`].
    #[error("a comment or tag holds at most {} MB", limits::TEXT_BYTES >> 20)]
    TooLong,
    /// Only the first move of a variation has a place for a comment before it.
    #[doc(hidden)]
    #[error("that move does not start a variation")]
    NotAVariation,
}
