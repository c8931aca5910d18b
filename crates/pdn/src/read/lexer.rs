//! From text to tokens. Anything unknown is a word, so this step never fails.

use super::tag::{Tag, blank, first_tag_line};
use super::written_move::{WrittenMove, is_dash, is_separator, split_digits};
use crate::{Annotation, GameResult};

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Tag(Tag<'a>),
    Number(Number),
    Move(WrittenMove),
    /// The FEN of a `/FEN "…"/`.
    Setup(&'a str),
    Annotation(Annotation),
    Comment(&'a str),
    UnclosedComment,
    /// A `%`, which starts a line comment unless it stands in prose.
    Percent,
    Open,
    Close,
    Result(GameResult),
    Word,
    /// A word that starts like a move, such as `11-` or `11-150`.
    BrokenMove,
}

/// A move number, or some other.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub has_dot: bool,
    /// In half-moves: 6 for `3.` and 7 for `3...`.
    pub ply: u32,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub offset: usize,
    pub text: &'a str,
    /// The spaces and punctuation between it and the token before.
    pub gap: &'a str,
    /// How many line breaks those hold.
    pub line_breaks: usize,
}

impl<'a> Token<'a> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn written(&self) -> Option<WrittenMove> {
        if let Kind::Move(written) = self.kind { Some(written) } else { None }
    }

    pub fn is_tag(&self) -> bool {
        matches!(self.kind, Kind::Tag(_))
    }

    pub fn starts_moves(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Number(_))
    }

    pub fn follows_stop(&self) -> bool {
        self.gap.starts_with('.') && !self.gap.starts_with("..")
    }

    /// Whether the gap before it is as wide as one between columns.
    pub fn starts_cell(&self) -> bool {
        self.line_breaks == 0 && (self.gap.ends_with("  ") || self.gap.contains(['\t', '|', '│']))
    }

    /// The mark in a word such as the `a` of `22-18a`, or the `1` of `22-18[1]`.
    pub fn note_mark(&self) -> Option<&'a str> {
        let word = self.text.trim_end_matches([',', '.', ';', '*', '!', '?']);
        let bracketed = word.strip_prefix('[').and_then(|word| word.strip_suffix(']'));
        let letter = bracketed.or(self.gap.is_empty().then_some(word.trim_start_matches(is_dash)));
        letter.filter(|it| it.chars().count() == 1 && it.starts_with(char::is_alphanumeric))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Lexer<'a> {
    pub text: &'a str,
    pub rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, offset: usize) -> Lexer<'a> {
        Lexer { text, rest: &text[offset..] }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// A lexer of the same text, at another offset.
    pub fn at(&self, offset: usize) -> Lexer<'a> {
        Lexer::new(self.text, offset)
    }

    /// A lexer that will give this token again.
    pub fn before(&self, token: &Token) -> Lexer<'a> {
        self.at(token.offset - token.gap.len())
    }

    /// As much of the text to come as a heading or a set-up could fill.
    pub fn nearby(&self) -> &'a str {
        &self.rest[..self.rest.floor_char_boundary(500)]
    }

    /// What is nearby on this line.
    pub fn line(&self) -> &'a str {
        self.nearby().split('\n').next().unwrap_or_default()
    }

    /// The text from an earlier offset up to here.
    pub fn since(&self, offset: usize) -> &'a str {
        &self.text[offset..self.offset()]
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// The move that a number such as `2.` or `2)` stands before.
    pub fn move_after_number(self) -> Option<Token<'a>> {
        self.take(2).find(|next| next.text != ")").filter(|next| next.written().is_some())
    }

    pub fn tokens_of_line(self) -> impl Iterator<Item = Token<'a>> {
        self.take_while(|token| token.line_breaks == 0)
    }

    /// A lexer at the end of this line.
    pub fn past_line(&self) -> Lexer<'a> {
        self.at(self.offset() + self.rest.find('\n').unwrap_or(self.rest.len()))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        // Most gaps are one space.
        let start = match self.rest.as_bytes() {
            [b' ', b'0'..=b'9', ..] => &self.rest[1..],
            _ => self.rest.trim_start_matches(is_filler),
        };
        let gap = &self.rest[..self.rest.len() - start.len()];
        self.rest = start;
        let offset = self.offset();
        let (kind, rest) = token(start)?;
        self.rest = rest;
        let line_breaks =
            if gap == " " { 0 } else { gap.bytes().filter(|&byte| byte == b'\n').count() };
        Some(Token { kind, offset, text: self.since(offset), gap, line_breaks })
    }
}

/// Spaces, a book's punctuation, a table's bars, a DOS end-of-file mark, and invisible marks.
fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(c, ',' | ';' | '.' | '…' | '|' | '│')
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

fn token(text: &str) -> Option<(Kind<'_>, &str)> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let known = match first {
        '0'..='9' if split_digits(text).1.starts_with('.') => number(text),
        '3'..='9' => written_move(text).or_else(|| number(text)),
        '0'..='2' | '½' => result(text).or_else(|| written_move(text)).or_else(|| number(text)),
        '[' => Tag::read(text).map(|(tag, rest)| (Kind::Tag(tag), rest)),
        '{' => Some(comment(rest)),
        '(' => bracketed_glyph(rest).or(Some((Kind::Open, rest))),
        ')' => Some((Kind::Close, rest)),
        '*' => Some((Kind::Result(GameResult::Unknown), rest)),
        '%' => Some((Kind::Percent, rest)),
        '!' | '?' => glyph(text),
        '$' => numeric_annotation(rest),
        '/' => setup(rest),
        _ => written_move(text),
    };
    Some(known.unwrap_or_else(|| word(text, rest)))
}

