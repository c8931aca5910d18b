//! Telling other kinds of draughts from faulty English games.

use checkers_rules::{Position, Square, excerpt};

use super::record::{Flaw, Record};
use crate::words::{is_one_of, words};
use crate::{Cause, GameTree, Sign};

/// The words that a `Variant` tag for this game is made of.
const ENGLISH_WORDS: &str = "american english british checkers draughts straight standard normal \
    default from position fromposition setup gayp go as you please 2 3 two three move 11 eleven \
    man ballot 8x8 21 us usa acf wcdf rules";

/// Whether the tags say that the game is English. Tags that say otherwise are a flaw.
pub fn is_declared(record: &Record) -> Result<bool, Flaw> {
    let is_english = has_english_game_type(record)?;
    let label = || record.labels.iter().find(|(name, _)| *name == "Variant");
    let first = || record.items.first().map(|item| item.offset);
    let variant = record.tag("Variant").or_else(|| Some((first()?, label()?.1.to_owned())));
    let (offset, name) = variant.filter(|_| !record.is_as_we_write()).unwrap_or_default();
    if !words(&name).all(|word| is_one_of(ENGLISH_WORDS, word)) {
        return Err(other_variant(offset, Sign::Variant(excerpt(&name))));
    }
    // "Standard" is whatever the site that wrote it plays.
    let is_named = words(&name).any(|word| is_one_of("american english british checkers", word));
    Ok(is_english || is_named)
}

fn has_english_game_type(record: &Record) -> Result<bool, Flaw> {
    let Some((offset, value)) = record.tag("GameType") else { return Ok(false) };
    let number = value.split(',').next().unwrap_or_default().trim();
    if matches!(number.parse::<u32>(), Ok(21) | Err(_)) {
        return Ok(number == "21");
    }
    Err(other_variant(offset, Sign::GameType(excerpt(number))))
}

/// What the earlier games without a `GameType` turned out to be.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    english: usize,
    others: usize,
}

impl Neighbours {
    /// Whether an undeclared game may have a1 in Red's corner. Russian draughts looks the same,
    /// but writes captures with a colon, and names White first.
    pub fn allow_turned_board(&self, record: &Record) -> bool {
        self.others <= self.english
            && names_red_first(record) != Some(false)
            && !record.main_moves().any(|(item, _)| item.text.contains(':'))
    }

    /// The verdict on an undeclared game, given how it fared under the English rules.
    pub fn judge(&mut self, record: &Record, game: Result<&GameTree, &Flaw>) -> Result<(), Flaw> {
        let sign = match game {
            Ok(tree) => sign_in_sound_game(record, tree),
            Err(flaw) => sign_in_faulty_game(record, flaw),
        };
        if let Some(sign) = sign {
            self.others += 1;
            return Err(sign);
        }
        // A bare result, or a fault, says nothing against the games around it.
        let offset = match game {
            Ok(tree) if tree.main_line().next().is_some() || *tree.start() != Position::START => {
                self.english += 1;
                return Ok(());
            }
            Ok(_) => record.tags.first().map(|(span, _)| span.start),
            Err((offset, _)) => Some(*offset),
        };
        match offset.filter(|_| self.others > self.english + 1) {
            Some(offset) => Err(other_variant(offset, Sign::Neighbours)),
            None => Ok(()),
        }
    }
}

/// `None` when it is a bare text that names neither side.
fn names_red_first(record: &Record) -> Option<bool> {
    let tags = record.tags.iter().map(|(_, tag)| tag.name);
    let mut names = tags.chain(record.labels.iter().map(|&(name, _)| name));
    let first = names.find(|name| is_one_of("Black Red White", name));
    first.map(|name| !is_one_of("White", name)).or((!record.tags.is_empty()).then_some(false))
}

/// A Russian game can be legal here from end to end, but its first move gives it away.
fn sign_in_sound_game(record: &Record, tree: &GameTree) -> Option<Flaw> {
    let (first, opening) = record.main_moves().next()?;
    let is_russian = opening.is_algebraic && *tree.start() == Position::START.swap_colours();
    is_russian.then(|| other_variant(first.offset, Sign::Russian))
}

/// One odd move is more likely a slip than a sign.
fn sign_in_faulty_game(record: &Record, (offset, cause): &Flaw) -> Option<Flaw> {
    let is_beyond = |number: &u8| (33..=72).contains(number);
    if matches!(cause, Cause::OtherFormat(_) | Cause::UnclearSetup(_)) {
        return None;
    }
    let fen = record.fen();
    if let Some((offset, fen)) = &fen {
        let numbers = fen.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        if numbers.filter(is_beyond).count() > 1 || fen.contains("-50") {
            return Some(other_variant(*offset, Sign::LargerBoard));
        }
    }

    let (first, opening) = record.main_moves().next()?;
    let count = |test: &dyn Fn(&[u8]) -> bool| {
        record.main_moves().filter(|(_, mv)| test(mv.numbers())).count()
    };
    let is_from_start = fen.is_none_or(|(_, fen)| fen.parse() == Ok(Position::START));
    let sign = if count(&|numbers| numbers.iter().any(is_beyond)) > 1
        || is_from_start && matches!(opening.numbers(), [31..=35, 26..=30])
    {
        Sign::LargerBoard
    } else if count(&is_mirrored_step) > 2 {
        Sign::Mirrored
    } else if white_first(record).is_some() {
        Sign::WhiteFirst(excerpt(first.text))
    } else if opening.is_algebraic
        && names_red_first(record) != Some(true)
        && matches!(cause, Cause::IllegalMove { .. } | Cause::Setup(_))
    {
        return Some(other_variant(*offset, Sign::Lettered(Box::new(cause.clone()))));
    } else {
        return None;
    };
    Some(other_variant(first.offset, sign))
}

/// The fault of a game from the usual start that opens with a move of White's.
pub fn white_first(record: &Record) -> Option<Flaw> {
    let (first, opening) = record.main_moves().next()?;
    let is_from_start = record.fen().is_none_or(|(_, fen)| fen.parse() == Ok(Position::START));
    let is_whites = !opening.is_algebraic && matches!(opening.numbers(), [21..=24, 17..=20]);
    (is_from_start && is_whites).then(|| (first.offset, Cause::WhiteFirst(excerpt(first.text))))
}

/// Whether the move is a step where the dark squares are the other ones, and not on this board.
fn is_mirrored_step(numbers: &[u8]) -> bool {
    let &[from, to] = numbers else { return false };
    let Some((from, to)) = Square::new(from).zip(Square::new(to)) else { return false };
    let mirrored = |square: Square| square.column() ^ 1;
    from.row().abs_diff(to.row()) == 1
        && from.column().abs_diff(to.column()) != 1
        && mirrored(from).abs_diff(mirrored(to)) == 1
}

fn other_variant(offset: usize, sign: Sign) -> Flaw {
    (offset, Cause::Foreign(sign))
}
