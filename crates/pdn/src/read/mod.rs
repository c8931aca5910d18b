//! The tolerant reader. Bytes become text (`decode`), text becomes tokens (`lexer`), and tokens are
//! gathered into one game's record (`gather`). Move numbers (`numbering`) and then the rules
//! (`resolve`) settle what is in doubt, and the record becomes a tree (`replay`).

mod boundary;
mod decode;
mod details;
mod diagram;
mod fen;
mod flaw;
mod gather;
mod heading;
mod lexer;
mod mend;
mod numbering;
mod prose;
mod record;
mod replay;
mod resolve;
mod tag;
mod variant;
mod written_move;

use std::fs::File;
use std::io::Read;
use std::str::FromStr;

use crate::{Cause, Fault, GameTree, InputError, limits};
use lexer::Lexer;
pub use mend::{Unfinished, read_on, read_up_to_fault};
use variant::Neighbours;
pub(crate) use written_move::is_dash;

/// An iterator over the games of a PDN file or text, each sound or with its [`Fault`].
///
/// It holds the text, and builds one game at a time.
#[derive(Clone, Debug)]
pub struct Reader {
    text: String,
    offset: usize,
    /// The line that `offset` is on.
    line: usize,
    games: usize,
    neighbours: Neighbours,
    warnings: Vec<String>,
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
        if self.text.is_empty() { 1.0 } else { self.offset as f64 / self.text.len() as f64 }
    }

    /// What is doubtful about the game that was last returned, as sentences. A fault has none.
    #[doc(hidden)]
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn new(text: String) -> Reader {
        let text = decode::unify_line_ends(text);
        Reader {
            text,
            offset: 0,
            line: 1,
            games: 0,
            neighbours: Neighbours::default(),
            warnings: Vec::new(),
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        let passed = &self.text.as_bytes()[self.offset..offset];
        self.line + passed.iter().filter(|&&byte| byte == b'\n').count()
    }
}

impl Iterator for Reader {
    type Item = Result<GameTree, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lexer = Lexer::new(&self.text, self.offset);
        self.warnings.clear();
        let game = gather::next_game(&mut lexer).map(|record| {
            self.games += 1;
            let reading = replay::replay(&record, &mut self.neighbours);
            reading.map_err(|(at, cause)| (at, numbering::move_number(&record.items, at), cause))
        });
        let game = match game {
            Some(Ok(reading)) => {
                self.warnings = reading.warnings;
                Some(Ok(reading.tree))
            }
            Some(Err((at, number, cause))) => {
                Some(Err(Fault::new(self.games, self.line_at(at), number, cause)))
            }
            None => None,
        };
        (self.line, self.offset) = (self.line_at(lexer.offset()), lexer.offset());
        game
    }
}

/// Reads the first game of a text.
impl FromStr for GameTree {
    type Err = Fault;

    fn from_str(text: &str) -> Result<GameTree, Fault> {
        let first = Reader::new(text.to_owned()).next();
        first.unwrap_or(Err(Fault::new(1, 1, None, Cause::NoGame)))
    }
}
