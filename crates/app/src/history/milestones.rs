//! What the player has got through. These names are stored, so they never change.

use std::collections::HashMap;

use checkers_rules::Side;
use checkers_store::{Change, Dated, Facts, Stamp, StoreError};
use serde::{Deserialize, Serialize};

use super::repertoire::OpeningRef;
use crate::day::Day;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    /// Its steps are its hunts, and then its exercises.
    Lesson(String),
    /// One of a lesson's exercises, from 0, where they can be done in any order.
    Exercise(String, usize),
    Classic(String),
    Daily(Day),
    /// Each finished run through it is a step.
    Opening(OpeningRef, Side),
    /// By its FEN, so that it outlives the book's import.
    Problem(String),
    /// Its step is the extent of the endgame tables at the time, since larger ones may settle it.
    ProblemSetAside(String),
}

/// The first time that a step of a course was done.
#[derive(Deserialize, Serialize)]
pub struct Milestone {
    pub day: Option<Day>,
}

checkers_store::fact!(Milestone, Milestone, (Course, u32));

/// A step, and when it was done.
type Reached = (u32, Option<Day>, Stamp);

#[derive(Default)]
pub struct Milestones {
    furthest: HashMap<Course, Reached>,
    /// Each `Course::Exercise` again, under its lesson.
    singles: HashMap<String, Vec<(usize, Reached)>>,
}

impl Milestones {
    pub fn read(facts: Facts) -> Result<Milestones, StoreError> {
        let (mut all, mut done) = (facts.all::<Milestone>()?, Milestones::default());
        all.sort_by_key(|milestone| milestone.key.1);
        for Dated { key: (course, step), at, fact } in all {
            let reached = (step, fact.day, at);
            if let Course::Exercise(lesson, index) = &course {
                done.singles.entry(lesson.clone()).or_default().push((*index, reached));
            }
            done.furthest.insert(course, reached);
        }
        Ok(done)
    }

    /// How many of its steps are done.
    pub fn steps(&self, course: &Course) -> usize {
        self.in_order(course) + self.out_of_order(course).count()
    }

    pub fn has_solved(&self, lesson: &str, index: usize) -> bool {
        index < self.in_order(&Course::Lesson(lesson.to_owned()))
            || self.furthest.contains_key(&Course::Exercise(lesson.to_owned(), index))
    }

    /// When its latest step was done, if that was on this day.
    pub fn done_on(&self, course: &Course, day: Day) -> Option<Stamp> {
        let all = self.furthest.get(course).into_iter().chain(self.out_of_order(course));
        let (_, done, at) = *all.max_by_key(|(.., at)| *at)?;
        (done == Some(day)).then_some(at)
    }

    /// Going over something again changes nothing.
    pub fn reach(&self, change: &mut Change, course: Course, step: u32, day: Day) {
        if self.steps(&course) < step as usize {
            change.put(&(course, step), &Milestone { day: Some(day) });
        }
    }

    fn in_order(&self, course: &Course) -> usize {
        self.furthest.get(course).map_or(0, |&(steps, ..)| steps as usize)
    }

    /// A lesson's exercises that were done singly, past those that were done in order.
    fn out_of_order(&self, course: &Course) -> impl Iterator<Item = &Reached> {
        let singles = if let Course::Lesson(name) = course { self.singles.get(name) } else { None };
        let in_order = self.in_order(course);
        singles.into_iter().flatten().filter(move |it| it.0 >= in_order).map(|it| &it.1)
    }
}
