//! Games by message. Each is a played game whose guest is far away, and its moves are those that
//! have been sent or received. These names are stored, so they never change.

use std::collections::BTreeMap;

use checkers_engine::Book;
use checkers_rules::{Game, Position, Side};
use checkers_store::{Change, Facts, GameId, GameKey, PlayedGame, PlayerId, StoreError};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};

use super::facts::deleted_at;
use super::sittings::{self, Sitting, WrittenGame};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};

/// What both players' devices call a game.
pub type Token = [u8; 6];

/// What a player has of a game beside its moves. Another device may have taken the moves further,
/// so the rest names the ply for which it holds.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Exchange {
    pub token: Token,
    /// Whether any message has gone either way.
    pub has_begun: bool,
    /// The plies after which the side that had just moved offered a draw.
    pub offered_at: Option<usize>,
    pub unsent: Unsent,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Unsent {
    pub after: usize,
    /// At most the friend's move as the player entered it, and then the player's own.
    pub moves: Vec<String>,
    pub offers_draw: bool,
}

checkers_store::fact!(Exchange, Exchange, GameId);

pub struct FriendGame {
    pub sitting: Sitting,
    pub exchange: Exchange,
}

impl FriendGame {
    /// Each way that it went and that is not deleted, the latest first. There is nearly always one.
    pub fn ways(facts: Facts, game: GameId) -> Result<Vec<FriendGame>, StoreError> {
        let Some(exchange) = facts.get::<Exchange>(&game)? else { return Ok(Vec::new()) };
        let (mut stored, mut ways) = (sittings::of(facts, game)?, Vec::new());
        stored.sort_by_key(|it| std::cmp::Reverse(it.at));
        for key in stored.into_iter().map(|it| it.key) {
            if deleted_at(facts, key, 0)?.is_none() {
                let is_theirs = |it: &Sitting| Some(it.record.host) == facts.player();
                let sitting = Sitting::read(facts, key)?.filter(is_theirs);
                ways.extend(sitting.map(|it| FriendGame::new(it, exchange.clone())));
            }
        }
        Ok(ways)
    }

    pub fn read(facts: Facts, game: GameId) -> Result<FriendGame, StoreError> {
        FriendGame::ways(facts, game)?.into_iter().next().ok_or(StoreError::NoSuchGame)
    }

    /// The one that changed longest ago first. One that is damaged hides no other.
    pub fn those(
        facts: Facts,
        is_wanted: impl Fn(&WrittenGame) -> bool,
    ) -> Result<Vec<FriendGame>, StoreError> {
        let (mut games, mut keys) = (Vec::new(), facts.keys::<Exchange>()?);
        keys.sort_by_key(|&(_, at)| at);
        for (game, _) in keys {
            // Replaying a game costs more than all else here.
            if !sittings::of(facts, game)?.iter().any(|way| is_wanted(&way.fact)) {
                continue;
            }
            match FriendGame::read(facts, game) {
                Err(StoreError::NoSuchGame | StoreError::DamagedRecord(_)) => {}
                game => games.push(game?),
            }
        }
        Ok(games)
    }

    pub fn new(sitting: Sitting, mut exchange: Exchange) -> FriendGame {
        let (plies, is_over) = (sitting.record.line.moves().len(), sitting.record.ending.is_some());
        if exchange.unsent.after != plies || is_over {
            exchange.unsent = Unsent { after: plies, ..Unsent::default() };
        }
        exchange.offered_at.take_if(|&mut at| at != plies || is_over);
        exchange.has_begun |= plies > 0 || is_over;
        FriendGame { sitting, exchange }
    }

    pub fn save(&mut self, change: &mut Change) {
        self.sitting.save(change);
        change.put(&self.key().game, &self.exchange);
    }

    pub fn key(&self) -> GameKey {
        self.sitting.key
    }

    pub fn record(&self) -> &PlayedGame {
        &self.sitting.record
    }

    pub fn my_side(&self) -> Side {
        self.record().player().unwrap_or(Side::Red)
    }

    /// With the moves that are not sent yet.
    pub fn on_board(&self) -> Game {
        let mut game = self.record().line.clone();
        for text in &self.exchange.unsent.moves {
            if game.position().parse_move(text).and_then(|mv| game.play(mv)).is_err() {
                break;
            }
        }
        game
    }

    /// Whether advice on the last of these positions would be advice on this game. An opening is
    /// common to many games, so only once it has left the book does all that follows count too.
    fn would_gain_from(&self, line: &[Position]) -> bool {
        let on_board = self.on_board();
        let standing = &on_board.positions()[self.record().line.moves().len()..];
        standing.iter().filter(|&&it| it != Position::START).any(|position| {
            line.last() == Some(position)
                || line.contains(position) && Book::built_in().moves(position).is_empty()
        })
    }
}

/// The player's, deleted or not.
pub fn games_with(facts: Facts, token: Token) -> Result<Vec<GameId>, StoreError> {
    let all = facts.all::<Exchange>()?.into_iter();
    Ok(all.filter(|it| it.fact.token == token).map(|it| it.key).collect())
}

/// Whom the player has had a game with, deleted or not, and what they are called.
pub fn friends(facts: Facts) -> Result<BTreeMap<PlayerId, String>, StoreError> {
    let mut friends = BTreeMap::new();
    for (game, _) in facts.keys::<Exchange>()? {
        for guest in sittings::of(facts, game)?.into_iter().filter_map(|it| it.fact.guest) {
            friends.insert(guest.player, guest.name);
        }
    }
    Ok(friends)
}

/// Refuses advice on a game by message that is still being played: on the game itself, or on a line
/// that comes to where it stands.
pub fn require_not_in_play(
    storage: &Storage,
    game: Option<GameId>,
    line: &[Position],
) -> CommandResult<()> {
    let all = storage.read_or_stand_in(|facts| FriendGame::those(facts, |it| it.ending.is_none()));
    let mut in_play = all.iter().filter(|it| it.record().ending.is_none());
    match in_play.any(|it| Some(it.key().game) == game || it.would_gain_from(line)) {
        true => Err(CommandError::input(phrase!("letters-still-in-play"))),
        false => Ok(()),
    }
}
