//! Text as it is searched, and what a typed search asks for.

/// Stands on both sides of a number, so that 1 is not found in 10.
const EDGE: char = '\t';
/// More terms than this would not narrow a search, and SQLite limits a query's depth.
const MOST_TERMS: usize = 32;
/// A number this long is probably a year that is still being typed.
const DIGITS_OF_A_PREFIX: usize = 3;

/// Lower-case ASCII with single spaces, so that "o'muller" finds "O’Müller" and "soren" Søren.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        match c {
            // A row puts these between its parts.
            '·' => push(&mut folded, ' '),
            _ if c.is_ascii() => push(&mut folded, c),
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

pub fn terms(typed: &str) -> Vec<Term> {
    let folded = fold(typed);
    let words: Vec<&str> = folded.split(' ').filter(|word| !word.is_empty()).collect();
    let is_versus = |word: &str| matches!(word, "v" | "v." | "vs" | "vs." | "versus");
    let is_number = |word: &str| word.trim_matches(EDGE).parse::<u32>().is_ok();
    let mut terms = Vec::new();
    for at in 0..words.len() {
        // A phrase's words mean little apart: "level 1" is not any level on the 1st of May.
        let phrase = match words[at..] {
            [first, versus, second, ..] if is_versus(versus) => {
                let names = [first, second].map(open_ended);
                terms
                    .push(Term::Pairing { names, whole: open_ended(&words[at..at + 3].join(" ")) });
                continue;
            }
            [word, ..] if is_versus(word) && words.len() > 1 => continue,
            ["red" | "white", "to", "move", ..] | ["you", "played", "red" | "white", ..] => 3,
            ["red" | "white" | "you", "won", ..] | ["you", "lost", ..] => 2,
            ["level", number, ..] | [number, "move" | "moves", ..] if is_number(number) => 2,
            _ => 1,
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
