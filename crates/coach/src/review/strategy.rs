//! Errors that no short proof explains. Each is something that happens in the line of the move
//! played and not in the line of the best move, or the other way round.

use checkers_rules::{Move, Position, Side, Square, SquareSet};

use crate::Idea;
use crate::tactics::variation::{Variation, has_safe_move};

/// The two side files, short of the back rows.
const EDGES: SquareSet = SquareSet::from_bits(0x0818_1810);

/// How far into a line a change of position is looked for, and how far a king or a lost piece.
const NEAR: usize = 6;
const FAR: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weakness {
    /// The opponent crowns a man here, after the move took a guard off the back row.
    BackRow(Square),
    Breakthrough(Square),
    /// The pieces that each side is left with in the centre.
    Centre {
        own: u32,
        other: u32,
    },
    Edge(Square),
    TradeWhenBehind,
    MissedTrade,
    MissedKing(Square),
    /// A piece is taken at once, and not won back.
    Gift,
    LostPiece,
    MissedPiece,
}

impl Weakness {
    pub fn idea(self) -> Idea {
        match self {
            Weakness::BackRow(_) => Idea::BackRow,
            Weakness::Breakthrough(_) => Idea::Breakthrough,
            Weakness::Centre { .. } => Idea::Centre,
            Weakness::Edge(_) => Idea::Edge,
            Weakness::TradeWhenBehind => Idea::TradeWhenBehind,
            Weakness::MissedTrade => Idea::MissedTrade,
            Weakness::MissedKing(_) => Idea::MissedKing,
            Weakness::Gift => Idea::PieceLeft,
            Weakness::LostPiece | Weakness::MissedPiece => Idea::Combination,
        }
    }

    /// Whether it shows in the best move's line, and not in that of the move played.
    pub fn is_missed(self) -> bool {
        matches!(self, Weakness::MissedTrade | Weakness::MissedKing(_) | Weakness::MissedPiece)
    }
}

/// What is wrong with `played`, and as much of either line as shows it.
pub(crate) fn weakness(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    [material, trade, new_king, missed_king, stranded_man, lost_centre]
        .iter()
        .find_map(|find| find(played, best))
}

/// Whether a line begins with an even trade, which the first move offers or allows.
pub(crate) fn begins_with_trade(line: &Variation) -> bool {
    let (start, side) = (line.opening(1), line.start().turn());
    !line.moves[0].is_capture() && start.taken_by(side) > 0 && start.gain(side) == 0
}

fn material(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let side = played.start().turn();
    let lasting = |line: &Variation| line.opening(FAR + NEAR).gain(side);
    if lasting(played) >= lasting(best) {
        return None;
    }
    if let Some(plies) = lasting_gain(played, side.opponent()) {
        let is_gift = plies == 1 && played.opening(1).moves.len() > 1;
        return Some(if is_gift {
            (Weakness::Gift, played.opening(NEAR))
        } else {
            (Weakness::LostPiece, played.opening(plies))
        });
    }
    let is_open = lasting(played) <= 0 && !played.start().must_capture();
    let plies = lasting_gain(best, side).filter(|_| is_open)?;
    Some((Weakness::MissedPiece, best.opening(plies)))
}

/// The ply of the exchange that gains a side material which it keeps to the end of the line.
fn lasting_gain(line: &Variation, side: Side) -> Option<usize> {
    let plies = line.moves.len().min(FAR + NEAR);
    let is_ahead_after = |&ply: &usize| line.opening(ply).gain(side) > 0;
    let ahead_since = (1..=plies).rev().take_while(is_ahead_after).last()?;
    let has_survived_a_reply = ahead_since + 2 <= plies;
    (ahead_since < FAR && has_survived_a_reply).then_some(ahead_since)
}

fn missed_king(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let side = played.start().turn();
    let ply = best.first_crowning(side).filter(|&ply| ply <= NEAR + 2)?;
    let square = best.moves[ply].to();
    let is_missed = played.moves.len() > ply + 2
        && played.first_crowning(side).is_none_or(|later| later > ply + NEAR);
    (is_missed && !best.falls(square, ply + 1))
        .then(|| (Weakness::MissedKing(square), best.opening(ply + 1)))
}

fn trade(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let lead = played.start().lead(played.start().turn());
    match (begins_with_trade(played), begins_with_trade(best)) {
        (true, false) if lead < 0 => Some((Weakness::TradeWhenBehind, played.opening(1))),
        (false, true) if lead > 0 => Some((Weakness::MissedTrade, best.opening(1))),
        _ => None,
    }
}

