//! Games with a friend who is far away. Each move travels in a message that the players pass on
//! themselves, so there is no server.

mod code;
mod letter;
mod message;
mod post;
mod receiving;
mod refusal;
mod seating;
mod turns;
mod view;

use std::sync::Arc;

use checkers_rules::Side;
pub use checkers_store::GameId;
use checkers_store::catalogue::GameRef;
use checkers_store::{Change, StoreError};
use parking_lot::Mutex;

pub use self::code::{LONGEST_TEXT, SCHEME, has_link};
pub use self::letter::Letter;
pub(crate) use self::post::Arrival;
pub use self::post::Receipt;
pub use self::turns::Act;
pub use self::view::{FriendRow, FriendView};
use crate::archive::exchanges::{FriendGame, Token, games_with};
use crate::archive::facts::set_deletions;
use crate::archive::sittings::{WrittenGame, count};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::roster::Roster;

/// Of a message that is saved as a file.
pub const ENDING: &str = "checkers-move";
/// So long a finished game stays in the list, for its last message and a rematch.
const SECONDS_LISTED: i64 = 7 * 24 * 60 * 60;

pub struct Friends {
    storage: Arc<Storage>,
    /// Held from reading a game until it is saved.
    changing: Mutex<()>,
}

impl Friends {
    pub(crate) fn new(storage: Arc<Storage>) -> Friends {
        Friends { storage, changing: Mutex::default() }
    }

    /// Those that are being played or have just ended, the latest to change first.
    pub fn list(&self) -> Vec<FriendRow> {
        let since = self.storage.now() - SECONDS_LISTED;
        let is_listed = |game: &WrittenGame| {
            let ended = game.counted.as_ref().map_or(game.started_at, |it| it.at / 1_000_000);
            game.ending.is_none() || ended > since
        };
        let listed = self.storage.read_or_stand_in(|facts| FriendGame::those(facts, is_listed));
        listed.iter().rev().map(FriendRow::new).collect()
    }

    pub fn open(&self, game: GameId) -> CommandResult<FriendView> {
        Ok(FriendView::new(&self.read(game)?))
    }

    /// Its handle in Games, once it has a move.
    pub fn row_of(&self, game: GameId) -> CommandResult<GameRef> {
        let key = self.read(game)?.key();
        let rows = self.storage.in_played(|catalogue| catalogue.places(game))?;
        let row = rows.into_iter().find(|(_, place)| place.key == key);
        Ok(row.ok_or(StoreError::NoSuchGame)?.0)
    }

    /// With no side, one is drawn by lot.
    pub fn start(&self, friend: &str, my_side: Option<Side>) -> FriendView {
        let by_lot = if rand::random() { Side::Red } else { Side::White };
        self.begin(rand::random(), my_side.unwrap_or(by_lot), "", friend)
    }

    /// It is refused as stale unless the board still has these `plies`.
    pub fn act(&self, game: GameId, plies: usize, act: Act) -> CommandResult<FriendView> {
        let _changing = self.changing.lock();
        let mut game = self.read(game)?;
        if game.on_board().moves().len() != plies {
            return Err(CommandError::stale());
        }
        let mut change = self.storage.change();
        if matches!(act, Act::Send) {
            self.storage.note_day_played(&mut change, self.storage.player);
        }
        turns::act(&mut game, act)?;
        Ok(self.save(game, change))
    }

    /// With the other colours. If it has begun already, that is the one.
    pub fn rematch(&self, game: GameId) -> CommandResult<FriendView> {
        let _changing = self.changing.lock();
        let last = self.read(game)?;
        let guest = last.record().guest.as_ref().filter(|_| last.record().ending.is_some());
        let guest = guest.ok_or(CommandError::stale())?;
        let all = self.storage.read(|facts| FriendGame::those(facts, |_| true))?;
        let mut token = seating::rematch_token(last.exchange.token);
        while let Some(next) = all.iter().find(|it| it.exchange.token == token) {
            if next.record().ending.is_none() {
                return Ok(FriendView::new(next));
            }
            token = seating::rematch_token(token);
        }
        // The friend may still have one that was deleted here.
        if !self.storage.read(|facts| games_with(facts, token))?.is_empty() {
            token = rand::random();
        }
        Ok(self.begin(token, guest.side, &guest.host_name, &guest.name))
    }

    /// It goes to Recently deleted, and the friend is not told.
    pub fn delete(&self, game: GameId) -> CommandResult<()> {
        let (_changing, mut change) = (self.changing.lock(), self.storage.change());
        self.storage.read(|facts| {
            let ways: Vec<_> = FriendGame::ways(facts, game)?.iter().map(FriendGame::key).collect();
            set_deletions(facts, &mut change, &ways, Some(self.storage.now()))
        })?;
        self.storage.save(change);
        Ok(())
    }

    fn read(&self, game: GameId) -> Result<FriendGame, StoreError> {
        self.storage.read(|facts| FriendGame::read(facts, game))
    }

    fn begin(&self, token: Token, my_side: Side, mine: &str, friends: &str) -> FriendView {
        let now = self.storage.now();
        let started = now.try_into().unwrap_or(0);
        let mut game = seating::new_game(self.storage.player, token, my_side, started, now);
        self.name_players(&mut game, mine, friends);
        self.save(game, self.storage.change())
    }

    /// The player's own name comes before any other that is offered for them.
    fn name_players(&self, game: &mut FriendGame, mine: &str, friends: &str) {
        let roster = self.storage.read_or_stand_in(Roster::read);
        let named = roster.find(self.storage.player).and_then(|profile| profile.given_name());
        seating::name_players(game, named.unwrap_or(mine), friends);
    }

    fn save(&self, mut game: FriendGame, mut change: Change) -> FriendView {
        self.name_players(&mut game, "", "");
        count(&mut game.sitting.record, &change, |_| None);
        game.save(&mut change);
        self.storage.save(change);
        FriendView::new(&game)
    }
}
