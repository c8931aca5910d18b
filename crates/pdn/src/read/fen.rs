//! FENs as other programs write them, and as they stand in a line of text.

use checkers_rules::{FenError, Position};

use super::written_move::{WrittenMove, algebraic_square};

/// No position takes nearly so many bytes.
pub const LONGEST: usize = 2_000;

/// Reads what the rules crate does, and also counters at the end, a doubled turn and lettered
/// squares. `turned` puts a1 in Red's corner.
pub fn read(fen: &str, turned: bool) -> Result<Position, FenError> {
    if fen.len() > LONGEST {
        return fen.parse();
    }
    let mut fields: Vec<&str> = fen.split(':').map(str::trim).collect();
    while fields.len() > 3 && fields.last().is_some_and(|field| is_counter(field)) {
        fields.pop();
    }
    // The first is a default that some programs put before whatever they are given.
    if fields.len() == 4 && fields[..2].iter().all(|field| is_turn(field)) {
        fields.remove(0);
    }
    let numbered = fields.iter().skip(1).map(|field| with_numbers(field, turned));
    let fields: Vec<String> = [fields[0].to_owned()].into_iter().chain(numbered).collect();
    fields.join(":").parse()
}

pub fn is_lettered(fen: &str) -> bool {
    let mut lists = fen.split(':').filter(|field| !is_counter(field)).filter_map(|f| f.get(1..));
    lists.any(|list| list.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='h')))
}

fn is_turn(field: &str) -> bool {
    matches!(field, "B" | "W" | "b" | "w" | "?")
}

fn is_counter(field: &str) -> bool {
    let count = field.trim_end_matches('.').strip_prefix(['H', 'F', 'h', 'f']);
    count.is_some_and(|count| count.parse::<u32>().is_ok())
}

/// One side's list, with each lettered square as its number.
fn with_numbers(field: &str, turned: bool) -> String {
    let mut characters = field.chars();
    let mut list: String = characters.next().into_iter().collect();
    loop {
        let rest = characters.as_str();
        if let Some((number @ 1.., after)) = algebraic_square(rest) {
            list += &(if turned { 33 - number } else { number }).to_string();
            characters = after.chars();
            continue;
        }
        // "1 2" is two squares, and must not close up into 12.
        let divides = list.ends_with(|c: char| c.is_ascii_digit())
            && rest.trim_start().starts_with(char::is_alphanumeric);
        match characters.next() {
            Some(c) if c.is_whitespace() && divides => list.push(','),
            Some(c) => list.push(c),
            None => return list,
        }
    }
}

/// The FEN that a text starts with. It runs over a space or a line break only where it cannot end.
pub fn at_start(text: &str) -> Option<&str> {
    let (turn, rest) = text.split_at_checked(1)?;
    let list = rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix(['W', 'B', 'w', 'b']);
    let is_word = list?.chars().take(3).filter(char::is_ascii_alphabetic).count() == 3;
    if !is_turn(turn) || is_word {
        return None;
    }
    let is_inside = |c: char| c.is_ascii_alphanumeric() || ":,-?".contains(c);
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_inside);
        let (fen, next) = (&text[..text.len() - rest.len()], rest.trim_start());
        let word = &next[..next.len() - next.trim_start_matches(is_inside).len()];
        let is_whole = fen.matches(':').count() > 1;
        let is_move = is_whole && WrittenMove::read(next).is_some() && !fen.ends_with(['B', 'W']);
        let is_square = word.contains(|c: char| c.is_ascii_digit()) && !is_move;
        let is_on_line = !rest[..rest.len() - next.len()].contains('\n');
        let is_numbering = next.strip_prefix("1.").unwrap_or(next.strip_prefix("1 ").unwrap_or(""));
        let goes_on = word.starts_with([':', ','])
            || fen.ends_with(':')
            || is_square && fen.ends_with(',')
            || is_square
                && is_on_line
                && WrittenMove::read(is_numbering.trim_start_matches(['.', ' '])).is_none();
        if word.is_empty() || !goes_on {
            return fen.contains(|c: char| c.is_ascii_digit()).then_some(fen);
        }
        rest = next;
    }
}
