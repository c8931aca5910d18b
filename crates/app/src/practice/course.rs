//! The Learn screen's lists, and each lesson's demonstration.

use checkers_coach::course::{Lesson, lessons};
use checkers_coach::drills::{self, Goal};
use checkers_rules::Side;
use serde::Serialize;
use specta::Type;

use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::views::{Arrow, Frame, LessonLink, MoveView};

#[derive(Debug, Serialize, Type)]
pub struct CourseView {
    /// In teaching order.
    lessons: Vec<LessonRow>,
    classics: Vec<DrillRow>,
    endless: Vec<DrillRow>,
}

#[derive(Debug, Serialize, Type)]
pub struct LessonRow {
    name: &'static str,
    title: &'static str,
    stage: &'static str,
    exercises: usize,
    solved: usize,
}

#[derive(Debug, Serialize, Type)]
pub struct DrillRow {
    name: &'static str,
    title: &'static str,
    detail: &'static str,
    done: bool,
}

#[derive(Debug, Serialize, Type)]
pub struct LessonView {
    title: &'static str,
    text: &'static str,
    /// The side that the demonstration is seen from.
    player: Side,
    demo: Vec<DemoStepView>,
    exercises: usize,
    solved: usize,
    next: Option<LessonLink>,
}

#[derive(Debug, Serialize, Type)]
pub struct DemoStepView {
    frame: Frame,
    text: &'static str,
    arrows: Vec<Arrow>,
}

pub fn find(name: &str) -> CommandResult<&'static Lesson> {
    lessons()
        .iter()
        .find(|lesson| lesson.name == name)
        .ok_or(CommandError::input("there is no such lesson"))
}

/// The names that progress is stored under.
pub fn lesson_key(name: &str) -> String {
    format!("lesson/{name}")
}

pub fn drill_key(name: &str) -> String {
    format!("drill/{name}")
}

/// The steps done under each name. The course is open even when they cannot be read.
pub fn progress(storage: &Storage) -> impl Fn(String) -> usize {
    let steps = storage.read_or_default(|store| store.progress());
    move |key| steps.get(&key).map_or(0, |&steps| steps as usize)
}

pub fn overview(storage: &Storage) -> CourseView {
    let steps = progress(storage);
    let lessons = lessons().iter().map(|lesson| LessonRow {
        name: &lesson.name,
        title: &lesson.title,
        stage: lesson.stage.title(),
        exercises: lesson.exercises.len(),
        solved: steps(lesson_key(&lesson.name)).min(lesson.exercises.len()),
    });
    let classics = drills::classics().iter().map(|classic| DrillRow {
        name: classic.name,
        title: classic.title,
        detail: "",
        done: steps(drill_key(classic.name)) > 0,
    });
    let endless = drills::kinds().iter().map(|kind| DrillRow {
        name: kind.name,
        title: kind.title,
        detail: if kind.goal == Goal::Win { "Win it" } else { "Hold the draw" },
        done: false,
    });
    CourseView {
        lessons: lessons.collect(),
        classics: classics.collect(),
        endless: endless.collect(),
    }
}

pub fn lesson(storage: &Storage, name: &str) -> CommandResult<LessonView> {
    let lesson = find(name)?;
    let mut position = lesson.demo.start;
    let demo = lesson.demo.steps.iter().map(|step| {
        let last_move = step.mv.map(|mv| MoveView::new(&position, mv));
        position = step.mv.map_or(position, |mv| position.play_unchecked(mv));
        let arrows = step.arrows.iter().map(Arrow::from).collect();
        DemoStepView { frame: Frame::new(&position, last_move), text: &step.text, arrows }
    });
    let next = lessons().iter().skip_while(|other| other.name != name).nth(1);
    Ok(LessonView {
        title: &lesson.title,
        text: &lesson.text,
        player: lesson.demo.start.turn(),
        demo: demo.collect(),
        exercises: lesson.exercises.len(),
        solved: progress(storage)(lesson_key(name)).min(lesson.exercises.len()),
        next: next.and_then(|next| LessonLink::to(&next.name)),
    })
}
