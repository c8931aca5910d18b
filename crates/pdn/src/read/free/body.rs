//! A game's moves and what follows them, up to the next game.

use super::prose;
use crate::read::lexer::{Kind, Lexer, Number, Token};
use crate::read::record::{Content, Item, Record, Span};
use crate::read::strict;

#[derive(Default)]
pub struct Body<'a> {
    pub lexer: Lexer<'a>,
    pub record: Record<'a>,
    pub has_set_up: bool,
    /// Moves outside any bracket, with those that may be only mentioned, and their numbers.
    pub moves: usize,
    pub numbers: Vec<u32>,
    /// Where the text starts that has had nothing but words.
    pub prose_from: usize,
    /// The letters and figures on moves whose notes are still to come.
    pub marks: Vec<(&'a str, Span)>,
    /// Where the result ends. No move after it is played.
    pub ended_at: Option<usize>,
}

impl<'a> Body<'a> {
    pub fn new(lexer: Lexer<'a>, record: Record<'a>, has_set_up: bool) -> Body<'a> {
        Body { prose_from: lexer.offset(), lexer, record, has_set_up, ..Body::default() }
    }

    /// Leaves the lexer at the next game. The first token is taken whatever it is.
    pub fn read(&mut self) {
        let start = self.lexer.offset();
        self.lexer.next().into_iter().for_each(|token| self.take(token));
        let least = self.lexer.offset();
        while let Some(token) = self.lexer.next() {
            if token.line_breaks > 0 && self.take_note(&token) {
                continue;
            }
            if let Some(end) = self.next_game(&token).map(|end| end.max(least)) {
                self.lexer = self.lexer.at(end);
                self.record.items.retain(|item| item.start < end);
                break;
            }
            self.take(token);
        }
        prose::weigh(self.lexer, start, &mut self.record.items);
    }

    /// The words before a token, back to the last move, comment or result.
    pub fn prose(&self, token: &Token) -> &'a str {
        self.lexer.at(token.offset).since(self.prose_from)
    }

    pub fn is_in_sentence(&self, token: &Token) -> bool {
        prose::has_words(prose::open_sentence(self.prose(token)))
    }

    pub fn is_after_move(&self, token: &Token) -> bool {
        let last = self.record.items.last().map(|item| item.content);
        matches!(last, Some(Content::Move(_) | Content::Annotation(_)))
            && self.prose(token).len() == token.gap.len()
            && self.ended_at.is_none()
    }

    pub fn take(&mut self, token: Token<'a>) {
        let is_over = self.ended_at.is_some();
        match token.kind {
            Kind::Result(result) => return self.take_result(token, result),
            Kind::Percent if self.is_in_sentence(&token) => return,
            Kind::Word | Kind::Open if self.take_mark(&token) => {}
            Kind::Word if self.take_worded_result(&token) => {}
            Kind::Move(_) if is_over => {}
            Kind::Number(number) if !is_over => return self.take_number(token, number),
            Kind::Word | Kind::BrokenMove if !is_over => return self.take_figures(token),
            Kind::Open | Kind::Annotation(_) if is_over => return,
            Kind::Number(_) | Kind::Word | Kind::BrokenMove | Kind::Close => return,
            kind => {
                self.has_set_up |= matches!(kind, Kind::Setup(_));
                self.moves += usize::from(matches!(kind, Kind::Move(_)));
                strict::take(&mut self.record, &mut self.lexer, &token, 0);
            }
        }
        self.prose_from = self.lexer.offset();
    }

    /// A number may be part of some prose instead, as in "won in 25 moves".
    fn take_number(&mut self, token: Token<'a>, number: Number) {
        let last = self.numbers.last().copied().unwrap_or(0);
        let is_due = number.value == last + 1 || number.value == last;
        let next = self.lexer.move_after_number();
        // The 2 of "Game 2" or "see note 2" numbers no move on the next line.
        if next.is_some_and(|next| {
            number.has_dot || next.line_breaks == 0 && (is_due || last > 0 || self.moves == 0)
        }) {
            self.record.number = Some((token, number));
            self.numbers.push(number.value);
        } else if number.has_dot && is_due && last > 0 && !self.is_in_sentence(&token) {
            self.record.used.push(token.offset..token.end());
        } else if !number.has_dot {
            self.take_figures(token);
        }
    }

    /// Prose is passed over, but a spoilt move must not pass for prose.
    fn take_figures(&mut self, token: Token<'a>) {
        if !token.text.contains(char::is_numeric) || self.is_in_sentence(&token) {
            return;
        }
        let before = self.prose(&token).trim_end().strip_suffix('.');
        let is_numbered = before.is_some_and(|it| it.ends_with(char::is_numeric));
        let is_spoilt =
            matches!((token.kind, is_numbered), (Kind::BrokenMove, _) | (Kind::Word, true));
        match self.record.items.last_mut() {
            _ if is_spoilt => self.record.push(&token, token.text, Content::Spoilt),
            Some(last @ Item { content: Content::Stray, .. })
                if last.end + token.gap.len() == token.offset =>
            {
                (last.text, last.end) = (self.lexer.since(last.offset), token.end());
            }
            _ => self.record.push(&token, token.text, Content::Stray),
        }
        self.prose_from = token.end();
    }
}
