//! The player's own blunders, which come back at growing intervals until they are learnt.

use std::collections::BTreeMap;

use checkers_coach::{FORMAT, Idea, Label, MoveReview};
use checkers_rules::{Game, Position, Side};
use checkers_store::{Mistake, Store, StoreError};
use serde::Serialize;
use specta::Type;

use crate::data::Storage;
use crate::views::LessonLink;

const DAY: i64 = 24 * 60 * 60;
/// The wait after each solve in a row. One more solve, and it is learnt.
const WAITS_IN_DAYS: [i64; 3] = [2, 7, 21];
const COSTLIEST_SHOWN: usize = 3;

#[derive(Debug, Serialize, Type)]
pub struct MistakesView {
    due: usize,
    waiting: usize,
    learnt: usize,
    /// By the winning chances that they cost, the most first.
    costliest: Vec<CostlyIdea>,
}

#[derive(Debug, Serialize, Type)]
pub struct CostlyIdea {
    title: &'static str,
    blunders: usize,
    lesson: Option<LessonLink>,
}

pub fn overview(storage: &Storage) -> MistakesView {
    let all = storage.read_or_default(|store| store.mistakes::<MoveReview>(FORMAT));
    let mut costs = BTreeMap::<Idea, (f32, usize)>::new();
    for (idea, loss) in all.iter().filter_map(|each| Some((each.note.idea?, each.note.loss))) {
        let cost = costs.entry(idea).or_default();
        *cost = (cost.0 + loss, cost.1 + 1);
    }
    let mut costs: Vec<_> = costs.into_iter().collect();
    costs.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
    let costliest = costs.into_iter().take(COSTLIEST_SHOWN).map(|(idea, (_, blunders))| {
        CostlyIdea { title: idea.title(), blunders, lesson: LessonLink::to(idea.lesson()) }
    });
    let due = all.iter().filter(|mistake| is_due(mistake, storage.now())).count();
    let learnt = all.iter().filter(|mistake| mistake.due_at.is_none()).count();
    MistakesView { due, waiting: all.len() - due - learnt, learnt, costliest: costliest.collect() }
}

/// Keeps the player's blunders in a reviewed game.
pub fn collect(storage: &Storage, game: &Game, player: Side, notes: &[MoveReview]) {
    let due_at = Some(storage.now());
    let played = game.positions().iter().zip(notes);
    let blunders: Vec<_> = played
        .filter(|(_, note)| note.side == player && note.label == Label::Blunder)
        .map(|(&position, note)| Mistake { position, note: note.clone(), streak: 0, due_at })
        .collect();
    storage.save(move |store| blunders.iter().try_for_each(|each| store.add_mistake(each, FORMAT)));
}

/// The one that has been due for longest.
pub fn next_due(storage: &Storage) -> Result<Option<Mistake<MoveReview>>, StoreError> {
    let all = storage.store.read(|store| store.mistakes(FORMAT))?;
    Ok(all.into_iter().find(|mistake| is_due(mistake, storage.now())))
}

/// Returns a line on when it comes back.
pub fn reschedule(
    store: &Store,
    position: &Position,
    streak: u8,
    solved: bool,
    now: i64,
) -> Result<String, StoreError> {
    let (streak, wait) = match solved {
        true => (streak.saturating_add(1), WAITS_IN_DAYS.get(usize::from(streak)).copied()),
        false => (0, Some(1)),
    };
    store.reschedule_mistake(position, streak, wait.map(|days| now + days * DAY))?;
    Ok(match wait {
        None => "You have learnt this one.".to_owned(),
        Some(1) => "It comes back tomorrow.".to_owned(),
        Some(days) => format!("It comes back in {days} days."),
    })
}

fn is_due(mistake: &Mistake<MoveReview>, now: i64) -> bool {
    mistake.due_at.is_some_and(|at| at <= now)
}
