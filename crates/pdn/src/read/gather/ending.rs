//! The end of a game: its result, as a score or in words.

use checkers_rules::Side;

use super::state::Gatherer;
use crate::read::boundary::{self, Below};
use crate::read::heading::player_tag;
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::prose;
use crate::read::record::Content;
use crate::words::words;
use crate::{Annotation, GameResult};

const LONGEST_NAME: usize = 100;

impl<'a> Gatherer<'a, '_> {
    /// Ends the game at a clause that states a result and nothing else, as "Red wins" does.
    pub fn worded_result(&mut self, token: &Token<'a>) -> bool {
        let follows_comma = self.record.items.last().is_some_and(|item| item.text.ends_with(','));
        let starts_clause =
            !self.prose.is_open || token.text == "and" || follows_comma || self.is_after_move();
        let has_moves = self.plays > 0 || self.has_mentions;
        if !has_moves || !starts_clause || self.prose.supposes {
            return false;
        }
        let Some((result, after)) = self.result_in_words(self.lexer.at(token.offset)) else {
            return false;
        };
        let mut beyond = after;
        let goes_on = match beyond.next().filter(|next| next.line_breaks < 2).map(|next| next.kind)
        {
            Some(Kind::Number(number)) => {
                self.numbers.last() == Some(&number.value.wrapping_sub(1))
            }
            Some(Kind::Move(mv)) => !mv.is_opening() && !prose::starts_remark(beyond),
            _ => false,
        };
        if !goes_on {
            *self.lexer = after;
            self.end(result, true);
        }
        !goes_on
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
            let tag = self.record.tags.iter().find(|(_, tag)| tag.name == player_tag(side));
            let tag =
                tag.and_then(|(_, tag)| tag.raw_value).filter(|name| name.len() < LONGEST_NAME);
            let labels = self.record.labels.iter();
            let names = labels.filter(|(label, _)| [player_tag(side), place].contains(label));
            names.map(|&(_, name)| name).chain(tag).flat_map(words).any(|w| w == word)
        };
        match (is_called(Side::Red, "First"), is_called(Side::White, "Second")) {
            (true, false) => Some(Side::Red),
            (false, true) => Some(Side::White),
            _ => None,
        }
    }

    pub fn result(&mut self, token: Token<'a>, result: GameResult) {
        let is_star = result == GameResult::Unknown;
        if is_star && self.is_star_move(&token) {
            if !matches!(self.previous, Some(Kind::Annotation(_))) {
                self.push(token.offset, token.text, Content::Annotation(Annotation::GOOD));
            }
        } else if self.brackets.is_empty() && (is_star || !self.is_in_sentence()) {
            self.end(result, false);
        } else if !is_star {
            self.push(token.offset, token.text, Content::Comment);
        }
    }

    /// Whether a score is part of a sentence, as in "Ann led 2-0 by then".
    fn is_in_sentence(&self) -> bool {
        let is_word =
            |next: Token| next.line_breaks == 0 && next.text.starts_with(char::is_lowercase);
        self.prose.is_open && self.lexer.peek().is_some_and(is_word)
    }

    /// Books mark the only good move as `3-8*` or `3-8!*`, and the game goes on.
    fn is_star_move(&self, star: &Token) -> bool {
        let is_on_move = matches!(self.previous, Some(Kind::Move(_) | Kind::Annotation(_)))
            || matches!(self.previous, Some(Kind::Close)) && !self.note_letters.is_empty();
        let goes_on = |next: Token| !matches!(next.kind, Kind::Tag(_)) && next.text != "1.";
        let is_in_mid_line = |next: Token| match next.kind {
            _ if next.line_breaks > 0 || self.plays == 0 => false,
            Kind::Move(mv) => !mv.is_opening() && !mv.is_algebraic && mv.is_step_or_jump(),
            Kind::Number(number) => number.value > 1,
            _ => false,
        };
        self.lexer.peek().is_some_and(|next| {
            star.gap.is_empty() && is_on_move && goes_on(next) || is_in_mid_line(next)
        })
    }

    /// A second result, as in `1-0 *`, and a remark on the same line belong to this game.
    fn end(&mut self, result: GameResult, is_worded: bool) {
        self.set_result(result);
        let mut is_remark = false;
        while let Some(token) = self.lexer.peek() {
            let is_result = matches!(token.kind, Kind::Result(_));
            if token.line_breaks > 0 && !(is_worded && is_result) {
                break;
            }
            let rest = self.lexer.at(token.offset);
            match token.kind {
                Kind::Comment(comment) => self.push(token.offset, comment, Content::Comment),
                Kind::Result(result) if !is_remark => self.set_result(result),
                Kind::Word if !is_remark && starts_game(rest) => break,
                Kind::Word | Kind::Open => {
                    if let Some((said, _)) = self.result_in_words(rest).filter(|_| !is_remark) {
                        self.set_result(said);
                    }
                    is_remark = true;
                    self.push(token.offset, token.text, Content::Comment);
                }
                Kind::Tag(_) | Kind::UnclosedComment | Kind::Percent => break,
                Kind::Number(number) if number.value == 1 => break,
                _ if is_remark => self.push(token.offset, token.text, Content::Comment),
                _ => break,
            }
            self.lexer.next();
        }
        // In columns, the last move may stand on a line above the foot of the first column.
        let is_missing = |number: u32| {
            !self.numbers.contains(&number) && self.numbers.iter().any(|&other| other > number)
        };
        self.has_ended = !self.lexer.peek().is_some_and(|next| {
            next.line_breaks == 1 && matches!(next.kind, Kind::Number(n) if is_missing(n.value))
        });
    }
}

fn starts_game(at: Lexer) -> bool {
    boundary::is_heading(at) || matches!(boundary::below_result(at), Below::Game)
}
