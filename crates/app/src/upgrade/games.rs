//! One player's games, with their ratings and all that was said of them.

use std::collections::BTreeMap;

use checkers_pdn::GameTree;
use checkers_rules::{Position, Side};
use checkers_store::released::Database;
use checkers_store::{
    Change, Computer, Counted, Deck, EndReason, Ending, GameId, GameKey, Guest, Id, Outcome,
    PlayedGame, PlayerId, Rated, Stamp, StoreError, Terms, WrittenLine,
};
use serde::Deserialize;

use super::library::{Library, stamp_of};
use crate::archive::facts::{Claim, Deletion, Filing, Revision, Star};
use crate::archive::played_tree::without_clocks;
use crate::archive::sittings::WrittenGame;
use crate::day::DayPlayed;
use crate::rating::{Point, Rating};
use crate::surroundings::Surroundings;

pub const SECOND: Stamp = 1_000_000;

/// A player's database, and what it is converted with.
pub struct Old<'a> {
    pub database: &'a Database,
    pub number: u32,
    pub as_of: Stamp,
    pub id_of: &'a dyn Fn(u32) -> PlayerId,
    pub library: &'a Library,
    pub surroundings: &'a Surroundings,
}

/// By the numbers that they had.
pub type Played = BTreeMap<i64, (GameKey, WrittenGame)>;

#[derive(Default, Deserialize)]
pub struct OldGame {
    id: i64,
    started_at: i64,
    start_fen: String,
    moves: String,
    current_ply: usize,
    computer_side: Option<Side>,
    level: Option<u8>,
    end_reason: Option<EndReason>,
    winner: Option<Side>,
    assisted: u8,
    ballot: Option<u8>,
    guest: Option<u32>,
    guest_side: Option<Side>,
    guest_name: Option<String>,
    host_name: Option<String>,
    timing: Option<String>,
    deck: Option<Deck>,
    first_game: Option<String>,
    deleted_at: Option<i64>,
}

#[derive(Deserialize)]
pub struct Meeting {
    host: u32,
    game: i64,
    started_at: i64,
    red: u32,
    white: u32,
    winner: Option<u32>,
}

#[derive(Deserialize)]
struct OldRating {
    id: i64,
    game: i64,
    level: u8,
    engine: String,
    level_rating: u16,
    half_points: u8,
    rating_after: u16,
}

/// A row of `game_notes`, `stars`, `claims` or `filings`.
#[derive(Deserialize)]
struct Mark {
    game: i64,
    library: Option<i64>,
    pdn: Option<String>,
    side: Option<Side>,
    collection: Option<i64>,
}

impl OldGame {
    pub fn all(database: &Database) -> Result<Vec<OldGame>, StoreError> {
        let mut games: Vec<OldGame> = database.rows("binned_games")?;
        games.extend(database.rows("played_games")?);
        games.sort_by_key(|game| game.id);
        Ok(games)
    }

    pub fn plies(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.end_reason.is_some() && self.has_moves()
    }

    pub fn started(&self) -> Stamp {
        stamp_of(self.started_at) + self.id.rem_euclid(SECOND)
    }

    pub fn fingerprint(&self) -> String {
        format!(
            "{} {} {} {:?} {:?}",
            self.started(),
            self.start_fen,
            self.moves,
            self.end_reason,
            self.winner
        )
    }

    /// All that is left of one that was deleted for good is its result.
    fn result_alone(id: i64, started_at: i64, winner: Option<Side>) -> OldGame {
        let (start_fen, end_reason) = (Position::START.to_string(), Some(EndReason::Resignation));
        OldGame { id, started_at, start_fen, end_reason, winner, ..OldGame::default() }
    }

    fn convert(self, old: &Old) -> (GameKey, WrittenGame) {
        let game = GameId(Id::of(&format!("{} {}", old.number, self.id)).dated(self.started()));
        let key =
            GameKey { game, sitting: Some(Id::of(&self.fingerprint()).dated(self.started())) };
        let at = self.started();
        let guest = self.guest.zip(self.guest_side).map(|(player, side)| Guest {
            is_distant: false,
            player: (old.id_of)(player),
            side,
            name: self.guest_name.unwrap_or_default(),
            host_name: self.host_name.unwrap_or_default(),
        });
        let mut record = PlayedGame {
            host: (old.id_of)(old.number),
            started_at: self.started_at,
            line: WrittenLine { start: self.start_fen, moves: self.moves },
            current_ply: self.current_ply,
            computer: self
                .computer_side
                .zip(self.level)
                .map(|(side, level)| Computer { side, level }),
            guest,
            ending: self.end_reason.map(|reason| Ending { winner: self.winner, reason }),
            counted: None,
            assisted: self.assisted != 0,
            ballot: self.ballot,
            deck: self.deck.or(self.ballot.map(|_| Deck::ThreeMove)),
            first_game: self
                .first_game
                .map(|won| Outcome::won_by(serde_json::from_value(won.into()).ok())),
            timing: self.timing.and_then(|json| serde_json::from_str(&json).ok()),
        };
        record.counted = (record.ending.is_some() && record.has_player_move())
            .then_some(Counted { at, rated: None });
        (key, record)
    }
}

