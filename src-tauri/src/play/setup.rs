//! The choices in New game. These names are stored, so they never change.

use checkers_engine::Level;
use checkers_rules::{Position, Side};
use checkers_store::{Computer, PlayedGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{CommandError, CommandResult, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct GameSetup {
    two_players: bool,
    play_as: PlayAs,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PlayAs {
    Red,
    White,
    Random,
}

impl Default for GameSetup {
    fn default() -> GameSetup {
        GameSetup { two_players: false, play_as: PlayAs::Red, level: 2 }
    }
}

impl GameSetup {
    pub fn start(self, position: Position) -> PlayedGame {
        let player = match self.play_as {
            PlayAs::Red => Side::Red,
            PlayAs::Random if rand::random() => Side::Red,
            PlayAs::White | PlayAs::Random => Side::White,
        };
        let computer = Computer { side: player.opponent(), level: self.level };
        PlayedGame::new(position, (!self.two_players).then_some(computer))
    }
}

pub fn level(number: u8) -> CommandResult<Level> {
    let unknown = || CommandError::new(ErrorKind::Input, format!("there is no level {number}"));
    Level::new(number).ok_or_else(unknown)
}
