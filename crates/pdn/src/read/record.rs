//! A game as it is written, before the rules have seen it.

use std::ops::Range;

use checkers_rules::excerpt;

use super::lexer::{Lexer, Number, Token};
use super::tag::Tag;
use super::written_move::WrittenMove;
use crate::error::Limit;
use crate::{Annotation, Cause, GameResult, Warning, limits};

/// Most games fit in this many.
const USUAL_ITEMS: usize = 128;

/// A cause, and the offset in the text where it shows.
pub type Flaw = (usize, Cause);
pub type Span = Range<usize>;

/// It has no prose: that is whatever in its span turns out to have no other use.
#[derive(Clone, Default)]
pub struct Record<'a> {
    pub text: &'a str,
    pub span: Span,
    pub tags: Vec<(Span, Tag<'a>)>,
    /// What lines such as "Black: Ann" say, by the name of the tag that would hold it.
    pub labels: Vec<(&'static str, &'a str)>,
    /// A set-up that is written outside any tag, as a FEN.
    pub set_up: Option<(usize, String)>,
    pub items: Vec<Item<'a>>,
    /// A number that waits for its move.
    pub number: Option<(Token<'a>, Number)>,
    pub notes: Vec<Note<'a>>,
    pub terminator: Option<GameResult>,
    /// Where the terminator, the set-up and any number without a move are written.
    pub used: Vec<Span>,
    /// The first thing found wrong. The rest of the game is still passed over.
    pub flaw: Option<Flaw>,
    pub warnings: Vec<Warning>,
    /// Whether its moves are not strict PDN, and whether words or a layout had to be interpreted.
    pub is_free: bool,
    pub is_guessed: bool,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub offset: usize,
    pub text: &'a str,
    pub content: Content,
    /// Its extent, with any move number or brackets.
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Copy)]
pub enum Content {
    Move(Placed),
    /// What stands where a move should, and is none.
    Spoilt,
    /// Figures among the moves, which are a spoilt move if the game fails right after them.
    Stray,
    Setup,
    Annotation(Annotation),
    Comment,
    /// The next `length` items are inside it.
    Variation {
        length: usize,
        is_numbered: bool,
    },
}

/// A note under the game, which belongs to the move that has its mark.
#[derive(Clone)]
pub struct Note<'a> {
    pub mark: Span,
    pub label: Span,
    /// Its moves, if it has the shape of a variation.
    pub items: Vec<Item<'a>>,
}

/// A move, and what the text around it says about it.
#[derive(Clone, Copy)]
pub struct Placed {
    pub written: WrittenMove,
    /// The number before it, in half-moves: 6 for `3.` and 7 for `3...`.
    pub ply: Option<u32>,
    pub starts_line: bool,
    /// Whether a gap as between two columns comes before it.
    pub starts_cell: bool,
    pub lean: Lean,
    /// On the first of some moves in a row beside prose, how many there are. Otherwise 0.
    pub run: usize,
}

/// Whether moves beside prose seem to have been played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lean {
    Played,
    Unknown,
    /// The sentence reads like "if 9-14" or "9-14 would be better".
    Supposed,
}

impl Item<'_> {
    pub fn flaw(&self, cause: fn(String) -> Cause) -> Flaw {
        (self.offset, cause(excerpt(self.text)))
    }

    pub fn is_play(&self) -> bool {
        matches!(self.content, Content::Move(_) | Content::Setup | Content::Spoilt)
    }

    /// Whether it is a move that nothing puts in doubt.
    pub fn is_firm(&self) -> bool {
        self.placed().is_some_and(|placed| placed.lean == Lean::Played)
    }

    pub fn placed(&self) -> Option<&Placed> {
        match &self.content {
            Content::Move(placed) => Some(placed),
            _ => None,
        }
    }
}

/// The items of one line, each with the items inside it if it is a variation.
pub fn line<'i, 'a>(
    mut items: &'i [Item<'a>],
) -> impl Iterator<Item = (&'i Item<'a>, &'i [Item<'a>])> + Clone {
    std::iter::from_fn(move || {
        let (item, rest) = items.split_first()?;
        let length = if let Content::Variation { length, .. } = item.content { length } else { 0 };
        let inside;
        (inside, items) = rest.split_at(length);
        Some((item, inside))
    })
}

/// The half-move of the move at an offset, as the text counts from `due`.
pub fn ply_of(items: &[Item], offset: usize, mut due: u32) -> Option<u32> {
    for (item, inside) in line(items) {
        let ply = item.placed().and_then(|placed| placed.ply).unwrap_or(due);
        if item.offset == offset {
            return Some(ply);
        } else if inside.iter().any(|item| item.offset == offset) {
            return ply_of(inside, offset, due.saturating_sub(1).max(2));
        } else if item.is_firm() {
            due = ply + 1;
        }
    }
    None
}

