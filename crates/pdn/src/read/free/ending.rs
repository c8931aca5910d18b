//! The end of a game: its result, as a score or in words.

use checkers_rules::Side;

use super::body::Body;
use super::{boundary, prose};
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::record::{Content, Item};
use crate::tags::player_tag;
use crate::words::words;
use crate::{Annotation, GameResult, Warning};

impl<'a> Body<'a> {
    /// Ends the game at a clause that states a result and nothing else, as "Red wins" does.
    pub fn take_worded_result(&mut self, token: &Token<'a>) -> bool {
        let (at, said) = (self.lexer.at(token.offset), self.prose(token));
        let starts_clause =
            !self.is_in_sentence(token) || token.text == "and" || said.trim_end().ends_with(',');
        let is_late =
            self.ended_at.is_some_and(|end| at.since(end).len() > 3 || token.line_breaks > 0);
        // "If 1-5, White wins" is no result.
        let last_run =
            self.record.items.iter().rev().nth(1).map_or(self.record.span.start, |item| item.end);
        if self.moves == 0
            || !starts_clause
            || is_late
            || prose::supposes(prose::sentence(at.since(self.prose_from.min(last_run))))
        {
            return false;
        }
        let Some((result, after)) = self.result_in_words(at) else { return false };
        let goes_on =
            after.peek().filter(|next| next.line_breaks < 2).is_some_and(|next| match next.kind {
                Kind::Number(number) => self.numbers.last() == Some(&number.value.wrapping_sub(1)),
                Kind::Move(mv) => {
                    !mv.is_opening() && prose::remark(at.at(next.offset)) != Some(true)
                }
                _ => false,
            });
        if self.ended_at.is_some() {
            self.set_result(result);
        } else if !goes_on || self.is_in_table(token, after) {
            (self.lexer, self.record.is_guessed) = (after, true);
            self.end(token, result);
            return true;
        }
        false
    }

    fn result_in_words(&self, at: Lexer<'a>) -> Option<(GameResult, Lexer<'a>)> {
        let line = at.line();
        let clause = line.split_inclusive(['.', ',', ';', '!', '(', '{']).next()?;
        let clause = clause.trim_end_matches(['(', '{']);
        [line, clause].into_iter().find_map(|text| {
            // A score after the words is read in its turn.
            let score = Lexer::new(text, 0).find(|token| matches!(token.kind, Kind::Result(_)));
            let text = &text[..score.map_or(text.len(), |score| score.offset)];
            let result = GameResult::from_words(text, |word| self.player_called(word))?;
            Some((result, at.at(at.offset() + text.trim_end().len())))
        })
    }

    /// The side of the one player who has this word in their name.
    fn player_called(&self, word: &str) -> Option<Side> {
        let is_called = |side, place| {
            let labels =
                self.record.labels.iter().filter(|it| [player_tag(side), place].contains(&it.0));
            let tag = self.record.tags.iter().find(|(_, tag)| tag.name == player_tag(side));
            let names = labels.map(|it| it.1).chain(tag.and_then(|(_, tag)| tag.raw_value));
            names.flat_map(|name| words(name).take(6)).any(|it| it == word)
        };
        match (is_called(Side::Red, "First"), is_called(Side::White, "Second")) {
            (true, false) => Some(Side::Red),
            (false, true) => Some(Side::White),
            _ => None,
        }
    }

    pub fn take_result(&mut self, token: Token<'a>, result: GameResult) {
        // A score may be part of a sentence, as in "Ann led 2-0 by then".
        let is_word =
            |next: Token| next.line_breaks == 0 && next.text.starts_with(char::is_lowercase);
        let goes_on = self.ended_at.is_some() || self.lexer.peek().is_some_and(is_word);
        if result == GameResult::Unknown && self.is_star_move(&token) {
            if self.record.items.last().is_some_and(|item| item.placed().is_some()) {
                self.record.push(&token, token.text, Content::Annotation(Annotation::GOOD));
            }
        } else if goes_on && self.is_in_sentence(&token) {
            return;
        } else {
            self.end(&token, result);
        }
        self.prose_from = token.end();
    }

    /// Books mark the only good move as `3-8*` or `3-8!*`, and the game goes on.
    fn is_star_move(&self, star: &Token) -> bool {
        let goes_on = |next: Token| !next.is_tag() && next.text != "1.";
        let is_in_mid_line = |next: Token| match next.kind {
            _ if next.line_breaks > 0 || self.moves == 0 || self.ended_at.is_some() => false,
            Kind::Move(mv) => !mv.is_opening() && !mv.is_algebraic && mv.is_step_or_jump(),
            Kind::Number(number) => number.value > 1,
            _ => false,
        };
        self.lexer.peek().is_some_and(|next| {
            star.gap.is_empty() && self.is_after_move(star) && goes_on(next) || is_in_mid_line(next)
        })
    }

    fn end(&mut self, first: &Token<'a>, result: GameResult) {
        self.set_result(result);
        self.record.used.push(first.offset..self.lexer.offset());
        if self.ended_at.is_some() || !self.is_in_table(first, self.lexer) {
            self.ended_at = Some(self.lexer.offset());
        }
    }

    /// Of two results, the first stands.
    fn set_result(&mut self, result: GameResult) {
        let first = self.record.terminator.filter(|&first| first != GameResult::Unknown);
        let first = *self.record.terminator.insert(first.unwrap_or(result));
        let warning = Warning::TwoResults(first, result);
        if ![first, GameResult::Unknown].contains(&result)
            && !self.record.warnings.contains(&warning)
        {
            self.record.warnings.push(warning);
        }
    }

    /// Whether a result ends the last column of a table whose other columns go on below it.
    fn is_in_table(&self, result: &Token, after: Lexer) -> bool {
        let Some(next) = after.peek().filter(|next| next.line_breaks == 1) else { return false };
        if let Kind::Number(number) = next.kind {
            let numbers = &self.numbers;
            return !numbers.contains(&number.value) && numbers.iter().any(|&it| it > number.value);
        }
        let below: Vec<_> = after.at(next.offset).tokens_of_line().take(40).collect();
        let Some(below) = below.iter().map(Token::written).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let moves = self.record.items.iter().rev().filter_map(Item::placed).take(40);
        let row = self.moves.min(1 + moves.take_while(|placed| !placed.starts_line).count());
        let (is_apart, has_row_above) = (result.starts_cell(), row < self.moves);
        (result.line_breaks, self.numbers.len(), below.len()) == (0, 0, row)
            && (is_apart || has_row_above)
            && (is_apart && has_row_above || !boundary::is_legal(below.into_iter()))
    }
}
