use checkers_coach::course::all_lessons;
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

#[derive(Clone, Debug, Serialize, Type)]
pub struct LessonLink {
    pub(crate) name: &'static str,
    pub(crate) title: Phrase,
}

impl LessonLink {
    pub(crate) fn to(name: &str) -> Option<LessonLink> {
        let lesson = all_lessons().iter().find(|lesson| lesson.name == name)?;
        Some(LessonLink { name: &lesson.name, title: lesson.title.clone() })
    }
}
