//! Notes and variations that stand apart from the moves, and the marks that lead to them.

use super::body::Body;
use super::heading::is_heading;
use super::prose;
use crate::GameResult;
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::record::{Note, Record};
use crate::words::{Pattern, pattern};

/// More marks than this are left as they stand.
const MOST_NOTES: usize = 200;

/// `(A)`, `(12)` or `(Var. 1)`, after a move.
static MARK: Pattern =
    pattern!(r"(?i)^\((?:(?:var(?:iation)?|note|v)\.? ?)?(?<key>[a-z]|\d\d?|[ivx]+)\.?\)");
/// The start of a note: `(A)`, `A -`, `Note A:`, `Var. 1.`, or `Variation` alone.
static LABEL: Pattern = pattern!(
    r"(?ix) ^[(\[]? (?: (?<name> var(?:iations?)? | note ) \b \.? \ * )? (?: (?:no|v) \.? \ * )?
      (?: (?<key> [a-z¹²³⁴-⁹] | \d\d? | [ivx]+ ) (?: (?<end> \ *[)\].:–—] | \ *-[^\d] | -\d\d?[-x] ) | \s | $ ) )?"
);

impl<'a> Body<'a> {
    /// Takes the `a` of `22-18a`, or a mark in brackets after a move.
    pub fn take_mark(&mut self, token: &Token<'a>) -> bool {
        let at = self.lexer.at(token.offset);
        let bracketed = || {
            let found = MARK.captures(at.line())?;
            let key = found.name("key")?.as_str();
            let is_numbering = token.line_breaks > 0 && key.starts_with(char::is_numeric);
            (!is_numbering).then(|| (key, token.offset + found[0].len()))
        };
        let mark = || token.note_mark().map(|key| (key, token.end())).or_else(bracketed);
        let Some((key, end)) = self.is_after_move(token).then(mark).flatten() else { return false };
        self.marks.extend((self.marks.len() < MOST_NOTES).then_some((key, token.offset..end)));
        self.lexer = at.at(end);
        true
    }

    /// If a note starts at this token: the place of its mark, where its label ends, and whether
    /// it is called a variation.
    fn label(&self, token: &Token<'a>) -> Option<(Option<usize>, usize, bool)> {
        let at = self.lexer.at(token.offset);
        let found = token.written().is_none().then(|| LABEL.captures(at.line()))??;
        let [name, key, end] = ["name", "key", "end"].map(|part| found.name(part));
        let is_variation = name.is_some_and(|name| name.as_str().starts_with(['V', 'v']));
        let (label, key) = (key.or(name)?, key.map_or("", |key| key.as_str()));
        let mark = self.marks.iter().position(|(mark, _)| mark.eq_ignore_ascii_case(key));
        let is_note = match mark {
            _ if name.is_some() => is_variation || !key.is_empty(),
            // A figure may be a move's number.
            _ if key.starts_with(char::is_numeric) => {
                mark.is_some()
                    && (!token.starts_moves() || end.is_some() && self.numbers.is_empty())
            }
            Some(_) => {
                end.is_some() || !at.line()[found[0].len()..].starts_with(char::is_lowercase)
            }
            // A letter that has only slipped to the next line marks a move, and starts no note.
            None => {
                end.is_some()
                    && key.len() == 1
                    && (token.line_breaks > 1 || !self.is_after_move(token))
                    && !is_heading(at)
            }
        };
        (is_note && GameResult::parse_ending(at.line()).is_none()).then_some((
            mark,
            token.offset + label.end(),
            is_variation,
        ))
    }

    /// Takes a note to the end of its paragraph, if one starts at this token.
    pub fn take_note(&mut self, token: &Token<'a>) -> bool {
        let Some((mark, from, is_variation)) = self.label(token) else { return false };
        let mut end = self.lexer.at(from).past_line();
        while let Some(next) = end.peek() {
            let so_far = end.since(from).trim_end();
            let is_empty = !so_far.contains(char::is_alphanumeric)
                || is_variation && so_far.len() < 100 && !so_far.contains(['-', 'x']);
            let is_broken_off = !prose::sentence(so_far).is_empty()
                && (is_variation
                    || self.ended_at.is_some()
                    || so_far.ends_with(char::is_alphabetic)
                    || so_far.ends_with(','));
            let goes_on = match next.kind {
                _ if next.line_breaks > 1 && !is_empty || self.label(&next).is_some() => false,
                Kind::Word => !is_heading(end.at(next.offset)),
                Kind::Move(_) => is_empty || is_broken_off,
                Kind::Number(_) => is_empty || is_broken_off && is_variation,
                _ => false,
            };
            if !goes_on {
                break;
            }
            end = end.at(next.offset).past_line();
        }
        let mark = mark.filter(|_| self.record.notes.len() < MOST_NOTES);
        if let Some((_, mark)) = mark.map(|place| self.marks.remove(place)) {
            let mut note = Body::new(Lexer::new(end.since(0), from), Record::default(), true);
            while let Some(token) = note.lexer.next() {
                note.take(token);
            }
            prose::weigh(end, from, &mut note.record.items);
            let items = note.record.items;
            // Its moves are a variation only if no prose puts any of them in doubt.
            let is_plain = items.iter().all(|item| item.placed().is_none_or(|it| it.run == 0));
            let items = if is_plain { items } else { Vec::new() };
            self.record.notes.push(Note { mark, label: token.offset..from, items });
            self.marks.append(&mut note.marks);
        }
        (self.lexer, self.prose_from, self.record.is_guessed) = (end, end.offset(), true);
        self.ended_at = self.ended_at.map(|_| end.offset());
        true
    }
}
