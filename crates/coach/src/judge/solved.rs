//! The classic endings that lie beyond the built-in tables. No search that a player would wait for
//! can tell their wins from their draws, so `lab classics` works out the positions that their drills
//! lead to with the largest tables, and the answers are shipped.
//!
//! The file is a list of entries of [`ENTRY_BYTES`], sorted so that it is searched where it lies.

use checkers_endgames::Value;
use checkers_engine::book::ordered_moves;
use checkers_engine::{Line, Score};
use checkers_rules::{Game, Move, Position};

use super::searches::Judge;
use crate::Error;

pub const ENTRY_BYTES: usize = 12;
const KEY_BYTES: usize = 6;
/// Each has a bit in an entry.
pub const MOST_MOVES: usize = 16;
/// The worth of a win that is not proved.
const BELIEVED_WIN: Score = Score::CLEAR_WIN;
const LINE_PLIES: usize = 16;

static SHIPPED: &[u8] = include_bytes!("../../data/classics.solved");

/// What is known of one position. Results are for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub best: Move,
    pub value: Value,
    /// Otherwise the results come from long searches.
    pub is_proved: bool,
    /// The plies in which the winner forces the next capture or man's move.
    pub distance: u8,
    /// Every legal move, or none where only the best was needed.
    pub results: Vec<(Move, Value)>,
}

impl Solved {
    pub fn of(position: &Position) -> Option<Solved> {
        let (entries, key) = (SHIPPED.as_chunks::<ENTRY_BYTES>().0, key(position));
        let place = entries.binary_search_by(|entry| entry[..KEY_BYTES].cmp(&key)).ok()?;
        Solved::from_bytes(position, &entries[place])
    }

    /// The key; the best move's place, the value and two flags; the distance; then a bit for each
    /// move that keeps the value, and for each that loses.
    pub fn to_bytes(&self, position: &Position) -> [u8; ENTRY_BYTES] {
        let moves = ordered_moves(position);
        let place = |mv| moves.iter().position(|&legal| legal == mv).unwrap_or(0);
        let mask = |value| {
            let fitting = self.results.iter().filter(|&&(_, result)| result == value);
            fitting.fold(0_u16, |mask, &(mv, _)| mask | 1 << place(mv)).to_le_bytes()
        };
        let value = VALUES.iter().position(|&value| value == self.value).unwrap_or(0);
        let flags = u8::from(self.is_proved) << 6 | u8::from(!self.results.is_empty()) << 7;
        let head = [(place(self.best) | value << 4) as u8 | flags, self.distance];
        let parts = [&key(position)[..], &head, &mask(self.value), &mask(Value::Loss)].concat();
        std::array::from_fn(|index| parts[index])
    }

    pub fn from_bytes(position: &Position, bytes: &[u8; ENTRY_BYTES]) -> Option<Solved> {
        let [.., head, distance, keeps_low, keeps_high, loses_low, loses_high] = *bytes;
        let (moves, value) = (ordered_moves(position), *VALUES.get(usize::from(head >> 4 & 3))?);
        let [keeps, loses] =
            [[keeps_low, keeps_high], [loses_low, loses_high]].map(u16::from_le_bytes);
        let result = |(&mv, place): (&Move, usize)| match (keeps >> place & 1, loses >> place & 1) {
            (1, _) => (mv, value),
            (_, 1) => (mv, Value::Loss),
            _ => (mv, Value::Draw),
        };
        let listed = if head >> 7 == 1 { MOST_MOVES } else { 0 };
        Some(Solved {
            best: *moves.get(usize::from(head & 15))?,
            value,
            is_proved: head >> 6 & 1 == 1,
            distance,
            results: moves.iter().zip(0..listed).map(result).collect(),
        })
    }

    fn result_of(&self, mv: Move) -> Option<Value> {
        let listed = self.results.iter().find(|&&(listed, _)| listed == mv);
        listed.map(|&(_, result)| result).or((mv == self.best).then_some(self.value))
    }
}

const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];

/// A position and its colour-swapped twin have the same.
fn key(position: &Position) -> [u8; KEY_BYTES] {
    const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mover, other, kings) = position.with_red_to_move().bits();
    let stir = |hash: u64, set: u32| (hash.rotate_left(29) ^ u64::from(set)).wrapping_mul(SCATTER);
    let [key @ .., _, _] = [mover, other, kings].into_iter().fold(0, stir).to_be_bytes();
    key
}

impl Judge<'_> {
    /// The best line, if the position is solved here and not in the tables.
    pub(super) fn solved_best(&self) -> Option<Line> {
        let solved = self.solved()?;
        let others = solved.results.iter().map(|&(mv, _)| mv);
        let scored = |mv| Some((self.solved_score(&solved, mv)?, mv));
        // Another win is needed only when a draw rule stops the quickest.
        let is_kept = |&(score, _): &(Score, Move)| solved.value < Value::Win || score.points() > 0;
        let (score, mv) =
            [solved.best].into_iter().chain(others).filter_map(scored).find(is_kept)?;
        Some(Line { score, moves: known_line(&self.position(), mv) })
    }

    /// The same for one move.
    pub(super) fn solved_line(&mut self, mv: Move) -> Result<Option<Line>, Error> {
        let Some(score) = self.solved().and_then(|solved| self.solved_score(&solved, mv)) else {
            return Ok(None);
        };
        let mut moves = known_line(&self.position(), mv);
        if moves.len() == 1 {
            moves = self.best_of(&[mv], self.effort.full())?.moves;
        }
        Ok(Some(Line { score, moves }))
    }

    fn solved(&self) -> Option<Solved> {
        Solved::of(&self.position()).filter(|_| self.tables().value(&self.position()).is_none())
    }

    /// A move's result, once the game's history is allowed for.
    fn solved_score(&self, solved: &Solved, mv: Move) -> Option<Score> {
        let (game, after) = (&self.game, self.position().play_unchecked(mv));
        let is_third_time = |position: &Position| game.earlier_occurrences(position) >= 2;
        let can_repeat =
            after.legal_moves().iter().any(|&it| is_third_time(&after.play_unchecked(it)));
        let wait = match self.position().is_irreversible(mv) {
            true => Some(0),
            false => {
                Solved::of(&after).map(|next| game.quiet_plies() + 1 + usize::from(next.distance))
            }
        };
        let is_too_slow = wait.is_some_and(|plies| plies > Game::QUIET_PLY_LIMIT);
        Some(match (solved.result_of(mv)?, solved.is_proved) {
            _ if is_third_time(&after) => Score::TableDraw,
            (Value::Win, _) if can_repeat || is_too_slow => Score::Estimate(0),
            (Value::Win, true) if wait.is_some() => Score::TableWin,
            (Value::Win, _) => BELIEVED_WIN,
            (Value::Draw, true) => Score::TableDraw,
            (Value::Draw, false) => Score::Estimate(0),
            (Value::Loss, true) if !is_too_slow => Score::TableLoss,
            (Value::Loss, _) => -BELIEVED_WIN,
        })
    }
}

/// A move, and the best for each side for as long as one is known.
fn known_line(start: &Position, first: Move) -> Vec<Move> {
    let mut position = *start;
    let next = |&mv: &Move| {
        position = position.play_unchecked(mv);
        Solved::of(&position).map(|solved| solved.best)
    };
    std::iter::successors(Some(first), next).take(LINE_PLIES).collect()
}
