//! A game's tags, and the result, which is one of them.

use checkers_rules::Side;

use crate::node::is_odd_space;
use crate::{EditError, GameResult, GameTree, Warning, limits};

const RESULT: &str = "Result";

/// The writer makes these from the game itself.
pub(crate) fn is_derived(name: &str) -> bool {
    ["FEN", "SetUp", "GameType"].iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

pub(crate) fn player_tag(side: Side) -> &'static str {
    if side == Side::Red { "Black" } else { "White" }
}

pub(crate) fn is_name_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl GameTree {
    /// The names and values of the tags, in order. `FEN`, `SetUp` and `GameType` are not among
    /// them: see [`start`](Self::start).
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of a tag, whatever the case of its name. Red's player is in `Black`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Sets a tag, which keeps its place if it has one. A name is a letter, then letters, digits
    /// and `_`. A value is one line, so control characters become spaces.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(is_name_character);
        if !is_name || is_derived(name) {
            return Err(EditError::TagName(name.to_owned()));
        }
        if value.len() > limits::TEXT_BYTES {
            return Err(EditError::TooLong);
        }
        let is_plain = value.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let value = if is_plain { value.to_owned() } else { value.replace(is_odd_space, " ") };
        match name.eq_ignore_ascii_case(RESULT).then(|| GameResult::parse(&value)).flatten() {
            Some(result) => self.set_result(result),
            None => self.put_tag(name, value),
        }
        Ok(())
    }

    /// Removes a tag, if it is there.
    pub fn remove_tag(&mut self, name: &str) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
    }

    /// A player's name, from whichever tag holds it.
    #[doc(hidden)]
    pub fn player(&self, side: Side) -> Option<&str> {
        let tags: &[&str] = match side {
            Side::Red => &["Black", "Red", "P1", "Player1", "BlackPlayer", "RedPlayer"],
            Side::White => &["White", "P2", "Player2", "WhitePlayer"],
        };
        tags.iter().filter_map(|tag| self.tag(tag)).find(|name| !matches!(name.trim(), "" | "?"))
    }

    /// What the `Result` tag says, as a score or in words.
    pub fn result(&self) -> GameResult {
        self.tag(RESULT).and_then(GameResult::parse_any).unwrap_or_default()
    }

    /// Sets the `Result` tag.
    pub fn set_result(&mut self, result: GameResult) {
        self.put_tag(RESULT, result.to_string());
        // A score is read back under this spelling of the name, whatever it was written with.
        if let Some((name, _)) =
            self.tags.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case(RESULT))
        {
            name.replace_range(.., RESULT);
        }
    }

    /// Says so if the main line ends in a win on the board, and the result is another.
    pub(crate) fn result_warning(&self) -> Option<Warning> {
        let (result, end) = (self.result(), self.final_position());
        let is_true = result == GameResult::from_winner(Some(end.turn().opponent()));
        (result != GameResult::Unknown && !is_true && end.legal_moves().is_empty())
            .then_some(Warning::LostOnBoard(result, end.turn()))
    }

    fn put_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push(([&name[..1].to_ascii_uppercase(), &name[1..]].concat(), value)),
        }
    }
}
