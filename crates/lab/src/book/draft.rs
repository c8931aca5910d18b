//! A book while it is being made.

use std::collections::{BTreeMap, HashSet};

use checkers_engine::book::{Book, Entry, HEADER, Key, LOSING_POINTS, ordered_moves};
use checkers_rules::{Move, Position, openings};

use super::guide::Guide;

/// The share of a move's score that comes from its own search, when the book knows what follows.
/// Without it, a line that is hard to hold would score as level as soon as one narrow path drew.
const OWN_SHARE: f32 = 0.15;
/// What a move loses for not having been followed, beside one that has. It keeps the main line from
/// changing over every point of noise.
const UNTESTED_POINTS: i16 = 3;

/// Each position's entries, best first.
#[derive(Default)]
pub struct Draft(BTreeMap<Key, Vec<Entry>>);

impl Draft {
    pub fn from_book(book: Book) -> Draft {
        let mut draft = Draft::default();
        for entry in book.entries() {
            draft.0.entry(entry.key).or_default().push(entry);
        }
        draft
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        self.0.values().flatten().for_each(|entry| entry.write_to(&mut bytes));
        bytes
    }

    pub fn positions(&self) -> usize {
        self.0.len()
    }

    pub fn entries(&self, position: &Position) -> &[Entry] {
        Key::of(position).and_then(|key| self.0.get(&key)).map_or(&[], Vec::as_slice)
    }

    pub fn moves(&self, position: &Position) -> Vec<(Move, Entry)> {
        let legal = ordered_moves(position);
        let with_move = |&entry: &Entry| (legal[usize::from(entry.place)], entry);
        self.entries(position).iter().map(with_move).collect()
    }

    /// What a position's entries are sorted by.
    pub fn rank(entry: &Entry) -> (i16, u16, u8) {
        (-entry.points, u16::MAX - entry.games, entry.place)
    }

    /// Replaces one position's entries.
    pub fn insert(&mut self, entries: Vec<Entry>) {
        if let Some(first) = entries.first() {
            self.0.insert(first.key, entries);
        }
    }

    /// Scores every move by the book position that it leads to, from the ends of the lines back to
    /// the start, and drops the positions that no line reaches.
    pub fn back_up(&mut self, guide: &Guide) {
        let mut done = HashSet::new();
        self.back_up_from(&Position::START, guide, &mut done);
        for game in openings::all_games() {
            self.back_up_from(game.position(), guide, &mut done);
        }
        self.0.retain(|key, _| done.contains(key));
    }

    /// Returns the position's score, if it is in the book.
    fn back_up_from(
        &mut self,
        position: &Position,
        guide: &Guide,
        done: &mut HashSet<Key>,
    ) -> Option<i16> {
        let best = *self.entries(position).first()?;
        if !done.insert(best.key) {
            return Some(best.points);
        }
        let moves = self.moves(position);
        let replies: Vec<Option<i16>> = moves
            .iter()
            .map(|&(mv, _)| self.back_up_from(&position.play_unchecked(mv), guide, done))
            .collect();
        let untested = if replies.iter().any(Option::is_some) { UNTESTED_POINTS } else { 0 };
        let is_forced = position.count_moves() == 1;
        let rescore = |(&(mv, entry), reply): (&(Move, Entry), &Option<i16>)| Entry {
            points: match *reply {
                None => entry.searched_points - untested,
                Some(reply) if is_forced => -reply,
                Some(reply) => blend(entry.searched_points, -reply),
            },
            games: guide.games_playing(position, mv).try_into().unwrap_or(u16::MAX),
            ..entry
        };
        let mut entries: Vec<Entry> = moves.iter().zip(&replies).map(rescore).collect();
        entries.sort_by_key(Draft::rank);
        let points = entries[0].points;
        self.insert(entries);
        Some(points)
    }
}

fn blend(own: i16, deeper: i16) -> i16 {
    let is_decided = i32::from(deeper.abs()) >= LOSING_POINTS;
    if is_decided {
        return deeper;
    }
    (OWN_SHARE * f32::from(own) + (1.0 - OWN_SHARE) * f32::from(deeper)).round() as i16
}
