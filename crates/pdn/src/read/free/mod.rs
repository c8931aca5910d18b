//! Free text, as books, newspapers and forums have it: a heading, moves with prose among them, and
//! notes. Nothing here needs to be right about the prose. It marks which moves are in doubt, for
//! the rules to choose among, and whatever it passes over is accounted for afterwards.

mod body;
mod boundary;
pub mod columns;
mod diagram;
mod ending;
mod heading;
mod names;
mod notes;
mod prose;

use super::lexer::Lexer;
use super::record::Record;
use body::Body;
use diagram::Diagram;
pub use prose::has_words;

/// The next game. Text that holds no tag, set-up, move or result is not one.
pub fn game<'a>(lexer: &mut Lexer<'a>) -> Option<Record<'a>> {
    let (mut record, mut diagram) = (Record::new(*lexer), Diagram::default());
    if heading::read(lexer, &mut record, &mut diagram)? {
        let has_set_up = diagram.has_pieces() || record.tag("FEN").is_some();
        record = moves(lexer, record, has_set_up);
    }
    diagram.finish(&mut record);
    let has_prose = record.tags.is_empty() && has_words(lexer.since(record.span.start));
    record.is_guessed |= has_prose || !record.labels.is_empty() || record.set_up.is_some();
    Some(record)
}

pub fn has_game(mut lexer: Lexer) -> bool {
    heading::read(&mut lexer, &mut Record::default(), &mut Diagram::default()).is_some()
}

/// Adds the moves to a record, with their result and notes.
pub fn moves<'a>(lexer: &mut Lexer<'a>, record: Record<'a>, has_set_up: bool) -> Record<'a> {
    let mut body = Body::new(*lexer, Record { is_free: true, ..record }, has_set_up);
    body.read();
    columns::sort_by_number(&mut body.record);
    *lexer = body.lexer;
    body.record
}
