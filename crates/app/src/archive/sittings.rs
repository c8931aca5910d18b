//! A played game is stored by sitting: each run of the app that changes it writes it under a key of
//! its own, and withdraws the version that it went on from. So no device writes over another's
//! moves, and a game that was played on in two ways is listed as two.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use checkers_store::{
    Change, Counted, Dated, Facts, GameId, GameKey, PlayedGame, PlayerId, Rated, Stamp, StoreError,
    WrittenLine,
};

use crate::people::People;

pub type WrittenGame = PlayedGame<WrittenLine>;

/// Gives a game that has just ended its place in the player's history, and any rating.
pub fn count(
    game: &mut PlayedGame,
    change: &Change,
    rate: impl FnOnce(&PlayedGame) -> Option<Rated>,
) {
    if game.counted.is_none() && game.counted_ending().is_some() {
        let rated = rate(game);
        game.counted = Some(Counted { at: change.stamp(), rated });
    }
}

/// A game that this run may change.
pub struct Sitting {
    pub key: GameKey,
    pub record: PlayedGame,
    /// What is stored under `key`, and when that was written.
    stored: Option<(WrittenGame, Stamp)>,
    /// Whether this run made the key.
    is_ours: bool,
}

impl Sitting {
    pub fn new(record: PlayedGame, change: &Change) -> Sitting {
        Sitting::of_game(GameId(change.new_id()), record)
    }

    pub fn of_game(game: GameId, record: PlayedGame) -> Sitting {
        Sitting { key: GameKey { game, sitting: None }, record, stored: None, is_ours: false }
    }

    /// The same game, going on differently. The two share their notes.
    pub fn another_way(&self, record: PlayedGame) -> Sitting {
        Sitting { key: self.key, record, stored: None, is_ours: false }
    }

    /// The sitting itself while it stands, and otherwise whichever has gone on from it.
    pub fn read(facts: Facts, key: GameKey) -> Result<Option<Sitting>, StoreError> {
        let exact = facts.dated::<WrittenGame>(&key)?;
        let latest = of(facts, key.game)?.into_iter().max_by_key(|sitting| sitting.at);
        let Some(Dated { key, at, fact }) = exact.or(latest) else { return Ok(None) };
        let (mut record, people) = (fact.replay()?, People::read(facts)?);
        record.host = people.here(record.host);
        record.guest.iter_mut().for_each(|guest| guest.player = people.here(guest.player));
        Ok(Some(Sitting { key, stored: Some((record.written(), at)), record, is_ours: false }))
    }

    pub fn save(&mut self, change: &mut Change) {
        let written = self.record.written();
        if self.stored.as_ref().is_some_and(|(stored, _)| *stored == written) {
            return;
        }
        if !self.is_ours {
            self.discard(change);
            (self.key.sitting, self.is_ours) = (Some(change.new_id()), true);
        }
        let at = change.put(&self.key, &written);
        self.stored = Some((written, at));
    }

    pub fn discard(&self, change: &mut Change) {
        if let Some((_, at)) = self.stored {
            change.withdraw_version::<WrittenGame>(&self.key, at);
        }
    }
}

pub fn players(game: &WrittenGame) -> impl Iterator<Item = PlayerId> {
    [game.host].into_iter().chain(game.guest_here().map(|guest| guest.player))
}

/// The different ways that a game went. There is nearly always one.
pub fn of(facts: Facts, game: GameId) -> Result<Vec<Dated<WrittenGame>>, StoreError> {
    Ok(distinct(facts.under(&game)?))
}

pub fn of_every_game(facts: Facts) -> Result<Vec<Vec<Dated<WrittenGame>>>, StoreError> {
    let mut games = BTreeMap::<GameId, Vec<_>>::new();
    for sitting in facts.all::<WrittenGame>()? {
        games.entry(sitting.key.game).or_default().push(sitting);
    }
    Ok(games.into_values().map(distinct).collect())
}

/// Without those that another has all of.
fn distinct(mut sittings: Vec<Dated<WrittenGame>>) -> Vec<Dated<WrittenGame>> {
    // The one to keep comes first: the longest, then the first to finish, then the latest.
    sittings.sort_by_key(|Dated { at, fact: game, .. }| {
        let finished = game.counted.as_ref().map_or(Stamp::MAX, |counted| counted.at);
        (Reverse(game.line.moves.len()), finished, Reverse(*at))
    });
    let mut kept: Vec<Dated<WrittenGame>> = Vec::new();
    for sitting in sittings {
        let game = &sitting.fact;
        let has_it_all = |other: &Dated<WrittenGame>| match game.ending {
            None => game.line.begins(&other.fact.line),
            Some(_) => (&game.line, game.ending) == (&other.fact.line, other.fact.ending),
        };
        if !kept.iter().any(has_it_all) {
            kept.push(sitting);
        }
    }
    kept.sort_by_key(|sitting| sitting.key);
    kept
}