fn word<'a>(text: &'a str, after_first: &'a str) -> (Kind<'a>, &'a str) {
    let (digits, after_digits) = split_digits(text);
    let is_broken = (1..=2).contains(&digits.len())
        && after_digits
            .strip_prefix(is_separator)
            .is_some_and(|s| !s.starts_with(char::is_alphabetic));
    let is_inside = |c: char| !c.is_whitespace() && !c.is_control() && !"(){[|│".contains(c);
    // A move may be stuck to a word, as in `Solution:11-15` and `22-18a,15-22`, though not to a
    // number or a web address.
    let mut is_plain = digits.is_empty();
    let mut last = text.chars().next().unwrap_or_default();
    let mut rest = after_first;
    while let Some(c) = rest.chars().next().filter(|&c| is_inside(c)) {
        let may_start = match c {
            '0'..='9' => is_plain || matches!(last, ',' | ';'),
            _ => is_plain && !last.is_alphanumeric(),
        };
        if may_start && written_move(rest).is_some() {
            break;
        }
        is_plain &= !c.is_ascii_digit() && c != '/';
        (last, rest) = (c, &rest[c.len_utf8()..]);
    }
    (if is_broken { Kind::BrokenMove } else { Kind::Word }, rest)
}

fn result(text: &str) -> Option<(Kind<'_>, &str)> {
    fn score(text: &str) -> Option<&str> {
        ["1/2", "½", "0", "1", "2"].iter().find_map(|score| text.strip_prefix(score))
    }
    if matches!(text.as_bytes(), [_, b'0'..=b'9', ..]) {
        return None;
    }
    let rest = score(blank(blank(score(text)?).strip_prefix(is_dash)?))?;
    let result = GameResult::parse(&text[..text.len() - rest.len()])?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((Kind::Result(result), rest))
}

fn written_move(text: &str) -> Option<(Kind<'_>, &str)> {
    let (mv, rest) = WrittenMove::read(text)?;
    // What goes on as `-2002` is a date or a slip, and its start is no move.
    let more = rest.strip_prefix(is_separator).map(split_digits);
    more.is_none_or(|(digits, _)| digits.is_empty()).then_some((Kind::Move(mv), rest))
}

fn number(text: &str) -> Option<(Kind<'_>, &str)> {
    if let Some((mv, rest)) = WrittenMove::read_loose(text) {
        return Some((Kind::Move(mv), rest));
    }
    let (digits, rest) = split_digits(text);
    let dotted = rest.strip_prefix(['.', '…']);
    let is_whole =
        dotted.is_some() || rest.starts_with(|c: char| c.is_whitespace() || ")|".contains(c));
    if !is_whole || digits.is_empty() {
        return None;
    }
    let is_second =
        rest.starts_with('…') || dotted.is_some_and(|s| blank(s).starts_with(['.', '…']));
    let value = digits.parse().unwrap_or(u32::MAX).min(1 << 24);
    let number = Number { value, has_dot: dotted.is_some(), ply: value * 2 + u32::from(is_second) };
    Some((Kind::Number(number), dotted.unwrap_or(rest)))
}

fn glyph(text: &str) -> Option<(Kind<'_>, &str)> {
    let rest = text.trim_start_matches(['!', '?']);
    let marks = &text[..(text.len() - rest.len()).min(2)];
    Some((Kind::Annotation(Annotation::from_glyph(marks)?), rest))
}

fn bracketed_glyph(text: &str) -> Option<(Kind<'_>, &str)> {
    let (kind, rest) = glyph(text)?;
    Some((kind, rest.strip_prefix(')')?))
}

fn numeric_annotation(text: &str) -> Option<(Kind<'_>, &str)> {
    let (digits, rest) = split_digits(text);
    Some((Kind::Annotation(Annotation::new(digits.parse().ok()?)), rest))
}

fn setup(text: &str) -> Option<(Kind<'_>, &str)> {
    let fen = blank(text).strip_prefix("FEN")?;
    let (fen, rest) = fen.split_at(fen.find(['/', '\n'])?);
    Some((Kind::Setup(fen), rest.strip_prefix('/')?))
}

/// A comment that was never closed must not swallow the games after it. It shows by a tag line
/// followed by another comment or by the end of the text, and it ends at that line.
fn comment(text: &str) -> (Kind<'_>, &str) {
    let mut from = 0;
    loop {
        let brace = text[from..].find(['{', '}']).map_or(text.len(), |at| from + at);
        if let Some(rest) = text[brace..].strip_prefix('}') {
            return (Kind::Comment(&text[..brace]), rest);
        }
        match first_tag_line(&text[from..brace]) {
            Some(line) => return (Kind::UnclosedComment, &text[from + line - 1..]),
            None if brace == text.len() => return (Kind::UnclosedComment, ""),
            None => from = brace + 1,
        }
    }
}
