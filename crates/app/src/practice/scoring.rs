//! What rides on solving a task at the first try: recording the try, and saying what it did.

use checkers_rules::{Game, Position, write_moves};
use checkers_store::{Change, Terms};
use checkers_words::{Phrase, phrase};

use super::puzzles;
use crate::data::Storage;
use crate::history::attempts::{Attempt, Deed, Streak, Topic};
use crate::history::mistakes::Mistakes;
use crate::history::repertoire::{self, Opening, Repertoire};
use crate::history::schedule::Deck;

pub enum Scoring {
    Nothing,
    /// With no terms, if the first try has been rated already.
    Rating(Option<Terms>),
    /// The run so far, without this puzzle.
    Streak(Streak),
    /// A position that was due.
    Schedule(Topic),
    /// Each position of the line has a first try and a schedule of its own.
    Line(Opening),
}

pub fn deck(storage: &Storage, topic: Topic) -> Deck {
    match topic {
        Topic::Puzzles => puzzles::missed(storage),
        Topic::Mistakes => Mistakes::read(storage).deck,
        Topic::Openings => Repertoire::read(storage).active_deck(),
    }
}

impl Scoring {
    /// What a hint would do, in a few words.
    pub fn hint_cost(&self) -> Option<Phrase> {
        match self {
            Scoring::Nothing | Scoring::Rating(None) => None,
            Scoring::Rating(_) => Some(phrase!("tasks-hint-costs-rating")),
            Scoring::Streak(_) => Some(phrase!("tasks-hint-ends-the-run")),
            Scoring::Schedule(_) | Scoring::Line(_) => Some(phrase!("tasks-hint-counts-as-a-miss")),
        }
    }

    /// `game` leads to where the try ended, and `start` is where the task began.
    pub fn record(
        &self,
        storage: &Storage,
        change: &mut Change,
        start: &Position,
        game: &Game,
        deed: Deed,
    ) {
        let of = |position| Attempt::new(position, deed, Some(storage.today()));
        let (topic, attempt) = match self {
            Scoring::Nothing | Scoring::Rating(None) => return,
            &Scoring::Rating(terms) => (Topic::Puzzles, Attempt { terms, ..of(start) }),
            Scoring::Streak(_) => (Topic::Puzzles, Attempt { is_in_run: true, ..of(start) }),
            &Scoring::Schedule(topic) => (topic, of(start)),
            Scoring::Line(opening) => {
                repertoire::choose(storage, change, opening, true);
                // A forced move is nothing to learn.
                if game.position().count_moves() < 2 {
                    return;
                }
                let approach = Some(write_moves(game.moves()));
                (Topic::Openings, Attempt { approach, ..of(game.position()) })
            }
        };
        change.put(&(topic, change.new_id()), &attempt);
    }

    /// What solving the task has done to a rating or a schedule, as they now stand.
    pub fn news(&self, storage: &Storage, task: &Game, is_rated: bool) -> Option<Phrase> {
        let start = task.start();
        match self {
            Scoring::Nothing | Scoring::Streak(_) => None,
            Scoring::Rating(_) => {
                let rating = puzzles::attempts(storage).rating(Some(&start.to_string()));
                let (value, change) = (rating.value().filter(|_| is_rated)?, rating.change);
                let sequel =
                    puzzles::missed(storage).card(start).map(|_| phrase!("tasks-will-come-back"));
                if change < 0 && !rating.is_settled() {
                    return sequel;
                }
                let change = format!("{}{}", if change < 0 { '−' } else { '+' }, change.abs());
                let rated = phrase!("tasks-new-rating", rating = value.to_string(), change);
                Some(Phrase::sentences([rated, sequel.unwrap_or_default()]))
            }
            &Scoring::Schedule(topic) => {
                let deck = deck(storage, topic);
                let card = deck.card(start)?;
                match deck.wait(card) {
                    None => card.due.is_none().then(|| phrase!("tasks-learnt")),
                    Some(days) => Some(phrase!("tasks-comes-back", days)),
                }
            }
            Scoring::Line(_) => {
                let deck = deck(storage, Topic::Openings);
                let mut cards = task.positions().iter().filter_map(|position| deck.card(position));
                let comes_back = cards.any(|card| card.streak == 0 && deck.wait(card) == Some(1));
                comes_back.then(|| phrase!("tasks-missed-comes-back"))
            }
        }
    }
}
