//! What a message means for the game that the player has.

use serde::Serialize;
use specta::Type;

use super::message::{Message, Word};
use super::refusal::Refusal;
use super::turns::{set_unsent, settle};
use crate::archive::exchanges::FriendGame;

/// What a message says that the player did, though this device never sent it. They may have done so
/// in words or on another device, and only they can tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Unknown {
    moves: Vec<String>,
    resigned: bool,
    agreed_draw: bool,
}

/// Whether a message is news, and what the player must then vouch for.
pub fn weigh(game: &FriendGame, message: &Message) -> Result<Option<Unknown>, Refusal> {
    let (record, me) = (game.record(), game.my_side());
    let (had, told) = (record.line.moves(), message.line.moves());
    if had.iter().zip(told).any(|(had, told)| had != told) {
        return Err(Refusal::ChangesMoves);
    }
    let is_level = had.len() == told.len();
    if record.ending.is_some() {
        return Err(match message.ending() {
            ending if is_level && ending == record.ending => Refusal::Repeated,
            None if told.len() <= had.len() => Refusal::Old,
            _ => Refusal::Over,
        });
    }
    // A resignation may cross the player's move on its way.
    let has_crossed = message.word == Some(Word::Resigned(message.sender))
        && told.len() + 1 == had.len()
        && message.line.position().turn() == me;
    if told.len() < had.len() && !has_crossed {
        return Err(Refusal::Old);
    }
    let is_offered = is_level && game.exchange.offered_at.is_some();
    let says_more = message.word.is_some_and(|word| word != Word::OffersDraw || !is_offered);
    if is_level && game.exchange.has_begun && !says_more {
        return Err(Refusal::Repeated);
    }

    let on_board = game.on_board();
    let known = on_board.moves().iter().zip(told).take_while(|(had, told)| had == told).count();
    let new = message.line.positions().iter().zip(told).skip(known);
    let was_my_offer = is_offered && message.line.position().turn() != me;
    let unknown = Unknown {
        moves: new.filter(|(before, _)| before.turn() == me).map(|it| it.1.to_string()).collect(),
        resigned: message.word == Some(Word::Resigned(me)),
        agreed_draw: message.word == Some(Word::DrawAgreed) && !was_my_offer,
    };
    Ok((unknown != Unknown::default()).then_some(unknown))
}

/// An unsent move stays, if it is still the answer to what the friend played.
pub fn take_in(game: &mut FriendGame, message: &Message) {
    let before = game.on_board();
    settle(game, message.line.clone(), message.word);
    if message.ending().is_none() && before.moves().starts_with(message.line.moves()) {
        set_unsent(game, &before);
    }
}
