//! Between games by message and the rest.

use checkers_store::GameId;

use super::App;
use crate::error::CommandResult;
use crate::friends::{Arrival, Receipt};
use crate::games::GameRef;

impl App {
    /// A message for another player of this device opens that player.
    pub fn receive_message(&self, text: &str, is_vouched: bool) -> CommandResult<Receipt> {
        match self.player().friends.receive(text, is_vouched)? {
            Arrival::Answered(receipt) => Ok(receipt),
            Arrival::ForAnother(news) => {
                self.switch_player(news.player())?;
                self.player().friends.receive_forwarded(*news)
            }
        }
    }

    /// Nothing, unless this row of Games is a game by message.
    pub fn friend_game_of(&self, game: GameRef) -> CommandResult<Option<GameId>> {
        let opened = self.player().games.open(game)?;
        Ok(opened.record.filter(|it| it.is_by_message()).map(|_| opened.origin.game.game))
    }
}
