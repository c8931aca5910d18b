//! Beginning a game by message, and who plays in it.

use checkers_rules::{Position, Side};
use checkers_store::{GameId, Guest, Id, PlayedGame, PlayerId};

use super::message::Message;
use crate::archive::exchanges::{Exchange, FriendGame, Token};
use crate::archive::sittings::Sitting;

/// Each of the player's devices gives the game the same id, so a merge finds one game. The friend's
/// is another, so that a merge with their device gives neither of them the game twice.
pub fn new_game(host: PlayerId, token: Token, my_side: Side, started: u32, now: i64) -> FriendGame {
    let id = Id::of(&format!("{token:?} {my_side:?}")).dated(i64::from(started) * 1_000_000);
    let guest = Guest {
        player: friend_called(""),
        side: my_side.opponent(),
        name: String::new(),
        host_name: String::new(),
        is_distant: true,
    };
    let record = PlayedGame::new(host, Position::START, None, now.min(started.into()));
    let record = PlayedGame { guest: Some(guest), ..record };
    FriendGame::new(Sitting::of_game(GameId(id), record), Exchange { token, ..Exchange::default() })
}

/// A message brings a deleted game back. One that was opened by the wrong player goes to the player
/// of the `fresh` game, unless the first has moved in it.
pub fn revive(mut deleted: Sitting, fresh: FriendGame) -> Option<FriendGame> {
    let record = &mut deleted.record;
    if record.host != fresh.record().host {
        let has_moved = record.line.moves().len() > usize::from(fresh.my_side() == Side::White);
        if has_moved || record.ending.is_some() {
            return None;
        }
        (record.host, record.guest) = (fresh.record().host, fresh.record().guest.clone());
    }
    let mut game = FriendGame::new(deleted, fresh.exchange);
    game.exchange.has_begun = false;
    Some(game)
}

/// A name that a side has stays.
pub fn name_players(game: &mut FriendGame, mine: &str, friends: &str) {
    let Some(guest) = &mut game.sitting.record.guest else { return };
    for (name, offered) in [(&mut guest.host_name, mine), (&mut guest.name, friends)] {
        if name.is_empty() {
            *name = Message::name(offered);
        }
    }
    guest.player = friend_called(&guest.name);
}

/// Both players may ask for a rematch at once, and must then be in the same one.
pub fn rematch_token(token: Token) -> Token {
    Id::of(&format!("rematch {token:?}")).short()
}

/// A friend may have no app, so the score against them goes by their name.
fn friend_called(name: &str) -> PlayerId {
    PlayerId(Id::of(&format!("friend {}", name.to_lowercase())))
}
