//! Moves beside prose: what the wording says of whether they were played.

use super::lexer::{Kind, Lexer, Token};
use crate::GameResult;
use crate::words::words;

/// Words by which a sentence speaks of moves that were not made.
const SUPPOSING: &str = "if or not instead would could should might better safer stronger \
    weaker worse also alternative alternatively prefer prefers preferred usual usually threat \
    threatens threatening because since after than rather try compare possible playable e eg";
/// After a move, these make it the subject of a remark.
const VERBS: &str = "is was are were would could should might also instead leads loses wins draws \
    gives allows forms";
/// Before a move, these make it part of the sentence.
const LEADING_IN: &str = "is was are with by to of for from than and but then now here like liked \
    play plays played playing";
/// So many moves in a row are more than a passing mention.
pub const LONG_RUN: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lean {
    /// The moves go on after a remark.
    Played,
    Unknown,
    /// The sentence reads like "if 9-14" or "9-14 would be better".
    Supposed,
    /// The move numbers leave no room for it.
    Mentioned,
}

/// The prose since the last move that was played.
#[derive(Clone, Copy, Default)]
pub struct Prose {
    pub has_words: bool,
    /// Whether a sentence on this line has begun and not ended.
    pub is_open: bool,
    pub supposes: bool,
    opens_line: bool,
    leads_in: bool,
}

impl Prose {
    /// After a note that breaks off, the moves on the next line may still be the note's.
    pub fn after_note(note: &str) -> Prose {
        Prose { has_words: true, supposes: !ends_sentence(note), ..Prose::default() }
    }

    /// Takes in the space before a token.
    pub fn pass(&mut self, token: &Token) {
        if token.line_breaks > 0 {
            (self.is_open, self.opens_line) = (false, false);
        }
        if token.line_breaks > 1 || token.follows_stop() {
            (self.is_open, self.supposes) = (false, false);
        }
    }

    pub fn add(&mut self, word: &str, starts_line: bool) {
        let is_over = ends_sentence(word);
        self.has_words = true;
        self.opens_line |= starts_line;
        self.leads_in = is_one_of(LEADING_IN, word);
        self.is_open = !is_over && !word.ends_with(':');
        self.supposes = !is_over && (self.supposes || supposes(word));
    }

    /// The lean and the length of the moves in a row whose first `lexer` has just passed.
    pub fn weigh(&self, lexer: Lexer, is_first_move: bool) -> (Lean, u32) {
        let Run { length, remark, is_closed } = Run::after(lexer, u32::MAX);
        let is_long = length >= LONG_RUN;
        let supposed = self.supposes || remark == Some(Remark::Supposing) && !is_long;
        let is_enclosed = remark.is_some() || (self.opens_line || self.leads_in) && !is_first_move;
        let lean = match (supposed, self.is_open) {
            (true, true) if self.opens_line || !is_long && (is_closed || remark.is_some()) => {
                Lean::Supposed
            }
            (true, _) => Lean::Unknown,
            (false, true) if is_enclosed && !is_long => Lean::Unknown,
            (false, _) => Lean::Played,
        };
        (lean, length)
    }
}

/// Whether the move that `lexer` has just passed starts a sentence, as in "9-14 would be better".
pub fn starts_remark(lexer: Lexer) -> bool {
    Run::after(lexer, LONG_RUN - 1).remark == Some(Remark::Supposing)
}

/// Whether words carry on the sentence after the moves from the one that `lexer` has just passed.
pub fn has_remark(lexer: Lexer) -> bool {
    // Most lines hold no word, and are not worth reading twice.
    let mut line = lexer.rest().bytes().take(150).take_while(|&byte| byte != b'\n');
    line.any(|byte| byte.is_ascii_lowercase() && byte != b'x')
        && Run::after(lexer, 4 * LONG_RUN).remark.is_some()
}

/// How many moves stand in a row, from the one that `lexer` has just passed.
pub fn run_length(lexer: Lexer) -> u32 {
    Run::after(lexer, LONG_RUN).length
}

pub fn supposes(text: &str) -> bool {
    words(text).any(|word| is_one_of(SUPPOSING, word) && (word != "e" || text.contains("e.g")))
}

pub fn ends_sentence(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches(['"', '”', ')']);
    text.ends_with(['.', '!', '?']) && !text.ends_with("e.g.")
}

pub fn is_one_of(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

#[derive(Clone, Copy, PartialEq)]
enum Remark {
    Plain,
    Supposing,
}

/// Moves in a row, within one line and one sentence.
struct Run {
    length: u32,
    /// The words that carry the sentence on after them.
    remark: Option<Remark>,
    is_closed: bool,
}

impl Run {
    fn after(mut lexer: Lexer, longest: u32) -> Run {
        let mut run = Run { length: 1, remark: None, is_closed: false };
        while let Some(token) = lexer.next().filter(|_| run.length <= longest) {
            run.is_closed = token.follows_stop();
            match token.kind {
                _ if run.is_closed || token.line_breaks > 0 => return run,
                Kind::Move(_) => run.length += 1,
                Kind::Number(_) | Kind::Annotation(_) => {}
                Kind::Word if token.note_letter().is_some() => {}
                Kind::Word if GameResult::parse_ending(lexer.at(token.offset).line()).is_some() => {
                    return run;
                }
                Kind::Word if token.text.starts_with(char::is_lowercase) => {
                    let is_verb = words(token.text).any(|word| is_one_of(VERBS, word));
                    run.remark = Some(if is_verb { Remark::Supposing } else { Remark::Plain });
                    return run;
                }
                _ => return run,
            }
        }
        run.is_closed = lexer.rest().is_empty() && lexer.since(0).trim_end().ends_with('.');
        run
    }
}
