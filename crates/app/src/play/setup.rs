//! The choices in New game. The facts' names are stored, so they never change.

use checkers_engine::Level;
use checkers_rules::openings::BALLOTS;
use checkers_rules::{Game, Position, Side};
use checkers_store::{Computer, Deck, PlayedGame, PlayerId, TimeControl, Timing, fact};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{decks, guests};
use crate::archive::exchanges::require_not_in_play;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::handicap;
use crate::names::side_key;

const MOST_CLOCK_SECONDS: u32 = 5 * 60 * 60;
const MOST_INCREMENT: u32 = 300;
const MOST_PERIOD_MOVES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Type)]
#[serde(default, rename_all = "camelCase")]
pub struct GameSetup {
    two_players: bool,
    /// The other of the two, if they are a named player.
    pub(crate) guest: Option<PlayerId>,
    play_as: PlayAs,
    pub level: u8,
    clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum PlayAs {
    Red,
    White,
    Random,
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup { two_players: false, guest: None, play_as: PlayAs::Red, level: 2, clock: None }
    }
}

/// A start other than the usual one.
#[derive(Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Start {
    /// The position of a three-move ballot is that ballot.
    Position { fen: String },
    /// A match. Its opening is drawn by lot, unless it is the three-move ballot with this number.
    Ballot {
        #[serde(default)]
        deck: Deck,
        number: Option<u8>,
    },
    /// With two players who have no names, the player is Red.
    Handicap { men: u8, giver: Giver },
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Giver {
    Player,
    Opponent,
}

/// The level that a new player said they were as strong as.
#[derive(Deserialize, Serialize)]
pub struct FirstLevel(pub u8);

fact!(GameSetup, GameSetup, ());
fact!(FirstLevel, FirstLevel, ());

impl GameSetup {
    pub(super) fn against(
        (guest, side): (PlayerId, Side),
        clock: Option<TimeControl>,
    ) -> GameSetup {
        let play_as = if side == Side::Red { PlayAs::White } else { PlayAs::Red };
        GameSetup { two_players: true, guest: Some(guest), play_as, clock, ..GameSetup::default() }
    }

    pub(super) fn with_level(self, level: Level) -> GameSetup {
        GameSetup { level: level.number(), ..self }
    }

    /// The choices that lead to another game like this one.
    pub(super) fn following(self, game: &PlayedGame) -> GameSetup {
        let play_as = match (self.play_as, opponents_side(game)) {
            (PlayAs::Random, _) | (_, None) => self.play_as,
            (_, Some(Side::White)) => PlayAs::Red,
            (_, Some(Side::Red)) => PlayAs::White,
        };
        let clock = game.timing.as_ref().map(|timing| timing.control);
        match game.computer {
            Some(Computer { level, .. }) => {
                GameSetup { two_players: false, play_as, level, clock, ..self }
            }
            None => {
                let guest = game.guest.as_ref().map(|guest| guest.player);
                GameSetup { two_players: true, guest, play_as, clock, ..self }
            }
        }
    }

    /// A guest who is no longer on this device is left out.
    pub(super) fn usual_game(self, storage: &Storage) -> PlayedGame {
        let opponent = match self.play_as {
            PlayAs::Red => Side::White,
            PlayAs::Random if rand::random() => Side::White,
            PlayAs::White | PlayAs::Random => Side::Red,
        };
        let computer = Computer { side: opponent, level: self.level };
        let computer = (!self.two_players).then_some(computer);
        let guest = self.guest.filter(|_| self.two_players);
        let guest = guest.and_then(|player| guests::seat(storage, player, opponent));
        let timing = self.clock.filter(|&control| check_clock(control).is_ok()).map(Timing::new);
        PlayedGame {
            guest,
            timing,
            ..PlayedGame::new(storage.player, Position::START, computer, storage.now())
        }
    }

    pub(super) fn game(self, start: Option<Start>, storage: &Storage) -> CommandResult<PlayedGame> {
        level(self.level)?;
        self.clock.map_or(Ok(()), check_clock)?;
        let mut game = self.usual_game(storage);
        if self.two_players && self.guest.is_some() && game.guest.is_none() {
            return Err(CommandError::input(phrase!("errors-no-such-opponent")));
        }
        match start {
            None => {}
            Some(Start::Position { fen }) => {
                let start = playable(fen.parse()?)?;
                require_not_in_play(storage, None, &[start])?;
                match BALLOTS.iter().find(|ballot| *ballot.game.position() == start) {
                    Some(ballot) => decks::deal(&mut game, Deck::ThreeMove, Some(ballot.number))?,
                    None => game.line = Game::new(start),
                }
            }
            Some(Start::Ballot { deck, number }) => decks::deal(&mut game, deck, number)?,
            Some(Start::Handicap { men, giver }) => {
                let opponent = opponents_side(&game).unwrap_or(Side::White);
                let giver = match giver {
                    Giver::Player => opponent.opponent(),
                    Giver::Opponent => opponent,
                };
                let start = handicap::start(giver, men);
                game.line =
                    Game::new(start.ok_or(CommandError::input(phrase!("errors-large-handicap")))?);
            }
        }
        Ok(game)
    }
}

/// The computer's or the guest's.
fn opponents_side(game: &PlayedGame) -> Option<Side> {
    game.computer.map(|computer| computer.side).or(game.guest.as_ref().map(|guest| guest.side))
}

fn playable(start: Position) -> CommandResult<Position> {
    let mover = start.turn();
    let cause = match [mover, mover.opponent()].into_iter().find(|&it| start.pieces(it).is_empty())
    {
        Some(side) => phrase!("errors-over-no-pieces", side = side_key(side)),
        None if start.legal_moves().is_empty() => {
            phrase!("errors-over-no-move", side = side_key(mover))
        }
        None => return Ok(start),
    };
    Err(CommandError::input(cause))
}

/// The level that the player is taken to be as strong as, until a game has counted.
pub fn first_level(storage: &Storage) -> Level {
    let said = storage.get::<FirstLevel>(&()).and_then(|level| Level::new(level.0));
    said.unwrap_or(const { Level::new(2).unwrap() })
}

pub fn level(number: u8) -> CommandResult<Level> {
    Level::new(number)
        .ok_or_else(|| CommandError::input(phrase!("errors-no-such-level", level = number)))
}

fn check_clock(control: TimeControl) -> CommandResult<()> {
    let fault = if !(1..=MOST_CLOCK_SECONDS).contains(&control.seconds) {
        phrase!("errors-clock-time", count = MOST_CLOCK_SECONDS / 60)
    } else if control.increment > MOST_INCREMENT {
        phrase!("errors-clock-increment", count = MOST_INCREMENT)
    } else if control.moves.is_some_and(|moves| !(1..=MOST_PERIOD_MOVES).contains(&moves)) {
        phrase!("errors-clock-period", count = MOST_PERIOD_MOVES)
    } else {
        return Ok(());
    };
    Err(CommandError::input(fault))
}
