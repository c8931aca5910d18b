//! What one player tells the other: the whole game, so that a lost message is made good by the next.

use checkers_rules::{Game, Side};
use checkers_store::{EndReason, Ending, Id, PlayerId};

use crate::archive::exchanges::{FriendGame, Token};
use crate::roster::{LONGEST_NAME, tidy};

/// Enough of a player's id to know their own message on another of their devices.
pub type Author = [u8; 4];

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub token: Token,
    /// Seconds since 1970, UTC.
    pub started: u32,
    pub author: Author,
    pub sender: Side,
    /// Either may be empty.
    pub sender_name: String,
    pub receiver_name: String,
    pub line: Game,
    pub word: Option<Word>,
}

/// What the moves alone do not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    OffersDraw,
    Resigned(Side),
    DrawAgreed,
}

pub fn author(player: PlayerId) -> Author {
    Id::of(&player.0.to_string()).short()
}

impl Word {
    pub fn ending(self) -> Option<Ending> {
        match self {
            Word::OffersDraw => None,
            Word::Resigned(side) => {
                Some(Ending { winner: Some(side.opponent()), reason: EndReason::Resignation })
            }
            Word::DrawAgreed => Some(Ending { winner: None, reason: EndReason::Agreement }),
        }
    }
}

impl Message {
    /// The game as it stands, without what is not sent yet. Nothing on the player's own turn.
    pub fn of(game: &FriendGame) -> Option<Message> {
        let (record, guest) = (game.record(), game.record().guest.as_ref()?);
        let word = match record.ending {
            Some(Ending { winner: Some(winner), reason: EndReason::Resignation }) => {
                Some(Word::Resigned(winner.opponent()))
            }
            Some(Ending { reason: EndReason::Agreement, .. }) => Some(Word::DrawAgreed),
            _ => game.exchange.offered_at.map(|_| Word::OffersDraw),
        };
        let message = Message {
            token: game.exchange.token,
            started: (game.key().game.0.stamp() / 1_000_000).try_into().unwrap_or(0),
            author: author(record.host),
            sender: game.my_side(),
            sender_name: Message::name(&guest.host_name),
            receiver_name: Message::name(&guest.name),
            line: record.line.clone(),
            word,
        };
        message.is_possible().then_some(message)
    }

    pub fn name(typed: &str) -> String {
        tidy(&tidy(typed).chars().take(LONGEST_NAME).collect::<String>())
    }

    pub fn ending(&self) -> Option<Ending> {
        self.line.outcome().map(Ending::from).or(self.word.and_then(Word::ending))
    }

    /// It ends the game in one way, or else leaves the receiver to move.
    pub fn is_possible(&self) -> bool {
        match self.line.outcome() {
            Some(_) => self.word.is_none(),
            None => self.ending().is_some() || self.line.position().turn() != self.sender,
        }
    }
}
