//! Moves beside prose: what the wording says of whether they were played.

use crate::GameResult;
use crate::read::lexer::{Kind, Lexer};
use crate::read::record::{Content, Item, Lean, line};
use crate::words::{is_one_of, side_named, words};

/// Words by which a sentence speaks of moves that were not made.
const SUPPOSING: &str = "if or not instead would could should might better safer stronger \
    weaker worse also alternative alternatively prefer prefers preferred usual usually threat \
    threatens threatening because since after than rather try compare possible playable eg";
/// After a move, these make it the subject of a remark.
const VERBS: &str = "is was are were would could should might also instead leads loses wins draws \
    gives allows forms";
/// Before a move, these make it part of the sentence.
const LEADING_IN: &str = "is was are with by to of for from than and but then now here like liked \
    play plays played playing";
/// Before a move, these say that the game goes on with it.
const GOING_ON: &str = "on continued continues continuing followed follows ended finished thus";
/// So many moves in a row are more than a passing mention.
pub const LONG_RUN: usize = 6;

/// Divides the moves into runs, each within a line and a sentence, and gives each its lean.
pub fn weigh(text: Lexer, start: usize, items: &mut [Item]) {
    // Each move's place in the items, and the text between it and the item before.
    let (mut moves, mut index, mut from) = (Vec::new(), 0, start);
    for (item, inside) in line(items) {
        let gap = text.at(item.start).since(from.min(item.start));
        moves.extend(item.placed().map(|placed| (index, gap, placed.ply.is_some())));
        (index, from) = (index + 1 + inside.len(), item.end);
    }
    let mut is_supposed = false;
    let mut rest = &moves[..];
    while let [(first, gap, is_numbered), others @ ..] = rest {
        let goes_on = |&&(_, gap, has_number): &&(usize, &str, bool)| {
            !has_words(gap)
                && !gap.contains(['\n', '.'])
                && !gap.ends_with('[')
                && !gap.starts_with(']')
                && (*is_numbered || !has_number)
        };
        let length = 1 + others.iter().take_while(goes_on).count();
        let (is_first, is_long) = (rest.len() == moves.len(), length >= LONG_RUN);
        let after = text.at(items[rest[length - 1].0].end);
        let (said, remark) = (open_sentence(gap), remark(after));
        is_supposed = supposes(sentence(gap)) || is_supposed && sentence(gap).len() == gap.len();
        let last_is = |list| words(said).last().is_some_and(|word| is_one_of(list, word));
        let opens_line = gap.contains('\n') || is_first;
        let is_closed = remark.is_some() || after.rest.starts_with('.');
        let is_led_in = (opens_line || last_is(LEADING_IN)) && !last_is(GOING_ON) && !is_first;
        let lean = match (is_supposed || remark == Some(true) && !is_long, has_words(said)) {
            _ if gap.ends_with('[') => Lean::Supposed,
            (true, true) if opens_line || !is_long && is_closed => Lean::Supposed,
            (true, _) if has_words(gap) || opens_line || is_supposed || gap.contains('.') => {
                Lean::Unknown
            }
            (false, true) if (remark.is_some() || is_led_in) && !is_long => Lean::Unknown,
            _ => Lean::Played,
        };
        is_supposed &= lean != Lean::Played;
        let is_headed = gap.split_once('\n').is_some_and(|(_, line)| words(line).count() > 0);
        let is_beside_prose =
            has_words(gap) || is_headed || remark == Some(true) || lean != Lean::Played;
        for &(index, ..) in rest[..length].iter().filter(|_| is_beside_prose) {
            if let Content::Move(placed) = &mut items[index].content {
                (placed.lean, placed.run) = (lean, if index == *first { length } else { 0 });
            }
        }
        rest = &rest[length..];
    }
}

/// Whether words carry the sentence on after the moves that `lexer` stands among, and if they do,
/// whether they make a subject of those, as in "9-14 would be better".
pub fn remark(lexer: Lexer) -> Option<bool> {
    let mut tokens = lexer.tokens_of_line().take(2 * LONG_RUN).take_while(|it| !it.follows_stop());
    let word = tokens.find(|token| {
        !token.starts_moves()
            && !matches!(token.kind, Kind::Annotation(_))
            && token.note_mark().is_none()
    })?;
    let is_result = GameResult::parse_ending(lexer.at(word.offset).line()).is_some();
    (word.text.starts_with(char::is_lowercase) && !is_result && !word.starts_cell())
        .then(|| words(word.text).any(|word| is_one_of(VERBS, word)))
}

/// The sentence that some prose ends in, which is empty if the last one is over.
pub fn sentence(prose: &str) -> &str {
    let tail = &prose[prose.floor_char_boundary(prose.len().saturating_sub(300))..];
    let is_end =
        |&(at, _): &(usize, &str)| !tail[..at].ends_with("e.g") && !tail[at..].starts_with(".g.");
    let start = tail.rmatch_indices(['.', '!', '?']).find(is_end).map_or(0, |(at, _)| at + 1);
    tail[start..].rsplit("\n\n").next().unwrap_or_default()
}

/// The part of that on the last line, unless a colon has closed it.
pub fn open_sentence(prose: &str) -> &str {
    sentence(prose).rsplit(['\n', ':']).next().unwrap_or_default()
}

/// A single letter is a note's mark, or the cross of a capture.
pub fn has_words(text: &str) -> bool {
    words(text).any(|word| {
        word.chars().filter(|&c| c.is_alphabetic() && c != 'x').count() > 1 || word == "I"
    })
}

pub fn supposes(text: &str) -> bool {
    words(text).any(|word| is_one_of(SUPPOSING, word)) || text.contains("e.g")
}

/// Whether some words are a name for the moves after them, as "Old Fourteenth" or "Single corner:".
pub fn is_caption(text: &str) -> bool {
    let is_joint =
        |word: &str| is_one_of("and of the o s", word) || word.contains(char::is_numeric);
    let named: Vec<&str> = words(text).take(12).filter(|word| !is_joint(word)).collect();
    let is_capital = |word: &&str| word.starts_with(char::is_uppercase);
    let is_prose = |word: &&str| {
        [SUPPOSING, LEADING_IN, GOING_ON].iter().any(|list| is_one_of(list, word))
            || side_named(word).is_some() && named.len() == 1
    };
    named.len() <= 4
        && named.first().is_some_and(|word| is_capital(word) && word.len() > 1)
        && (text.trim_end().ends_with([':', '-', '–', '—']) || named.iter().all(is_capital))
        && !named.iter().any(is_prose)
}
