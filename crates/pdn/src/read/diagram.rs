//! A set-up outside any tag: a bare FEN, or "Black: 10, 12, K29. White: 21, 24. Black to play."

use checkers_rules::{Side, excerpt};

use super::fen;
use super::flaw::Flaw;
use super::lexer::{Kind, Lexer};
use super::prose::is_one_of;
use super::written_move::{WrittenMove, algebraic_square, is_dash, split_digits};
use crate::Cause;
use crate::words::{side_named, words, words_at};

const MEN: &str = "men man pieces piece checkers checker singles single pawns";
const KINGS: &str = "king kings k";
const LINKS: &str = "on at and has have a an one two three four five with square squares s are is";

pub enum Statement<'a> {
    Fen(&'a str),
    Pieces(Pieces),
    /// With whether it sets a task, as in "to play and win".
    Turn(Side, bool),
}

pub struct Pieces {
    side: Side,
    /// As a FEN lists them.
    entries: Vec<String>,
    /// Whether it says more than a score such as "Red 3" does.
    is_explicit: bool,
    /// The rest of its sentence, if that names squares in words that are not known.
    unread: Option<String>,
}

/// The first statement that starts in the first `line` bytes of a text and before any move, and
/// where it ends.
pub fn statement(text: &str, line: usize) -> Option<(Statement<'_>, usize)> {
    for (at, word) in words_at(&text[..line]) {
        let (from, after) = (&text[at..], &text[at + word.len()..]);
        if WrittenMove::read(from).is_some_and(|(mv, _)| mv.is_step_or_jump())
            || text[..at].contains(['{', '%'])
        {
            return None;
        }
        if let Some(fen) = fen::at_start(from) {
            let end = from[fen.len()..].trim_start_matches(['.', '"', '”', ']']);
            return Some((Statement::Fen(fen), text.len() - end.len()));
        }
        let initial = || match word {
            "B" | "R" if after.starts_with([':', '.']) => Some(Side::Red),
            "W" if after.starts_with([':', '.']) => Some(Side::White),
            _ => None,
        };
        let Some(side) = side_named(word).or_else(initial) else { continue };
        let found = turn(side, after).or_else(|| pieces(side, after.trim_start_matches('.')));
        if let Some((statement, rest)) = found {
            return Some((statement, text.len() - rest.len()));
        }
    }
    None
}

/// "to play", "to move and draw", "moves first".
fn turn(side: Side, text: &str) -> Option<(Statement<'_>, &str)> {
    let line = text.split('\n').next()?;
    let mut words = words_at(line).skip_while(|(_, word)| is_one_of("is to s", word)).peekable();
    let (mut at, mut last) = words
        .next_if(|(_, word)| is_one_of("play plays move moves start starts begins turn", word))?;
    let mut is_task = false;
    while let Some(next) = words.next_if(|(_, w)| is_one_of("first and win wins draw draws", w)) {
        (at, last) = next;
        is_task |= !is_one_of("first and", last);
    }
    // "White plays 22-18" tells of a move.
    let rest = &text[at + last.len()..];
    let is_told = !is_task && WrittenMove::read(rest.trim_start_matches(' ')).is_some();
    (!is_told).then_some((Statement::Turn(side, is_task), rest))
}

