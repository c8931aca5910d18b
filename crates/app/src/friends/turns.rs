//! What the player can do in a game by message.

use checkers_rules::{Game, MoveError, Side};
use checkers_store::{Ending, PlayedGame};
use serde::Deserialize;
use specta::Type;

use super::message::Word;
use crate::archive::exchanges::{FriendGame, Unsent};
use crate::error::{CommandError, CommandResult};

#[derive(Clone, Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Act {
    /// The player's own, or the friend's for one who answers in words.
    Move {
        notation: String,
    },
    /// The last move that is not sent.
    TakeBack,
    /// It goes with the next message.
    OfferDraw {
        is_offered: bool,
    },
    /// From here on, what was unsent stands.
    Send,
    Resign,
    AcceptDraw,
    /// These two are for a friend who said so in words.
    FriendResigned,
    FriendAgreed,
}

pub fn act(game: &mut FriendGame, act: Act) -> CommandResult<()> {
    if game.record().ending.is_some() {
        return Err(CommandError::stale());
    }
    let (mut line, me) = (game.on_board(), game.my_side());
    let has_moved = has_unsent_move_by(game, me);
    match act {
        Act::Move { .. } if has_moved => return Err(CommandError::stale()),
        Act::Move { notation } => {
            line.play(line.position().parse_move(&notation)?)?;
            set_unsent(game, &line);
        }
        Act::TakeBack => {
            line.undo().filter(|_| has_unsent_moves(game)).ok_or(CommandError::stale())?;
            set_unsent(game, &line);
        }
        Act::OfferDraw { is_offered } => game.exchange.unsent.offers_draw = is_offered,
        Act::Send if !can_send(game) => return Err(CommandError::stale()),
        Act::Send => {
            let offers_draw = game.exchange.unsent.offers_draw && line.outcome().is_none();
            settle(game, line, offers_draw.then_some(Word::OffersDraw));
        }
        Act::AcceptDraw if !is_draw_offered(game) => return Err(CommandError::stale()),
        Act::AcceptDraw => settle(game, game.record().line.clone(), Some(Word::DrawAgreed)),
        Act::Resign => end(game, Word::Resigned(me))?,
        Act::FriendResigned => end(game, Word::Resigned(me.opponent()))?,
        Act::FriendAgreed => end(game, Word::DrawAgreed)?,
    }
    Ok(())
}

/// Makes `line` what both players have.
pub fn settle(game: &mut FriendGame, line: Game, word: Option<Word>) {
    let plies = line.moves().len();
    let ending = line.outcome().map(Ending::from).or(word.and_then(Word::ending));
    let record = &mut game.sitting.record;
    *record = PlayedGame { line, current_ply: plies, ending, ..record.clone() };
    game.exchange.has_begun = true;
    game.exchange.offered_at = (word == Some(Word::OffersDraw)).then_some(plies);
    game.exchange.unsent = Unsent { after: plies, ..Unsent::default() };
}

/// `line` goes on from what both players have.
pub fn set_unsent(game: &mut FriendGame, line: &Game) {
    let moves = line.moves().iter().skip(game.record().line.moves().len());
    game.exchange.unsent.moves = moves.map(ToString::to_string).collect();
}

/// Whether there is news for the friend, and nothing more for the player to do first.
pub fn can_send(game: &FriendGame) -> bool {
    let line = game.on_board();
    let is_done = line.position().turn() != game.my_side() || line.outcome().is_some();
    let has_news =
        has_unsent_moves(game) || game.exchange.unsent.offers_draw || !game.exchange.has_begun;
    game.record().ending.is_none() && is_done && has_news
}

/// By the friend.
pub fn is_draw_offered(game: &FriendGame) -> bool {
    game.exchange.offered_at.is_some() && game.record().line.position().turn() == game.my_side()
}

pub fn has_unsent_move_by(game: &FriendGame, side: Side) -> bool {
    let line = game.on_board();
    let unsent = &line.positions()[game.record().line.moves().len()..line.moves().len()];
    unsent.iter().any(|position| position.turn() == side)
}

fn has_unsent_moves(game: &FriendGame) -> bool {
    game.on_board().moves().len() > game.record().line.moves().len()
}

/// The friend never saw an unsent move of the player's own, so it is no part of the game.
fn end(game: &mut FriendGame, word: Word) -> CommandResult<()> {
    let mut line = game.on_board();
    if has_unsent_move_by(game, game.my_side()) {
        line.undo();
    }
    if line.outcome().is_some() {
        return Err(MoveError::GameOver.into());
    }
    settle(game, line, Some(word));
    Ok(())
}
