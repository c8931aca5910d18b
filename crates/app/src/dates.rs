//! The dates of games, as they are shown and typed.

use checkers_store::catalogue::{DateError, DateSpan, fold};
use checkers_words::{Language, Phrase, phrase};

/// PDN's `1946.06.??` as June 1946. A date in any other form is shown as it was written.
pub fn shown(tag: &str) -> Phrase {
    let parts: Vec<&str> = tag.split(['.', '-']).collect();
    let is_plain = tag.bytes().all(|byte| byte.is_ascii_digit() || b"?.-".contains(&byte));
    if !is_plain || !parts.iter().map(|part| part.len()).eq([4, 2, 2]) {
        return tag.into();
    }
    let number = |at: usize, most| parts[at].parse().ok().filter(|it| (1..=most).contains(it));
    match (number(0, 9999), number(1, 12)) {
        (Some(year), Some(month)) => Phrase::Date { year, month, day: number(2, 31) },
        (Some(year), None) => year.to_string().into(),
        (None, _) => Phrase::default(),
    }
}

/// Its short name, from 1.
pub fn month(month: u32) -> Phrase {
    phrase!("common-month", month, year = "")
}

/// A month may be named in any of the app's languages, in short or in full.
pub fn read_typed(text: &str) -> Result<DateSpan, DateError> {
    let in_language = |language: Language, word: &str| {
        (1..=12).find(|&number| {
            let name = fold(&language.say(&month(number)));
            let name = name.trim_matches([' ', '.']);
            !name.is_empty() && fold(word).starts_with(name)
        })
    };
    DateSpan::read_typed(text, |word| Language::all().find_map(|it| in_language(it, word)))
}

#[test]
fn a_date_tag_is_shown_in_words() {
    for (tag, words) in [
        ("2011.04.03", "3 Apr 2011"),
        ("1946.06.??", "Jun 1946"),
        ("1946.06.45", "Jun 1946"),
        ("1946.13.05", "1946"),
        ("1841-??-??", "1841"),
        ("????.??.??", ""),
        ("1-2 June 2002", "1-2 June 2002"),
    ] {
        assert_eq!(shown(tag), words);
    }
}

#[test]
fn a_date_is_read_back_as_any_language_shows_it() {
    for language in Language::all() {
        for tag in (1..=12).map(|month| format!("1946.{month:02}.21")) {
            let typed = language.say(&shown(&tag));
            assert_eq!(read_typed(&typed).map(DateSpan::tag), Ok(tag), "{typed}");
        }
    }
}