/// The squares that follow a side's name.
fn pieces(side: Side, text: &str) -> Option<(Statement<'_>, &str)> {
    let mut list = Pieces { side, entries: Vec::new(), is_explicit: false, unread: None };
    let (mut end, mut read_to) = (0, 0);
    // The last word for men or kings, and how many squares have followed it.
    let (mut rank, mut marked) = ("", 0);
    let (mut are_kings, mut follows_square) = (false, false);
    for (at, word) in words_at(text) {
        let Some(gap) = text.get(read_to..at) else { continue };
        let after = &text[at + word.len()..];
        let is_rank = is_one_of(MEN, word) || is_one_of(KINGS, word);
        let is_over = gap.contains('.') || gap.contains('\n') && !gap.contains(',');
        if follows_square && is_over && !is_rank && !is_one_of("and", word) {
            break;
        }
        read_to = at + word.len();
        if follows_square && is_one_of(KINGS, word) && after.starts_with(')') {
            list.entries.last_mut()?.insert(0, 'K');
            (end, read_to) = (read_to + 1, read_to + 1);
        } else if is_rank || is_one_of(LINKS, word) {
            if is_rank {
                (are_kings, rank, marked) = (is_one_of(KINGS, word), word, 0);
                list.is_explicit = true;
            }
            follows_square = false;
        } else if is_count(word, after) || list.entries.is_empty() && after.starts_with("):") {
            follows_square = false;
        } else if let Some((entry, rest)) = entry(&text[at..], gap) {
            let king = if are_kings && !entry.starts_with('K') { "K" } else { "" };
            list.entries.push(format!("{king}{entry}"));
            list.is_explicit |= list.entries.len() > 1 || entry.contains(['K', '-']);
            // A lone K marks one square, and "kings" all that follow. "King 29, 10" may mean either.
            are_kings &= !is_one_of("k", rank);
            if is_one_of("king", rank) && marked > 0 && !word.starts_with(['K', 'k']) {
                list.unread = Some(excerpt(&format!("{rank} …, {word}")));
            }
            marked += 1;
            (end, follows_square) = (text.len() - rest.len(), true);
            read_to = end;
        } else {
            let sentence = text[at..].split(['.', '\n']).next().unwrap_or_default();
            let mut own = words(sentence).take_while(|word| side_named(word).is_none());
            let has_move = Lexer::new(sentence, 0).any(|token| matches!(token.kind, Kind::Move(_)));
            let has_square = !has_move && !gap.contains('\n') && own.any(is_square);
            if has_square && word.len() > 1 {
                list.unread = Some(excerpt(sentence));
            }
            break;
        }
    }
    (end > 0).then(|| (Statement::Pieces(list), &text[end..]))
}

fn is_square(word: &str) -> bool {
    let number = word.trim_end_matches('.').trim_matches(['K', 'k']);
    number.len() <= 2 && number.parse().is_ok_and(|number: u8| (1..=32).contains(&number))
}

/// Whether the word counts pieces, as in "2 men on".
fn is_count(word: &str, after: &str) -> bool {
    let is_number = word.parse::<u8>().is_ok();
    let next: Vec<&str> = words(after.split(['\n', ',', '.', ';']).next().unwrap_or("")).collect();
    let is_rank = |word: &str| is_one_of(MEN, word) || is_one_of("king kings", word);
    is_number
        && !after.trim_start().starts_with('(')
        && matches!(next[..], [rank, on, ..] if is_rank(rank) && is_one_of("on at", on))
        && (word == "1") != next[0].ends_with(['s', 'S']).max(is_one_of("men", next[0]))
}

/// `7`, `K7`, `7K`, `d4` or `1-12`, but neither a move nor the number before one.
fn entry<'a>(text: &'a str, gap: &str) -> Option<(String, &'a str)> {
    let square = text.strip_prefix(['K', 'k']).unwrap_or(text);
    let mut rest = algebraic_square(square).map_or(split_digits(square).1, |(_, rest)| rest);
    if let Some((mv, after)) = WrittenMove::read(square) {
        if mv.is_algebraic || mv.is_step_or_jump() || !mv.numbers().is_sorted() {
            return None;
        }
        rest = after;
    }
    let name = square[..square.len() - rest.len()].replace(is_dash, "-");
    let is_numbering = name == "1"
        && !gap.contains(',')
        && WrittenMove::read(rest.trim_start_matches(['.', ')', ' '])).is_some();
    let after = rest.strip_prefix(['K', 'k']).unwrap_or(rest);
    let king = if square.len() < text.len() || after.len() < rest.len() { "K" } else { "" };
    let is_year = split_digits(square).0.len() > 2;
    let is_whole = !name.is_empty() && !is_year && !after.starts_with(char::is_alphanumeric);
    (is_whole && !is_numbering).then(|| (format!("{king}{name}"), after))
}

/// What the lines above a game have said of its position.
#[derive(Default)]
pub struct Diagram {
    offset: Option<usize>,
    fen: Option<String>,
    lists: Vec<Pieces>,
    turn: Option<Side>,
    is_problem: bool,
    /// Whether a title gives the move to one side, and the FEN below it to the other.
    is_turn_disputed: bool,
    /// Lists of squares that no statement accounts for.
    strays: Vec<(usize, String)>,
}

impl Diagram {
    pub fn has_pieces(&self) -> bool {
        self.fen.is_some()
            || self.lists.iter().any(|list| list.is_explicit)
            || self.lists.len() > 1 && self.turn.is_some()
    }

