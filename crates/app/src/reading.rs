//! How a text was read, shown to the player before any of it is kept, and mended by them.

use std::ops::{ControlFlow, Range};

use checkers_pdn::{Doubts, Fault, GameTree, Reader, read_up_to_fault};
use checkers_rules::Side;
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use crate::archive::caption::Caption;
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;
use crate::views::Frame;

/// A text up to this long is mended as a whole, and all its games are shown. Of a longer one, only
/// the doubtful games are, each with its own part of the text.
const SHORT_TEXT: usize = 10_000;
/// A file of nothing but doubts must not fill the memory with its games.
const MOST_SHOWN: usize = 1_000;
const MOST_UNREAD: usize = 30;
const LONGEST_QUOTE: usize = 300;

pub struct Reading {
    text: String,
    shown: Vec<Shown>,
    games: usize,
    faulty: usize,
    /// The part of the text that the player has been given to mend.
    in_hand: Range<usize>,
}

struct Shown {
    number: usize,
    span: Range<usize>,
    game: Result<GameTree, Fault>,
    doubts: Doubts,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReadingView {
    games: usize,
    faulty: usize,
    /// Whether any game needed a guess.
    is_guessed: bool,
    /// How many of the games can be stepped through, and which of those this is.
    shown: usize,
    index: usize,
    game: Option<GameReading>,
    /// The text to mend: all of it, or this game's part.
    text: String,
}

#[derive(Debug, Serialize, Type)]
pub struct GameReading {
    /// Its place in the text, from 1.
    number: usize,
    fault: Option<FaultView>,
    /// As far as it could be read, if any of it could.
    read: Option<ReadGame>,
    warnings: Vec<Phrase>,
    unread: Vec<String>,
}

#[derive(Debug, Serialize, Type)]
pub struct FaultView {
    /// In the text to mend, from 1.
    line: usize,
    cause: Phrase,
}

#[derive(Debug, Serialize, Type)]
pub struct ReadGame {
    start: Frame,
    end: Frame,
    red: Option<String>,
    white: Option<String>,
    outcome: Option<Phrase>,
    moves: Vec<String>,
}

impl Reading {
    /// `watch` is given the share of the text that has been read, and cancels by breaking.
    pub(crate) fn new(
        text: &str,
        in_hand: Range<usize>,
        mut watch: impl FnMut(f64) -> ControlFlow<()>,
    ) -> CommandResult<Option<Reading>> {
        let mut reader = Reader::from_text(text)?;
        let (mut shown, mut games, mut faulty) = (Vec::new(), 0, 0);
        while let Some(game) = reader.next() {
            (games, faulty) = (games + 1, faulty + usize::from(game.is_err()));
            let (span, doubts) = (reader.span(), reader.doubts());
            let is_in_hand = span.start < in_hand.end && in_hand.start < span.end;
            let is_wanted = text.len() <= SHORT_TEXT || doubts.is_guessed || game.is_err();
            if is_wanted && shown.len() < MOST_SHOWN || is_in_hand {
                shown.push(Shown { number: games, span, game, doubts: doubts.clone() });
            }
            if watch(reader.progress()).is_break() {
                return Ok(None);
            }
        }
        Ok(Some(Reading { text: reader.into_text(), shown, games, faulty, in_hand }))
    }

    fn whole(text: &str, in_hand: Range<usize>) -> CommandResult<Reading> {
        Reading::new(text, in_hand, |_| ControlFlow::Continue(()))?.ok_or(CommandError::stale())
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the part in hand, and reads it all again.
    pub(crate) fn mend(&mut self, part: &str) -> CommandResult<()> {
        // Spaced as the reader will, so that its length is known.
        let part = Reader::from_text(&part.replace('\0', ""))?.into_text();
        let Range { start, end } = self.in_hand;
        // The next game must not run on from a part whose last line break was deleted.
        let runs_on = !part.ends_with('\n') && self.text[end..].starts_with(|c| c != '\n');
        let part = if runs_on { part + "\n" } else { part };
        let text = [&self.text[..start], &part, &self.text[end..]].concat();
        *self = Reading::whole(&text, start..start + part.len())?;
        Ok(())
    }

    /// Shows a game, and puts its text in hand. With no `index`, it is the first doubtful one.
    pub(crate) fn show(&mut self, index: Option<usize>) -> ReadingView {
        let is_doubtful = |it: &Shown| it.doubts.is_guessed || it.game.is_err();
        let index = index.or_else(|| self.shown.iter().position(is_doubtful)).unwrap_or(0);
        self.in_hand = match self.shown.get(index).or(self.shown.last()) {
            Some(shown) if self.text.len() > SHORT_TEXT => shown.span.clone(),
            _ => 0..self.text.len(),
        };
        self.view(index)
    }

    pub(crate) fn view(&self, index: usize) -> ReadingView {
        let index = index.min(self.shown.len().saturating_sub(1));
        ReadingView {
            games: self.games,
            faulty: self.faulty,
            is_guessed: self.shown.iter().any(|it| it.doubts.is_guessed),
            shown: self.shown.len(),
            index,
            game: self.shown.get(index).map(|shown| self.game(shown)),
            text: self.text[self.in_hand.clone()].to_owned(),
        }
    }

    fn game(&self, Shown { number, span, game, doubts }: &Shown) -> GameReading {
        let lines_above = self.text[..self.in_hand.start].matches('\n').count();
        let read = match game {
            Ok(tree) => Some(ReadGame::new(tree)),
            Err(_) => read_up_to_fault(&self.text[span.clone()]).map(|it| ReadGame::new(&it.tree)),
        };
        GameReading {
            number: *number,
            fault: game.as_ref().err().map(|fault| FaultView {
                line: fault.line().saturating_sub(lines_above).max(1),
                cause: fault.phrase(),
            }),
            read,
            warnings: doubts.warnings.iter().map(Worded::phrase).collect(),
            unread: unread(&doubts.unread),
        }
    }
}

/// How a text would be read, for a game that is pasted into Study.
pub fn preview(text: &str, index: Option<usize>) -> CommandResult<ReadingView> {
    let mut reading = Reading::whole(text, 0..0)?;
    let index = reading.show(index).index;
    reading.in_hand = 0..reading.text.len();
    Ok(reading.view(index))
}

impl ReadGame {
    fn new(tree: &GameTree) -> ReadGame {
        let moves = tree.main_line().filter_map(|id| Some((tree[id].mv()?, &tree[id])));
        let numbered = moves.enumerate().map(|(ply, (mv, node))| match node.position().turn() {
            Side::White => format!("{}. {mv}", node.move_number()),
            Side::Red if ply == 0 => format!("{}… {mv}", node.move_number()),
            Side::Red => mv.to_string(),
        });
        ReadGame {
            start: Frame::new(tree.start(), None),
            end: Frame::new(tree.final_position(), None),
            red: tree.player(Side::Red).map(shortened),
            white: tree.player(Side::White).map(shortened),
            outcome: Caption::outcome(tree.result().into(), None),
            moves: numbered.collect(),
        }
    }
}

/// The last entry is an ellipsis if there are more.
fn unread(all: &[String]) -> Vec<String> {
    let more = (all.len() > MOST_UNREAD).then(|| "…".to_owned());
    all.iter().take(MOST_UNREAD).map(|text| shortened(text)).chain(more).collect()
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
