//! Telling other kinds of draughts from faulty English games.

use checkers_rules::{Position, Square};

use super::record::Record;
use super::{Flaw, excerpt};
use crate::{Cause, GameTree};

const ENGLISH: &str = "21";
const GAME_TYPES: [(&str, &str); 13] = [
    ("20", "international 10×10"),
    ("22", "Italian"),
    ("23", "American pool"),
    ("24", "Spanish"),
    ("25", "Russian"),
    ("26", "Brazilian"),
    ("27", "Canadian"),
    ("28", "Portuguese"),
    ("29", "Czech"),
    ("30", "Turkish"),
    ("31", "Thai"),
    ("40", "Frisian"),
    ("41", "Spantsiretti"),
];

/// Whether a `GameType` tag says that the game is English. One that says otherwise is a flaw.
pub fn check_game_type(record: &Record) -> Result<bool, Flaw> {
    let Some((offset, value)) = record.tag("GameType") else { return Ok(false) };
    let number = value.split(',').next().unwrap_or_default().trim();
    if number == ENGLISH || number.parse::<u32>().is_err() {
        return Ok(number == ENGLISH);
    }
    let name = GAME_TYPES.iter().find(|(known, _)| *known == number);
    let name = name.map(|(_, name)| format!(" ({name})")).unwrap_or_default();
    Err(other_variant(offset, format!("its GameType is {}{name}", excerpt(number))))
}

/// What the earlier games without a `GameType` turned out to be.
#[derive(Clone, Debug, Default)]
pub struct Neighbours {
    english: usize,
    others: usize,
}

impl Neighbours {
    /// The verdict on a game without a `GameType`, given how it fared under the English rules.
    pub fn judge(
        &mut self,
        record: &Record,
        game: Result<GameTree, Flaw>,
    ) -> Result<GameTree, Flaw> {
        let sign = match &game {
            Ok(tree) => sign_in_sound_game(record, tree),
            Err(flaw) => sign_in_faulty_game(record, flaw),
        };
        if let Some(sign) = sign {
            self.others += 1;
            return Err(sign);
        }
        // A bare result, or a fault, says nothing against the games around it.
        let offset = match &game {
            Ok(tree) if tree.main_line().next().is_some() || *tree.start() != Position::START => {
                self.english += 1;
                return game;
            }
            Ok(_) => record.tags.first().map(|&(offset, _)| offset),
            Err((offset, _)) => Some(*offset),
        };
        match offset.filter(|_| self.others > self.english + 1) {
            Some(offset) => Err(other_variant(offset, "so do the games before it".into())),
            None => game,
        }
    }
}

/// A Russian game can be legal here from end to end, but its first move gives it away.
fn sign_in_sound_game(record: &Record, tree: &GameTree) -> Option<Flaw> {
    let (first, opening) = record.main_moves().next()?;
    let is_russian = opening.is_algebraic && *tree.start() == Position::START.swap_colours();
    is_russian
        .then(|| other_variant(first.offset, "White moves first, as in Russian draughts".into()))
}

/// One odd move is more likely a slip than a sign.
fn sign_in_faulty_game(record: &Record, (offset, cause): &Flaw) -> Option<Flaw> {
    const LARGER_BOARD: &str = "it has squares above 32, as on a 10×10 board";
    let is_beyond = |number: &u8| (33..=72).contains(number);
    let fen = record.tag("FEN");
    if let Some((offset, fen)) = &fen {
        let numbers = fen.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        if numbers.filter(is_beyond).count() > 1 || fen.contains("-50") {
            return Some(other_variant(*offset, LARGER_BOARD.into()));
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
        LARGER_BOARD.into()
    } else if count(&is_mirrored_step) > 2 {
        "its moves fit a mirrored board, as in Italian draughts".into()
    } else if is_from_start && matches!(opening.numbers(), [21..=24, 17..=20]) {
        format!("{} is not legal as a first move, since White moves second", excerpt(first.text))
    } else if opening.is_algebraic && matches!(cause, Cause::IllegalMove { .. } | Cause::Setup(_)) {
        return Some(other_variant(*offset, format!("its squares are lettered, and {cause}")));
    } else {
        return None;
    };
    Some(other_variant(first.offset, sign))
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

fn other_variant(offset: usize, sign: String) -> Flaw {
    (offset, Cause::OtherVariant(sign))
}
