//! Today: a short round, which stays as it is once it is begun, so that it can be finished. A step
//! counts wherever in the app it was done.

use checkers_coach::course::{Lesson, lessons};
use checkers_store::Stamp;
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use crate::data::Storage;
use crate::history::milestones::{Course, Milestones};
use crate::history::mistakes::Mistakes;
use crate::history::repertoire::Repertoire;
use crate::history::schedule::Deck;

/// Of each kind of position. The rest wait for another day, or in Puzzles and Openings.
const MOST_POSITIONS: usize = 3;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RoundStep {
    activity: Activity,
    pub(super) is_done: bool,
}

#[derive(Debug, Serialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Activity {
    Daily,
    Mistakes { count: usize },
    Openings { count: usize },
    Lesson { name: &'static str, title: Phrase },
}

pub fn steps(storage: &Storage) -> Vec<RoundStep> {
    let (today, done) = (storage.today(), storage.read_or_stand_in(Milestones::read));
    let decks = [Mistakes::read(storage).deck, Repertoire::read(storage).active_deck()];
    let course = |lesson: &Lesson| Course::Lesson(lesson.name.clone());
    let is_finished = |lesson: &Lesson| done.steps(&course(lesson)) >= lesson.steps();
    let done_today = |lesson: &Lesson| done.done_on(&course(lesson), today);
    let lesson = lessons().iter().find(|it| !is_finished(it) || done_today(it).is_some());
    let daily = done.done_on(&Course::Daily(today), today);
    let answers = decks.iter().flat_map(|deck| deck.answered_today.iter().copied());
    let begun =
        answers.chain(daily).chain(lesson.filter(|it| is_finished(it)).and_then(done_today));
    let begun = begun.min().unwrap_or(Stamp::MAX);

    let positions = |deck: &Deck, activity: fn(usize) -> Activity| {
        let answered = deck.answered_today.len();
        let left = deck.due().filter(|card| card.since < begun).count();
        let count = (answered + left).min(MOST_POSITIONS);
        (count > 0).then(|| RoundStep { activity: activity(count), is_done: answered >= count })
    };
    let steps = [
        Some(RoundStep {
            activity: Activity::Daily,
            is_done: done.steps(&Course::Daily(today)) > 0,
        }),
        positions(&decks[0], |count| Activity::Mistakes { count }),
        positions(&decks[1], |count| Activity::Openings { count }),
        lesson.map(|lesson| RoundStep {
            activity: Activity::Lesson { name: &lesson.name, title: lesson.title.clone() },
            is_done: is_finished(lesson),
        }),
    ];
    steps.into_iter().flatten().collect()
}
