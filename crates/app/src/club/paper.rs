//! What a club prints or exports, and the parts that its pages share. All text is escaped here.

use checkers_store::RoundRobinId;
use checkers_words::{Language, Phrase};
use html_escape::encode_safe as escaped;
use serde::Deserialize;
use specta::Type;

use crate::printing;

const STYLE: &str = include_str!("paper.css");

#[derive(Debug, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Paper {
    Players,
    PlayersCsv,
    RoundRobin { id: RoundRobinId },
    Puzzles(PuzzleOrder),
}

#[derive(Debug, Deserialize, Type)]
pub struct PuzzleOrder {
    /// Nothing for a mixture.
    pub(super) theme: Option<String>,
    pub(super) difficulty: Difficulty,
    /// Not counting that of the answers.
    pub(super) pages: usize,
}

/// A third of the theme's puzzles by rating, so that every theme has plenty of each.
#[derive(Clone, Copy, Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub struct Document {
    /// What to call the file.
    pub name: String,
    pub text: String,
}

pub fn page(name: String, title: &str, body: &str, language: Language) -> Document {
    Document { name: name + ".html", text: printing::document(title, STYLE, body, language) }
}

pub fn heading(title: &str, facts: &[Phrase], language: Language) -> String {
    let facts = facts.iter().map(|fact| language.say(fact)).collect::<Vec<_>>().join(" · ");
    format!("<header><h1><bdi>{}</bdi></h1><p>{}</p></header>", escaped(title), escaped(&facts))
}

/// Each of the `rows` is its cells.
pub fn table(
    class: &str,
    columns: impl IntoIterator<Item = Phrase>,
    rows: impl Iterator<Item = String>,
    language: Language,
) -> String {
    let column = |title| format!("<th>{}</th>", escaped(&language.say(&title)));
    let head: String = columns.into_iter().map(column).collect();
    let body: String = rows.map(|cells| format!("<tr>{cells}</tr>\n")).collect();
    format!(r#"<table class="{class}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"#)
}

pub fn cell(text: impl ToString) -> String {
    format!("<td>{}</td>", escaped(&text.to_string()))
}

pub fn name_cell(name: &Phrase, language: Language) -> String {
    format!(r#"<td class="name"><bdi>{}</bdi></td>"#, escaped(&language.say(name)))
}
