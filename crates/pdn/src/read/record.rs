//! A game as it is written, before the rules have seen it.

use super::flaw::Flaw;
use super::prose::Lean;
use super::tag::Tag;
use super::written_move::WrittenMove;
use crate::{Annotation, GameResult};

#[derive(Clone, Default)]
pub struct Record<'a> {
    pub tags: Vec<(usize, Tag<'a>)>,
    /// What lines such as "Black: Ann" say, by the name of the tag that would hold it.
    pub labels: Vec<(&'static str, &'a str)>,
    /// A set-up that is written outside any tag, as a FEN.
    pub set_up: Option<(usize, String)>,
    pub items: Vec<Item<'a>>,
    pub terminator: Option<GameResult>,
    /// The first thing found wrong. The rest of the game is still passed over.
    pub flaw: Option<Flaw>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub offset: usize,
    pub text: &'a str,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub enum Content {
    Move(Placed),
    /// What stands where a move should, and is none.
    Spoilt,
    Setup,
    Annotation(Annotation),
    Comment,
    /// The next `length` items are inside it.
    Variation {
        length: usize,
        is_numbered: bool,
    },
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
    /// `None` for a move that has no prose beside it.
    pub lean: Option<Lean>,
    /// On the first of some moves in a row beside prose, how many there are. Otherwise 0.
    pub run: u32,
}

impl Placed {
    pub fn is_firm(&self) -> bool {
        matches!(self.lean, None | Some(Lean::Played))
    }
}

impl Item<'_> {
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

impl<'a> Record<'a> {
    /// The moves outside any bracket, without those that may be only mentioned.
    pub fn main_moves(&self) -> impl Iterator<Item = (&Item<'a>, WrittenMove)> {
        line(&self.items).filter_map(|(item, _)| {
            item.placed().filter(|placed| placed.is_firm()).map(|placed| (item, placed.written))
        })
    }

    pub fn tag(&self, name: &str) -> Option<(usize, String)> {
        let named = self.tags.iter().filter(|(_, tag)| tag.name.eq_ignore_ascii_case(name));
        named.map(|(at, tag)| (*at, tag.value())).find(|(_, value)| !value.trim().is_empty())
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
        let (mut kept, mut cut) = (0, offset);
        for (item, inside) in line(&self.items) {
            if holds((item, inside)) || !is_an_item && item.offset >= offset {
                cut = cut.min(item.offset);
                break;
            }
            kept += 1 + inside.len();
        }
        let dropped = self.items.drain(kept..).map(|item| item.offset);
        (self.terminator, self.flaw) = (None, None);
        dropped.fold(cut, usize::min)
    }
}
