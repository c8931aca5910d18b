//! Errors that cost no piece at once. Each is something that happens in the line of the move
//! played, and does not happen in the line of the best move.

use checkers_rules::{Move, Position, Side, Square, SquareSet};

use crate::Idea;
use crate::variation::{Variation, has_safe_move, lead};

/// The middle four files of the middle four rows: 10, 11, 14, 15, 18, 19, 22 and 23.
pub(crate) const CENTRE: SquareSet = SquareSet::from_bits(0x0066_6600);
/// The two side files, short of the back rows.
const EDGES: SquareSet = SquareSet::from_bits(0x0818_1810);

/// How far into a line a change of position is looked for, and how far a new king.
const NEAR: usize = 6;
const FAR: usize = 12;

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
        }
    }
}

/// What is wrong with `played`, and as much of its line as shows it.
pub(crate) fn weakness(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    [trade, new_king, stranded_man, lost_centre].iter().find_map(|find| find(played, best))
}

/// Whether a line begins with an even trade, which the first move offers or allows.
pub(crate) fn begins_with_trade(line: &Variation) -> bool {
    let (start, side) = (line.opening(1), line.start().turn());
    !line.moves[0].is_capture() && start.taken_by(side) > 0 && start.gain(side) == 0
}

fn trade(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let lead = lead(played.start(), played.start().turn());
    match (begins_with_trade(played), begins_with_trade(best)) {
        (true, false) if lead < 0 => Some((Weakness::TradeWhenBehind, played.opening(1))),
        (false, true) if lead > 0 => Some((Weakness::MissedTrade, played.opening(NEAR))),
        _ => None,
    }
}

fn new_king(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let (start, mv) = (played.start(), played.moves[0]);
    let opponent = start.turn().opponent();
    let ply = played.first_crowning(opponent).filter(|&ply| ply < FAR)?;
    if best.first_crowning(opponent).is_some_and(|other| other < ply + NEAR) {
        return None;
    }
    let square = played.moves[ply].to();
    let was_guard = |mv: Move| is_man(start, mv) && opponent.crowning_row().contains(mv.from());
    let is_opened = was_guard(mv) && best.moves[0].from() != mv.from();
    let weakness = if is_opened { Weakness::BackRow } else { Weakness::Breakthrough };
    Some((weakness(square), played.opening(ply + 1)))
}

fn stranded_man(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let (side, mv) = (played.start().turn(), played.moves[0]);
    let (line, square) = (played.opening(NEAR), mv.to());
    let stays = line.moves[1..].iter().all(|later| later.from() != square);
    let is_stuck = !has_safe_move(&to_move(line.end(), side), square);
    let is_sidelined = EDGES.contains(square) && best.moves[0].to() != square;
    (is_man(played.start(), mv) && is_sidelined && stays && is_stuck && line.moves.len() >= NEAR)
        .then_some((Weakness::Edge(square), line))
}

fn lost_centre(played: &Variation, best: &Variation) -> Option<(Weakness, Variation)> {
    let side = played.start().turn();
    let held = |position: &Position, side: Side| (position.pieces(side) & CENTRE).len();
    let hold = |at: &Position| held(at, side) as i32 - held(at, side.opponent()) as i32;
    let line = played.opening(NEAR);
    let (own, other) = (held(line.end(), side), held(line.end(), side.opponent()));
    let is_lost = own < other
        && hold(line.end()) < hold(played.start())
        && hold(line.end()) + 2 <= hold(best.opening(NEAR).end());
    (is_lost && line.gain(side) == 0).then_some((Weakness::Centre { own, other }, line))
}

fn is_man(before: &Position, mv: Move) -> bool {
    !before.kings().contains(mv.from())
}

fn to_move(position: &Position, side: Side) -> Position {
    if position.turn() == side { *position } else { position.pass() }
}
