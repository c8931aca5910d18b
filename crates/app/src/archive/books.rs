//! Which games are problems, and what their book calls them.

use std::collections::HashSet;

use checkers_coach::problem;
use checkers_pdn::GameTree;
use checkers_store::{CollectionId, Facts, StoreError};

use super::collections;
use super::facts::Claim;
use super::source::Source;
use crate::views::known_tag;

/// What a book may put before a number, in lower case. The first few are no part of its name.
const SIGNS: [&str; 4] = ["#", "№", "no", "number"];
const NOUNS: [&str; 7] =
    ["problem", "position", "example", "exercise", "diagram", "puzzle", "game"];
const YEARS: std::ops::RangeInclusive<u32> = 1500..=2100;
const MOST_DIGITS: usize = 5;
const LONGEST_NAME: usize = 100;

/// Tells a book's problems from the player's own work, which is never hidden from them.
pub struct Shelving<'a> {
    facts: Facts<'a>,
    studies: HashSet<CollectionId>,
}

/// Where a problem stands in its book.
#[derive(Debug, PartialEq)]
pub struct Numbered {
    /// Nothing, where the title is no more than "Problem 12".
    pub book: Option<String>,
    /// As it is printed, such as `12`, `4A` or `3.2`.
    pub number: String,
}

impl<'a> Shelving<'a> {
    pub fn read(facts: Facts<'a>) -> Result<Shelving<'a>, StoreError> {
        Ok(Shelving { facts, studies: collections::of_studies(facts)? })
    }

    pub fn is_problem(&self, source: &Source, tree: &GameTree) -> Result<bool, StoreError> {
        let is_imported =
            source.as_added().is_some_and(|it| !self.studies.contains(&it.collection));
        Ok(is_imported
            && problem::is_problem(tree.start())
            && self.facts.get::<Claim>(&source.place.key.game)?.is_none())
    }
}

impl Numbered {
    /// By its event, as in "Gould's Problems #4A", or else by its round.
    pub fn of(tree: &GameTree) -> Option<Numbered> {
        let event = known_tag(tree, "Event").unwrap_or_default();
        let in_event = |is_wanted: fn(&str, &str) -> bool| {
            let (before, number) = numbers_in(event).filter(|it| is_wanted(it.0, it.1)).last()?;
            Some(Numbered { book: name_in(before), number: number.to_owned() })
        };
        let in_round = || {
            let (_, number) = numbers_in(known_tag(tree, "Round")?).next()?;
            Some(Numbered { book: name_in(event), number: number.to_owned() })
        };
        in_event(|before, _| is_among(&SIGNS, last_word(before)))
            .or_else(|| in_event(|before, _| is_among(&NOUNS, last_word(before))))
            .or_else(in_round)
            .or_else(|| in_event(|_, number| !number.parse().is_ok_and(|it| YEARS.contains(&it))))
    }
}

/// Each number that stands as a word, with the text before it.
fn numbers_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_inside = |c: char| c.is_alphanumeric() || c == '.' || c == '-';
    text.match_indices(|c: char| c.is_ascii_digit()).filter_map(move |(at, _)| {
        let (before, rest) = text.split_at(at);
        let stem = before.strip_suffix(['.', '-']);
        let is_a_start = !before.ends_with(char::is_alphanumeric)
            && !stem.is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        let word = rest.split(|c| !is_inside(c)).next()?.trim_end_matches(['.', '-']);
        let digits = word.strip_suffix(|c: char| c.is_ascii_alphabetic()).unwrap_or(word);
        let is_a_number = digits.len() <= MOST_DIGITS && !digits.contains(char::is_alphabetic);
        (is_a_start && is_a_number).then_some((before, word))
    })
}

/// A sign such as `#` is a word even where it is stuck to another.
fn last_word(text: &str) -> &str {
    let text = trimmed(text);
    let start = match text.ends_with(['#', '№']) {
        true => text.trim_end_matches(['#', '№']),
        false => text.trim_end_matches(char::is_alphabetic),
    };
    &text[start.len()..]
}

fn name_in(text: &str) -> Option<String> {
    let (text, word) = (trimmed(text), last_word(text));
    let name =
        if is_among(&SIGNS, word) { trimmed(&text[..text.len() - word.len()]) } else { text };
    (!name.is_empty() && !is_among(&NOUNS, name)).then(|| name.chars().take(LONGEST_NAME).collect())
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ".,:;(-–—".contains(c))
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_gives_its_book_and_number() {
        for (event, round, expected) in [
            ("Gould's Problems #4A", "", Some((Some("Gould's Problems"), "4A"))),
            ("TTS Game 37B The 2 Lairds", "", Some((Some("TTS Game"), "37B"))),
            ("Lees' Guide, No. 12 (1893)", "", Some((Some("Lees' Guide"), "12"))),
            ("Chapter 2, problem 7", "", Some((Some("Chapter 2, problem"), "7"))),
            ("Problem No.1887", "", Some((None, "1887"))),
            ("Diagram 3.2", "", Some((None, "3.2"))),
            ("12. The trap", "", Some((None, "12"))),
            ("Задачи №5", "", Some((Some("Задачи"), "5"))),
            ("Boland 1940", "17", Some((Some("Boland 1940"), "17"))),
            ("Leeds 1887, 2nd prize", "?", None),
        ] {
            let mut tree = GameTree::default();
            tree.set_tag("Event", event).unwrap();
            tree.set_tag("Round", round).unwrap();
            let found = Numbered::of(&tree);
            let found = found.as_ref().map(|it| (it.book.as_deref(), it.number.as_str()));
            assert_eq!(found, expected, "{event}");
        }
    }
}
