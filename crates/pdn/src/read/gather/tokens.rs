//! Taking each token into the record, and telling which brackets hold prose.

use super::state::{Bracket, Gatherer};
use crate::read::lexer::{Kind, Number, Token};
use crate::read::prose::{self, Lean, Prose};
use crate::read::record::{Content, Placed};
use crate::read::tag::Tag;
use crate::read::written_move::{WrittenMove, is_dash};
use crate::{Cause, limits};

impl<'a> Gatherer<'a, '_> {
    pub fn take(&mut self, token: Token<'a>) {
        let Token { offset, text, .. } = token;
        let follows_number =
            matches!(self.previous, Some(Kind::Number(_))) && token.line_breaks == 0;
        if self.prose.has_words && !follows_number {
            self.prose.pass(&token);
        }
        match token.kind {
            Kind::Tag(tag) if self.brackets.is_empty() => self.tag(offset, tag),
            Kind::Number(number) => self.number(token, number),
            Kind::Move(mv) => self.written_move(token, mv),
            Kind::Setup(fen) => {
                self.has_mid_game_set_up = true;
                self.play(offset, fen, Content::Setup);
            }
            Kind::Annotation(mark) => self.push(offset, text, Content::Annotation(mark)),
            Kind::Comment(comment) => self.push(offset, comment, Content::Comment),
            Kind::UnclosedComment => self.flag(offset, Cause::Unclosed('{')),
            Kind::Percent if self.brackets.last().is_some_and(|bracket| bracket.has_prose) => {}
            Kind::Percent => self.lexer.skip_line(),
            Kind::Open => self.open(offset),
            // Some people number their moves as `2)`.
            Kind::Close if self.brackets.is_empty() => return,
            Kind::Close => self.close(),
            Kind::Result(result) => self.result(token, result),
            Kind::Word | Kind::BrokenMove | Kind::Tag(_) => self.word(token),
        }
        self.previous = Some(token.kind);
    }

    fn tag(&mut self, offset: usize, tag: Tag<'a>) {
        match tag.raw_value {
            None => self.flag(offset, Cause::Unclosed('[')),
            // Escapes at most double a value.
            Some(raw) if raw.len() > 2 * limits::TEXT_BYTES => {
                return self.flag(offset, Cause::LONG_TEXT);
            }
            Some(_) => {}
        }
        // The writer may add these, and what it writes must be read back.
        let tags = &self.record.tags;
        let is_there = |&name: &&str| tag.name == name || tags.iter().any(|(_, t)| t.name == name);
        let added = || ["Result", "GameType", "FEN"].into_iter().filter(is_there).count();
        if tags.len() < limits::TAGS || tags.len() < limits::TAGS + added() {
            self.record.tags.push((offset, tag));
        } else {
            self.flag(offset, Cause::OverLimit { limit: limits::TAGS, what: "tags in a game" });
        }
    }

    /// A number may be part of some prose instead, as in "won in 25 moves".
    fn number(&mut self, token: Token<'a>, number: Number) {
        self.number_starts = (token.line_breaks > 0, token.starts_cell());
        if !number.has_dot && !self.is_before_move() {
            self.word(token);
        } else if let Some(bracket) = self.brackets.last_mut() {
            bracket.is_numbered |= !bracket.has_play;
        } else if matches!(self.previous, Some(Kind::Word)) && !self.is_before_move() {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    fn is_before_move(&self) -> bool {
        match self.lexer.peek().map(|next| next.kind) {
            Some(Kind::Close) => self.brackets.is_empty(),
            next => matches!(next, Some(Kind::Move(_))),
        }
    }

    fn written_move(&mut self, token: Token<'a>, written: WrittenMove) {
        // The 2 of "Game 2" or "see note 2" numbers no move on the next line.
        let number = match self.previous {
            Some(Kind::Number(number)) if number.has_dot || token.line_breaks == 0 => Some(number),
            _ => None,
        };
        let (starts_line, starts_cell) = match number {
            Some(_) => self.number_starts,
            None => (token.line_breaks > 0, token.starts_cell()),
        };
        let ply = number.map(Number::ply);
        let mut placed = Placed { written, ply, starts_line, starts_cell, lean: None, run: 0 };
        if self.brackets.is_empty() {
            self.weigh(&mut placed, token.follows_stop() && number.is_none());
        }
        if !placed.is_firm() {
            self.has_mentions = true;
            return self.push(token.offset, token.text, Content::Move(placed));
        }
        if self.brackets.is_empty() && self.numbers.len() < limits::GAME_ITEMS {
            self.numbers.extend(number.map(|number| number.value));
        }
        self.play(token.offset, token.text, Content::Move(placed));
    }

    /// Notes what the prose beside a move, if there is any, says of it.
    fn weigh(&mut self, placed: &mut Placed, follows_stop: bool) {
        if self.run_left > 0 {
            self.run_left -= 1;
            placed.lean = self.record.items.iter().rev().find_map(|item| item.placed()?.lean);
            return;
        }
        let starts_sentence = placed.starts_line || follows_stop || self.plays == 0;
        if self.prose.has_words || starts_sentence && prose::has_remark(*self.lexer) {
            let (lean, length) = self.prose.weigh(*self.lexer, self.plays == 0);
            (placed.lean, placed.run, self.run_left) = (Some(lean), length, length - 1);
            if lean == Lean::Played {
                self.prose = Prose::default();
            }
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
            // A note's letter does not make a variation prose.
            bracket.has_prose |= !bracket.has_play || token.note_letter().is_none();
            return;
        }
        let is_numbered = matches!(self.previous, Some(Kind::Number(number)) if number.has_dot)
            && !self.prose.has_words;
        let is_spoilt = match token.kind {
            Kind::BrokenMove => !self.prose.is_open || self.is_before_move(),
            _ => is_numbered && (self.plays == 0 || token.text.contains(char::is_numeric)),
        };
        if is_spoilt {
            return self.play(token.offset, token.text, Content::Spoilt);
        }
        if let Some(letter) = token.note_letter().filter(|_| self.is_after_move()) {
            return self.note_letter(token.offset, letter);
        }
        if self.worded_result(&token) {
            return;
        }
        if token.text.contains(char::is_alphanumeric) {
            let starts_line = token.line_breaks > 0 || self.previous.is_none();
            self.prose.add(token.text, starts_line);
        }
        if !token.text.chars().all(|c| is_dash(c) || c == '|') {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    fn note_letter(&mut self, offset: usize, letter: &'a str) {
        let index = self.record.items.len();
        self.push(offset, letter, Content::Comment);
        if index < self.record.items.len() && self.note_letters.len() < 100 {
            self.note_letters.extend(letter.chars().map(|c| (c.to_ascii_uppercase(), index)));
        }
    }

    fn open(&mut self, offset: usize) {
        if self.brackets.len() == limits::NESTING {
            let cause = Cause::OverLimit { limit: limits::NESTING, what: "nested variations" };
            return self.flag(offset, cause);
        }
        let index = self.record.items.len();
        self.brackets.push(Bracket { offset, index, ..Bracket::default() });
        self.push(offset, "", Content::Comment);
    }

    fn close(&mut self) {
        let Some(Bracket { offset, index, has_prose, has_play, is_numbered }) = self.brackets.pop()
        else {
            return;
        };
        let text = self.lexer.since(offset);
        let text = &text[1..text.len() - 1];
        let items = &mut self.record.items;
        // A digit that stands apart from the move before it is a move number.
        let before = index.checked_sub(1).and_then(|before| items.get(before));
        let is_stuck = before
            .is_some_and(|item| item.placed().is_some() && item.offset + item.text.len() == offset);
        let is_label = |c: char| c.is_ascii_alphabetic() || c.is_ascii_digit() && is_stuck;
        if self.brackets.is_empty() && text.len() == 1 && text.starts_with(is_label) {
            items.truncate(index);
            return self.note_letter(offset, text);
        }
        if has_prose || !has_play {
            items.truncate(index + 1);
        }
        let Some([bracket, inside @ ..]) = items.get_mut(index..) else { return };
        bracket.text = text;
        if !inside.is_empty() {
            bracket.content = Content::Variation { length: inside.len(), is_numbered };
        }
    }
}
