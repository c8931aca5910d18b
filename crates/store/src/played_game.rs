//! The record of a game played in the app. These names are stored, so they never change.

use std::time::Duration;

use checkers_rules::{self as rules, Game, Position, Side, write_moves};
use serde::{Deserialize, Serialize};

use crate::error::StoreError;
use crate::fact::Stamp;
use crate::id::{GameKey, Id, PlayerId};
use crate::outcome::Outcome;
use crate::timing::Timing;

/// With a [`WrittenLine`] it is the stored fact, which can be counted without being replayed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct PlayedGame<Line = Game> {
    /// The player who was open when it was played.
    pub host: PlayerId,
    /// Seconds since 1970, UTC.
    pub started_at: i64,
    /// Every move, undone ones included.
    pub line: Line,
    /// How many of the moves stand on the board; the rest can be redone.
    pub current_ply: usize,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    /// When two people play, the other one if they are a named player.
    pub guest: Option<Guest>,
    /// How the whole line ended. Undoing moves leaves it in place.
    pub ending: Option<Ending>,
    /// Once it has ended, unless that was before a person had moved.
    pub counted: Option<Counted>,
    /// Whether the player had help, such as undo, a hint or Study's engine, or changed the level.
    pub assisted: bool,
    /// The number of the three-move ballot that the line begins with, if one was set.
    pub ballot: Option<u8>,
    /// For a game of a match.
    pub deck: Option<Deck>,
    /// For a match's return game. Whoever had a colour in the first has the other now.
    pub first_game: Option<Outcome>,
    pub timing: Option<Timing>,
}

