//! A move as it is written, before the rules have seen it.

use std::ops::Deref;

use checkers_rules::Square;

use super::tag::blank;

/// A chain takes at most nine pieces here, and this leaves room for larger boards.
const MOST_SQUARES: usize = 16;

#[derive(Clone, Copy)]
pub struct WrittenMove {
    numbers: [u8; MOST_SQUARES],
    length: u8,
    pub is_algebraic: bool,
}

/// The hyphen, and what word processors put in its place.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub fn is_separator(c: char) -> bool {
    is_dash(c) || matches!(c, 'x' | 'X' | '×')
}

impl WrittenMove {
    /// The move that `text` starts with, and the text after it.
    pub fn read(text: &str) -> Option<(WrittenMove, &str)> {
        let is_algebraic = !text.starts_with(|c: char| c.is_ascii_digit());
        let square = if is_algebraic { algebraic_square } else { numbered_square };
        let (first, mut rest) = square(text)?;
        let mut mv = WrittenMove { numbers: [first; MOST_SQUARES], length: 1, is_algebraic };
        while usize::from(mv.length) < MOST_SQUARES {
            let joined = after_separator(rest, mv.length == 1).or(is_algebraic.then_some(rest));
            let Some((number, after)) = joined.and_then(square) else { break };
            mv.numbers[usize::from(mv.length)] = number;
            mv.length += 1;
            rest = after;
        }
        (mv.length > 1).then_some((mv, rest))
    }

    /// The numbers as written, which may be no squares of this board.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..usize::from(self.length)]
    }

    /// Its squares. `turned` puts an algebraic a1 in Red's corner instead of White's.
    pub fn squares(&self, turned: bool) -> Option<Path> {
        let square = |number: u8| {
            let square = Square::new(number)?;
            if turned && self.is_algebraic { Square::new(33 - number) } else { Some(square) }
        };
        let length = usize::from(self.length);
        let mut squares = [square(self.numbers[0])?; MOST_SQUARES];
        for (place, &number) in squares.iter_mut().zip(self.numbers()).skip(1) {
            *place = square(number)?;
        }
        Some(Path { squares, length })
    }

    /// This move and the next as one, if the next starts where this one ends.
    pub fn joined(mut self, next: WrittenMove) -> Option<WrittenMove> {
        let (from, landings) = next.numbers().split_first()?;
        let length = usize::from(self.length);
        (self.numbers().last() == Some(from)).then_some(())?;
        self.numbers.get_mut(length..length + landings.len())?.copy_from_slice(landings);
        self.length += next.length - 1;
        Some(self)
    }

    /// Whether a game can start with it.
    pub fn is_opening(&self) -> bool {
        is_opening(self.numbers())
    }

    /// Whether its first two squares are a step or a jump apart.
    pub fn is_step_or_jump(&self) -> bool {
        self.squares(false).is_some_and(|path| {
            let rows = path[0].row().abs_diff(path[1].row());
            (1..=2).contains(&rows) && rows == path[0].column().abs_diff(path[1].column())
        })
    }
}

pub fn is_opening(numbers: &[u8]) -> bool {
    matches!(numbers, [9, 13 | 14] | [10, 14 | 15] | [11, 15 | 16] | [12, 16])
}

/// A move's squares, held without an allocation.
pub struct Path {
    squares: [Square; MOST_SQUARES],
    length: usize,
}

impl Deref for Path {
    type Target = [Square];

    fn deref(&self) -> &[Square] {
        &self.squares[..self.length]
    }
}

/// Columns are padded as in `1- 7`, and people type `11 - 15`. A spaced dash after a whole move
/// is punctuation.
fn after_separator(text: &str, is_first: bool) -> Option<&str> {
    match text.as_bytes() {
        [b'-' | b'x', b'0'..=b'9', ..] => return Some(&text[1..]),
        [b' ', b'0'..=b'9', ..] => return None,
        _ => {}
    }
    let spaced = || blank(text).strip_prefix(|c| is_separator(c) && (is_first || !is_dash(c)));
    let after = text.strip_prefix(is_separator).or_else(spaced);
    after.map(str::trim_start).or_else(|| text.strip_prefix(':'))
}

fn numbered_square(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = split_digits(text);
    match *digits.as_bytes() {
        [units] => Some((units - b'0', rest)),
        [tens, units] => Some(((tens - b'0') * 10 + (units - b'0'), rest)),
        _ => None,
    }
}

/// A light square is given the number 0, which no square has.
pub fn algebraic_square(text: &str) -> Option<(u8, &str)> {
    let [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8', ..] = *text.as_bytes() else {
        return None;
    };
    let (column, row) = (file.to_ascii_lowercase() - b'a', b'8' - rank);
    Some((if (column + row) % 2 == 1 { row * 4 + column / 2 + 1 } else { 0 }, &text[2..]))
}

pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
