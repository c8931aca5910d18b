//! Where one game's text ends and the next one's starts, when no tag says so.

use checkers_rules::Position;

use super::diagram::{Diagram, statement};
use super::heading::{is_numbered_heading, labels, opponents};
use super::lexer::{Kind, Lexer};
use super::prose::{self, LONG_RUN, is_one_of};
use super::record::Record;
use super::written_move::{WrittenMove, is_dash};
use crate::words::words;

/// Whether the line that `lexer` stands at heads a game, with a position, names or a number.
pub fn is_heading(lexer: Lexer) -> bool {
    let line = lexer.line();
    let has_names = || labels(line).iter().any(|&(name, _)| name != "Result");
    let is_position = is_position(lexer);
    (is_position || is_numbered_heading(line) || has_names() || opponents(line).is_some())
        && can_start_below(lexer, is_position)
}

/// A position that a sentence only supposes does not count.
fn is_position(lexer: Lexer) -> bool {
    let (mut text, mut line) = (lexer.nearby(), lexer.line());
    let said = line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let mut diagram = Diagram::default();
    while let Some((found, end)) = statement(text, line.len()).filter(|_| !diagram.has_pieces()) {
        diagram.add(0, found);
        text = text[end..].trim_start_matches(|c: char| c.is_whitespace() || ".;,".contains(c));
        line = text.lines().next().unwrap_or_default();
    }
    diagram.has_pieces() && !prose::supposes(said)
}

/// Whether the next move, if it is near, could be a game's first.
fn can_start_below(lexer: Lexer, mut has_position: bool) -> bool {
    let mut number = None;
    for token in lexer.take(100) {
        match token.kind {
            Kind::Move(mv) => {
                let is_first = has_position || mv.is_opening() || mv.is_algebraic;
                return number.map_or(is_first, |number| number == 1);
            }
            Kind::Tag(_) => break,
            Kind::Number(next) if token.line_breaks > 0 => number = Some(next.value),
            _ => number = None,
        }
        has_position |= token.line_breaks > 0 && is_position(lexer.at(token.offset));
    }
    true
}

/// The letter of a note that starts the line, as in "(A) …", "A - …" or "Note A: …". A letter with
/// no mark after it counts if `is_used`.
pub fn note_label(line: &str, is_used: impl Fn(char) -> bool) -> Option<char> {
    let first = words(line).next()?;
    let is_named = is_one_of("note var variation", first);
    let rest = if is_named { line.split_once(first)?.1 } else { line };
    let mut characters = rest.trim_start_matches(['(', '[', ' ', '.']).chars();
    let is_label =
        |&c: &char| c.is_ascii_alphabetic() || is_named || line.starts_with('(') && is_used(c);
    let letter = characters.next().filter(is_label)?;
    let (letter, after) = (letter.to_ascii_uppercase(), characters.as_str());
    let is_marked = after.trim_start().starts_with(|c| ")].:".contains(c) || is_dash(c));
    let is_alone = after.starts_with([' ', '\t']) || after.is_empty();
    let is_article = after.trim_start().starts_with(char::is_lowercase);
    (is_marked || is_alone && (is_named || is_used(letter) && !is_article)).then_some(letter)
}

/// What a line below a game's result is.
pub enum Below {
    Prose,
    /// Prose that mentions a move.
    Remark,
    Moves,
    Game,
}

pub fn below_result(mut lexer: Lexer) -> Below {
    let line = lexer.line();
    let (start, mut is_first) = (lexer.offset(), true);
    let mut is_numbered_one = false;
    let mut has_words = false;
    while let Some(token) = lexer.next().filter(|token| is_first || token.line_breaks == 0) {
        is_first = false;
        match token.kind {
            Kind::Number(number) => is_numbered_one = number.value == 1,
            Kind::Move(_) if !has_words && prose::starts_remark(lexer) => return Below::Remark,
            Kind::Move(_) if !has_words && is_numbered_one => return Below::Game,
            Kind::Move(_) if !has_words => return Below::Moves,
            Kind::Move(mv) => {
                let said = line.get(..token.offset - start).unwrap_or(line);
                let is_labelled = said.trim_end().ends_with(':');
                let is_long = prose::run_length(lexer) >= LONG_RUN;
                let is_game = (is_labelled || is_long || is_numbered_one) && mv.is_opening();
                return if is_game && !prose::supposes(said) { Below::Game } else { Below::Remark };
            }
            Kind::Word => (has_words, is_numbered_one) = (true, false),
            Kind::Open if !has_words => has_words = true,
            Kind::Tag(_) | Kind::Setup(_) | Kind::UnclosedComment => return Below::Game,
            _ if !has_words => return Below::Game,
            _ => {}
        }
    }
    Below::Prose
}

/// What the rules make of a line of unnumbered moves that could open a game.
#[derive(PartialEq)]
pub enum Line {
    GoesOn,
    StartsGame,
    /// It is legal both ways, but is as short as a line of a double-spaced list.
    ProbablyGoesOn,
    Either,
}

/// Judges the line that `lexer` stands at. After a blank line, two moves are evidence enough.
pub fn judge_line(record: &Record, lexer: Lexer, follows_gap: bool) -> Line {
    let tokens = Lexer::new(lexer.line(), 0).take(12);
    let moves = tokens.map_while(|token| match token.kind {
        Kind::Move(mv) if !token.starts_cell() => Some(mv),
        _ => None,
    });
    let moves: Vec<WrittenMove> = moves.collect();
    if moves.len() < if follows_gap { 2 } else { 4 } || !is_legal(moves.iter().copied()) {
        Line::GoesOn
    } else if is_legal(record.main_moves().map(|(_, mv)| mv).chain(moves.iter().copied())) {
        match moves.len() {
            _ if !follows_gap => Line::GoesOn,
            4.. => Line::Either,
            _ => Line::ProbablyGoesOn,
        }
    } else {
        Line::StartsGame
    }
}

fn is_legal(mut moves: impl Iterator<Item = WrittenMove>) -> bool {
    let play = |position: Position, written: WrittenMove| {
        Some(position.play_unchecked(position.find_move(&written.squares(false)?).ok()?))
    };
    moves.try_fold(Position::START, play).is_some()
}
