//! Where one game's text ends and the next one's starts, when no tag says so.

use checkers_rules::{Position, excerpt};

use super::body::Body;
use super::heading::is_heading;
use super::prose::{self, LONG_RUN};
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::written_move::WrittenMove;
use crate::{Cause, Warning};

/// No more moves than this are replayed to find where a game ends.
const LONGEST_GAME: usize = 1_000;

impl<'a> Body<'a> {
    /// Where the next game starts, if this token shows that it has.
    pub fn next_game(&mut self, token: &Token<'a>) -> Option<usize> {
        let (at, is_over) = (self.lexer.at(token.offset), self.ended_at.is_some());
        let (starts_line, prose) = (token.line_breaks > 0, self.prose(token));
        let is_next = match token.kind {
            Kind::Tag(_) => true,
            Kind::Word | Kind::Open => {
                (starts_line || self.ended_at == Some(token.offset - token.gap.len()))
                    && is_heading(at)
            }
            Kind::Move(_) if is_over => self.follows_result(token),
            Kind::Setup(_) | Kind::UnclosedComment => is_over,
            Kind::Comment(_) | Kind::Percent => is_over && starts_line,
            Kind::Result(_) => is_over && starts_line && !self.record.is_guessed,
            Kind::Number(number) => number.ply == 2 && !is_over && self.restarts(token),
            Kind::Move(mv) => mv.is_opening() && self.opens_game(token),
            _ => false,
        };
        // The lines since the last move are the next game's title, from a blank one if there is one.
        is_next.then(|| {
            let on_line = if token.written().is_some() { 0 } else { prose.len() };
            self.prose_from + prose.find("\n\n").or(prose.find('\n')).unwrap_or(on_line)
        })
    }

    /// Whether a move below a result starts a game, and is not mentioned in a remark on this one.
    fn follows_result(&self, token: &Token) -> bool {
        let at = self.lexer.at(token.offset);
        let since = at.since(self.ended_at.unwrap_or_default());
        let since = &since[since.floor_char_boundary(since.len().saturating_sub(300))..];
        let (above, line) = since.rsplit_once('\n').unwrap_or(("", since));
        let is_carried_on = prose::supposes(prose::sentence(since))
            || Lexer::new(prose::sentence(above), 0).any(|it| it.written().is_some())
                && token.line_breaks == 1;
        let is_named =
            line.trim_end().ends_with(':') || line.ends_with("1. ") || prose::is_caption(line);
        let opens = token.written().is_some_and(|mv| mv.is_opening())
            && (is_named || leading_moves(at, true).len() >= LONG_RUN);
        let is_first_on_line = !Lexer::new(line, 0).any(|it| it.written().is_some());
        is_first_on_line
            && !is_carried_on
            && prose::remark(at) != Some(true)
            && (opens || !prose::has_words(line))
    }

    /// Whether a second move number 1 is the next game's.
    fn restarts(&mut self, token: &Token) -> bool {
        let Some(first) = self.lexer.move_after_number().filter(|_| self.moves > 0) else {
            return false;
        };
        if self.is_in_sentence(token) || prose::remark(self.lexer.at(first.offset)) == Some(true) {
            return false;
        }
        let is_opening = first.written().is_some_and(WrittenMove::may_open);
        let is_past_first = self.numbers.last().is_some_and(|&number| number > 1);
        let is_new = match self.has_set_up {
            true => token.line_breaks > 1 && is_opening && !self.record.tags.is_empty(),
            false => is_past_first || token.line_breaks > 0 && (is_opening || self.moves > 2),
        };
        // Two games side by side, or a second solution.
        if !is_new && !self.numbers.is_empty() && self.moves > 1 {
            self.record.flag(first.offset, Cause::DoubtfulOrder(excerpt(first.text)));
        }
        is_new
    }

    /// Whether moves without numbers are a game of their own. The rules say whether they can start
    /// one and whether they can go on this one, and if they can do both, the layout decides.
    fn opens_game(&mut self, token: &Token) -> bool {
        let (at, said) = (self.lexer.at(token.offset), self.prose(token));
        let is_bare = self.numbers.is_empty() && self.record.tags.is_empty();
        let moves = leading_moves(at, prose::has_words(said));
        if !is_bare
            || self.has_set_up
            || !(1..LONGEST_GAME).contains(&self.moves)
            || !is_legal(moves.iter().copied())
            || prose::remark(at) == Some(true)
        {
            return false;
        }
        prose::weigh(at, self.record.span.start, &mut self.record.items);
        let so_far = self.record.main_moves().map(|(_, mv)| mv);
        let goes_on = is_legal(so_far.chain(moves.iter().copied()));
        // A list of openings names each, before its moves or after them.
        let title = at.at(self.record.items[0].start).since(self.record.span.start);
        let is_list = prose::has_words(title)
            || token.line_breaks > 0
                && at.line().trim_end_matches([')', '.']).ends_with(char::is_alphabetic);
        let last_move =
            self.record.items.iter().rfind(|item| item.is_play()).map_or(token.offset, |it| it.end);
        let name = at.since(last_move).trim_end().rsplit('\n').next().unwrap_or_default();
        let is_apart = !name.contains('{') && (token.line_breaks > 0 || prose::has_words(said));
        let follows_gap = token.line_breaks > 1;
        let is_new = match moves.len() {
            length if is_list && is_apart && prose::is_caption(name) => length > 1 || !goes_on,
            _ if follows_gap && token.follows_stop() => true,
            _ if token.line_breaks == 0 || prose::supposes(prose::sentence(said)) => false,
            length if !goes_on => length >= if follows_gap { 2 } else { 3 },
            4.. if follows_gap => {
                self.record.flag(token.offset, Cause::DoubtfulOrder(excerpt(token.text)));
                false
            }
            2.. if follows_gap && self.record.warnings.is_empty() => {
                self.record.warnings.push(Warning::GoesOn(excerpt(token.text)));
                false
            }
            _ => false,
        };
        self.record.warnings.extend(is_new.then_some(Warning::NoEnding));
        is_new
    }
}

/// The moves that a line starts with, up to another column unless they are read `across` it.
fn leading_moves(at: Lexer, across: bool) -> Vec<WrittenMove> {
    let tokens = at.tokens_of_line().take(12);
    tokens.map_while(|token| token.written().filter(|_| across || !token.starts_cell())).collect()
}

/// Whether a game can start with these moves.
pub fn is_legal(mut moves: impl Iterator<Item = WrittenMove>) -> bool {
    let play = |position: Position, written: WrittenMove| {
        Some(position.play_unchecked(position.find_move(&written.squares(false)?).ok()?))
    };
    moves.try_fold(Position::START, play).is_some()
}
