//! How a search finds our own words on a row. The players of a device share a catalogue and may not
//! share a language, so it holds a mark for each such label, and a search brings their wording.

use checkers_store::catalogue::{Label, Vocabulary, mark};
use checkers_words::{Language, Phrase};

use super::caption::{self, Caption};
use crate::{dates, names};

/// No more of a search's numbers are tried as a level or a length.
const MOST_NUMBERS: usize = 8;

/// What a catalogue keeps of a part of a row.
pub fn kept(shown: &Phrase) -> String {
    match shown {
        Phrase::Verbatim(text) => text.clone(),
        &Phrase::Date { year, month, day } => {
            let day = day.map(|day| day.to_string()).unwrap_or_default();
            format!("{day} {} {year}", kept(&dates::month(month)))
        }
        label => mark(&serde_json::to_string(label).unwrap_or_default()),
    }
}

/// So that a game's length is found by its number alone, and by its word alone.
pub fn kept_of_length(moves: u32) -> Option<String> {
    (moves > 0).then(|| format!("{moves} {}", any_length(moves)))
}

/// So that a title of two players is found by the word between them.
pub fn kept_of_versus() -> String {
    mark("versus")
}

fn any_length(moves: u32) -> String {
    mark(if moves == 1 { "move" } else { "moves" })
}

/// The labels that `typed` may mean.
pub fn vocabulary(language: Language, typed: &str) -> Vocabulary {
    let label = |phrase: Phrase| Label::new(kept(&phrase), &language.say(&phrase));
    let numbers = typed.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbered = numbers.take(MOST_NUMBERS);
    let numbered = numbered.flat_map(|it| [caption::level_number(it), caption::length(it)]);
    let all = Caption::labels().into_iter().chain((1..=12).map(dates::month)).chain(numbered);
    let lengths = [1, 2].map(|moves| {
        let word = language.say(&caption::length(moves)).replace(char::is_numeric, "");
        Label::new(any_length(moves), &word)
    });
    let versus = language.say(&names::versus(Phrase::default(), Phrase::default()));
    let labels = all.map(label).chain(lengths).chain([Label::new(kept_of_versus(), &versus)]);
    Vocabulary::new(labels.collect(), &versus)
}
