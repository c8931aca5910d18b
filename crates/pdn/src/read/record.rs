//! Gathering one game's tokens: where it starts and ends, and which brackets hold prose.

use super::lexer::{Kind, Lexer, Token};
use super::tag::Tag;
use super::written_move::WrittenMove;
use super::{Flaw, excerpt};
use crate::{Annotation, Cause, GameResult, limits};

/// A game as it is written, before the rules have seen it.
#[derive(Default)]
pub struct Record<'a> {
    pub tags: Vec<(usize, Tag<'a>)>,
    pub items: Vec<Item<'a>>,
    pub terminator: Option<GameResult>,
    /// The first thing found wrong. The rest of the game is still passed over.
    pub flaw: Option<Flaw>,
}

pub struct Item<'a> {
    pub offset: usize,
    pub text: &'a str,
    pub content: Content,
}

#[derive(Clone, Copy)]
pub enum Content {
    Move(WrittenMove),
    Setup,
    Annotation(Annotation),
    Comment,
    /// The next `length` items are inside it.
    Variation {
        length: usize,
        is_numbered: bool,
    },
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

/// A round bracket that is still open.
struct Bracket {
    offset: usize,
    /// Its own place in the items.
    index: usize,
    has_prose: bool,
    has_play: bool,
    is_numbered: bool,
}

struct Gatherer<'a, 'l> {
    lexer: &'l mut Lexer<'a>,
    record: Record<'a>,
    brackets: Vec<Bracket>,
    /// Moves and set-ups outside any bracket.
    plays: usize,
    previous: Option<Kind<'a>>,
}

impl<'a> Record<'a> {
    /// The next game. Text that holds no tag, move or result is not one.
    pub fn gather(lexer: &mut Lexer<'a>) -> Option<Record<'a>> {
        Gatherer::new(lexer, 0).run()
    }

    /// The rest of a game that has begun.
    pub fn gather_rest(lexer: &mut Lexer<'a>) -> Record<'a> {
        Gatherer::new(lexer, 1).run().unwrap_or_default()
    }

    /// Drops all from an offset on, with any variation that holds it. Returns where it cut.
    pub fn cut(&mut self, offset: usize) -> usize {
        let (mut kept, mut cut) = (0, offset);
        for (item, inside) in line(&self.items) {
            if item.offset >= offset || item.offset + item.text.len() > offset {
                cut = cut.min(item.offset);
                break;
            }
            kept += 1 + inside.len();
        }
        self.items.truncate(kept);
        (self.terminator, self.flaw) = (None, None);
        cut
    }

    /// The moves outside any bracket.
    pub fn main_moves(&self) -> impl Iterator<Item = (&Item<'a>, WrittenMove)> {
        line(&self.items).filter_map(|(item, _)| match item.content {
            Content::Move(mv) => Some((item, mv)),
            _ => None,
        })
    }

    pub fn tag(&self, name: &str) -> Option<(usize, String)> {
        let named = self.tags.iter().filter(|(_, tag)| tag.name.eq_ignore_ascii_case(name));
        named.map(|(at, tag)| (*at, tag.value())).find(|(_, value)| !value.trim().is_empty())
    }
}

impl<'a, 'l> Gatherer<'a, 'l> {
    fn new(lexer: &'l mut Lexer<'a>, plays: usize) -> Self {
        Gatherer { lexer, record: Record::default(), brackets: Vec::new(), plays, previous: None }
    }

    fn run(mut self) -> Option<Record<'a>> {
        while self.record.terminator.is_none() {
            let before = *self.lexer;
            let Some(token) = self.lexer.next() else { break };
            if self.starts_next_game(&token) {
                *self.lexer = before;
                break;
            }
            let starts_line = token.line_breaks > 0 || before.offset() == 0;
            if !self.has_begun() && self.brackets.is_empty() && starts_line && is_title(before) {
                self.lexer.skip_line();
                continue;
            }
            self.take(token);
            self.previous = Some(token.kind);
        }
        if let Some(bracket) = self.brackets.first() {
            self.flag(bracket.offset, Cause::Unclosed('('));
        }
        self.has_begun().then_some(self.record)
    }

    fn has_begun(&self) -> bool {
        let Record { tags, terminator, flaw, .. } = &self.record;
        self.plays > 0 || !tags.is_empty() || terminator.is_some() || flaw.is_some()
    }

    /// Where a game has no terminator, the next one shows by its tags or its first move number.
    fn starts_next_game(&self, token: &Token) -> bool {
        let follows_gap = token.line_breaks > 1;
        match token.kind {
            Kind::Tag(_) if !self.brackets.is_empty() => token.line_breaks > 0,
            Kind::Tag(tag) => {
                let is_repeat = || self.record.tags.iter().any(|(_, old)| old.name == tag.name);
                self.plays > 0
                    || matches!(self.previous, Some(Kind::UnclosedComment))
                    || follows_gap && is_repeat()
            }
            Kind::Number { .. } => {
                token.text == "1." && follows_gap && self.plays > 2 && self.brackets.is_empty()
            }
            _ => false,
        }
    }

    fn take(&mut self, token: Token<'a>) {
        let Token { offset, text, .. } = token;
        match token.kind {
            Kind::Tag(tag) if self.brackets.is_empty() => self.tag(offset, tag),
            Kind::Number { has_dot } => self.number(token, has_dot),
            Kind::Move(mv) => self.play(offset, text, Content::Move(mv)),
            Kind::Setup(fen) => self.play(offset, fen, Content::Setup),
            Kind::Annotation(mark) => self.push(offset, text, Content::Annotation(mark)),
            Kind::Comment(comment) => self.push(offset, comment, Content::Comment),
            Kind::UnclosedComment => self.flag(offset, Cause::Unclosed('{')),
            Kind::Percent if self.brackets.last().is_some_and(|bracket| bracket.has_prose) => {}
            Kind::Percent => self.lexer.skip_line(),
            Kind::Open => self.open(offset),
            Kind::Close => self.close(),
            Kind::Result(result) => self.result(token, result),
            Kind::Word | Kind::BrokenMove | Kind::Tag(_) => self.word(token),
        }
    }

    fn tag(&mut self, offset: usize, tag: Tag<'a>) {
        if tag.raw_value.is_none() {
            self.flag(offset, Cause::Unclosed('['));
        }
        // The writer may add `Result` and `GameType`, and what it writes must be read back.
        let tags = &self.record.tags;
        let is_there = |&name: &&str| tag.name == name || tags.iter().any(|(_, t)| t.name == name);
        let added = || ["Result", "GameType"].into_iter().filter(is_there).count();
        if tags.len() < limits::TAGS || tags.len() < limits::TAGS + added() {
            self.record.tags.push((offset, tag));
        } else {
            self.flag(offset, Cause::OverLimit { limit: limits::TAGS, what: "tags in a game" });
        }
    }

    /// A number may be part of some prose instead, as in "won in 25 moves".
    fn number(&mut self, token: Token<'a>, has_dot: bool) {
        if !has_dot && !self.is_before_move() {
            self.word(token);
        } else if let Some(bracket) = self.brackets.last_mut() {
            bracket.is_numbered |= !bracket.has_play;
        } else if matches!(self.previous, Some(Kind::Word)) && !self.is_before_move() {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    fn is_before_move(&self) -> bool {
        match self.lexer.peek().map(|next| next.kind) {
            // Some people number their moves as `2)`.
            Some(Kind::Close) => self.brackets.is_empty(),
            next => matches!(next, Some(Kind::Move(_))),
        }
    }

    fn play(&mut self, offset: usize, text: &'a str, content: Content) {
        match self.brackets.last_mut() {
            Some(bracket) => bracket.has_play = true,
            None => self.plays += 1,
        }
        self.push(offset, text, content);
    }

    /// Prose is kept as a comment, but a spoilt move must not pass for prose.
    fn word(&mut self, token: Token<'a>) {
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_prose = true;
            return;
        }
        let is_numbered = matches!(self.previous, Some(Kind::Number { has_dot: true }));
        let is_spoilt = match token.kind {
            Kind::BrokenMove => true,
            _ => is_numbered && (self.plays == 0 || token.text.contains(char::is_numeric)),
        };
        if is_spoilt {
            self.flag(token.offset, Cause::NotAMove(excerpt(token.text)));
        } else if !token.text.chars().all(super::is_dash) {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    fn result(&mut self, token: Token<'a>, result: GameResult) {
        if result == GameResult::Unknown && self.is_star_move(&token) {
            self.push(token.offset, token.text, Content::Annotation(Annotation::GOOD));
        } else if self.brackets.is_empty() {
            self.record.terminator = Some(result);
            self.after_terminator();
        } else if result != GameResult::Unknown {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    /// Books mark the only good move as `3-8*`, and the game goes on.
    fn is_star_move(&self, star: &Token) -> bool {
        let touches_move = self.record.items.last().is_some_and(|item| {
            matches!(item.content, Content::Move(_)) && item.offset + item.text.len() == star.offset
        });
        let goes_on = |next: Token| !matches!(next.kind, Kind::Tag(_)) && next.text != "1.";
        touches_move && self.lexer.peek().is_some_and(goes_on)
    }

    /// A second terminator, as in `1-0 *`, and a remark on the same line belong to this game.
    fn after_terminator(&mut self) {
        while let Some(token) = self.lexer.peek().filter(|token| token.line_breaks == 0) {
            match token.kind {
                Kind::Comment(comment) => self.push(token.offset, comment, Content::Comment),
                Kind::Word => self.push(token.offset, token.text, Content::Comment),
                Kind::Result(_) => {}
                _ => break,
            }
            self.lexer.next();
        }
    }

    fn open(&mut self, offset: usize) {
        if self.brackets.len() == limits::NESTING {
            let cause = Cause::OverLimit { limit: limits::NESTING, what: "nested variations" };
            return self.flag(offset, cause);
        }
        let index = self.record.items.len();
        let (has_prose, has_play, is_numbered) = (false, false, false);
        self.brackets.push(Bracket { offset, index, has_prose, has_play, is_numbered });
        self.push(offset, "", Content::Comment);
    }

    fn close(&mut self) {
        let Some(Bracket { offset, index, has_prose, has_play, is_numbered }) = self.brackets.pop()
        else {
            return;
        };
        let items = &mut self.record.items;
        if has_prose || !has_play {
            items.truncate(index + 1);
        }
        let Some([bracket, inside @ ..]) = items.get_mut(index..) else { return };
        let text = self.lexer.since(offset);
        bracket.text = &text[1..text.len() - 1];
        if !inside.is_empty() {
            bracket.content = Content::Variation { length: inside.len(), is_numbered };
        }
    }

    fn push(&mut self, offset: usize, text: &'a str, content: Content) {
        if self.record.items.len() < limits::GAME_ITEMS {
            self.record.items.push(Item { offset, text, content });
        } else {
            let what = "moves and notes in a game";
            self.flag(offset, Cause::OverLimit { limit: limits::GAME_ITEMS, what });
        }
    }

    fn flag(&mut self, offset: usize, cause: Cause) {
        self.record.flaw.get_or_insert((offset, cause));
    }
}

/// Whether the next line is a heading. One may mention a move or a score, as in "Games 1-10",
/// but it does not start with a move or hold two in a row.
fn is_title(mut lexer: Lexer) -> bool {
    let first = lexer.next();
    let line = first.into_iter().chain(lexer.take_while(|token| token.line_breaks == 0));
    let (mut has_words, mut follows_move) = (false, false);
    for token in line {
        match token.kind {
            Kind::Number { .. } => {}
            Kind::BrokenMove if !has_words && first.is_some_and(|t| t.text == "1.") => {
                return false;
            }
            Kind::Word | Kind::BrokenMove => (has_words, follows_move) = (true, false),
            Kind::Tag(_) | Kind::Setup(_) | Kind::UnclosedComment => return false,
            Kind::Comment(_) if token.text.contains('\n') => return false,
            Kind::Move(_) if follows_move || !has_words => return false,
            Kind::Move(_) => follows_move = true,
            // A rule of stars is decoration, and a lone one is an empty game.
            Kind::Result(_) if !has_words && lexer.peek().is_none_or(|t| t.text != "*") => {
                return false;
            }
            Kind::Result(_) => has_words = true,
            Kind::Percent if !has_words => return false,
            _ => {}
        }
    }
    has_words || first.is_some_and(|token| matches!(token.kind, Kind::Number { .. }))
}
