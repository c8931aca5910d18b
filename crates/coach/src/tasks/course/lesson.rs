use checkers_rules::{Move, Position, Square};
use checkers_words::{Phrase, phrase};
use strum::{EnumCount, VariantArray};

use super::Exercise;
use crate::Arrow;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// In kebab-case. It is stored with the player's progress, and never changes.
    pub name: String,
    pub stage: Stage,
    pub title: Phrase,
    pub text: Phrase,
    pub demo: Demo,
    /// The step of the demonstration that stands for the lesson in a list.
    pub cover: usize,
    /// They come before the exercises.
    pub hunts: Vec<Hunt>,
    /// From the easiest to the hardest.
    pub exercises: Vec<Exercise>,
}

impl Lesson {
    /// How many things there are to do.
    pub fn steps(&self) -> usize {
        self.hunts.len() + self.exercises.len()
    }

    /// Only the lesson that teaches the squares' numbers speaks of them.
    pub fn uses_numbers(&self) -> bool {
        !self.hunts.is_empty()
    }
}

/// Squares to find by their numbers, one after another.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub ask: Phrase,
    pub squares: Vec<Square>,
    /// Whether the board shows the numbers.
    pub numbered: bool,
    pub done: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, VariantArray)]
pub enum Stage {
    Basics,
    Beginner,
    Advanced,
    Endings,
    /// For club players, and no part of the path through the others.
    Classics,
}

impl Stage {
    pub const ALL: [Stage; Stage::COUNT] = *Stage::VARIANTS.as_array().unwrap();

    pub fn title(self) -> Phrase {
        match self {
            Stage::Basics => phrase!("tasks-stage-basics"),
            Stage::Beginner => phrase!("tasks-stage-beginner"),
            Stage::Advanced => phrase!("tasks-stage-advanced"),
            Stage::Endings => phrase!("tasks-stage-endings"),
            Stage::Classics => phrase!("tasks-stage-classics"),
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
    /// Played on reaching the step. The text and arrows are about where they end.
    pub moves: Vec<Move>,
    pub text: Phrase,
    pub lit: Vec<Square>,
    /// Drawn after the moves: plans for the player's pieces, and threats for the opponent's.
    pub arrows: Vec<Arrow>,
}
