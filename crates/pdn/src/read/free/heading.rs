//! The lines above a game's moves: tags, titles, names and a set-up.

use super::diagram::{self, Diagram};
use super::names;
use crate::read::lexer::{Kind, Lexer, Token};
use crate::read::record::Record;
use crate::read::strict;
use crate::read::tag::first_tag_line;
use crate::read::written_move::WrittenMove;
use crate::words::{Pattern, pattern};
use crate::{Cause, Format};

/// "Game 2" or "Problem No. 14", but no sentence that starts so.
static NUMBERED: Pattern =
    pattern!(r"^(?i:(?:game|problem|position|no)\W+)+\d+(?:[.:,]?\s*$|[.:,]?\s+[^a-z\s])");

/// Leaves `lexer` at the moves or at the next game, and returns whether there are moves. `None` if
/// there is no game at all.
pub fn read<'a>(
    lexer: &mut Lexer<'a>,
    record: &mut Record<'a>,
    diagram: &mut Diagram,
) -> Option<bool> {
    while let Some(token) = lexer.peek() {
        let at = lexer.at(token.offset);
        let line = at.line();
        match token.kind {
            Kind::Tag(tag) if record.is_ended_by(tag, &token) => break,
            Kind::Tag(_) | Kind::Comment(_) | Kind::UnclosedComment | Kind::Percent => {
                lexer.next();
                strict::take(record, lexer, &token, 0);
                continue;
            }
            Kind::Word | Kind::Open => {}
            _ if !record.tags.is_empty() => return Some(true),
            _ => {}
        }
        if let Some(format) = other_format(line) {
            // Such a file does not divide into games as PDN does.
            record.flaw = Some((token.offset, Cause::OtherFormat(format)));
            *lexer = at.at(token.offset + first_tag_line(at.rest).unwrap_or(at.rest.len()));
            break;
        }
        let statement = diagram::statement(at);
        if diagram.has_pieces() && NUMBERED.is_match(line)
            || statement.as_ref().is_some_and(|(it, _)| diagram.is_repeated_by(it))
        {
            break;
        }
        if let Some((statement, span)) = statement {
            *lexer = at.at(span.end);
            diagram.add(statement, span, record);
            continue;
        }
        diagram.is_problem |= line.get(..8).is_some_and(|it| it.eq_ignore_ascii_case("solution"));
        let labels = if line.contains(['{', '%']) { Vec::new() } else { names::labels(line) };
        // A title ends with its line, or where PDN starts.
        let is_pdn = |it: &Token| it.is_tag() || it.text.starts_with(['{', '%']);
        let title: Vec<Token> = at
            .tokens_of_line()
            .take(200)
            .take_while(|it| !is_pdn(it) || it.offset == token.offset)
            .collect();
        if labels.is_empty()
            && !is_title(at, &title, diagram.has_pieces() || record.tag("FEN").is_some())
        {
            return Some(true);
        }
        record.labels.retain(|(old, _)| labels.iter().all(|(new, _)| new != old));
        record.labels.extend(labels);
        *lexer = at.at(title.last().map_or(token.end(), Token::end));
    }
    (!record.tags.is_empty() || record.flaw.is_some() || diagram.has_pieces()).then_some(false)
}

/// The program whose file this line is from, if that file is not PDN.
fn other_format(line: &str) -> Option<Format> {
    let line = line.trim().to_ascii_lowercase();
    let is_analysis = line.starts_with("analysis:") && line.contains("depth");
    match line.as_str() {
        "<description>" | "<setup>" | "<moves>" => Some(Format::Raven),
        _ if is_analysis || line.contains("times (clock") => Some(Format::MatchLog),
        _ => (line.replace(' ', "").starts_with("(;") || line.contains("gm[40]"))
            .then_some(Format::Sgf),
    }
}

/// Whether the line that `at` stands at is a title. One may hold a score or what looks like a move,
/// as "Games 1-10" does, or name the opening of the game below it.
fn is_title(at: Lexer, line: &[Token], has_set_up: bool) -> bool {
    let moves: Vec<_> =
        line.iter().filter(|token| matches!(token.kind, Kind::Move(_) | Kind::Setup(_))).collect();
    let has_words = |mv: &Token| at.at(mv.offset).since(at.offset()).contains(char::is_alphabetic);
    match (line, &moves[..]) {
        // A rule of stars is decoration, and a lone one is an empty game.
        ([a, b, ..], _) if a.text == "*" && b.text == "*" => true,
        ([a, b, ..], _) if a.text == "1." && b.text.contains(char::is_numeric) => false,
        ([first, ..], []) => {
            !matches!(first.kind, Kind::Result(_)) && !at.line().starts_with("(((")
        }
        (_, [first, ..]) if moves.len() < 4 && !has_set_up && has_words(first) => {
            let below = at.past_line();
            let is_start = |it: &Token| it.is_tag() || it.line_breaks > 0 && it.starts_moves();
            let is_first = |it: Token| it.is_tag() || [first.text, "1", "1."].contains(&it.text);
            let next = below.peek().map(|it| at.at(it.offset));
            moves.len() == 1 && !first.written().is_none_or(WrittenMove::may_open)
                || below.take(100).find(is_start).is_some_and(is_first)
                || next
                    .is_some_and(|it| diagram::starts_at(it) || other_format(it.line()).is_some())
        }
        _ => false,
    }
}

/// Whether the line that `at` stands at heads a game, with a position, names or a number, above a
/// move that could be a game's first.
pub fn is_heading(at: Lexer) -> bool {
    let line = at.line();
    let has_names = || names::labels(line).iter().any(|&(name, _)| name != "Result");
    let mut has_position = diagram::starts_at(at);
    if !has_position && !NUMBERED.is_match(line) && !has_names() {
        return other_format(line).is_some();
    }
    let mut number = None;
    for token in at.take(100).take_while(|token| !token.is_tag()) {
        has_position |= token.line_breaks > 0 && diagram::starts_at(at.at(token.offset));
        match token.kind {
            Kind::Move(mv) if !mv.is_loose || !has_position => {
                return number.map_or(has_position || mv.may_open(), |it| it == 1);
            }
            Kind::Number(next) if token.line_breaks > 0 => number = Some(next.value),
            _ => number = None,
        }
    }
    true
}
