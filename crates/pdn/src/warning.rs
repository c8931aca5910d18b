use std::fmt;

use checkers_rules::Side;

use crate::GameResult;

/// Something doubtful about a game that was read all the same. It is displayed as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// These look like moves, and were kept only as a comment.
    NotPlayed(Vec<String>),
    /// These stand beside a set-up and look like pieces, and were kept only as a comment.
    NotPlaced(Vec<String>),
    /// This is the first move that is written with no dash, as in `22 17` or `22.17`.
    LooseMove(String),
    /// This move follows prose or a gap, and no move number shows that it belongs to the game.
    GoesOn(String),
    /// Nothing ends the game but the first moves of the next.
    NoEnding,
    /// The moves were read along their lines, and are legal down columns too.
    MayBeColumns,
    /// Nothing but the order of the names gives Red to this player.
    NamedFirst(String),
    /// The squares are lettered from Red's corner, and no tag says that the game is English.
    TurnedBoard,
    /// KCheckers wrote this result, which was reversed.
    ReversedResult(GameResult),
    /// The moves are ended by two results. The first stands.
    TwoResults(GameResult, GameResult),
    /// The `Result` tag, which stands, and the different result that ends the moves.
    OtherEnding(GameResult, GameResult),
    /// The result, and the side that has lost on the board in spite of it.
    LostOnBoard(GameResult, Side),
    /// Moves are missing between these two move numbers, or there are too many.
    Miscounted(u32, u32),
}

impl Warning {
    /// Whether it tells of the reader's own choice, and not of a text that contradicts itself.
    pub(crate) fn is_guess(&self) -> bool {
        use Warning::{LostOnBoard, Miscounted, OtherEnding, TwoResults};
        !matches!(self, TwoResults(..) | OtherEnding(..) | LostOnBoard(..) | Miscounted(..))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Warning::NotPlayed(texts) => match &texts[..] {
                [text] => write!(f, "{text} stands in a remark, and is not played."),
                _ => write!(f, "These stand in remarks, and are not played: {}.", texts.join("; ")),
            },
            Warning::NotPlaced(texts) => {
                write!(f, "No piece of the set-up was made of this: {}.", texts.join("; "))
            }
            Warning::LooseMove(text) => write!(f, "{text} has no dash, and is read as a move."),
            Warning::GoesOn(text) => {
                write!(f, "{text} is taken to go on from the moves above it.")
            }
            Warning::NoEnding => {
                f.write_str("It has no result, and is taken to end where another game opens.")
            }
            Warning::MayBeColumns => {
                f.write_str("The moves are read along the lines, but are legal down columns too.")
            }
            Warning::NamedFirst(name) => {
                write!(f, "{name} is named first, and so is taken to have played Red.")
            }
            Warning::TurnedBoard => {
                f.write_str("The side that moves first from a1's end is taken to be Red.")
            }
            Warning::ReversedResult(written) => write!(
                f,
                "KCheckers and QCheckers give White's score first, so the Result {written} is reversed."
            ),
            Warning::TwoResults(first, second) => {
                write!(f, "The Result is given both as {first} and as {second}.")
            }
            Warning::OtherEnding(result, ending) => {
                write!(f, "The Result is {result}, but the moves end with {ending}.")
            }
            Warning::LostOnBoard(result, loser) => write!(
                f,
                "The Result is {result}, but {loser} has no move at the end, and so has lost."
            ),
            Warning::Miscounted(from, to) => {
                write!(f, "The moves between numbers {from} and {to} do not add up.")
            }
        }
    }
}
