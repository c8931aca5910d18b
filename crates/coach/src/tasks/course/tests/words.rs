//! The course's words, whose ids follow from its data.

use checkers_words::{Language, Phrase};

use crate::Task;
use crate::course::{Lesson, Stage, all_lessons};
use crate::drills::{classics, kinds};
use crate::puzzles::Theme;

pub fn assert_is_said_in_every_language(phrase: &Phrase) {
    for language in Language::all() {
        assert_eq!(language.say_or_fail(phrase).err(), None);
    }
}

/// In the order that the player meets them.
fn phrases_of(lesson: &Lesson) -> Vec<&Phrase> {
    let steps = lesson.demo.steps.iter().map(|step| &step.text);
    let hunts = lesson.hunts.iter().flat_map(|hunt| [&hunt.ask, &hunt.done]);
    let exercises =
        lesson.exercises.iter().flat_map(|it| [Some(&it.ask), it.tip.as_ref(), Some(&it.done)]);
    let heading = [&lesson.title, &lesson.text].into_iter();
    heading.chain(steps).chain(hunts).chain(exercises.flatten()).collect()
}

#[test]
fn the_course_uses_exactly_the_messages_of_its_file_in_their_order() {
    let file = &Language::english().files()["lessons"];
    let ids = file.lines().filter(|line| line.starts_with("lessons-"));
    let defined: Vec<_> =
        ids.map(|line| Phrase::named(line.split(' ').next().unwrap().to_owned())).collect();
    let used: Vec<_> = all_lessons().iter().flat_map(phrases_of).collect();
    assert_eq!(used.iter().zip(&defined).find(|(used, defined)| **used != *defined), None);
    assert_eq!(used.len(), defined.len());
}

#[test]
fn every_lesson_drill_and_theme_is_said_in_every_language() {
    let lessons = all_lessons().iter().flat_map(phrases_of).cloned();
    let classics = classics().iter().flat_map(|it| [it.title.clone(), it.drill.instruction()]);
    let kinds = kinds().iter().map(|kind| kind.title.clone());
    let themes = Theme::ALL.into_iter().flat_map(|theme| [theme.title(), theme.description()]);
    let stages = Stage::ALL.map(Stage::title);
    for phrase in lessons.chain(classics).chain(kinds).chain(themes).chain(stages) {
        assert_is_said_in_every_language(&phrase);
    }
}
