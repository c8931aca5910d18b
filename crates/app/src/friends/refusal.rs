//! Why a message changed nothing.

use checkers_words::{Phrase, phrase};

/// Of the links in one text, the earliest refusal here is the one that the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    TooLong,
    Newer,
    Damaged,
    Illegal,
    ChangesMoves,
    Anothers,
    Over,
    Repeated,
    Old,
    Own,
    NoGame,
}

impl Refusal {
    pub fn sentence(self) -> Phrase {
        match self {
            Refusal::TooLong => phrase!("letters-too-long"),
            Refusal::Newer => phrase!("letters-newer"),
            Refusal::Damaged => phrase!("letters-damaged"),
            Refusal::Illegal => phrase!("letters-illegal"),
            Refusal::ChangesMoves => phrase!("letters-changes-moves"),
            Refusal::Anothers => phrase!("letters-anothers"),
            Refusal::Over => phrase!("letters-over"),
            Refusal::Repeated => phrase!("letters-repeated"),
            Refusal::Old => phrase!("letters-old"),
            Refusal::Own => phrase!("letters-own"),
            Refusal::NoGame => phrase!("letters-no-game"),
        }
    }
}
