//! What the sides, the levels and the players are called.

pub use checkers_coach::side_key;
use checkers_engine::Level;
use checkers_rules::Side;
use checkers_words::{Phrase, phrase};

/// The PDN tag of whoever plays against the computer.
pub const PLAYER_TAG: &str = "You";

/// The PDN tag of the computer, which is English in every language.
pub fn computer_tag(level: u8) -> String {
    format!("Computer, level {level}")
}

/// As a label, or in place of a player's name.
pub fn side_name(side: Side) -> Phrase {
    match side {
        Side::Red => phrase!("common-red"),
        Side::White => phrase!("common-white"),
    }
}

/// A player's tag as it is shown. Those that the app writes are worded, and any other is a name.
pub fn player_named(tag: &str) -> Phrase {
    let is_computer = |level: &u8| tag == computer_tag(*level);
    match tag {
        PLAYER_TAG => phrase!("rows-you"),
        "Red" => side_name(Side::Red),
        "White" => side_name(Side::White),
        _ => (Level::all().map(Level::number).find(is_computer))
            .map_or_else(|| tag.into(), |level| phrase!("rows-computer", level)),
    }
}

pub fn versus(red: Phrase, white: Phrase) -> Phrase {
    phrase!("rows-versus", red, white)
}

pub fn level_name(level: Level) -> Phrase {
    match level.number() {
        1 => phrase!("levels-name-1"),
        2 => phrase!("levels-name-2"),
        3 => phrase!("levels-name-3"),
        4 => phrase!("levels-name-4"),
        5 => phrase!("levels-name-5"),
        6 => phrase!("levels-name-6"),
        7 => phrase!("levels-name-7"),
        8 => phrase!("levels-name-8"),
        9 => phrase!("levels-name-9"),
        _ => phrase!("levels-name-10"),
    }
}

/// One line on how it plays.
pub fn level_description(level: Level) -> Phrase {
    match level.number() {
        1 => phrase!("levels-description-1"),
        2 => phrase!("levels-description-2"),
        3 => phrase!("levels-description-3"),
        4 => phrase!("levels-description-4"),
        5 => phrase!("levels-description-5"),
        6 => phrase!("levels-description-6"),
        7 => phrase!("levels-description-7"),
        8 => phrase!("levels-description-8"),
        9 => phrase!("levels-description-9"),
        _ => phrase!("levels-description-10"),
    }
}
