//! The player's own blunders, which come back at growing intervals until they are learnt.

use std::collections::BTreeMap;

use checkers_coach::{FORMAT, Idea, Label, MoveReview};
use checkers_rules::{Game, Position, Side};
use checkers_store::{Mistake, Store, StoreError, now};
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::error::CommandResult;
use crate::practice::course::LessonLink;
use crate::storage::Storage;

const DAY: i64 = 24 * 60 * 60;
/// The wait after each solve in a row. One more solve, and it is learnt.
const WAITS_IN_DAYS: [i64; 3] = [2, 7, 21];
const COSTLIEST_SHOWN: usize = 3;

#[derive(Debug, Serialize, TS)]
pub struct MistakesView {
    due: usize,
    waiting: usize,
    learnt: usize,
    /// By the winning chances that they cost, the most first.
    costliest: Vec<CostlyIdea>,
}

#[derive(Debug, Serialize, TS)]
pub struct CostlyIdea {
    title: &'static str,
    blunders: usize,
    lesson: Option<LessonLink>,
}

#[tauri::command]
pub fn mistake_overview(storage: State<Storage>) -> CommandResult<MistakesView> {
    let all = storage.with(|store| store.mistakes::<MoveReview>(FORMAT))?;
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
    let due = all.iter().filter(|mistake| is_due(mistake)).count();
    let learnt = all.iter().filter(|mistake| mistake.due_at.is_none()).count();
    Ok(MistakesView {
        due,
        waiting: all.len() - due - learnt,
        learnt,
        costliest: costliest.collect(),
    })
}

/// Keeps the player's blunders in a reviewed game.
pub fn collect(
    store: &Store,
    game: &Game,
    player: Side,
    notes: &[MoveReview],
) -> Result<(), StoreError> {
    let played = game.positions().iter().zip(notes);
    played.filter(|(_, note)| note.side == player && note.label == Label::Blunder).try_for_each(
        |(&position, note)| {
            store.add_mistake(&Mistake { position, note, streak: 0, due_at: Some(now()) }, FORMAT)
        },
    )
}

pub fn due(store: &mut Store) -> Result<Vec<Mistake<MoveReview>>, StoreError> {
    Ok(store.mistakes(FORMAT)?.into_iter().filter(is_due).collect())
}

/// Returns a line on when it comes back.
pub fn reschedule(
    store: &Store,
    position: &Position,
    streak: u8,
    solved: bool,
) -> Result<String, StoreError> {
    let (streak, wait) = match solved {
        true => (streak.saturating_add(1), WAITS_IN_DAYS.get(usize::from(streak)).copied()),
        false => (0, Some(1)),
    };
    store.reschedule_mistake(position, streak, wait.map(|days| now() + days * DAY))?;
    Ok(match wait {
        None => "You have learnt this one.".to_owned(),
        Some(1) => "It comes back tomorrow.".to_owned(),
        Some(days) => format!("It comes back in {days} days."),
    })
}

fn is_due(mistake: &Mistake<MoveReview>) -> bool {
    mistake.due_at.is_some_and(|at| at <= now())
}