crate::fact!(PlayedGame<WrittenLine>, Game, GameKey);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct WrittenLine {
    pub start: String,
    /// Full paths, with a space between.
    pub moves: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Counted {
    /// When it ended, which is its place in the player's history.
    pub at: Stamp,
    pub rated: Option<Rated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Rated {
    /// A result is rated once, however it has reached the record.
    pub id: Id,
    /// The program that played.
    pub engine: String,
    pub terms: Terms,
}

/// What a game or a puzzle was rated against. The rating itself is worked out from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Terms {
    /// The rating that the level or the puzzle had then.
    pub opponent: u16,
    /// The rating that the player starts from, if this is their first.
    pub first_rating: u16,
    /// An opening balance: what a stored rating had that its results do not explain.
    pub carried: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Computer {
    pub side: Side,
    pub level: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Guest {
    pub player: PlayerId,
    pub side: Side,
    /// Both names are as they were when the game began.
    pub name: String,
    pub host_name: String,
    /// A friend who plays by message, and is no player of this device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_distant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum EndReason {
    NoPieces,
    NoMoves,
    Resignation,
    Repetition,
    FortyMoves,
    Agreement,
    Time,
}

/// What a match's opening is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Deck {
    #[default]
    ThreeMove,
    TwoMove,
    ElevenMan,
}

impl Deck {
    /// The moves that it sets. An eleven-man opening is a position, with its moves already made.
    pub fn plies(self) -> usize {
        match self {
            Deck::ThreeMove => 3,
            Deck::TwoMove => 2,
            Deck::ElevenMan => 0,
        }
    }
}

impl WrittenLine {
    pub fn of(game: &Game) -> WrittenLine {
        WrittenLine { start: game.start().to_string(), moves: write_moves(game.moves()) }
    }

    pub fn replay(&self) -> Result<Game, StoreError> {
        let mut game = Game::new(self.start.parse().map_err(StoreError::damaged)?);
        for text in self.moves.split_whitespace() {
            let played = game.position().parse_move(text).and_then(|mv| game.play_past_draws(mv));
            played.map_err(|error| StoreError::damaged(format!("{text}: {error}")))?;
        }
        Ok(game)
    }

    /// Whether `other` has all of these moves.
    pub fn begins(&self, other: &WrittenLine) -> bool {
        let rest = other.moves.strip_prefix(&self.moves).filter(|_| self.start == other.start);
        rest.is_some_and(|rest| self.moves.is_empty() || rest.is_empty() || rest.starts_with(' '))
    }
}

impl<Line> PlayedGame<Line> {
    /// The player's side, in a game against the computer or by message.
    pub fn player(&self) -> Option<Side> {
        let friend = self.guest.as_ref().filter(|guest| guest.is_distant).map(|guest| guest.side);
        self.computer.map(|computer| computer.side).or(friend).map(Side::opponent)
    }

    pub fn is_by_message(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.is_distant)
    }

    /// The other player of this device who has the game too.
    pub fn guest_here(&self) -> Option<&Guest> {
        self.guest.as_ref().filter(|guest| !guest.is_distant)
    }

    pub fn outcome(&self) -> Outcome {
        self.ending.map_or(Outcome::Unknown, |ending| Outcome::won_by(ending.winner))
    }

    pub fn rated(&self) -> Option<&Rated> {
        self.counted.as_ref()?.rated.as_ref()
    }

    fn person_moves_among(&self, plies: usize, first: Side) -> bool {
        let mover = |ply: usize| if ply.is_multiple_of(2) { first } else { first.opponent() };
        let mut chosen = self.deck.map_or(0, Deck::plies)..plies;
        chosen.any(|ply| self.computer.is_none_or(|computer| computer.side != mover(ply)))
    }

    fn with_line<Other>(self, line: Other) -> PlayedGame<Other> {
        PlayedGame {
            host: self.host,
            started_at: self.started_at,
            line,
            current_ply: self.current_ply,
            computer: self.computer,
            guest: self.guest,
            ending: self.ending,
            counted: self.counted,
            assisted: self.assisted,
            ballot: self.ballot,
            deck: self.deck,
            first_game: self.first_game,
            timing: self.timing,
        }
    }
}

impl PlayedGame<WrittenLine> {
    pub fn replay(self) -> Result<PlayedGame, StoreError> {
        let line = self.line.replay()?;
        let current_ply = self.current_ply.min(line.moves().len());
        Ok(PlayedGame { current_ply, ..self.with_line(line) })
    }

    /// Whether a person has made a move, even one since undone. Only such a game is listed.
    pub fn has_player_move(&self) -> bool {
        let first = if self.line.start.starts_with('W') { Side::White } else { Side::Red };
        self.person_moves_among(self.line.moves.split_whitespace().take(5).count(), first)
    }
}

impl PlayedGame {
    pub fn new(
        host: PlayerId,
        start: Position,
        computer: Option<Computer>,
        started_at: i64,
    ) -> PlayedGame {
        let line = Game::new(start);
        PlayedGame {
            host,
            started_at,
            current_ply: 0,
            computer,
            guest: None,
            ending: line.outcome().map(Ending::from),
            counted: None,
            assisted: false,
            ballot: None,
            deck: None,
            first_game: None,
            timing: None,
            line,
        }
    }

    pub fn written(&self) -> PlayedGame<WrittenLine> {
        self.clone().with_line(WrittenLine::of(&self.line))
    }

    /// How many of the first moves were set by a ballot, and not chosen by either side.
    pub fn set_plies(&self) -> usize {
        self.deck.map_or(0, Deck::plies).min(self.line.moves().len())
    }

    /// How it ended, unless that was before a person had moved: such a game counts nowhere.
    pub fn counted_ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.has_player_move())
    }

    /// The half points in the match of whoever has `side` now, if this game has this `ending`.
    pub fn match_score(&self, side: Side, ending: Option<Ending>) -> u8 {
        let first = self.first_game.map_or(0, |first| first.half_points(side.opponent()));
        first + ending.map_or(0, |ending| Outcome::won_by(ending.winner).half_points(side))
    }

    /// The milliseconds that each of a side's own moves took, among the line's first `plies`.
    pub fn times_of(&self, side: Side, plies: usize) -> Vec<u32> {
        let spent = |ply: usize| self.timing.as_ref()?.spent.get(ply).copied();
        let own =
            (self.set_plies()..plies).filter(|&ply| self.line.positions()[ply].turn() == side);
        own.map(|ply| spent(ply).unwrap_or(0)).collect()
    }

    /// What is on a side's clock as the line's first `plies` have been played.
    pub fn time_left(&self, side: Side, plies: usize) -> Option<Duration> {
        Some(self.timing.as_ref()?.control.left_after(&self.times_of(side, plies)))
    }

    /// Whether a person makes the move after `ply` moves of the line.
    pub fn is_player_turn(&self, ply: usize) -> bool {
        self.computer.is_none_or(|computer| computer.side != self.line.positions()[ply].turn())
    }

    /// The game without its undone moves.
    pub fn on_board(&self) -> Game {
        let mut game = self.line.clone();
        game.truncate(self.current_ply);
        game
    }

    /// Whether a person has made a move, even one since undone. Only such a game is kept.
    pub fn has_player_move(&self) -> bool {
        self.person_moves_among(self.line.moves().len(), self.line.start().turn())
    }
}

impl From<rules::Outcome> for Ending {
    fn from(outcome: rules::Outcome) -> Ending {
        let reason = match outcome {
            rules::Outcome::NoPieces { .. } => EndReason::NoPieces,
            rules::Outcome::NoMoves { .. } => EndReason::NoMoves,
            rules::Outcome::Repetition => EndReason::Repetition,
            rules::Outcome::FortyMoves => EndReason::FortyMoves,
        };
        Ending { winner: outcome.winner(), reason }
    }
}
