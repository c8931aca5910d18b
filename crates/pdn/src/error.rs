use checkers_rules::{FenError, MoveError, Side};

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
#[error("game {game}, line {line}: {}", self.message())]
pub struct Fault {
    game: usize,
    line: usize,
    move_number: Option<u32>,
    cause: Cause,
    /// The cause as data, where `cause` has it only in English.
    exact_cause: Option<Box<Cause>>,
}

impl Fault {
    pub(crate) fn new(game: usize, line: usize, move_number: Option<u32>, cause: Cause) -> Fault {
        let move_number = move_number.filter(|_| cause.is_about_a_move());
        let (cause, exact_cause) = match &cause {
            Cause::Foreign(sign) => (Cause::OtherVariant(sign.to_string()), Some(Box::new(cause))),
            _ => (cause, None),
        };
        Fault { game, line, move_number, cause, exact_cause }
    }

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

    /// The same, but with [`Cause::Foreign`] in place of [`Cause::OtherVariant`].
    #[doc(hidden)]
    pub fn exact_cause(&self) -> &Cause {
        self.exact_cause.as_deref().unwrap_or(&self.cause)
    }

    /// The number of the move that is wrong, if a move is.
    #[doc(hidden)]
    pub fn move_number(&self) -> Option<u32> {
        self.move_number
    }

    /// The cause, with the number of the move.
    #[doc(hidden)]
    pub fn message(&self) -> String {
        let place = self.move_number.map(|number| format!(" (move {number})"));
        format!("{}{}", self.cause, place.unwrap_or_default())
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
        /// Which limit it is.
        #[doc(hidden)]
        kind: Limit,
    },
    /// A text parsed as one game holds none.
    #[error("there is no game in the text")]
    NoGame,
    /// A text that continues one game goes on to another.
    #[doc(hidden)]
    #[error("another game starts here")]
    SecondGame,
    /// Neither the move numbers nor the rules tell whether this move in some prose was played.
    #[doc(hidden)]
    #[error(
        "{0} may have been played or only mentioned: number the moves, or put the remark in {{braces}}"
    )]
    DoubtfulMove(String),
    /// This move may be the next one, or belong to another column or game.
    #[doc(hidden)]
    #[error(
        "{0} may be the next move, or belong to another column or game: number the moves in order, and end each game with its result"
    )]
    DoubtfulOrder(String),
    /// A set-up outside the `FEN` tag is incomplete, for this reason.
    #[doc(hidden)]
    #[error("the set-up is not clear: {0}")]
    UnclearSetup(SetupDoubt),
    /// The text is this other kind of file.
    #[doc(hidden)]
    #[error("this is {0}, not PDN: save the games as PDN in that program")]
    OtherFormat(Format),
    /// A game from the usual start opens with this move of White's.
    #[doc(hidden)]
    #[error("{0} is not legal as a first move: it is White's, and Red moves first")]
    WhiteFirst(String),
    /// [`Cause::OtherVariant`], with its evidence as data.
    #[doc(hidden)]
    #[error("{}", Cause::OtherVariant(.0.to_string()))]
    Foreign(Sign),
}

/// One of the [`limits`] on a game.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    TextBytes,
    Nesting,
    Tags,
    GameItems,
}

/// What shows that a game is another kind of draughts.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Sign {
    #[error("its Variant is {0}")]
    Variant(String),
    #[error(
        "its GameType is {0}{name}",
        name = Sign::game_type_name(.0).map(|it| format!(" ({it})")).unwrap_or_default()
    )]
    GameType(String),
    #[error("so do the games before it")]
    Neighbours,
    #[error("White moves first, as in Russian draughts")]
    Russian,
    #[error("it has squares above 32, as on a 10×10 board")]
    LargerBoard,
    #[error("its moves fit a mirrored board, as in Italian draughts")]
    Mirrored,
    #[error("{0} is not legal as a first move, since White moves second")]
    WhiteFirst(String),
    #[error("its squares are lettered, and {0}")]
    Lettered(Box<Cause>),
}

impl Sign {
    /// The kind of draughts that a `GameType` stands for, if it is known.
    pub fn game_type_name(number: &str) -> Option<&'static str> {
        Some(match number {
            "20" => "international 10×10",
            "22" => "Italian",
            "23" => "American pool",
            "24" => "Spanish",
            "25" => "Russian",
            "26" => "Brazilian",
            "27" => "Canadian",
            "28" => "Portuguese",
            "29" => "Czech",
            "30" => "Turkish",
            "31" => "Thai",
            "40" => "Frisian",
            "41" => "Spantsiretti",
            _ => return None,
        })
    }
}

/// What is missing from a set-up outside the `FEN` tag.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupDoubt {
    #[error("it differs from the FEN tag")]
    DiffersFromTag,
    #[error("a FEN stands in a comment")]
    InComment,
    #[error("the words and the FEN differ on whose move it is")]
    DisputedTurn,
    #[error("it does not say whose move it is")]
    NoTurn,
    #[error("the problem's position is not given")]
    NoPosition,
    #[error("{0}'s pieces are not given")]
    NoPieces(Side),
    #[error("\"{0}\" does not say whose pieces these are")]
    Unowned(String),
    #[error("\"{0}\" is not understood")]
    NotUnderstood(String),
}

/// A kind of file that holds games, and is not PDN.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Format {
    #[error("a Raven Checkers file (.rcf)")]
    Raven,
    #[error("a CheckerBoard match log")]
    MatchLog,
    #[error("an SGF file, as gcheckers saves")]
    Sgf,
}

impl Cause {
    pub(crate) const LONG_TEXT: Cause = Cause::over(Limit::TextBytes);

    pub(crate) const fn over(kind: Limit) -> Cause {
        let (limit, what) = match kind {
            Limit::TextBytes => (limits::TEXT_BYTES, "bytes in a comment or tag"),
            Limit::Nesting => (limits::NESTING, "nested variations"),
            Limit::Tags => (limits::TAGS, "tags in a game"),
            Limit::GameItems => (limits::GAME_ITEMS, "moves and notes in a game"),
        };
        Cause::OverLimit { limit, what, kind }
    }

    /// Whether one move is at fault, so that the game can be read up to it.
    #[doc(hidden)]
    pub fn is_about_a_move(&self) -> bool {
        matches!(
            self,
            Cause::IllegalMove { .. }
                | Cause::AmbiguousMove { .. }
                | Cause::NotAMove(_)
                | Cause::DoubtfulMove(_)
                | Cause::DoubtfulOrder(_)
                | Cause::WhiteFirst(_)
        )
    }

    /// Whether it comes of guessing at free text. `None` if it may or may not.
    pub(crate) fn is_guess(&self) -> Option<bool> {
        match self {
            Cause::DoubtfulMove(_) | Cause::DoubtfulOrder(_) | Cause::UnclearSetup(_) => Some(true),
            Cause::Foreign(_) | Cause::OtherFormat(_) | Cause::OverLimit { .. } => Some(false),
            _ => None,
        }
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
