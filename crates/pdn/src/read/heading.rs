//! The lines above a game: titles, names, and signs of a file that is not PDN.

use checkers_rules::Side;

use super::lexer::{Kind, Lexer};
use super::prose::is_one_of;
use super::written_move::is_dash;
use crate::GameResult;
use crate::words::{side_named, words, words_at};

/// The program whose file this line is from, if that file is not PDN.
pub fn other_format(line: &str) -> Option<&'static str> {
    let line = line.trim().to_ascii_lowercase();
    if matches!(line.as_str(), "<description>" | "<setup>" | "<moves>") {
        return Some("a Raven Checkers file (.rcf)");
    }
    let is_analysis = line.starts_with("analysis:") && line.contains("depth");
    (is_analysis || line.contains("times (clock")).then_some("a CheckerBoard match log")
}

/// Whether the line starts like "Game 2" or "Problem No. 14", and is no sentence.
pub fn is_numbered_heading(line: &str) -> bool {
    let mut words = words(line).skip_while(|word| is_one_of("game problem position no", word));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    line.starts_with(char::is_alphabetic)
        && words.next().is_some_and(is_number)
        && words.next().is_none_or(|word| !word.starts_with(char::is_lowercase))
        && !line.split_whitespace().nth(1).is_some_and(|word| word.contains(['-', 'x']))
}

pub type Labels<'a> = Vec<(&'static str, &'a str)>;

/// What a line such as "Black: Ann, White: Bob" or "Ann (Red) v Bob (White)" says.
pub fn labels(line: &str) -> Labels<'_> {
    let mut found = labels_before(line);
    if found.is_empty() {
        found = labels_after(line);
    }
    found.retain(|&(name, value)| match name {
        "Black" | "White" => is_name(value),
        "Result" => GameResult::parse_any(value).is_some(),
        _ => !value.is_empty() && !holds_moves(value),
    });
    found
}

/// The two names of "Ann v Bob", which may have more around them: "Game 2: Ann v Bob, 1950".
pub fn opponents(line: &str) -> Option<[&str; 2]> {
    let (at, versus) = words_at(line).find(|&(at, word)| {
        let is_initial = word == "V" && line[at..].starts_with("V.");
        at > 0 && is_one_of("v vs versus", word) && !is_initial
    })?;
    let is_divider = |c: char| ":,;(".contains(c) || c.is_ascii_digit();
    let first = trim(line[..at].rsplit(is_divider).next()?);
    let second = trim(line[at + versus.len()..].split(is_divider).next()?);
    (is_name(first) && is_name(second) && !holds_moves(line)).then_some([first, second])
}

fn labels_before(line: &str) -> Labels<'_> {
    let marks = words_at(line).filter_map(|(at, word)| {
        let after = line[at + word.len()..].trim_start();
        let value = after.strip_prefix(|c| matches!(c, ':' | '=') || is_dash(c))?;
        Some((tag_named(word)?, at, line.len() - value.len()))
    });
    let marks: Vec<_> = marks.collect();
    if marks.first().is_some_and(|&(_, at, _)| at > 0 && marks.len() == 1) {
        return Vec::new();
    }
    let ends = marks.iter().skip(1).map(|&(_, at, _)| at).chain([line.len()]);
    marks.iter().zip(ends).map(|(&(name, _, from), end)| (name, trim(&line[from..end]))).collect()
}

fn labels_after(line: &str) -> Labels<'_> {
    let label = |part| {
        let (name, colour) = str::rsplit_once(part, '(')?;
        let name = name.rsplit(':').next()?;
        side_named(colour.trim()).map(|side| (player_tag(side), trim(name)))
    };
    line.split(')').filter_map(label).collect()
}

fn tag_named(word: &str) -> Option<&'static str> {
    let others = ["Event", "Site", "Date", "Round", "Result", "Variant"];
    let other = || others.into_iter().find(|name| name.eq_ignore_ascii_case(word));
    side_named(word).map(player_tag).or_else(other)
}

pub fn player_tag(side: Side) -> &'static str {
    if side == Side::Red { "Black" } else { "White" }
}

/// Drops the punctuation, and any "v", that divides a value from its neighbours.
fn trim(value: &str) -> &str {
    let is_edge = |c: char| c.is_whitespace() || is_dash(c) || ",;|/.".contains(c);
    let mut value = value.trim_matches(is_edge);
    for versus in ["v", "vs", "versus", "Vs", "VS"] {
        let first = value.strip_prefix(versus).filter(|rest| rest.starts_with(is_edge));
        let last = value.strip_suffix(versus).filter(|rest| rest.ends_with(' '));
        value = first.or(last).unwrap_or(value).trim_matches(is_edge);
    }
    value
}

/// A name has few words, and no two in lower case but the likes of "van der".
fn is_name(text: &str) -> bool {
    let is_plain = |word: &&str| {
        word.starts_with(char::is_lowercase) && !is_one_of("van von de der den la le di", word)
    };
    let count = text.split_whitespace().count();
    text.starts_with(char::is_alphabetic)
        && count <= 6
        && (count <= 2 || text.split_whitespace().filter(is_plain).count() < 2)
        && !Lexer::new(text, 0).any(|token| matches!(token.kind, Kind::Move(_)))
}

fn holds_moves(text: &str) -> bool {
    Lexer::new(text, 0).filter(|token| matches!(token.kind, Kind::Move(_))).count() > 1
}

/// Whether the next line is a title. One may hold a score, or what looks like a move, as in
/// "Games 1-10". A move that `may_be_played` makes it more than a title, unless tags follow.
pub fn is_title(mut lexer: Lexer, may_be_played: impl Fn(&[u8]) -> bool) -> bool {
    let first = lexer.next();
    let (mut has_words, mut follows_move, mut holds_move) = (false, false, false);
    let (mut next, mut rest) = (first, lexer);
    while let Some(token) = next {
        match token.kind {
            Kind::Number(_) => {}
            Kind::BrokenMove if !has_words && first.is_some_and(|t| t.text == "1.") => {
                return false;
            }
            Kind::Word | Kind::BrokenMove => (has_words, follows_move) = (true, false),
            Kind::Tag(_) | Kind::Setup(_) | Kind::UnclosedComment => return false,
            Kind::Comment(_) if token.text.contains('\n') => return false,
            Kind::Move(_) if follows_move || !has_words => return false,
            Kind::Move(mv) => {
                follows_move = true;
                holds_move |= may_be_played(mv.numbers()) || mv.is_algebraic;
            }
            // A rule of stars is decoration, and a lone one is an empty game.
            Kind::Result(_) if !has_words && lexer.peek().is_none_or(|t| t.text != "*") => {
                return false;
            }
            Kind::Result(_) => has_words = true,
            Kind::Percent if !has_words => return false,
            _ => {}
        }
        next = rest.next();
        if let Some(below) = next.filter(|token| token.line_breaks > 0) {
            holds_move &= !matches!(below.kind, Kind::Tag(_));
            break;
        }
    }
    !holds_move && (has_words || first.is_some_and(|token| matches!(token.kind, Kind::Number(_))))
}
