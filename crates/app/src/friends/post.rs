//! Finding the game and the player that a text is for, and bringing its news in.

use std::cmp::Reverse;

use checkers_store::{Facts, GameId, PlayerId, StoreError};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::message::{Message, author};
use super::receiving::{self, Unknown};
use super::refusal::Refusal;
use super::{Friends, code, seating};
use crate::archive::exchanges::{FriendGame, games_with};
use crate::archive::facts::Deletion;
use crate::archive::sittings::Sitting;
use crate::error::{CommandError, CommandResult};
use crate::people::People;
use crate::roster::Roster;

#[derive(Debug, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Receipt {
    Played {
        game: GameId,
    },
    /// Nothing has changed yet. Receiving the text again, `is_vouched`, brings it in.
    Asks {
        unknown: Unknown,
    },
    /// Nothing has changed. The game is given if the open player has it.
    Refused {
        sentence: Phrase,
        game: Option<GameId>,
    },
}

/// A message that is news, and the game as its player has it.
pub struct Delivery {
    game: FriendGame,
    message: Message,
    unknown: Option<Unknown>,
}

pub(crate) enum Arrival {
    Answered(Receipt),
    /// Its player must be opened first.
    ForAnother(Box<Delivery>),
}

type Sorted = Result<Delivery, (Refusal, Option<GameId>)>;

impl Delivery {
    pub fn player(&self) -> PlayerId {
        self.game.record().host
    }
}

impl Friends {
    pub(crate) fn receive(&self, text: &str, is_vouched: bool) -> CommandResult<Arrival> {
        let _changing = self.changing.lock();
        Ok(match self.sort(text, is_vouched)? {
            Ok(news) if news.player() != self.storage.player => Arrival::ForAnother(news.into()),
            Ok(news) => Arrival::Answered(self.take_in(news)),
            Err(receipt) => Arrival::Answered(receipt),
        })
    }

    /// What arrived while another player was open.
    pub(crate) fn receive_forwarded(&self, news: Delivery) -> CommandResult<Receipt> {
        let _changing = self.changing.lock();
        let is_theirs = news.player() == self.storage.player;
        is_theirs.then(|| self.take_in(news)).ok_or(CommandError::stale())
    }

    /// What a text has that can be brought in now, for any player of this device. Otherwise, what
    /// to answer. Of several messages in it, the furthest on comes first.
    fn sort(&self, text: &str, is_vouched: bool) -> CommandResult<Result<Delivery, Receipt>> {
        let (mut found, mut refusals) = (code::messages_in(text), Vec::new());
        let progress = |it: &Message| (it.ending().is_some(), it.line.moves().len());
        found.sort_by_key(|message| Reverse(message.as_ref().ok().map(progress)));
        for message in found {
            let sorted = match message {
                Ok(it) => self.storage.read(|facts| sort(facts, &it, self.storage.now()))?,
                Err(refusal) => Err((refusal, None)),
            };
            match sorted {
                Ok(Delivery { unknown: Some(unknown), .. }) if !is_vouched => {
                    return Ok(Err(Receipt::Asks { unknown }));
                }
                Ok(delivery) => return Ok(Ok(delivery)),
                Err(refusal) => refusals.push(refusal),
            }
        }
        let (refusal, game) = refusals.into_iter().min().unwrap_or((Refusal::NoGame, None));
        Ok(Err(Receipt::Refused { sentence: refusal.sentence(), game }))
    }

    fn take_in(&self, Delivery { mut game, message, .. }: Delivery) -> Receipt {
        receiving::take_in(&mut game, &message);
        self.name_players(&mut game, &message.receiver_name, &message.sender_name);
        let mut change = self.storage.change();
        if self.storage.get::<Deletion>(&game.key()).is_some() {
            change.withdraw::<Deletion>(&game.key());
        }
        Receipt::Played { game: self.save(game, change).row.game }
    }
}

fn sort(facts: Facts, message: &Message, now: i64) -> Result<Sorted, StoreError> {
    let open = facts.player().ok_or(StoreError::Closed)?;
    let my_side = message.sender.opponent();
    let (mut ways, mut own) = (Vec::new(), None);
    for player in Roster::read(facts)?.all {
        for game in games_with(facts.of(player.id), message.token)? {
            for way in FriendGame::ways(facts.of(player.id), game)? {
                if way.my_side() == my_side {
                    ways.push(way);
                } else if player.id == open {
                    own = Some(game);
                }
            }
        }
    }
    if ways.is_empty() {
        let ids = People::read(facts)?.ids_of(open);
        if own.is_some() || ids.into_iter().any(|id| author(id) == message.author) {
            return Ok(Err((Refusal::Own, own)));
        }
        let mut game = seating::new_game(open, message.token, my_side, message.started, now);
        if let Some(deleted) = Sitting::read(facts, game.key())? {
            let Some(revived) = seating::revive(deleted, game) else {
                return Ok(Err((Refusal::Anothers, None)));
            };
            game = revived;
        }
        ways.push(game);
    }
    let mut refusals = Vec::new();
    for game in ways {
        match receiving::weigh(&game, message) {
            Ok(unknown) => return Ok(Ok(Delivery { game, message: message.clone(), unknown })),
            Err(refusal) => {
                let is_open_players = FriendGame::read(facts, game.key().game).is_ok();
                refusals.push((refusal, is_open_players.then_some(game.key().game)));
            }
        }
    }
    Ok(Err(refusals.into_iter().max().unwrap_or((Refusal::NoGame, None))))
}
