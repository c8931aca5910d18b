//! Whom the coach is speaking to, and what it calls each side.

use checkers_rules::Side;
use checkers_words::{Phrase, phrase};

/// By default it calls both sides by their colours.
#[derive(Clone, Debug, Default)]
pub struct Voice {
    player: Option<Side>,
    opponent: Option<Phrase>,
}

/// The key that a message selects by, and the name. `locales/en/coach.ftl` describes both.
pub type Party = (&'static str, Phrase);

impl Voice {
    /// Says "you" to the player, and calls the opponent by name.
    pub fn to_player(side: Side, opponent: Phrase) -> Voice {
        Voice { player: Some(side), opponent: Some(opponent) }
    }

    /// Says "you" to the player, and calls the opponent by colour.
    pub fn to_side(side: Side) -> Voice {
        Voice { player: Some(side), opponent: None }
    }

    pub fn party(&self, side: Side) -> Party {
        let colour = phrase!("coach-side", side = side_key(side));
        match &self.opponent {
            _ if self.player == Some(side) => ("you", colour),
            Some(name) => ("named", name.clone()),
            None => (side_key(side), colour),
        }
    }

    /// A side, and then its opponent.
    pub(super) fn parties(&self, side: Side) -> [Party; 2] {
        [side, side.opponent()].map(|side| self.party(side))
    }
}

/// What a message selects by, for `$side`.
pub const fn side_key(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::White => "white",
    }
}
