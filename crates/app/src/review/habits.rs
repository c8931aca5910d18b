//! What one person's mistakes in several games have in common.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use checkers_coach::{Idea, Label, MoveReview, accuracy};
use checkers_rules::Side;
use checkers_store::catalogue::GameRef;
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::reviewable::Reviewable;
use crate::archive::caption::Caption;
use crate::views::LessonLink;

const MOST_NAMES: usize = 20;
const KINDS_SHOWN: usize = 5;
const EXAMPLES_SHOWN: usize = 3;
const LAST_MOVE_OF_THE_OPENING: usize = 10;
const MOST_PIECES_IN_AN_ENDING: u32 = 10;

/// One of the games.
pub struct Entry {
    pub game: GameRef,
    pub caption: Caption,
    pub subject: Reviewable,
    /// Once it has been reviewed.
    pub notes: Option<Vec<MoveReview>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Reviewee {
    You,
    Named(String),
    BothSides,
}

/// A mistake here is a move with that label or a blunder.
#[derive(Debug, Serialize, Type)]
pub struct Habits {
    who: Reviewee,
    /// The mean of their games'.
    accuracy: Option<f32>,
    mistakes: usize,
    blunders: usize,
    stages: MistakesByStage,
    /// Those in the most games first.
    kinds: Vec<MistakeKind>,
    /// Those of theirs that have been reviewed.
    games: Vec<ReviewedGame>,
}

/// How many of the mistakes were made in each.
#[derive(Debug, Default, Serialize, Type)]
pub struct MistakesByStage {
    opening: usize,
    middle: usize,
    ending: usize,
}

#[derive(Debug, Serialize, Type)]
pub struct MistakeKind {
    title: Phrase,
    mistakes: usize,
    games: usize,
    lesson: Option<LessonLink>,
    /// The costliest.
    examples: Vec<MistakeExample>,
}

#[derive(Debug, Serialize, Type)]
pub struct MistakeExample {
    game: GameRef,
    ply: usize,
    number: usize,
    notation: String,
    label: Label,
}

#[derive(Debug, Serialize, Type)]
pub struct ReviewedGame {
    game: GameRef,
    title: Phrase,
    details: Vec<Phrase>,
    accuracy: Option<f32>,
    mistakes: usize,
}

type Mistake<'a> = (&'a Entry, &'a MoveReview);

impl Habits {
    /// The player's, then those of anyone who has several of the games, and last everyone's.
    pub(super) fn of_everyone(entries: &[Entry]) -> Vec<Habits> {
        let mut games_by_name = BTreeMap::<&str, usize>::new();
        for name in entries.iter().flat_map(|entry| SIDES.map(|side| entry.name(side))).flatten() {
            *games_by_name.entry(name).or_default() += 1;
        }
        let mut names: Vec<_> = games_by_name.into_iter().filter(|&(_, games)| games > 1).collect();
        names.sort_by_key(|&(_, games)| Reverse(games));
        let named =
            names.into_iter().take(MOST_NAMES).map(|(name, _)| Reviewee::Named(name.into()));
        let you = entries.iter().find_map(|entry| entry.subject.player.and(Some(Reviewee::You)));
        let people = you.into_iter().chain(named).chain([Reviewee::BothSides]);
        people.map(|who| Habits::of(who, entries)).collect()
    }

    fn of(who: Reviewee, entries: &[Entry]) -> Habits {
        let (mut games, mut mistakes) = (Vec::new(), Vec::<Mistake>::new());
        for entry in entries {
            let sides: Vec<Side> = SIDES.into_iter().filter(|&it| entry.has(&who, it)).collect();
            let Some(notes) = entry.notes.as_ref().filter(|_| !sides.is_empty()) else { continue };
            let own = notes.iter().filter(|it| sides.contains(&it.side) && it.label.is_error());
            games.push(ReviewedGame {
                game: entry.game,
                title: entry.caption.title.clone(),
                details: entry.caption.details.clone(),
                accuracy: mean(sides.iter().filter_map(|&side| accuracy(notes, side))),
                mistakes: own.clone().count(),
            });
            mistakes.extend(own.map(|note| (entry, note)));
        }
        Habits {
            who,
            accuracy: mean(games.iter().filter_map(|game| game.accuracy)),
            mistakes: mistakes.len(),
            blunders: mistakes.iter().filter(|(_, note)| note.label == Label::Blunder).count(),
            stages: MistakesByStage::of(&mistakes),
            kinds: MistakeKind::commonest(mistakes),
            games,
        }
    }
}

const SIDES: [Side; 2] = [Side::Red, Side::White];

impl Entry {
    /// Of a person other than the player. A colour names nobody.
    fn name(&self, side: Side) -> Option<&str> {
        let Reviewable { player, level, .. } = &self.subject;
        let name = self.subject.given_name(side)?.trim();
        let is_colour = ["red", "black", "white"].iter().any(|it| it.eq_ignore_ascii_case(name));
        (!is_colour && level.is_none() && *player != Some(side)).then_some(name)
    }

    fn has(&self, who: &Reviewee, side: Side) -> bool {
        match who {
            Reviewee::You => self.subject.player == Some(side),
            Reviewee::Named(name) => self.name(side) == Some(name),
            Reviewee::BothSides => true,
        }
    }

    fn number_of(&self, note: &MoveReview) -> usize {
        checkers_coach::move_number(&self.subject.game, note)
    }
}

impl MistakesByStage {
    fn of(mistakes: &[Mistake]) -> MistakesByStage {
        let mut stages = MistakesByStage::default();
        for (entry, note) in mistakes {
            let game = &entry.subject.game;
            let before = game.positions().get(note.ply.wrapping_sub(1)).unwrap_or(game.start());
            // A game from a set position has no opening, though an eleven-man ballot does.
            let is_early = game.start().occupied().len() > 20
                && entry.number_of(note) <= LAST_MOVE_OF_THE_OPENING;
            *match before.occupied().len() {
                ..=MOST_PIECES_IN_AN_ENDING => &mut stages.ending,
                _ if is_early => &mut stages.opening,
                _ => &mut stages.middle,
            } += 1;
        }
        stages
    }
}

impl MistakeKind {
    fn commonest(mut mistakes: Vec<Mistake>) -> Vec<MistakeKind> {
        mistakes.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        let mut by_idea = BTreeMap::<Idea, Vec<Mistake>>::new();
        for (entry, note) in mistakes {
            note.idea.into_iter().for_each(|it| by_idea.entry(it).or_default().push((entry, note)));
        }
        let mut kinds: Vec<MistakeKind> =
            by_idea.iter().map(|(&idea, all)| MistakeKind::new(idea, all)).collect();
        kinds.sort_by_key(|kind| Reverse((kind.games, kind.mistakes)));
        kinds.truncate(KINDS_SHOWN);
        kinds
    }

    fn new(idea: Idea, mistakes: &[Mistake]) -> MistakeKind {
        let example = |(entry, note): &Mistake| MistakeExample {
            game: entry.game,
            ply: note.ply,
            number: entry.number_of(note),
            notation: note.played.clone(),
            label: note.label,
        };
        MistakeKind {
            title: idea.title(),
            mistakes: mistakes.len(),
            games: mistakes.iter().map(|(entry, _)| entry.game).collect::<HashSet<_>>().len(),
            lesson: LessonLink::to(idea.lesson()),
            examples: mistakes.iter().take(EXAMPLES_SHOWN).map(example).collect(),
        }
    }
}

fn mean(figures: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = figures.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