fn new_king(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let (start, mv) = (played.start(), played.moves[0]);
    let opponent = start.turn().opponent();
    let ply = played.first_crowning(opponent).filter(|&ply| ply < FAR)?;
    let crowning = played.moves[ply];
    let square = crowning.to();
    if best.first_crowning(opponent).is_some_and(|later| later < ply + NEAR + 2)
        || best.moves.len() <= ply
        || played.falls(square, ply + 1)
    {
        return None;
    }
    let guard = mv.from();
    let was_guard = is_man(start, mv) && opponent.crowning_row().contains(guard);
    let is_near_guard = |at: Square| {
        guard.row().abs_diff(at.row()) <= 1 && guard.column().abs_diff(at.column()) <= 1
    };
    let is_opened = was_guard && crowning.path().any(is_near_guard);
    let weakness = if is_opened { Weakness::BackRow } else { Weakness::Breakthrough };
    // A man that needs longer might have got through anyway.
    (is_opened || ply < FAR - 4).then(|| (weakness(square), played.opening(ply + 1)))
}

fn stranded_man(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let (side, mv) = (played.start().turn(), played.moves[0]);
    let (line, square) = (played.opening(NEAR), mv.to());
    let stays = line.moves[1..].iter().all(|later| later.from() != square);
    let end = to_move(line.end(), side);
    let is_stuck = !end.must_capture() && !has_safe_move(&end, square);
    let is_sidelined = EDGES.contains(square) && best.moves[0].to() != square;
    // A piece lost elsewhere would be the real story.
    let is_the_story = played.opening(FAR).gain(side) >= 0 || played.falls(square, 1);
    let is_stranded = stays && is_stuck && line.end().pieces(side).contains(square);
    (is_man(played.start(), mv) && is_sidelined && is_stranded && is_the_story)
        .then_some((Weakness::Edge(square), line))
}

fn lost_centre(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let side = played.start().turn();
    let held = |position: &Position, side: Side| (position.pieces(side) & SquareSet::CENTRE).len();
    let hold = |at: &Position| held(at, side) as i32 - held(at, side.opponent()) as i32;
    let line = played.opening(NEAR);
    let (own, other) = (held(line.end(), side), held(line.end(), side.opponent()));
    let is_lost = own < other
        && hold(line.end()) < hold(played.start())
        && hold(line.end()) + 2 <= hold(best.opening(NEAR).end());
    (is_lost && line.gain(side) == 0 && played.opening(FAR).gain(side) == 0)
        .then_some((Weakness::Centre { own, other }, line))
}

fn is_man(before: &Position, mv: Move) -> bool {
    !before.kings().contains(mv.from())
}

fn to_move(position: &Position, side: Side) -> Position {
    if position.turn() == side { *position } else { position.pass() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn idea(fen: &str, played: &str, best: &str) -> Option<Idea> {
        let start: Position = fen.parse().unwrap();
        let replay = |line: &str| {
            let mut position = start;
            let mut play = |text| {
                let mv = position.parse_move(text).unwrap();
                position = position.play_unchecked(mv);
                mv
            };
            Variation::new(&start, &line.split(' ').map(&mut play).collect::<Vec<_>>())
        };
        weakness(&replay(played), &replay(best)).map(|(weakness, _)| weakness.idea())
    }

    #[test]
    fn a_weakness_is_named_only_when_the_best_line_is_free_of_it() {
        for (fen, played, best, expected) in [
            ("B:W12,32:B3,13", "3-7 12-8 7-11 8-3", "13-17 32-28 17-22 28-24", Idea::BackRow),
            (
                "B:W12,32:BK7,13",
                "13-17 12-8 17-22 8-3",
                "7-3 32-28 13-17 28-24",
                Idea::Breakthrough,
            ),
            ("B:W23,27,31,32:B5,9,14", "14-18 23x14 9x18", "9-13", Idea::TradeWhenBehind),
            ("B:W23,32:B5,9,14", "9-13 32-28", "14-18 23x14 9x18", Idea::MissedTrade),
            ("B:W27,28,29:B1,16", "16-20 29-25 1-5 25-22", "16-19 29-25 1-5 25-22", Idea::Edge),
            ("B:W26,27:B1,10", "1-5 27-23 5-9 26-22", "10-15 27-24 1-6 26-22 6-10", Idea::Centre),
            (
                "B:W21,32:B1,23",
                "1-5 21-17 5-9 17-13 9-14 32-28",
                "23-26 21-17 26-30",
                Idea::MissedKing,
            ),
            ("B:W23,32:B1,14", "14-18 23x14 1-5 32-28", "1-5 32-28", Idea::PieceLeft),
            ("B:W32,21:B1,20", "20-24 32-28 1-5 28x19 5-9 21-17", "1-5 32-28", Idea::Combination),
        ] {
            assert_eq!(idea(fen, played, best), Some(expected), "{fen}");
            assert_eq!(idea(fen, played, played), None, "{fen}");
        }
    }
}