impl<'a> Record<'a> {
    pub fn new(at: Lexer<'a>) -> Record<'a> {
        let (span, items) = (at.offset()..at.offset(), Vec::with_capacity(USUAL_ITEMS));
        Record { text: at.text, span, items, ..Record::default() }
    }

    pub fn push_move(&mut self, token: &Token<'a>, written: WrittenMove) {
        let first = self.number.as_ref().map_or(token, |(number, _)| number);
        let (starts_line, starts_cell) = (first.line_breaks > 0, first.starts_cell());
        let ply = self.number.as_ref().map(|(_, number)| number.ply);
        let placed = Placed { written, ply, starts_line, starts_cell, lean: Lean::Played, run: 0 };
        self.push(token, token.text, Content::Move(placed));
    }

    pub fn push(&mut self, token: &Token, text: &'a str, content: Content) {
        let (offset, end) = (token.offset, token.end());
        let start = self.number.take().map_or(offset, |(number, _)| number.offset);
        if self.items.len() < limits::GAME_ITEMS {
            self.items.push(Item { offset, text, content, start, end });
        } else {
            self.flag(offset, Cause::over(Limit::GameItems));
        }
    }

    pub fn add_tag(&mut self, span: Span, tag: Tag<'a>) {
        // The writer may add these, and what it writes must be read back.
        let tags = &self.tags;
        let is_there = |&name: &&str| tag.name == name || tags.iter().any(|(_, t)| t.name == name);
        let added = || ["Result", "GameType", "FEN"].into_iter().filter(is_there).count();
        if tag.raw_value.is_none() {
            self.flag(span.start, Cause::Unclosed('['));
        } else if span.len() > 3 * limits::TEXT_BYTES {
            self.flag(span.start, Cause::LONG_TEXT);
        } else if tags.len() < limits::TAGS || tags.len() < limits::TAGS + added() {
            self.tags.push((span, tag));
        } else {
            self.flag(span.start, Cause::over(Limit::Tags));
        }
    }

    /// Whether a tag is the next game's, though this one has no move.
    pub fn is_ended_by(&self, tag: Tag, token: &Token) -> bool {
        token.line_breaks > 1 && self.tags.iter().any(|(_, old)| old.name == tag.name)
            || matches!(self.flaw, Some((_, Cause::Unclosed('{' | '('))))
    }

    pub fn flag(&mut self, offset: usize, cause: Cause) {
        self.flaw.get_or_insert((offset, cause));
    }

    /// The moves outside any bracket, without those that may be only mentioned.
    pub fn main_moves(&self) -> impl Iterator<Item = (&Item<'a>, WrittenMove)> {
        let firm = line(&self.items).filter(|(item, _)| item.is_firm());
        firm.filter_map(|(item, _)| Some((item, item.placed()?.written)))
    }

    pub fn tag(&self, name: &str) -> Option<(usize, String)> {
        let named = self.tags.iter().filter(|(_, tag)| tag.name.eq_ignore_ascii_case(name));
        named.map(|(at, tag)| (at.start, tag.value())).find(|(_, value)| !value.trim().is_empty())
    }

    /// The set-up that the game starts from.
    pub fn fen(&self) -> Option<(usize, String)> {
        self.tag("FEN").or_else(|| self.set_up.clone())
    }

    /// Whether it has the writer's shape. Libraries are stored so, and their tags must come back
    /// as they are, whatever they say.
    pub fn is_as_we_write(&self) -> bool {
        let last = self.tags.iter().map(|(_, tag)| tag).rfind(|tag| tag.name != "FEN");
        self.terminator == Some(GameResult::Unknown)
            && last.is_some_and(|tag| (tag.name, tag.raw_value) == ("GameType", Some("21")))
    }

    /// Drops all from an offset on, with any variation that holds it. Returns where it cut.
    pub fn cut(&mut self, offset: usize) -> usize {
        let holds = |(item, inside): (&Item, &[Item])| {
            item.offset == offset || inside.iter().any(|item| item.offset == offset)
        };
        // In columns, the order of play is not that of the text.
        let is_an_item = line(&self.items).any(holds);
        let is_kept = |&(item, inside): &(&Item, &[Item])| {
            !holds((item, inside)) && (is_an_item || item.offset < offset)
        };
        let kept = line(&self.items).take_while(is_kept).map(|(_, inside)| 1 + inside.len()).sum();
        let dropped = self.items.split_off(kept);
        (self.terminator, self.flaw, self.notes) = (None, None, Vec::new());
        self.span.end = dropped.iter().map(|item| item.start).fold(offset, usize::min);
        dropped.iter().map(|item| item.offset).fold(offset, usize::min)
    }
}
