//! PDN itself, which is read with no guess: tags, moves in order with their notes, and a result.

use super::lexer::{Kind, Lexer, Token};
use super::record::{Content, Record};
use crate::error::Limit;
use crate::{Annotation, Cause, GameResult, limits};

/// The game that `lexer` stands at. `None` if it holds anything that is not PDN, or could be read
/// in another order.
pub fn game<'a>(lexer: &mut Lexer<'a>) -> Option<Record<'a>> {
    let mut record = Record::new(*lexer);
    // The half-move that the next number must name.
    let (mut due, mut has_plays, mut is_numbered) = (None, false, false);
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::Tag(tag) if has_plays || record.is_ended_by(tag, &token) => {
                *lexer = lexer.before(&token);
                break;
            }
            // Without numbers, lines may be columns or games of their own.
            Kind::Move(mv)
                if !mv.is_loose && (is_numbered || !has_plays || token.line_breaks == 0) =>
            {
                (due, has_plays) = (Some(due.unwrap_or(2) + 1), true);
            }
            Kind::Move(_) => return None,
            _ if record.number.is_some() => return None,
            Kind::Number(number) if number.has_dot && due.is_none_or(|due| due == number.ply) => {
                (due, is_numbered) = (Some(number.ply), true);
            }
            Kind::Result(result) => {
                record.terminator = Some(result);
                record.used.push(token.offset..token.end());
                // Anything but the start of a game may be a note on this one.
                let is_bare = || lexer.at(token.end()).take(4).all(|it| it.starts_moves());
                let is_next = |next: Token| next.is_tag() || next.text == "1." && is_bare();
                return lexer.peek().is_none_or(is_next).then_some(record);
            }
            Kind::Setup(_) => (due, has_plays) = (None, true),
            Kind::Open if is_mark(lexer.rest) => return None,
            Kind::Open if has_plays || !record.tags.is_empty() => {}
            Kind::Tag(_) | Kind::Annotation(_) | Kind::Comment(_) | Kind::Percent => {}
            _ => return None,
        }
        take(&mut record, lexer, &token, 0);
    }
    ((has_plays || !record.tags.is_empty()) && record.number.is_none()).then_some(record)
}

/// Whether a bracket that goes on so is a note's mark, as `(A)`, `(12)` and `(Var. 1)` are.
fn is_mark(inside: &str) -> bool {
    matches!(
        inside.as_bytes(),
        [_, b')', ..] | [b'0'..=b'9' | b'I', _, b')', ..] | [b'V' | b'v', ..]
    )
}

/// Takes a token as PDN has it, inside `depth` brackets.
pub fn take<'a>(record: &mut Record<'a>, lexer: &mut Lexer<'a>, token: &Token<'a>, depth: usize) {
    match token.kind {
        Kind::Tag(tag) => record.add_tag(token.offset..token.end(), tag),
        Kind::Number(number) => record.number = Some((*token, number)),
        Kind::Move(written) => record.push_move(token, written),
        Kind::Setup(fen) => record.push(token, fen, Content::Setup),
        Kind::Annotation(mark) => record.push(token, token.text, Content::Annotation(mark)),
        Kind::Comment(comment) => record.push(token, comment, Content::Comment),
        Kind::UnclosedComment => record.flag(token.offset, Cause::Unclosed('{')),
        Kind::Percent => {
            // Its words are added when the text is accounted for, as a title's are.
            *lexer = lexer.past_line();
            record.push(&Token { text: lexer.since(token.offset), ..*token }, "", Content::Comment);
        }
        Kind::Open if depth == limits::NESTING => {
            record.flag(token.offset, Cause::over(Limit::Nesting));
        }
        Kind::Open => take_brackets(record, lexer, token, depth + 1),
        Kind::Result(_) | Kind::Close | Kind::Word | Kind::BrokenMove => {}
    }
}

/// Round brackets are a variation if they hold only moves and notes, and a remark otherwise. One
/// that is never closed ends at a line of tags.
fn take_brackets<'a>(record: &mut Record<'a>, lexer: &mut Lexer<'a>, open: &Token, depth: usize) {
    let index = record.items.len();
    record.push(open, "", Content::Comment);
    let (mut has_prose, mut has_play, mut is_numbered) = (false, false, false);
    loop {
        let Some(token) = lexer.peek().filter(|it| !it.is_tag() || it.line_breaks == 0) else {
            return record.flag(open.offset, Cause::Unclosed('('));
        };
        *lexer = lexer.at(token.end());
        match token.kind {
            Kind::Close => break,
            Kind::Result(GameResult::Unknown) if has_play && token.gap.is_empty() => {
                record.push(&token, token.text, Content::Annotation(Annotation::GOOD));
            }
            Kind::Result(_) if token.text != "*" => {
                record.push(&token, token.text, Content::Comment)
            }
            Kind::Percent if has_prose => {}
            // A note's letter does not make a variation prose.
            Kind::Word if has_play && token.note_mark().is_some() => {}
            Kind::Word | Kind::BrokenMove | Kind::Tag(_) => has_prose = true,
            Kind::Number(it)
                if !it.has_dot && lexer.peek().is_none_or(|it| it.written().is_none()) =>
            {
                has_prose = true
            }
            _ => take(record, lexer, &token, depth),
        }
        is_numbered |= !has_play && matches!(token.kind, Kind::Number(_));
        has_play |= matches!(token.kind, Kind::Move(_) | Kind::Setup(_));
    }
    record.number = None;
    if has_prose || !has_play {
        record.items.truncate(index + 1);
    }
    let Some([bracket, inside @ ..]) = record.items.get_mut(index..) else { return };
    let text = lexer.since(open.offset);
    (bracket.text, bracket.end) = (&text[1..text.len() - 1], lexer.offset());
    if !inside.is_empty() {
        bracket.content = Content::Variation { length: inside.len(), is_numbered };
    }
}
