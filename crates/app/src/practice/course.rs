//! The Learn screen's lists, and each lesson's demonstration.

use checkers_coach::course::{Lesson, Stage, all_lessons, classic_lessons, lessons};
use checkers_coach::drills::{self, Goal};
use checkers_coach::{Pointer, Task};
use checkers_rules::Side;
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::bookmark::Bookmark;
use super::request::TaskRequest;
use super::view::Scene;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::history::milestones::{Course, Milestones};
use crate::views::{Frame, LessonLink, Piece};

#[derive(Debug, Serialize, Type)]
pub struct CourseView {
    /// In teaching order.
    lessons: Vec<LessonRow>,
    /// The classic endings that lie past the end of that path.
    studies: Vec<LessonRow>,
    classics: Vec<ClassicRow>,
    endless: Vec<EndlessRow>,
}

#[derive(Debug, Serialize, Type)]
pub struct LessonRow {
    name: &'static str,
    title: Phrase,
    stage: Phrase,
    cover: Scene,
    /// With its hunts.
    exercises: usize,
    solved: usize,
}

#[derive(Debug, Serialize, Type)]
pub struct ClassicRow {
    #[serde(flatten)]
    drill: DrillRow,
    start: Frame,
    done: bool,
}

#[derive(Debug, Serialize, Type)]
pub struct EndlessRow {
    #[serde(flatten)]
    drill: DrillRow,
    /// The player's as Red's, and then the opponent's.
    pieces: Vec<Piece>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DrillRow {
    name: &'static str,
    title: Phrase,
    goal: Phrase,
    /// Whether it has been left half done.
    is_begun: bool,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    title: Phrase,
    text: Phrase,
    /// The side that the demonstration is seen from.
    player: Side,
    uses_numbers: bool,
    demo: Vec<DemoStepView>,
    /// The first of its exercises.
    hunts: Vec<HuntView>,
    exercises: usize,
    solved: usize,
    /// Its exercises, if it is a classic ending's, whose drills can be done in any order.
    drills: Vec<LessonDrill>,
    next: Option<LessonLink>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LessonDrill {
    ask: Phrase,
    start: Frame,
    is_done: bool,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct DemoStepView {
    /// Moves that are played out on the way to `scene`.
    lead_in: Vec<Frame>,
    scene: Scene,
    text: Phrase,
}

#[derive(Debug, Serialize, Type)]
pub struct HuntView {
    ask: Phrase,
    squares: Vec<u8>,
    numbered: bool,
    done: Phrase,
}

pub fn find(name: &str) -> CommandResult<&'static Lesson> {
    all_lessons()
        .iter()
        .find(|lesson| lesson.name == name)
        .ok_or(CommandError::input(phrase!("tasks-no-such-lesson")))
}

/// The progress that solving one of a lesson's exercises makes.
pub fn step(lesson: &Lesson, index: usize) -> (Course, u32) {
    match is_a_classic(lesson) {
        true => (Course::Exercise(lesson.name.clone(), index), 1),
        false => (Course::Lesson(lesson.name.clone()), (lesson.hunts.len() + index + 1) as u32),
    }
}

/// First Position is the one classic ending on the course's path.
fn is_a_classic(lesson: &Lesson) -> bool {
    lesson.stage == Stage::Classics || lesson.name == "first-position"
}

/// The steps that are done of each lesson.
fn progress(storage: &Storage) -> impl Fn(&Lesson) -> usize {
    let done = storage.read_or_stand_in(Milestones::read);
    move |lesson| done.steps(&Course::Lesson(lesson.name.clone())).min(lesson.steps())
}

pub fn exercises_solved(storage: &Storage) -> usize {
    all_lessons().iter().map(progress(storage)).sum()
}

pub fn overview(storage: &Storage) -> CourseView {
    let (steps, done) = (progress(storage), storage.read_or_stand_in(Milestones::read));
    let lesson_row = |lesson: &'static Lesson| LessonRow {
        name: &lesson.name,
        title: lesson.title.clone(),
        stage: lesson.stage.title(),
        cover: demo(lesson).swap_remove(lesson.cover).scene,
        exercises: lesson.steps(),
        solved: steps(lesson),
    };
    let row = |request: TaskRequest, name, title: &Phrase, goal| DrillRow {
        name,
        title: title.clone(),
        goal: match goal {
            Goal::Win => phrase!("drills-goal-win"),
            Goal::Hold => phrase!("drills-goal-hold"),
        },
        is_begun: storage
            .get::<Bookmark>(&request.key())
            .is_some_and(|left| !left.moves.is_empty()),
    };
    let classics = drills::classics().iter().map(|classic| {
        let request = TaskRequest::Classic { name: classic.name.into() };
        ClassicRow {
            drill: row(request, classic.name, &classic.title, classic.drill.goal()),
            start: Frame::new(&classic.drill.start(), None),
            done: done.steps(&Course::Classic(classic.name.into())) > 0,
        }
    });
    let endless = drills::kinds().iter().map(|kind| EndlessRow {
        drill: row(
            TaskRequest::Drill { name: kind.name.into() },
            kind.name,
            &kind.title,
            kind.goal,
        ),
        pieces: kind.pieces(Side::Red).map(Piece::from).collect(),
    });
    CourseView {
        lessons: lessons().iter().map(lesson_row).collect(),
        studies: classic_lessons().iter().map(lesson_row).collect(),
        classics: classics.collect(),
        endless: endless.collect(),
    }
}

pub fn next_lesson(storage: &Storage) -> Option<LessonLink> {
    let steps = progress(storage);
    let next = lessons().iter().find(|lesson| steps(lesson) < lesson.steps())?;
    LessonLink::to(&next.name)
}

pub fn lesson(storage: &Storage, name: &str) -> CommandResult<LessonView> {
    let lesson = find(name)?;
    let hunts = lesson.hunts.iter().map(|hunt| HuntView {
        ask: hunt.ask.clone(),
        squares: hunt.squares.iter().map(|square| square.number()).collect(),
        numbered: hunt.numbered,
        done: hunt.done.clone(),
    });
    let run = if lesson.stage == Stage::Classics { classic_lessons() } else { lessons() };
    let next = run.iter().skip_while(|other| other.name != name).nth(1);
    let done = storage.read_or_stand_in(Milestones::read);
    let drills = lesson.exercises.iter().enumerate().map(|(index, exercise)| LessonDrill {
        ask: exercise.instruction(),
        start: Frame::new(&exercise.start(), None),
        is_done: done.has_solved(name, index),
    });
    Ok(LessonView {
        title: lesson.title.clone(),
        text: lesson.text.clone(),
        player: lesson.demo.start.turn(),
        uses_numbers: lesson.uses_numbers(),
        demo: demo(lesson),
        hunts: hunts.collect(),
        exercises: lesson.steps(),
        solved: progress(storage)(lesson),
        drills: drills.filter(|_| is_a_classic(lesson)).collect(),
        next: next.and_then(|next| LessonLink::to(&next.name)),
    })
}

pub fn finish_hunt(storage: &Storage, name: &str, index: usize) -> CommandResult<()> {
    find(name)?.hunts.get(index).ok_or(CommandError::input(phrase!("tasks-no-such-exercise")))?;
    let (done, mut change) = (storage.read_or_stand_in(Milestones::read), storage.change());
    done.reach(&mut change, Course::Lesson(name.to_owned()), index as u32 + 1, storage.today());
    storage.note_day_played(&mut change, storage.player);
    storage.save(change);
    Ok(())
}

fn demo(lesson: &'static Lesson) -> Vec<DemoStepView> {
    let mut position = lesson.demo.start;
    let steps = lesson.demo.steps.iter().map(|step| {
        let mut lead_in = Frame::along(&position, &step.moves);
        position = step.moves.iter().fold(position, |at, &mv| at.play_unchecked(mv));
        let frame = lead_in.pop().unwrap_or_else(|| Frame::new(&position, None));
        let lit = step.lit.iter().map(|square| square.number()).collect();
        let pointer = Pointer { lit, arrows: step.arrows.clone() };
        DemoStepView { lead_in, scene: Scene::new(frame, &pointer), text: step.text.clone() }
    });
    steps.collect()
}