    /// Whether a statement says again what has been said, and so is of another position.
    pub fn is_repeated_by(&self, statement: &Statement) -> bool {
        let kind = |list: &Pieces| (list.side, list.entries[0].starts_with('K'));
        match statement {
            Statement::Fen(_) => self.fen.is_some(),
            Statement::Pieces(new) => {
                self.lists.iter().any(|old| old.side != new.side)
                    && self.lists.iter().any(|old| kind(old) == kind(new))
                    && self.has_pieces()
            }
            Statement::Turn(side, _) => self.has_pieces() && self.turn == Some(side.opponent()),
        }
    }

    pub fn add(&mut self, offset: usize, statement: Statement) {
        match statement {
            Statement::Fen(fen) => {
                let other = |side| if side == Side::Red { ['W', 'w'] } else { ['B', 'b'] };
                self.is_turn_disputed = self.turn.is_some_and(|side| fen.starts_with(other(side)));
                (self.offset, self.fen) = (Some(offset), Some(fen.to_owned()));
            }
            // More lists than a board has squares make no position, and need not be held.
            Statement::Pieces(list) if self.lists.len() <= 32 => self.lists.push(list),
            Statement::Pieces(_) => {}
            Statement::Turn(side, is_task) => {
                self.turn = Some(side);
                self.is_problem |= is_task;
            }
        }
        self.offset.get_or_insert(offset);
    }

    /// Looks in a line that is about to be dropped for a set-up in some form that is not known.
    pub fn check_title(&mut self, offset: usize, line: &str) {
        let words: Vec<&str> = line.split([',', ' ', ':', ';']).filter(|w| !w.is_empty()).collect();
        if words.first().is_some_and(|word| is_one_of("solution", word)) {
            self.is_problem = true;
            self.offset.get_or_insert(offset);
        }
        let is_of_kings = words.iter().any(|word| is_one_of("king kings crowned", word));
        let fewest = if is_of_kings && self.has_pieces() { 1 } else { 2 };
        let lists = words.split(|word| !is_square(word)).filter(|list| list.len() >= fewest);
        let room = 2 - self.strays.len();
        self.strays.extend(lists.take(room).map(|_| (offset, excerpt(line.trim()))));
    }

    /// The set-up as a FEN, if there is one. A first move shows whose turn it is.
    pub fn finish(self, first_move: Option<WrittenMove>) -> Result<Option<(usize, String)>, Flaw> {
        let offset = self.offset.unwrap_or_default();
        let unclear = |offset, why: String| Err((offset, Cause::UnclearSetup(why)));
        if self.is_turn_disputed && first_move.is_none() {
            return unclear(offset, "the words and the FEN differ on whose move it is".into());
        }
        if let Some(fen) = self.fen {
            return Ok(Some((offset, fen)));
        }
        let has_pieces = self.has_pieces();
        if let Some((offset, line)) = self.strays.get(usize::from(!has_pieces)) {
            return unclear(*offset, format!("\"{line}\" does not say whose pieces these are"));
        }
        if !has_pieces {
            let missing = || unclear(offset, "the problem's position is not given".into());
            return if self.is_problem { missing() } else { Ok(None) };
        }
        if let Some(unread) = self.lists.iter().find_map(|list| list.unread.as_ref()) {
            return unclear(offset, format!("\"{unread}\" is not understood"));
        }
        let entries = |side| -> Vec<&str> {
            let lists = self.lists.iter().filter(|list| list.side == side);
            lists.flat_map(|list| &list.entries).map(String::as_str).collect()
        };
        let sides = [Side::Red, Side::White];
        if let Some(side) = sides.into_iter().find(|&side| entries(side).is_empty()) {
            return unclear(offset, format!("{side}'s pieces are not given"));
        }
        let from = first_move.map(|mv| mv.numbers()[0].to_string()).unwrap_or_default();
        let owns = |&side: &Side| entries(side).iter().any(|e| e.trim_start_matches('K') == from);
        let Some(turn) = self.turn.or_else(|| sides.into_iter().find(owns)) else {
            return unclear(offset, "it does not say whose move it is".into());
        };
        let turn = if turn == Side::Red { 'B' } else { 'W' };
        let [red, white] = sides.map(|side| entries(side).join(","));
        Ok(Some((offset, format!("{turn}:W{white}:B{red}"))))
    }
}
