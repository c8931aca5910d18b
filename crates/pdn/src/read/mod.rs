//! The tolerant reader. Bytes become text (`decode`) and text becomes tokens (`lexer`). A game's
//! tokens become a record, as `strict` PDN if they are that and as `free` text if not. The rules
//! choose among the record's readings (`replay`, `resolve`), and then every part of the text that
//! the game did not use is accounted for (`account`).

mod account;
mod decode;
mod details;
mod fen;
mod free;
mod lexer;
mod mend;
mod record;
mod replay;
mod resolve;
mod strict;
mod tag;
mod variant;
mod written_move;

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::str::FromStr;

use crate::{Cause, Fault, GameTree, InputError, limits};
pub use account::Doubts;
use lexer::Lexer;
pub use mend::{Unfinished, read_on, read_up_to_fault};
use record::Record;
use variant::Neighbours;
pub(crate) use written_move::is_dash;

/// An iterator over the games of a PDN file or text, each sound or with its [`Fault`].
///
/// It holds the text, and builds one game at a time.
#[derive(Clone, Debug)]
pub struct Reader {
    text: String,
    /// The text of the game that was last returned.
    span: Range<usize>,
    /// The line that `span` ends on.
    line: usize,
    games: usize,
    neighbours: Neighbours,
    doubts: Doubts,
}

impl Reader {
    /// Reads a slice of bytes, or any stream, in UTF-8, UTF-16 or an older encoding such as
    /// Windows-1252.
    pub fn from_bytes(source: impl Read) -> Result<Reader, InputError> {
        let mut bytes = Vec::new();
        source.take(limits::INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limits::INPUT_BYTES {
            return Err(InputError::TooLarge);
        }
        bytes.shrink_to_fit();
        Ok(Reader::new(decode::decode(bytes)?))
    }

    /// Reads a file as [`from_bytes`](Self::from_bytes) does, but refuses a large one unread.
    pub fn from_file(file: File) -> Result<Reader, InputError> {
        if file.metadata()?.len() > limits::INPUT_BYTES as u64 {
            return Err(InputError::TooLarge);
        }
        Reader::from_bytes(file)
    }

    /// Reads a text, such as one that was pasted.
    pub fn from_text(text: &str) -> Result<Reader, InputError> {
        Reader::from_bytes(text.as_bytes())
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.text.is_empty() { 1.0 } else { self.span.end as f64 / self.text.len() as f64 }
    }

    /// What is doubtful about the game that was last returned.
    pub fn doubts(&self) -> &Doubts {
        &self.doubts
    }

    /// Where the game stands in the text.
    #[doc(hidden)]
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The whole input, as the reader spaces it.
    #[doc(hidden)]
    pub fn into_text(self) -> String {
        self.text
    }

    fn new(text: String) -> Reader {
        let text = decode::unify_spacing(text);
        let (neighbours, doubts) = Default::default();
        Reader { text, span: 0..0, line: 1, games: 0, neighbours, doubts }
    }

    fn line_at(&self, offset: usize) -> usize {
        let passed = &self.text.as_bytes()[self.span.end..offset];
        self.line + passed.iter().filter(|&&byte| byte == b'\n').count()
    }
}

impl Iterator for Reader {
    type Item = Result<GameTree, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = Lexer::new(&self.text, self.span.end);
        self.doubts = Doubts::default();
        let record = next_record(&mut lexer)?;
        self.games += 1;
        let game = match replay::replay(&record, &mut self.neighbours) {
            Ok(reading) => {
                self.doubts = reading.doubts;
                Ok(reading.tree)
            }
            Err((at, cause)) => {
                self.doubts.is_guessed = cause.is_guess().unwrap_or(record.is_guessed);
                let number = record::ply_of(&record.items, at, 2).map(|ply| ply / 2);
                Err(Fault::new(self.games, self.line_at(at), number, cause))
            }
        };
        (self.line, self.span) = (self.line_at(record.span.end), record.span);
        Some(game)
    }
}

/// Records follow one another with no gap, and the last runs to the end of the text, so every
/// part of it is some game's to account for.
fn next_record<'a>(lexer: &mut Lexer<'a>) -> Option<Record<'a>> {
    let start = *lexer;
    let mut record = strict::game(lexer).or_else(|| {
        *lexer = start;
        free::game(lexer)
    })?;
    let is_before_tag = lexer.peek().is_some_and(|next| next.is_tag());
    if !is_before_tag && !free::has_game(*lexer) {
        *lexer = lexer.at(lexer.text.len());
    }
    record.span.end = lexer.offset();
    Some(record)
}

/// Reads the first game of a text.
impl FromStr for GameTree {
    type Err = Fault;

    fn from_str(text: &str) -> Result<GameTree, Fault> {
        let first = Reader::new(text.to_owned()).next();
        first.unwrap_or(Err(Fault::new(1, 1, None, Cause::NoGame)))
    }
}
