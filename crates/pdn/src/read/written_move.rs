//! A move as it is written, before the rules have seen it.

use arrayvec::ArrayVec;
use checkers_rules::Square;

use super::tag::blank;

/// A chain takes at most nine pieces here, and this leaves room for larger boards.
const MOST_SQUARES: usize = 16;

#[derive(Clone, Copy)]
pub struct WrittenMove {
    numbers: [u8; MOST_SQUARES],
    length: u8,
    pub is_algebraic: bool,
    /// Whether it has no dash or cross.
    pub is_loose: bool,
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
        let mut mv = WrittenMove {
            numbers: [first; MOST_SQUARES],
            length: 1,
            is_algebraic,
            is_loose: false,
        };
        while usize::from(mv.length) < MOST_SQUARES {
            let joined = after_separator(rest, mv.length == 1).or(is_algebraic.then_some(rest));
            let Some((number, after)) = joined.and_then(square) else { break };
            mv.numbers[usize::from(mv.length)] = number;
            mv.length += 1;
            rest = after;
        }
        (mv.length > 1).then_some((mv, rest))
    }

    /// A move as old books print it or a slip leaves it: `22.18`, `11 to 15`, `22 17`. Such figures
    /// have other meanings, so they count only if some piece could go from the one to the other.
    pub fn read_loose(text: &str) -> Option<(WrittenMove, &str)> {
        let (from, rest) = numbered_square(text)?;
        let joint =
            [".", "·", "/", " to ", "  ", " "].into_iter().find(|&it| rest.starts_with(it))?;
        let (to, rest) = numbered_square(&rest[joint.len()..])?;
        let mut numbers = [to; MOST_SQUARES];
        numbers[0] = from;
        let mv = WrittenMove { numbers, length: 2, is_algebraic: false, is_loose: true };
        let (rows, columns) = mv.reach()?;
        let is_possible = (rows, columns) == (1, 1) || rows % 2 == 0 && (rows + columns) % 4 == 0;
        let hop = || WrittenMove::read_loose(&text[text.find(joint)? + joint.len()..]);
        // A longer run of figures is no chain, and must not be followed to its end.
        let is_short =
            || rest.bytes().take(40).any(|byte| byte.is_ascii_whitespace()) || rest.len() < 40;
        let may_hop = rows == 2 && joint == "." && is_short() && rest.starts_with('.');
        if let Some((hop, rest)) =
            may_hop.then(hop).flatten().filter(|(hop, _)| hop.reach() == Some((2, 2)))
        {
            return Some((mv.joined(hop)?, rest));
        }
        // The first figures may be a move's number instead, as in `4.8-11` and `2 9 14`.
        let is_figures = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let plain = rest[..rest.floor_char_boundary(120)]
            .split(['\n', '\t', '|'])
            .next()
            .filter(|_| joint.trim().is_empty());
        let plain = plain.unwrap_or_default().split(' ').filter(|word| !word.is_empty());
        let is_number = after_separator(rest, true).is_some_and(is_figures)
            || rest.strip_prefix(['.', '/']).or(rest.strip_prefix(" to ")).is_some_and(is_figures)
            || joint == "  " && to > 9
            || plain.take_while(|word| is_square(word.trim_end_matches(','))).count() % 2 == 1;
        (is_possible && from != to && !is_number).then_some((mv, rest))
    }

    /// The numbers as written, which may be no squares of this board.
    pub fn numbers(&self) -> &[u8] {
        &self.numbers[..usize::from(self.length)]
    }

    /// Its squares. `turned` puts an algebraic a1 in Red's corner instead of White's.
    pub fn squares(&self, turned: bool) -> Option<ArrayVec<Square, MOST_SQUARES>> {
        let mut path = ArrayVec::new();
        for &number in self.numbers() {
            let square = Square::new(number)?;
            path.push(if turned && self.is_algebraic { Square::new(33 - number)? } else { square });
        }
        Some(path)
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
        matches!(self.numbers(), [9, 13 | 14] | [10, 14 | 15] | [11, 15 | 16] | [12, 16])
    }

    /// Lettered squares may be counted from either corner.
    pub fn may_open(self) -> bool {
        self.is_opening() || self.is_algebraic
    }

    /// Whether its first two squares are a step or a jump apart.
    pub fn is_step_or_jump(&self) -> bool {
        matches!(self.reach(), Some((1, 1) | (2, 2)))
    }

    /// How many rows and columns apart its first two squares are.
    fn reach(&self) -> Option<(u8, u8)> {
        let path = self.squares(false)?;
        Some((path[0].row().abs_diff(path[1].row()), path[0].column().abs_diff(path[1].column())))
    }
}

/// Whether a word is a square's number, with or without a king's K.
pub fn is_square(word: &str) -> bool {
    let number = word.trim_matches(['K', 'k']);
    number.len() <= 2 && number.parse().is_ok_and(|number: u8| (1..=32).contains(&number))
}

/// Columns are padded as in `1- 7`, and people type `11 - 15`. A spaced dash after a whole move
/// is punctuation.
fn after_separator(text: &str, is_first: bool) -> Option<&str> {
    match text.as_bytes() {
        [b'-' | b'x', b'0'..=b'9', ..] => return Some(&text[1..]),
        [b'-', b'-', b'0'..=b'9', ..] if is_first => return Some(&text[2..]),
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
