//! Between a round robin and the board on Play.

use checkers_rules::Side;
use checkers_store::RoundRobinId;

use super::App;
use crate::club::Seating;
use crate::error::CommandResult;
use crate::pairings::{PairedGame, Seats};
use crate::play::GameView;

impl App {
    /// Puts a pairing's game on the board. A game is its players', so one of the two is opened.
    pub fn play_pairing(&self, round_robin: RoundRobinId, seats: Seats) -> CommandResult<GameView> {
        let open = self.player();
        match open.club.seating(round_robin, seats)? {
            Seating::Begun { host, game } => {
                self.switch_player(host)?;
                self.player().play.resume_game(game)
            }
            Seating::New { red, white, clock } => {
                let (host, guest) = match open.storage.player == white {
                    true => (white, (red, Side::Red)),
                    false => (red, (white, Side::White)),
                };
                self.switch_player(host)?;
                self.player().play.begin_paired(guest, clock, &PairedGame { round_robin, seats })
            }
        }
    }
}
