//! The player's own blunders, which come back at growing intervals until they are learnt.

use std::collections::BTreeMap;

use checkers_coach::{FORMAT, Idea, Label, MoveReview};
use checkers_rules::{Game, Position, Side};
use checkers_store::{GameId, Mistake, Store, StoreError};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::data::Storage;
use crate::views::LessonLink;

const DAY: i64 = 24 * 60 * 60;
/// The wait after each solve in a row. One more solve, and it is learnt.
const WAITS_IN_DAYS: [i64; 3] = [2, 7, 21];
const COSTLIEST_SHOWN: usize = 3;

/// Stands for the game of a blunder that release 0.1.0 stored, which did not say which it was.
const UNKNOWN_GAME: GameId = 0;

/// What is stored with a mistake.
#[derive(Deserialize, Serialize)]
struct Note {
    #[serde(flatten)]
    review: MoveReview,
    /// The games in which the player blundered here.
    #[serde(default = "an_unknown_game")]
    games: Vec<GameId>,
}

fn an_unknown_game() -> Vec<GameId> {
    vec![UNKNOWN_GAME]
}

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
    let all = storage.read_or_default(|store| store.mistakes::<Note>(FORMAT));
    let mut costs = BTreeMap::<Idea, (f32, usize)>::new();
    for Note { review, games } in all.iter().map(|mistake| &mistake.note) {
        let Some(idea) = review.idea else { continue };
        let cost = costs.entry(idea).or_default();
        let times = games.len().max(1);
        *cost = (cost.0 + review.loss * times as f32, cost.1 + times);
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

/// Keeps the player's blunders in a reviewed game of their own. One that is made again in another
/// played game is due again, even if it was learnt.
pub fn collect(storage: &Storage, game: &Game, player: Side, notes: &[MoveReview]) {
    let is_blunder = |note: &&MoveReview| note.side == player && note.label == Label::Blunder;
    let blunders: Vec<_> = notes.iter().filter(is_blunder).cloned().collect();
    if blunders.is_empty() {
        return;
    }
    let (game, due_at) = (game.clone(), Some(storage.now()));
    storage.save(move |store| {
        let known = store.mistakes::<Note>(FORMAT)?;
        for review in &blunders {
            let position = game.positions()[review.ply - 1];
            let known = known.iter().find(|mistake| mistake.position == position);
            let mut games = known.map_or(Vec::new(), |mistake| mistake.note.games.clone());
            let moves = &game.moves()[..review.ply];
            let mut new_games = store.games_beginning(game.start(), moves, review.side)?;
            new_games.retain(|id| !games.contains(id));
            // A review from that release is of a game that it has counted already.
            let counted = usize::from(review.finding.is_none() && games.contains(&UNKNOWN_GAME));
            if new_games.len() > counted || known.is_none() {
                games.extend(&new_games[counted..]);
                let note = Note { review: review.clone(), games };
                store.save_mistake(&Mistake { position, note, streak: 0, due_at }, FORMAT)?;
            }
        }
        Ok(())
    });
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

fn is_due<T>(mistake: &Mistake<T>, now: i64) -> bool {
    mistake.due_at.is_some_and(|at| at <= now)
}
