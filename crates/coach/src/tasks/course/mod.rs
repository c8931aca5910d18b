//! The course: lessons with a demonstration and exercises. `docs/course.md` describes the data.

mod attack;
mod data;
mod exercise;
mod habit;
mod race;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use checkers_rules::{Move, Position};

use crate::Arrow;

pub use exercise::Exercise;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// In kebab-case. It is stored with the player's progress, and never changes.
    pub name: String,
    pub stage: Stage,
    pub title: String,
    pub text: String,
    pub demo: Demo,
    /// From the easiest to the hardest.
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Basics,
    Beginner,
    Advanced,
    Endings,
}

impl Stage {
    pub const ALL: [Stage; 4] = [Stage::Basics, Stage::Beginner, Stage::Advanced, Stage::Endings];

    pub const fn title(self) -> &'static str {
        match self {
            Stage::Basics => "Basics",
            Stage::Beginner => "Beginner",
            Stage::Advanced => "Advanced",
            Stage::Endings => "Endings",
        }
    }
}

/// A few moves to watch. The player has the side to move at the start.
#[derive(Clone, Debug)]
pub struct Demo {
    pub start: Position,
    pub steps: Vec<DemoStep>,
}

#[derive(Clone, Debug)]
pub struct DemoStep {
    /// Played on reaching the step.
    pub mv: Option<Move>,
    pub text: String,
    /// Drawn after the move: plans for the player's pieces, and threats for the opponent's.
    pub arrows: Vec<Arrow>,
}

/// Every lesson, in teaching order.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let stages = Stage::ALL.into_iter().map(data::lessons);
        stages.flat_map(|lessons| lessons.expect("a test reads the built-in course")).collect()
    });
    &LESSONS
}
