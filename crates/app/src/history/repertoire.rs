//! The openings that the player works on, and how well they know the positions in them.

use std::collections::HashMap;

use checkers_rules::{Game, Move, Position, Side, openings, write_moves};
use checkers_store::{Change, Stamp};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::attempts::{Attempts, Topic};
use super::schedule::{Card, Deck};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;

/// A position is mastered when it has been solved this many times in a row.
const MASTERED_STREAK: u8 = 3;
/// About two lines' worth. Fewer positions than this are not yet the whole of an opening.
const POSITIONS_IN_AN_OPENING: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// From the starting position.
    pub game: Game,
    /// For a line of the player's own, the side whose moves are to be learnt. Without it, the moves
    /// are given and the book's lines follow them.
    pub own_side: Option<Side>,
}

#[derive(Deserialize, Serialize)]
pub struct Chosen {}

checkers_store::fact!(Chosen, Chosen, OpeningRef);

/// How the page and the record name an opening.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct OpeningRef {
    /// From the starting position.
    pub moves: String,
    /// For a line of the player's own, the side that it is for.
    pub own_side: Option<Side>,
}

impl OpeningRef {
    pub(crate) fn read(&self) -> CommandResult<Opening> {
        let game =
            openings::play(&self.moves).map_err(|error| CommandError::input(error.phrase()))?;
        Ok(Opening { game, own_side: self.own_side })
    }
}

impl From<&Opening> for OpeningRef {
    fn from(opening: &Opening) -> OpeningRef {
        OpeningRef { moves: write_moves(opening.game.moves()), own_side: opening.own_side }
    }
}

pub(crate) struct Repertoire {
    /// In the order that they were chosen, and when.
    chosen: Vec<(Opening, Stamp)>,
    deck: Deck,
    /// Each way by which the player has come to a position of the deck, the latest last.
    approaches: HashMap<Position, Vec<Game>>,
}

impl Repertoire {
    pub fn read(storage: &Storage) -> Repertoire {
        let (chosen, attempts) = storage.read_or_stand_in(|facts| {
            Ok((facts.all::<Chosen>()?, Attempts::read(facts, Topic::Openings)?))
        });
        let mut written = HashMap::<Position, Vec<&str>>::new();
        for (_, position, attempt) in attempts.with_positions() {
            let known = written.entry(position).or_default();
            known.retain(|&moves| Some(moves) != attempt.approach.as_deref());
            known.extend(attempt.approach.as_deref());
        }
        let played = |ways: Vec<&str>| ways.into_iter().flat_map(openings::play).collect();
        Repertoire {
            chosen: chosen.iter().filter_map(|it| Some((it.key.read().ok()?, it.at))).collect(),
            deck: Deck::new(Topic::Openings, &attempts, &[], storage.today()),
            approaches: written.into_iter().map(|(at, ways)| (at, played(ways))).collect(),
        }
    }

    pub fn chosen(&self) -> impl Iterator<Item = &Opening> {
        self.chosen.iter().map(|(opening, _)| opening)
    }

    /// The cards of the chosen openings. The others rest until theirs is chosen again.
    pub fn active_deck(&self) -> Deck {
        self.deck.clone().only(|card| {
            let (_, chosen_at) =
                self.chosen.iter().find(|(it, _)| self.holds(it, &card.position))?;
            Some(Card { since: card.since.max(*chosen_at), ..card })
        })
    }

    /// The latest that belongs to a chosen opening, where one does.
    pub fn approach(&self, position: &Position) -> Option<&Game> {
        let is_chosen = |way: &&Game| self.chosen().any(|opening| passes_through(way, opening));
        self.approaches.get(position)?.iter().max_by_key(is_chosen)
    }

    /// The moves that the player's own lines have in a position. None, if it also belongs to an
    /// opening of the book, where any sound move will do.
    pub fn own_moves(&self, position: &Position) -> Vec<Move> {
        let holders = self.chosen().filter(|opening| self.holds(opening, position));
        let own_move =
            |opening: &Opening| opening.own_side.and_then(|_| move_in(opening, position));
        holders.map(own_move).collect::<Option<_>>().unwrap_or_default()
    }

    /// From 0 to 100: how far `side`'s positions in an opening are on the way to being learnt.
    pub fn mastery(&self, opening: &Opening, side: Side) -> u8 {
        let is_counted =
            |card: &Card| card.position.turn() == side && self.holds(opening, &card.position);
        let cards: Vec<Card> = self.deck.cards().filter(is_counted).collect();
        let solves: usize =
            cards.iter().map(|it| usize::from(it.streak.min(MASTERED_STREAK))).sum();
        let positions = match opening.own_side {
            Some(_) => choices(&opening.game, side),
            None => POSITIONS_IN_AN_OPENING,
        };
        let needed = usize::from(MASTERED_STREAK) * positions.max(cards.len()).max(1);
        (100 * solves / needed) as u8
    }

    fn holds(&self, opening: &Opening, position: &Position) -> bool {
        let Some(approaches) = self.approaches.get(position) else { return false };
        match opening.own_side {
            Some(side) => position.turn() == side && move_in(opening, position).is_some(),
            None => approaches.iter().any(|approach| passes_through(approach, opening)),
        }
    }
}

/// An opening that is chosen already keeps its place.
pub(crate) fn choose(storage: &Storage, change: &mut Change, opening: &Opening, is_chosen: bool) {
    let key = OpeningRef::from(opening);
    if storage.get::<Chosen>(&key).is_some() != is_chosen {
        change.set(&key, is_chosen.then_some(Chosen {}));
    }
}

fn passes_through(approach: &Game, opening: &Opening) -> bool {
    approach.positions().get(opening.game.moves().len()) == Some(opening.game.position())
}

fn move_in(opening: &Opening, position: &Position) -> Option<Move> {
    let ply = opening.game.positions().iter().position(|it| it == position)?;
    opening.game.moves().get(ply).copied()
}

/// How often `side` has more than one legal move in a line.
pub(crate) fn choices(line: &Game, side: Side) -> usize {
    let played_in = &line.positions()[..line.moves().len()];
    played_in.iter().filter(|at| at.turn() == side && at.count_moves() > 1).count()
}

/// Its name. A ballot with none of its own goes by its moves.
pub(crate) fn title(game: &Game) -> String {
    let ballot = openings::ballot_of(game).filter(|ballot| ballot.game == *game);
    let name = ballot.map_or_else(|| openings::name_of(game.positions()), |ballot| ballot.name);
    name.map_or_else(|| write_moves(game.moves()), str::to_owned)
}
