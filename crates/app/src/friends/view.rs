//! Games by message as the page draws them.

use checkers_rules::{Side, openings};
use checkers_store::{Ending, GameId};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::letter::{Letter, called};
use super::message::Message;
use super::turns::{can_send, has_unsent_move_by, is_draw_offered};
use crate::archive::exchanges::FriendGame;
use crate::views::{DrawCount, Frame, MoveView};

/// Whom the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FriendStage {
    YourMove,
    Unsent,
    TheirMove,
    Over,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FriendRow {
    pub game: GameId,
    friend: Phrase,
    my_side: Side,
    stage: FriendStage,
    /// Also one that is not sent yet.
    ending: Option<Ending>,
    /// With any unsent moves. An act names the plies that it was made on.
    plies: usize,
    /// Whether the friend has offered a draw.
    is_draw_offered: bool,
    /// The position now.
    frame: Frame,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct FriendView {
    #[serde(flatten)]
    pub row: FriendRow,
    frames: Vec<Frame>,
    /// Either side's, unless the player has made their move.
    legal_moves: Vec<MoveView>,
    /// How many of the last plies can be taken back.
    unsent_plies: usize,
    /// Whether the player's offer of a draw is to go with the next message.
    will_offer_draw: bool,
    has_offered_draw: bool,
    draw_count: DrawCount,
    opening: Option<&'static str>,
    /// The last message, while the friend may still need it.
    pub letter: Option<Letter>,
}

impl FriendRow {
    pub(super) fn new(game: &FriendGame) -> FriendRow {
        let (record, my_side, line) = (game.record(), game.my_side(), game.on_board());
        let stage = if record.ending.is_some() {
            FriendStage::Over
        } else if can_send(game) {
            FriendStage::Unsent
        } else if line.position().turn() == my_side {
            FriendStage::YourMove
        } else {
            FriendStage::TheirMove
        };
        let last = line.moves().iter().zip(line.positions()).next_back();
        FriendRow {
            game: game.key().game,
            friend: called(record.guest.as_ref().map_or("", |it| &it.name), my_side.opponent()),
            my_side,
            stage,
            ending: record.ending.or(line.outcome().map(Ending::from)),
            plies: line.moves().len(),
            is_draw_offered: is_draw_offered(game),
            frame: Frame::new(line.position(), last.map(|(&mv, from)| MoveView::new(from, mv))),
        }
    }
}

impl FriendView {
    pub(super) fn new(game: &FriendGame) -> FriendView {
        let (row, line) = (FriendRow::new(game), game.on_board());
        let can_move = row.ending.is_none() && !has_unsent_move_by(game, row.my_side);
        let letter = Message::of(game).filter(|_| game.exchange.has_begun);
        FriendView {
            frames: Frame::all_of(&line),
            legal_moves: if can_move { MoveView::legal_in(line.position()) } else { Vec::new() },
            unsent_plies: row.plies - game.record().line.moves().len(),
            will_offer_draw: game.exchange.unsent.offers_draw,
            has_offered_draw: game.exchange.offered_at.is_some() && !row.is_draw_offered,
            draw_count: DrawCount::of(&line),
            opening: openings::name_of(line.positions()),
            letter: letter.as_ref().map(Letter::new),
            row,
        }
    }
}
