//! The one place that makes silence impossible. Reading only claims the parts of a text that it
//! has used. All the rest is kept here as comments, and whatever in it could be a move or a piece
//! gets a warning or a fault.

use checkers_rules::excerpt;

use super::free::has_words;
use super::record::{Flaw, Item, Record, Span, line};
use super::written_move::{WrittenMove, is_dash, is_square};
use crate::node::append_comment;
use crate::words::{Pattern, is_one_of, pattern, side_named, words};
use crate::{Cause, GameResult, GameTree, NodeId, SetupDoubt, Warning, limits};

/// A warning quotes no more than this many, and the comments have the others.
const MOST_QUOTED: usize = 50;
/// A line above the moves that has only these and the players' names says nothing more.
const FORMULAS: &str = "v vs versus b w r event site date round result variant fen solution moves";
/// A number after one of these is no square.
const COUNTED: &str = "game games problem problems position no nos round rounds page pages";
const KINGS: &str = "king kings ks crowned";

/// Numbers or lettered squares in a row, whatever joins them.
static FIGURES: Pattern = pattern!(
    r"(?i)(?:\bK?\d+|\d+|\b[a-h][1-8])(?:(?:[^\w]{{1,4}}| ?x ?| to | and )(?:K?\d+|[a-h][1-8]))*(?:K\b)?"
);

/// What a person should know of how a game was read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Doubts {
    /// What is doubtful about it. A fault has none.
    pub warnings: Vec<Warning>,
    /// The parts of its text that were not understood, and were kept as comments.
    pub unread: Vec<String>,
    /// Whether its text, sound or not, was more than PDN, so that a person should check it.
    pub is_guessed: bool,
    /// The game without its unread parts and with its result as written, if that is another.
    #[doc(hidden)]
    pub as_written: Option<GameTree>,
}

/// A part of the text that was used, and the move that any words after it are about, unless that is
/// still the one before.
pub type Claim = (Span, Option<NodeId>);

/// A sound game, and what is doubtful about it.
pub struct Reading {
    pub tree: GameTree,
    /// The node of the last move.
    pub last: NodeId,
    pub doubts: Doubts,
    /// Whether a1 is in Red's corner.
    pub turned: bool,
    pub claims: Vec<Claim>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Title,
    /// From a set-up outside the tags to the first move.
    SetUp,
    Moves,
}

/// Words before the first claim that names a node go to `node`.
pub fn settle(
    reading: &mut Reading,
    record: &Record,
    items: &[Item],
    mut node: NodeId,
) -> Result<(), Flaw> {
    let (text, end) = (record.text, record.span.end);
    reading.claims.extend(record.used.iter().chain([&(end..end)]).map(|it| (it.clone(), None)));
    let mut claims = std::mem::take(&mut reading.claims);
    claims.sort_by_key(|(span, _)| span.start);
    let first_move = record.main_moves().next().map_or(usize::MAX, |(item, _)| item.start);
    let last_item = items.last().map_or(0, |item| item.start);
    let place = |offset: usize| match &record.set_up {
        _ if offset >= first_move => Place::Moves,
        Some((start, _)) if offset >= *start => Place::SetUp,
        _ => Place::Title,
    };

    let (mut unplayed, mut unplaced, mut lists) = (Vec::new(), Vec::new(), 0);
    let mut from = record.span.start;
    for (span, next) in &claims {
        let gap = text.get(from..span.start.min(end)).unwrap_or_default();
        if gap != " " && gap.contains(char::is_alphanumeric) {
            let (prose, place) = (tidy(gap, place(from), record, &reading.tree), place(from));
            for figures in doubtful(&prose, place) {
                let is_move = place == Place::Moves || figures.contains(|c| is_dash(c) || c == 'x');
                let is_list = !is_move && words(&figures).nth(1).is_some();
                // Squares that are nobody's must not leave a problem to be played from the start.
                lists += usize::from(is_list && record.tags.is_empty());
                if lists > usize::from(record.set_up.is_none()) {
                    return Err((from, Cause::UnclearSetup(SetupDoubt::Unowned(figures))));
                }
                if is_move { &mut unplayed } else { &mut unplaced }.push(figures);
            }
            keep(reading, node, from, &prose)?;
            // Words around the moves are only a title or a postscript.
            reading.doubts.is_guessed |= place == Place::Moves && from < last_item;
            reading.doubts.unread.extend((!prose.is_empty()).then_some(prose));
        }
        node = next.unwrap_or(node);
        let claimed = &text[span.clone()];
        if let Some(line) = claimed.strip_prefix('%') {
            keep(reading, node, from, line)?;
        }
        // Round brackets that are claimed whole became a comment. Collections with tags use them
        // for prose as they do braces.
        let is_remark = claimed.starts_with('(') && claimed.len() > "(12)".len();
        if is_remark && (record.tags.is_empty() || !has_words(claimed)) {
            unplayed.extend(doubtful(claimed, Place::Moves));
        }
        from = from.max(span.end);
    }
    // A table may break "Red wins" over two rows.
    let last_words = reading.doubts.unread.last_chunk::<2>().map(|words| words.join(" "));
    let said = last_words.and_then(|words| GameResult::parse_ending(&words));
    if let Some(result) = said.filter(|_| reading.tree.result() == GameResult::Unknown) {
        reading.tree.set_result(result);
    }
    unplayed.truncate(MOST_QUOTED);
    let warnings = &mut reading.doubts.warnings;
    warnings.extend((!unplaced.is_empty()).then_some(Warning::NotPlaced(unplaced)));
    warnings.extend((!unplayed.is_empty()).then_some(Warning::NotPlayed(unplayed)));
    if record.is_free {
        warnings.extend(check_played(items, &claims).into_iter().flatten());
    }
    Ok(())
}

