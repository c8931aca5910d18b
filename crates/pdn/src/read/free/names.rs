//! The players and other details that a line above a game gives.

use checkers_rules::Side;

use crate::GameResult;
use crate::read::lexer::Lexer;
use crate::read::written_move::is_dash;
use crate::tags::player_tag;
use crate::words::{Pattern, is_one_of, pattern, side_named, words, words_at};

static VERSUS: Pattern = pattern!(r"[ )](?:v|V |(?i:vs|versus))\b");

pub type Labels<'a> = Vec<(&'static str, &'a str)>;

/// What a line such as "Black: Ann, White: Bob", "Bob (W) v Ann (B)" or "Ann v Bob" says. Players
/// with no colours are labelled First and Second.
pub fn labels(line: &str) -> Labels<'_> {
    let ways = [labelled, opponents, with_colours];
    let tried = ways.iter().filter(|_| moves_in(line) < 2);
    let mut found = tried.map(|way| way(line)).find(|it| !it.is_empty()).unwrap_or_default();
    found.retain(|&(name, value)| match name {
        "Black" | "White" => is_name(value),
        "Result" => GameResult::parse_any(value).is_some(),
        _ => !value.is_empty(),
    });
    found
}

/// "Black: Ann, Date: 1950".
fn labelled(line: &str) -> Labels<'_> {
    let marks = words_at(line).filter_map(|(at, word)| {
        let after = line[at + word.len()..].trim_start();
        let value = after.strip_prefix(|c| matches!(c, ':' | '=') || is_dash(c))?;
        let others = ["Event", "Site", "Date", "Round", "Result", "Variant"];
        let other = || others.into_iter().find(|name| name.eq_ignore_ascii_case(word));
        let side = if after.starts_with(':') { side_shortened(word) } else { side_named(word) };
        Some((side.map(player_tag).or_else(other)?, at, line.len() - value.len()))
    });
    let marks: Vec<_> = marks.collect();
    if marks.first().is_some_and(|&(_, at, _)| at > 0 && marks.len() == 1) {
        return Vec::new();
    }
    let ends = marks.iter().skip(1).map(|&(_, at, _)| at).chain([line.len()]);
    marks.iter().zip(ends).map(|(&(name, _, from), end)| (name, trim(&line[from..end]))).collect()
}

/// "Ann v Bob", which may have more around it: "Game 2: Ann (Leeds) v Bob, White, 1950".
fn opponents(line: &str) -> Labels<'_> {
    let Some(versus) = VERSUS.find(line) else { return Vec::new() };
    let (left, right) = (parts(&line[..=versus.start()]), parts(&line[versus.end()..]));
    let is_player = |&&(part, side): &&(&str, Option<Side>)| side.is_none() && !part.is_empty();
    let colour = |parts: &[(&str, Option<Side>)]| parts.iter().find_map(|&(_, side)| side);
    let tags = match colour(&left).or(colour(&right).map(Side::opponent)) {
        Some(side) => [player_tag(side), player_tag(side.opponent())],
        None => ["First", "Second"],
    };
    match (left.iter().rfind(is_player), right.iter().find(is_player)) {
        (Some(&(a, _)), Some(&(b, _))) if is_name(a) && is_name(b) => {
            vec![(tags[0], a), (tags[1], b)]
        }
        _ => Vec::new(),
    }
}

/// "Ann (Red)", or "Bob (W) - Ann (B)".
fn with_colours(line: &str) -> Labels<'_> {
    let parts = parts(line);
    let pairs = parts.windows(2).filter(|_| line.contains(['(', '[']));
    pairs.filter_map(|pair| Some((player_tag(pair[1].1?), pair[0].0))).collect()
}

/// The parts of a text between its punctuation, each with the side that it names. One in brackets
/// is blank, since it is nobody's name.
fn parts(text: &str) -> Vec<(&str, Option<Side>)> {
    let is_divider = |c: char| ":,;([)]".contains(c) || c.is_ascii_digit();
    let part = |piece| match str::strip_suffix(piece, [')', ']']) {
        // The B of "(B. Wren)" is no colour.
        Some(inside) if inside.contains(". ") => ("", None),
        Some(inside) => ("", words(inside).find_map(side_shortened)),
        None => (
            trim(piece.trim_end_matches(is_divider)),
            side_shortened(piece.trim_matches([' ', ','])),
        ),
    };
    text.split_inclusive(is_divider).map(part).collect()
}

pub fn side_shortened(word: &str) -> Option<Side> {
    let white = is_one_of("w wh wht", word).then_some(Side::White);
    side_named(word).or(is_one_of("b r bl blk", word).then_some(Side::Red)).or(white)
}

/// Drops the punctuation, and any "v", that divides a value from its neighbours.
pub fn trim(value: &str) -> &str {
    let is_edge = |c: char| c.is_whitespace() || is_dash(c) || ",;:|/.".contains(c);
    let mut value = value.trim_matches(is_edge);
    for versus in ["v", "vs", "versus", "Vs", "VS", "and", "Played between", "Between"] {
        let first = value.strip_prefix(versus).filter(|rest| rest.starts_with(is_edge));
        let last = value.strip_suffix(versus).filter(|rest| rest.ends_with(' '));
        value = first.or(last).unwrap_or(value).trim_matches(is_edge);
    }
    value
}

/// A name has few words, and no two in lower case but the likes of "van der".
pub fn is_name(text: &str) -> bool {
    let is_plain = |word: &&str| {
        word.starts_with(char::is_lowercase) && !is_one_of("van von de der den la le di", word)
    };
    let count = text.split_whitespace().count();
    text.starts_with(char::is_alphabetic)
        && count <= 6
        && (count <= 2 || text.split_whitespace().filter(is_plain).count() < 2)
        && moves_in(text) == 0
}

fn moves_in(text: &str) -> usize {
    Lexer::new(text, 0).filter(|token| token.written().is_some()).take(2).count()
}
