//! The player's own blunders, as the latest review of each of their games has them.

use std::collections::{BTreeMap, HashMap, HashSet};

use checkers_coach::{Idea, Label, MoveReview};
use checkers_rules::Position;
use checkers_store::catalogue::LineHash;
use checkers_store::{Facts, Stamp, StoreError};
use checkers_words::Phrase;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::attempts::{Attempts, Topic};
use super::reviews::{Review, Reviewed, Whose};
use super::schedule::{Deck, Tally};
use crate::archive::facts::Claim;
use crate::data::Storage;
use crate::views::LessonLink;

const COSTLIEST_SHOWN: usize = 3;

/// A cache of the little that is needed of a long review: each blunder, with the FEN before it.
#[derive(Clone, Deserialize, Serialize)]
struct Blunders {
    /// The review's stamp.
    of: Stamp,
    notes: Vec<(String, MoveReview)>,
}

checkers_store::fact!(Blunders, Blunders, LineHash);

pub struct Mistakes {
    pub deck: Deck,
    /// One for each game in which the player blundered there, the latest last.
    notes: HashMap<Position, Vec<MoveReview>>,
}

#[derive(Debug, Serialize, Type)]
pub struct MistakesView {
    #[serde(flatten)]
    tally: Tally,
    /// By the winning chances that they cost, the most first.
    pub costliest: Vec<CostlyIdea>,
}

#[derive(Debug, Serialize, Type)]
pub struct CostlyIdea {
    pub title: Phrase,
    blunders: usize,
    lesson: Option<LessonLink>,
}

#[derive(Default)]
struct Gathered {
    made: Vec<(Stamp, Position, MoveReview)>,
    attempts: Attempts,
    to_cache: Vec<(LineHash, Blunders)>,
}

impl Mistakes {
    /// One that is made again in another game is due again, even if it was learnt or removed.
    pub fn read(storage: &Storage) -> Mistakes {
        let Gathered { made, attempts, to_cache } = storage.read_or_stand_in(gather);
        if !to_cache.is_empty() {
            let mut change = storage.change();
            to_cache.iter().for_each(|(line, blunders)| _ = change.put(line, blunders));
            storage.database.save_cache(change);
        }
        let set: Vec<_> = made.iter().map(|&(since, position, _)| (since, position)).collect();
        let mut notes = HashMap::<Position, Vec<MoveReview>>::new();
        made.into_iter()
            .for_each(|(_, position, note)| notes.entry(position).or_default().push(note));
        let deck = Deck::new(Topic::Mistakes, &attempts, &set, storage.today());
        Mistakes {
            deck: deck.only(|card| notes.contains_key(&card.position).then_some(card)),
            notes,
        }
    }

    pub fn note(&self, position: &Position) -> Option<&MoveReview> {
        self.notes.get(position)?.last()
    }

    pub fn view(&self) -> MistakesView {
        let mut costs = BTreeMap::<Idea, (f32, usize)>::new();
        for note in self.deck.cards().flat_map(|card| &self.notes[&card.position]) {
            let Some(idea) = note.idea else { continue };
            let cost = costs.entry(idea).or_default();
            *cost = (cost.0 + note.loss, cost.1 + 1);
        }
        let mut costs: Vec<_> = costs.into_iter().collect();
        costs.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
        let costliest = costs.into_iter().take(COSTLIEST_SHOWN).map(|(idea, (_, blunders))| {
            CostlyIdea { title: idea.title(), blunders, lesson: LessonLink::to(idea.lesson()) }
        });
        MistakesView { tally: self.deck.tally(), costliest: costliest.collect() }
    }
}

fn gather(facts: Facts) -> Result<Gathered, StoreError> {
    let mut passes = facts.keys::<Review>()?;
    passes.sort_by_key(|&((_, pass), _)| pass);
    let deepest: HashMap<_, _> = passes.into_iter().map(|((line, _), at)| (line, at)).collect();
    let mut all =
        Gathered { attempts: Attempts::read(facts, Topic::Mistakes)?, ..Default::default() };
    let (mut reviewed, mut seen) = (facts.all::<Reviewed>()?, HashSet::new());
    reviewed.sort_by_key(|reviewed| reviewed.fact.since);
    for Reviewed { line, side, whose, since } in reviewed.into_iter().map(|it| it.fact) {
        let Some(&of) = deepest.get(&line) else { continue };
        if let Whose::Claimed(game) = whose
            && facts.get::<Claim>(&game)?.is_none_or(|claim| claim.side != side)
        {
            continue;
        }
        let blunders = match facts.get::<Blunders>(&line)?.filter(|cached| cached.of == of) {
            Some(cached) => cached,
            None => {
                let notes = Review::of(facts, line)?.and_then(blunders_in).unwrap_or_default();
                all.to_cache.push((line, Blunders { of, notes: notes.clone() }));
                Blunders { of, notes }
            }
        };
        // Two ways that one game went have their first moves in common.
        let own = blunders.notes.into_iter().filter(|(fen, note)| {
            let game = whose.key(line);
            note.side == side && seen.insert((game, note.ply, fen.clone(), note.played.clone()))
        });
        all.made.extend(own.filter_map(|(fen, note)| Some((since, fen.parse().ok()?, note))));
    }
    Ok(all)
}

fn blunders_in(Review { line, notes, .. }: Review) -> Option<Vec<(String, MoveReview)>> {
    let game = line.replay().ok()?;
    let with_fen = |note: MoveReview| {
        Some((game.positions().get(note.ply.checked_sub(1)?)?.to_string(), note))
    };
    Some(notes.into_iter().filter(|it| it.label == Label::Blunder).filter_map(with_fen).collect())
}