/// A move that was played is in doubt too if it has no dash, if it follows prose and no number
/// comes after it, or if the numbers around it do not add up.
fn check_played(items: &[Item], claims: &[Claim]) -> [Option<Warning>; 3] {
    let moves = line(items).filter_map(|(item, _)| Some((item, item.placed()?)));
    let is_used = |start| claims.binary_search_by_key(&start, |(span, _)| span.start).is_ok();
    let played: Vec<_> = moves.filter(|(item, _)| is_used(item.start)).collect();
    let loose = played.iter().find(|(_, placed)| placed.written.is_loose);
    let unnumbered = played.iter().skip(1).rev().take_while(|(_, placed)| placed.ply.is_none());
    let is_across = played.is_sorted_by_key(|(item, _)| item.start);
    let resumed = unnumbered.filter(|(_, placed)| placed.run > 0 && is_across).last();
    let numbered = (0u32..).zip(&played).filter_map(|(at, (_, placed))| Some((at, placed.ply?)));
    let mut pairs = numbered.clone().zip(numbered.skip(1));
    let slip = pairs.find(|((at, ply), (later, next))| next.abs_diff(ply + later - at) > 1);
    [
        loose.map(|(item, _)| Warning::LooseMove(excerpt(item.text))),
        resumed.map(|(item, _)| Warning::GoesOn(excerpt(item.text))),
        slip.map(|((_, ply), (_, next))| Warning::Miscounted(ply / 2, next / 2)),
    ]
}

fn keep(reading: &mut Reading, node: NodeId, offset: usize, words: &str) -> Result<(), Flaw> {
    reading.doubts.as_written.get_or_insert_with(|| reading.tree.clone());
    add_comment(&mut reading.tree.live_mut(node).comment, offset, words)
}

pub fn add_comment(comment: &mut String, offset: usize, text: &str) -> Result<(), Flaw> {
    let is_long = |text: &str| text.len() > limits::TEXT_BYTES;
    append_comment(comment, if is_long(text) { "" } else { text });
    if is_long(text) || is_long(comment) { Err((offset, Cause::LONG_TEXT)) } else { Ok(()) }
}

/// Drops the punctuation around some prose, and lines that only say what the tags now do.
fn tidy(gap: &str, place: Place, record: &Record, tree: &GameTree) -> String {
    let is_kept = |&&(name, value): &&(&str, &str)| match name {
        "Result" => GameResult::parse_any(value) == Some(tree.result()),
        _ => tree.tags().any(|(_, kept)| kept == value),
    };
    let is_said = |word: &str| {
        let mut said = record.labels.iter().filter(is_kept).flat_map(|(_, value)| words(value));
        side_named(word).is_some() || is_one_of(FORMULAS, word) || said.any(|it| it == word)
    };
    let is_whole = |line: &str| place == Place::Moves || line.contains(" \"");
    let says_more = |line: &&str| words(line).any(|word| is_whole(line) || !is_said(word));
    let is_edge = |c: char| c.is_whitespace() || c.is_control() || ",;|\u{FEFF}".contains(c);
    let prose = gap.lines().filter(says_more).map(str::trim).collect::<Vec<_>>().join("\n");
    let prose = prose.trim_start_matches(|c| is_edge(c) || is_dash(c) || ".:)%".contains(c));
    prose.trim_end_matches(|c| is_edge(c) || is_dash(c) || c == '(').to_owned()
}

/// The stretches of some prose that look like moves or pieces. It goes by the figures alone, and
/// owes nothing to the reading that it checks.
fn doubtful(prose: &str, place: Place) -> Vec<String> {
    let is_doubtful = |found: &regex_lite::Match| {
        let (figures, before, after) =
            (found.as_str(), &prose[..found.start()], &prose[found.end()..]);
        let word = before.trim_end_matches([' ', '.', ':', '#']).rsplit([' ', '\n', '(']).next();
        let follows = |list| word.is_some_and(|word| is_one_of(list, word));
        let numbers = figures.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_year = |number: &&str| matches!(number.parse(), Ok(1750..=2099u16));
        let (years, others): (Vec<_>, Vec<_>) = numbers.partition(is_year);
        let squares = others.iter().filter(|it| is_square(it)).count();
        let is_alone =
            !after.chars().take(3).any(char::is_alphabetic) && word.is_none_or(str::is_empty);
        let mv = WrittenMove::read(figures).or(WrittenMove::read_loose(figures));
        match place {
            _ if others.len() > 2 || figures.contains(['K', 'k']) || follows(KINGS) => true,
            Place::Moves => is_alone || squares > 0 && others.len() > 1,
            _ if follows(COUNTED) || !years.is_empty() => false,
            Place::SetUp => is_alone || squares > 0 && !after.starts_with(" move"),
            Place::Title if mv.is_some() => mv.is_some_and(|(mv, _)| mv.is_step_or_jump()),
            Place::Title => squares > 1 || is_alone && others.len() > 1,
        }
    };
    let found = FIGURES.find_iter(prose).filter(is_doubtful).take(MOST_QUOTED);
    found.map(|it| excerpt(it.as_str())).collect()
}
