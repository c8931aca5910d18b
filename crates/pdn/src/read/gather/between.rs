//! The text between games and between their moves: headings, lettered notes, and what shows that
//! the next game has begun.

use checkers_rules::excerpt;

use super::state::{Gatherer, Next};
use crate::read::boundary::{self, Below, Line};
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::prose::{self, Prose};
use crate::read::record::Content;
use crate::read::tag::{Tag, first_tag_line};
use crate::read::written_move::is_opening;
use crate::read::{diagram, heading};
use crate::{Cause, GameResult};

impl<'a> Gatherer<'a, '_> {
    /// Looks at a token before it is taken. `before` is the lexer as it stood before the token.
    pub fn between(&mut self, token: &Token<'a>, before: Lexer<'a>) -> Next {
        let starts_line = token.line_breaks > 0 || self.is_line_fresh;
        self.is_line_fresh = false;
        let is_next_game = match token.kind {
            Kind::Tag(_) if !self.brackets.is_empty() => token.line_breaks > 0,
            Kind::Tag(tag) => self.tag_starts_game(tag, token),
            _ if !self.brackets.is_empty() => false,
            Kind::Number(number) if self.plays > 0 => number.ply() == 2 && self.restarts(token),
            Kind::Move(mv) if self.plays > 0 => {
                token.line_breaks > 0 && mv.is_opening() && self.opens_game(token, before)
            }
            _ if !starts_line => false,
            _ if self.plays == 0 => return self.take_heading(token, before),
            Kind::Word | Kind::Open => return self.take_aside(token, before),
            _ => false,
        };
        if is_next_game { Next::Game } else { Next::Token }
    }

    fn tag_starts_game(&self, tag: Tag, token: &Token) -> bool {
        let is_repeat = || self.record.tags.iter().any(|(_, old)| old.name == tag.name);
        self.plays > 0
            || matches!(self.previous, Some(Kind::UnclosedComment))
            || token.line_breaks > 1 && is_repeat()
            || self.has_mentions && self.has_set_up()
    }

    /// Whether a second move number 1 is the next game's.
    fn restarts(&mut self, token: &Token) -> bool {
        let mut lexer = *self.lexer;
        let Some(first) = lexer.find(|next| !matches!(next.kind, Kind::Close)) else {
            return false;
        };
        let Kind::Move(mv) = first.kind else { return false };
        let is_in_sentence = self.prose.is_open && token.line_breaks == 0;
        if self.has_mid_game_set_up
            || is_in_sentence
            || self.is_title_of(&first)
            || prose::starts_remark(lexer)
        {
            return false;
        }
        let is_opening = mv.is_opening() || mv.is_algebraic;
        let is_past_first = self.numbers.last().is_some_and(|&number| number > 1);
        let is_new = match self.has_set_up() {
            true => token.line_breaks > 1 && is_opening && !self.record.tags.is_empty(),
            false => is_past_first || token.line_breaks > 0 && (is_opening || self.plays > 2),
        };
        // Two games side by side, or a second solution.
        if !is_new && !self.numbers.is_empty() && self.plays > 1 {
            self.flag(first.offset, Cause::DoubtfulOrder(excerpt(first.text)));
        }
        is_new
    }

    /// Whether the moves so far are a title's, as in "Opening: 11-15 22-17", above this one.
    fn is_title_of(&self, first: &Token) -> bool {
        self.record.main_moves().next().is_some_and(|(item, _)| {
            let is_one_run = item.placed().is_some_and(|placed| placed.run as usize == self.plays);
            is_one_run && self.plays <= 3 && item.text == first.text
        })
    }

    /// Whether a line of moves without numbers is a game of its own.
    fn opens_game(&mut self, token: &Token, before: Lexer) -> bool {
        let is_bare = self.numbers.is_empty() && self.record.tags.is_empty();
        if !is_bare
            || self.is_title_of(token)
            || self.has_set_up()
            || matches!(self.previous, Some(Kind::Number(_)))
        {
            return false;
        }
        let follows_gap = token.line_breaks > 1;
        match boundary::judge_line(&self.record, before.at(token.offset), follows_gap) {
            Line::StartsGame => {
                let warning = "It has no result, and is taken to end where another game opens.";
                self.record.warnings.push(warning.into());
                true
            }
            _ if follows_gap && token.follows_stop() && !prose::starts_remark(*self.lexer) => true,
            Line::Either => {
                self.flag(token.offset, Cause::DoubtfulOrder(excerpt(token.text)));
                false
            }
            Line::ProbablyGoesOn if self.record.warnings.is_empty() => {
                let warning = format!("{} is taken to go on from the moves above it.", token.text);
                self.record.warnings.push(warning);
                false
            }
            Line::ProbablyGoesOn | Line::GoesOn => false,
        }
    }

    /// A line before the first move.
    fn take_heading(&mut self, token: &Token<'a>, before: Lexer<'a>) -> Next {
        // Most games go straight from their tags to their moves.
        if self.has_begun() && !matches!(token.kind, Kind::Word | Kind::Open) {
            return Next::Token;
        }
        let at = before.at(token.offset);
        let line = at.line();
        if self.refuse_other_format(at) {
            return Next::Taken;
        }
        if self.diagram.has_pieces() && heading::is_numbered_heading(line) {
            return Next::Game;
        }
        if let Some((statement, end)) = diagram::statement(at.nearby(), line.len()) {
            if self.diagram.is_repeated_by(&statement) {
                return Next::Game;
            }
            self.diagram.add(token.offset, statement);
            let rest = at.rest()[end..].trim_start_matches(':');
            *self.lexer = at.at(token.offset + at.rest().len() - rest.len());
            (self.is_line_fresh, self.prose) = (true, Prose::default());
            return Next::Taken;
        }
        if !line.contains(['{', '%']) && self.take_labels(line) {
            *self.lexer = at.at(token.offset + line.len());
            return Next::Taken;
        }
        let may_be_any = self.has_mentions || self.diagram.has_pieces();
        let is_title = !self.has_begun()
            && heading::is_title(before, |numbers| may_be_any || is_opening(numbers));
        if is_title || matches!(token.kind, Kind::Word) {
            self.diagram.check_title(token.offset, line);
        }
        if !is_title {
            return Next::Token;
        }
        self.lexer.skip_line();
        Next::Taken
    }

    fn take_labels(&mut self, line: &'a str) -> bool {
        let mut labels = heading::labels(line);
        if labels.is_empty()
            && let Some([first, second]) = heading::opponents(line)
        {
            labels = vec![("First", first), ("Second", second)];
        }
        let known = &mut self.record.labels;
        known.retain(|(old, _)| labels.iter().all(|(new, _)| new != old));
        known.extend(labels.iter().take(10));
        !labels.is_empty()
    }

    /// Refuses all up to the next tag, since such a file does not divide into games as PDN does.
    fn refuse_other_format(&mut self, at: Lexer<'a>) -> bool {
        let Some(format) = heading::other_format(at.line()) else { return false };
        self.record.flaw = Some((at.offset(), Cause::OtherFormat(format)));
        let length = first_tag_line(at.rest()).map_or(at.rest().len(), |line| line - 1);
        *self.lexer = at.at(at.offset() + length);
        self.has_ended = true;
        true
    }

    /// A line among the moves that starts with a word or a bracket.
    fn take_aside(&mut self, token: &Token<'a>, before: Lexer<'a>) -> Next {
        let at = before.at(token.offset);
        if self.refuse_other_format(at) {
            return Next::Taken;
        }
        if matches!(token.kind, Kind::Word) && boundary::is_heading(at) {
            return Next::Game;
        }
        // A letter that has only slipped to the next line marks a move, and starts no note.
        let is_note =
            |&letter: &char| self.is_used(letter) || token.line_breaks > 1 || !self.is_after_move();
        match self.note_label(at).filter(is_note) {
            Some(letter) => {
                self.take_note(at, letter);
                Next::Taken
            }
            None => Next::Token,
        }
    }

    fn is_used(&self, letter: char) -> bool {
        self.note_letters.iter().any(|&(used, _)| used == letter)
    }

    fn note_label(&self, at: Lexer) -> Option<char> {
        let line = at.line();
        let is_result = || GameResult::from_words(line, |_| None).is_some();
        boundary::note_label(line, |letter| self.is_used(letter)).filter(|_| !is_result())
    }

    /// Takes a note to the end of its paragraph, and puts it on the move that has its letter.
    fn take_note(&mut self, at: Lexer<'a>, letter: char) {
        *self.lexer = at;
        self.lexer.skip_line();
        while let Some(next) = self.lexer.peek().filter(|next| next.line_breaks == 1) {
            let (so_far, below) = (self.lexer.since(at.offset()).trim_end(), at.at(next.offset));
            let is_broken_off = !prose::ends_sentence(so_far)
                && (self.has_ended || !so_far.ends_with(|c: char| c.is_ascii_digit()));
            let goes_on = match next.kind {
                Kind::Word => self.note_label(below).is_none() && !boundary::is_heading(below),
                Kind::Move(_) => is_broken_off && (self.has_ended || !so_far.ends_with(')')),
                _ => false,
            };
            if !goes_on {
                break;
            }
            *self.lexer = below;
            self.lexer.skip_line();
        }
        let note = self.lexer.since(at.offset());
        match self.note_letters.iter().position(|&(used, _)| used == letter) {
            Some(place) => self.record.items[self.note_letters.remove(place).1].text = note,
            None => self.push(at.offset(), note, Content::Comment),
        }
        (self.prose, self.previous) = (Prose::after_note(note), None);
    }

    /// Below a result, notes and prose that mentions moves are comments on the game. Other prose
    /// is left to be the next game's title.
    pub fn take_notes(&mut self) {
        let mut scout = *self.lexer;
        let mut is_broken_off = false;
        while let Some(token) = scout.peek().filter(|token| token.line_breaks > 0) {
            let at = scout.at(token.offset);
            if matches!(token.kind, Kind::Tag(_))
                || heading::other_format(at.line()).is_some()
                || matches!(token.kind, Kind::Word) && boundary::is_heading(at)
            {
                break;
            }
            if let Some(letter) = self.note_label(at) {
                self.take_note(at, letter);
                (scout, is_broken_off) = (*self.lexer, false);
                continue;
            }
            let is_remark = match boundary::below_result(at) {
                Below::Remark => true,
                Below::Moves if is_broken_off && token.line_breaks == 1 => true,
                Below::Prose => false,
                Below::Moves | Below::Game => break,
            };
            scout = at;
            scout.skip_line();
            let line = scout.since(token.offset);
            is_broken_off = !prose::ends_sentence(line) && (is_remark || prose::supposes(line));
            if is_remark {
                let from = self.lexer.peek().map_or(token.offset, |first| first.offset);
                self.push(from, scout.since(from), Content::Comment);
                *self.lexer = scout;
            }
        }
    }
}
