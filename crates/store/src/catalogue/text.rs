//! Text as it is searched, and what a typed search asks for.

use std::ops::RangeInclusive;

use super::line::fnv;

/// Stands on both sides of a number, so that 1 is not found in 10.
const EDGE: char = '\t';
/// More terms than this would not narrow a search, and SQLite limits a query's depth.
const MOST_TERMS: usize = 32;
/// A number this long is probably a year that is still being typed.
const DIGITS_OF_A_PREFIX: usize = 3;
/// Of private use, so no typed word is found inside a mark.
const MARK_LETTERS: RangeInclusive<char> = '\u{E000}'..='\u{EFFF}';

/// Stands in a catalogue for one of the app's labels, whatever language that is read in.
pub fn mark(key: &str) -> String {
    let (hash, first) = (fnv(key.bytes()), u32::from(*MARK_LETTERS.start()));
    (0..4).filter_map(|at| char::from_u32(first + ((hash >> (12 * at)) & 0xFFF) as u32)).collect()
}

/// A mark, and how the player reads it.
#[derive(Clone, Debug)]
pub struct Label {
    mark: String,
    folded: String,
}

impl Label {
    pub fn new(mark: String, text: &str) -> Label {
        Label { mark, folded: fold(text) }
    }
}

/// The app's own words, in the language of whoever searches.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    labels: Vec<Label>,
    versus: String,
}

impl Vocabulary {
    /// `versus` is the word between two players.
    pub fn new(labels: Vec<Label>, versus: &str) -> Vocabulary {
        Vocabulary { labels, versus: fold(versus) }
    }

    /// The text itself, and the mark of each label that holds it.
    pub(super) fn meanings(&self, text: &str) -> Vec<String> {
        let labels = self.labels.iter().filter(|label| label.folded.contains(text));
        [text.to_owned()].into_iter().chain(labels.map(|label| label.mark.clone())).collect()
    }

    /// How many of these words are one label: the most that are, or else 1.
    fn phrase_length(&self, words: &[&str]) -> usize {
        let length = |label: &Label| {
            let parts: Vec<&str> = label.folded.split(' ').collect();
            words.starts_with(&parts).then_some(parts.len())
        };
        self.labels.iter().filter_map(length).max().unwrap_or(1)
    }
}

/// Lower-case ASCII with single spaces, so that "o'muller" finds "O’Müller" and "soren" Søren.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            // A row puts these between its parts.
            '·' => push(&mut folded, ' '),
            _ if c.is_ascii() || MARK_LETTERS.contains(&c) => push(&mut folded, c),
            _ => match deunicode::deunicode_char(c.to_lowercase().next().unwrap_or(c)) {
                Some(letters) => letters.chars().for_each(|c| push(&mut folded, c)),
                None => push(&mut folded, c),
            },
        }
    }
    push(&mut folded, ' ');
    folded.truncate(folded.trim_end_matches(' ').len());
    folded
}

fn push(folded: &mut String, c: char) {
    let last = folded.as_bytes().last().copied();
    if last.is_some_and(|last| last.is_ascii_digit()) != c.is_ascii_digit() {
        folded.push(EDGE);
    }
    if !c.is_whitespace() {
        folded.push(c.to_ascii_lowercase());
    } else if last.is_some_and(|last| last != b' ') {
        folded.push(' ');
    }
}

/// One to a line, so that no phrase is found across two.
pub fn fold_all<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts.into_iter().map(fold).collect::<Vec<_>>().join("\n")
}

/// One thing that a game must have, folded.
#[derive(Debug, PartialEq, Eq)]
pub enum Term {
    Text(String),
    /// Two players, either way round, or else the `whole` as it was typed.
    Pairing {
        names: [String; 2],
        whole: String,
    },
}

pub fn terms(typed: &str, vocabulary: &Vocabulary) -> Vec<Term> {
    let folded = fold(typed);
    let words: Vec<&str> = folded.split(' ').filter(|word| !word.is_empty()).collect();
    let is_versus = |word: &str| {
        word == vocabulary.versus || matches!(word, "v" | "v." | "vs" | "vs." | "versus")
    };
    let mut terms = Vec::new();
    for at in 0..words.len().min(2 * MOST_TERMS) {
        // A phrase's words mean little apart: "level 1" is not any level on the 1st of May.
        let phrase = match words[at..] {
            [first, versus, second, ..] if is_versus(versus) => {
                let names = [first, second].map(open_ended);
                terms
                    .push(Term::Pairing { names, whole: open_ended(&words[at..at + 3].join(" ")) });
                continue;
            }
            [word, ..] if is_versus(word) && words.len() > 1 => continue,
            _ => vocabulary.phrase_length(&words[at..]),
        };
        terms.push(Term::Text(open_ended(&words[at..at + phrase].join(" "))));
    }
    terms.truncate(MOST_TERMS);
    terms
}

/// Lets a long number at the end go on, so that "194" finds 1946.
fn open_ended(text: &str) -> String {
    let digits = |text: &&str| text.bytes().rev().take_while(u8::is_ascii_digit).count();
    text.strip_suffix(EDGE).filter(|it| digits(it) >= DIGITS_OF_A_PREFIX).unwrap_or(text).to_owned()
}