pub fn convert(
    old: &Old,
    meetings: &[Meeting],
    first_rating: u16,
    change: &mut Change,
) -> Result<Played, StoreError> {
    let mut played = Played::new();
    for game in OldGame::all(old.database)? {
        let (number, deleted_at) = (game.id, game.deleted_at);
        let (key, record) = game.convert(old);
        if let Some(time) = deleted_at {
            change.put_at(&key, &Deletion { time, seen: vec![old.as_of] }, stamp_of(time).max(1));
        }
        played.insert(number, (key, record));
    }
    for meeting in meetings.iter().filter(|meeting| meeting.host == old.number) {
        played.entry(meeting.game).or_insert_with(|| lost_meeting(old, meeting));
    }
    rate(old, &mut played, first_rating)?;
    let has_calendar = old.database.has("days_played");
    for (key, record) in played.values() {
        change.put_at(key, record, old.as_of);
        // A guest had no calendar of these games, and format 1 had none at all.
        let guest = record.guest.as_ref().map(|guest| guest.player);
        let players = guest.into_iter().chain((!has_calendar).then_some(record.host));
        for player in players.filter(|_| record.has_player_move()) {
            let day = old.surroundings.day_of(record.started_at);
            change.as_player(Some(player), |change| change.put_at(&day, &DayPlayed {}, 0));
        }
    }
    convert_marks(old, &played, change).map(|()| played)
}

fn lost_meeting(
    old: &Old,
    &Meeting { host, game, started_at, red, white, winner }: &Meeting,
) -> (GameKey, WrittenGame) {
    let winner = winner.map(|winner| if winner == red { Side::Red } else { Side::White });
    let (guest, side) = if host == red { (white, Side::White) } else { (red, Side::Red) };
    let lost = OldGame::result_alone(game, started_at, winner);
    let at = lost.started();
    let (key, record) = OldGame { guest: Some(guest), guest_side: Some(side), ..lost }.convert(old);
    (key, PlayedGame { counted: Some(Counted { at, rated: None }), ..record })
}

/// Gives each rated game its terms, in the order that they were finished.
fn rate(old: &Old, played: &mut Played, first_rating: u16) -> Result<(), StoreError> {
    let (mut rating, mut latest) = (Rating::default(), 0);
    for row in old.database.rows::<OldRating>("rated_games")? {
        let half_points = row.half_points.min(2);
        let (_, record) = played.entry(row.game).or_insert_with(|| {
            let winner = [Some(Side::White), None, Some(Side::Red)][usize::from(half_points)];
            let lost = OldGame::result_alone(row.game, latest / SECOND, winner);
            OldGame { computer_side: Some(Side::White), level: Some(row.level), ..lost }
                .convert(old)
        });
        latest = (latest + 1).max(record.counted.as_ref().map_or(0, |counted| counted.at));
        let terms = Terms { opponent: row.level_rating, first_rating, carried: 0 };
        let terms = balanced(&mut rating, terms, half_points, row.rating_after);
        let id = Id::of(&format!(
            "{} {} {} {} {}",
            old.number, row.id, row.game, row.level, row.rating_after
        ));
        record.counted =
            Some(Counted { at: latest, rated: Some(Rated { id, engine: row.engine, terms }) });
    }
    Ok(())
}

/// The terms on which a result gives the rating that was stored after it. It is added to `rating`.
pub fn balanced(rating: &mut Rating, usual: Terms, half_points: u8, stored: u16) -> Terms {
    let firsts = (0..4000).filter(|_| rating.value().is_none());
    let mut candidates =
        [usual].into_iter().chain(firsts.map(|first_rating| Terms { first_rating, ..usual }));
    let terms = candidates.find(|&terms| rating.after(terms, half_points) == stored);
    let carried = i32::from(stored) - i32::from(rating.after(usual, half_points));
    let terms = terms.unwrap_or(Terms { carried, ..usual });
    rating.add(terms, Point { half_points, ..Point::default() });
    terms
}

fn convert_marks(old: &Old, played: &Played, change: &mut Change) -> Result<(), StoreError> {
    let (library, rows) = (old.library, |table| old.database.rows::<Mark>(table));
    // A played game's number was negated, and what was said of another library's game is void.
    let game_of = |mark: &Mark| match mark.library {
        Some(0) => played.get(&mark.game.saturating_neg()).map(|(key, _)| key.game),
        of => library.games.get(&mark.game).filter(|_| of == library.identity).map(|it| it.id()),
    };
    for game in rows("stars")?.iter().filter_map(game_of) {
        change.put_at(&game, &Star {}, old.as_of);
    }
    for (game, side) in rows("claims")?.iter().filter_map(|it| game_of(it).zip(it.side)) {
        change.put_at(&game, &Claim { side, copy_of: None }, old.as_of);
    }
    for mark in rows("filings")?.iter().filter(|mark| mark.library == library.identity) {
        let collection = mark.collection.and_then(|number| library.collections.get(&number));
        if let Some(((key, _), &collection)) = played.get(&mark.game).zip(collection) {
            change.put_at(&key.game, &Filing(collection), old.as_of);
        }
    }
    for Mark { game, pdn, .. } in rows("game_notes")? {
        let Some(((key, _), pdn)) = played.get(&game).zip(pdn) else { continue };
        // Notes that cannot be read are kept as they are.
        let (before, after) = match pdn.parse::<GameTree>() {
            Ok(notes) => (GameTree::new(*notes.start()), without_clocks(&notes).to_string()),
            Err(_) => (GameTree::default(), pdn),
        };
        let key = (key.game, Id::of(&after));
        change.put_at(
            &key,
            &Revision { before: before.to_string(), after, despite: Vec::new() },
            old.as_of,
        );
    }
    Ok(())
}
