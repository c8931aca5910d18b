//! What is known of a game while its text is being read.

use crate::read::diagram::Diagram;
use crate::read::lexer::{Kind, Lexer};
use crate::read::prose::Prose;
use crate::read::record::{Content, Item, Record};
use crate::{Cause, GameResult, limits};

/// Most games fit in this many.
const USUAL_ITEMS: usize = 128;

pub struct Gatherer<'a, 'l> {
    pub lexer: &'l mut Lexer<'a>,
    pub record: Record<'a>,
    pub diagram: Diagram,
    pub brackets: Vec<Bracket>,
    pub previous: Option<Kind<'a>>,
    /// Moves and set-ups outside any bracket, without those that may be only mentioned.
    pub plays: usize,
    pub has_mentions: bool,
    pub has_mid_game_set_up: bool,
    /// The move numbers of those plays.
    pub numbers: Vec<u32>,
    /// Whether the token before is a number that starts a line, or a column.
    pub number_starts: (bool, bool),
    pub prose: Prose,
    /// How many of the moves to come are in one run with the last.
    pub run_left: u32,
    /// The letters stuck to moves, each with the item that its note will take the place of.
    pub note_letters: Vec<(char, usize)>,
    /// Whether what is left of a line above the game is to be read as a line of its own.
    pub is_line_fresh: bool,
    pub has_ended: bool,
}

/// A round bracket that is still open.
#[derive(Default)]
pub struct Bracket {
    pub offset: usize,
    /// Its own place in the items.
    pub index: usize,
    pub has_prose: bool,
    pub has_play: bool,
    pub is_numbered: bool,
}

/// What is to be done with a token.
pub enum Next {
    Token,
    /// It was taken, with more of its line.
    Taken,
    /// It belongs to the next game.
    Game,
}

impl<'a, 'l> Gatherer<'a, 'l> {
    pub fn new(lexer: &'l mut Lexer<'a>, plays: usize) -> Self {
        Gatherer {
            lexer,
            record: Record { items: Vec::with_capacity(USUAL_ITEMS), ..Record::default() },
            diagram: Diagram::default(),
            brackets: Vec::new(),
            previous: None,
            plays,
            has_mentions: false,
            has_mid_game_set_up: false,
            numbers: Vec::with_capacity(USUAL_ITEMS / 2),
            number_starts: (false, false),
            prose: Prose::default(),
            run_left: 0,
            note_letters: Vec::new(),
            is_line_fresh: plays == 0,
            has_ended: false,
        }
    }

    pub fn has_set_up(&self) -> bool {
        self.diagram.has_pieces() || self.record.tag("FEN").is_some()
    }

    pub fn has_begun(&self) -> bool {
        let Record { tags, terminator, flaw, .. } = &self.record;
        self.plays > 0 || !tags.is_empty() || terminator.is_some() || flaw.is_some()
    }

    pub fn is_after_move(&self) -> bool {
        let last = self.record.items.last().map(|item| item.content);
        matches!(last, Some(Content::Move(_) | Content::Annotation(_)))
    }

    pub fn push(&mut self, offset: usize, text: &'a str, content: Content) {
        if self.record.items.len() < limits::GAME_ITEMS {
            self.record.items.push(Item { offset, text, content });
        } else {
            let what = "moves and notes in a game";
            self.flag(offset, Cause::OverLimit { limit: limits::GAME_ITEMS, what });
        }
    }

    pub fn flag(&mut self, offset: usize, cause: Cause) {
        self.record.flaw.get_or_insert((offset, cause));
    }

    /// Of two results, the first stands.
    pub fn set_result(&mut self, result: GameResult) {
        match self.record.terminator {
            None | Some(GameResult::Unknown) => self.record.terminator = Some(result),
            Some(first) if result != first && result != GameResult::Unknown => {
                let warning = format!("The Result is given both as {first} and as {result}.");
                if !self.record.warnings.contains(&warning) {
                    self.record.warnings.push(warning);
                }
            }
            Some(_) => {}
        }
    }

    pub fn finish(self) -> Option<Record<'a>> {
        let is_game = self.has_begun() || self.has_mentions || self.diagram.has_pieces();
        let mut record = self.record;
        // A result may stand in brackets after the last move.
        if let (None, Some(Kind::Close | Kind::Comment(_))) = (record.terminator, self.previous) {
            let remark = record.items.last().filter(|_| self.plays > 0);
            record.terminator = remark.and_then(|item| GameResult::parse_ending(item.text));
        }
        let first_move = record.items.iter().find_map(Item::placed).map(|placed| placed.written);
        match self.diagram.finish(first_move) {
            Ok(set_up) => record.set_up = set_up,
            Err(flaw) if record.tag("FEN").is_none() => record.flaw = record.flaw.or(Some(flaw)),
            Err(_) => {}
        }
        (is_game || record.set_up.is_some()).then_some(record)
    }
}
