//! Errors that no short proof explains. Each is something that happens in the line of the move
//! played and not in the line of the best move, or the other way round.

use checkers_rules::{Move, Position, Side, Square, SquareSet};

use super::finding::{Claim, Fault, Finding};
use crate::tactics::variation::{Variation, has_safe_move, safe_moves};

/// The two side files, short of the back rows.
const EDGES: SquareSet = SquareSet::from_bits(0x0818_1810);

/// How far into a line a change of position is looked for, and how far a king or a lost piece.
const NEAR: usize = 6;
const FAR: usize = 14;
/// How far they are looked for when nothing nearer explains a move.
pub(crate) const DISTANT: usize = 22;

/// A side is cramped when it has no more safe moves than this.
const FEW_MOVES: usize = 2;

/// What is wrong with `played`, and as much of either line as shows it.
pub(crate) fn weakness(played: &Variation, best: &Variation) -> Option<Fault> {
    material(played, best, FAR).or_else(|| {
        [trade, new_king, missed_king, stranded_man, lost_centre]
            .iter()
            .find_map(|find| find(played, best))
    })
}

/// The same for an error that takes longer to tell, in lines of [`DISTANT`] plies.
pub(crate) fn distant_weakness(played: &Variation, best: &Variation) -> Option<Fault> {
    cramp(played, best)
        .or_else(|| material(played, best, DISTANT))
        .or_else(|| king_race(played, best))
}

/// A finding that shows at the end of its line.
fn at_end(claim: Claim, line: Variation, squares: impl IntoIterator<Item = Square>) -> Fault {
    (Finding::at(claim, line.moves.len(), squares), line)
}

/// A finding that the move at index `ply` crowns a man.
fn crowning(claim: Claim, line: &Variation, ply: usize) -> Fault {
    (Finding::at(claim, ply + 1, [line.moves[ply].to()]), line.opening(ply + 1))
}

/// Whether a line begins with an even trade, which the first move offers or allows.
pub(crate) fn begins_with_trade(line: &Variation) -> bool {
    let (start, side) = (line.opening(1), line.start().turn());
    !line.moves[0].is_capture() && start.taken_by(side) > 0 && start.gain(side) == 0
}

fn material(played: &Variation, best: &Variation, far: usize) -> Option<Fault> {
    let side = played.start().turn();
    let lasting = |line: &Variation| line.opening(far + NEAR).gain(side);
    if lasting(played) >= lasting(best) {
        return None;
    }
    if let Some(plies) = lasting_gain(played, side.opponent(), far) {
        let line = played.opening(plies);
        return Some(if plies == 1 && line.moves.len() > 1 {
            at_end(Claim::Gift, line, [])
        } else if let Some((ply, square)) = hunted_down(&line) {
            (Finding::at(Claim::Undefended, ply, [square]), line)
        } else {
            at_end(Claim::LostPiece, line, [])
        });
    }
    let is_open = lasting(played) <= 0 && !played.start().must_capture();
    let plies = lasting_gain(best, side, far).filter(|_| is_open)?;
    Some(at_end(Claim::MissedPiece, best.opening(plies), []))
}

/// If the man that moves first stays there and is all that the line takes, the moment of the
/// attack on it, and its square.
fn hunted_down(line: &Variation) -> Option<(usize, Square)> {
    let (side, mv) = (line.start().turn(), line.moves[0]);
    let is_only_loss = line.taken_by(side.opponent()) == 1 && line.taken_by(side) == 0;
    let stays = line.moves[1..].iter().all(|later| later.from() != mv.to());
    let attack = line.moves.len().checked_sub(2).filter(|&ply| ply > 0)?;
    (is_man(line.start(), mv) && is_only_loss && stays && line.falls(mv.to(), 1))
        .then_some((attack, mv.to()))
}

/// The ply of the exchange that gains a side material which it keeps to the end of the line.
fn lasting_gain(line: &Variation, side: Side, far: usize) -> Option<usize> {
    let plies = line.moves.len().min(far + NEAR);
    let is_ahead_after = |&ply: &usize| line.opening(ply).gain(side) > 0;
    let ahead_since = (1..=plies).rev().take_while(is_ahead_after).last()?;
    let has_survived_a_reply = ahead_since + 2 <= plies;
    (ahead_since < far && has_survived_a_reply).then_some(ahead_since)
}

fn missed_king(played: &Variation, best: &Variation) -> Option<Fault> {
    let side = played.start().turn();
    let ply = best.first_crowning(side).filter(|&ply| ply <= NEAR + 2)?;
    let square = best.moves[ply].to();
    let is_missed = played.moves.len() > ply + 2
        && played.first_crowning(side).is_none_or(|later| later > ply + NEAR);
    (is_missed && !best.falls(square, ply + 1)).then(|| crowning(Claim::MissedKing, best, ply))
}

fn trade(played: &Variation, best: &Variation) -> Option<Fault> {
    let lead = played.start().lead(played.start().turn());
    match (begins_with_trade(played), begins_with_trade(best)) {
        (true, false) if lead < 0 => Some(at_end(Claim::TradeWhenBehind, played.opening(1), [])),
        (false, true) if lead > 0 => Some(at_end(Claim::MissedTrade, best.opening(1), [])),
        _ => None,
    }
}

fn new_king(played: &Variation, best: &Variation) -> Option<Fault> {
    let opponent = played.start().turn().opponent();
    let ply = played.first_crowning(opponent).filter(|&ply| ply < FAR)?;
    if best.first_crowning(opponent).is_some_and(|later| later < ply + NEAR + 2)
        || best.moves.len() <= ply
        || played.falls(played.moves[ply].to(), ply + 1)
    {
        return None;
    }
    let claim = way_in(played, ply);
    // A man that needs longer might have got through anyway.
    (claim != Claim::Breakthrough || ply < FAR - 4).then(|| crowning(claim, played, ply))
}

/// The opponent gets the first king of the line, and well before it would have.
fn king_race(played: &Variation, best: &Variation) -> Option<Fault> {
    let side = played.start().turn();
    let ply = played.first_crowning(side.opponent()).filter(|&ply| ply < DISTANT - 4)?;
    let is_first = played.first_crowning(side).is_none_or(|own| own > ply);
    let is_sooner = best.first_crowning(side.opponent()).unwrap_or(best.moves.len()) >= ply + 4;
    (is_first && is_sooner && !played.falls(played.moves[ply].to(), ply + 1))
        .then(|| crowning(way_in(played, ply), played, ply))
}

/// How the first move of a line helped the opponent to crown a man with the one at index `ply`.
fn way_in(line: &Variation, ply: usize) -> Claim {
    let (start, guard) = (line.start(), line.moves[0].from());
    let side = start.turn();
    let guards = start.pieces(side) & !start.kings() & side.opponent().crowning_row();
    let is_near_guard = |at: Square| {
        guard.row().abs_diff(at.row()) <= 1 && guard.column().abs_diff(at.column()) <= 1
    };
    let bridge = if side == Side::Red { [1, 3] } else { [30, 32] };
    if !guards.contains(guard) || !line.moves[ply].path().any(is_near_guard) {
        Claim::Breakthrough
    } else if guards.map(Square::number).eq(bridge) {
        Claim::Bridge
    } else {
        Claim::BackRow
    }
}

/// The player is left with few safe moves, and clearly fewer than in the best line.
fn cramp(played: &Variation, best: &Variation) -> Option<Fault> {
    let side = played.start().turn();
    let freedom = |line: &Variation, ply: usize| {
        let position = line.positions.get(ply)?;
        let is_quiet = !position.must_capture() && !position.pass().must_capture();
        is_quiet.then(|| safe_moves(position, side).len())
    };
    let is_cramped = |&ply: &usize| {
        let otherwise = freedom(best, ply).or_else(|| freedom(best, ply + 2));
        let counts = freedom(played, ply).zip(otherwise);
        counts.is_some_and(|(left, otherwise)| left <= FEW_MOVES && left + 2 <= otherwise)
    };
    let line = played.first((2..=FAR).step_by(2).find(is_cramped)?);
    let free: Vec<_> = safe_moves(line.end(), side).iter().map(|mv| mv.from()).collect();
    let stuck: Vec<_> = line.end().pieces(side).filter(|square| !free.contains(square)).collect();
    (stuck.len() > FEW_MOVES && line.gain(side) == 0).then(|| at_end(Claim::Cramp, line, stuck))
}

fn stranded_man(played: &Variation, best: &Variation) -> Option<Fault> {
    let (side, mv) = (played.start().turn(), played.moves[0]);
    let (line, square) = (played.opening(NEAR), mv.to());
    let stays = line.moves[1..].iter().all(|later| later.from() != square);
    let end = to_move(line.end(), side);
    let is_stuck = !end.must_capture() && !has_safe_move(&end, square);
    let is_sidelined = EDGES.contains(square) && best.moves[0].to() != square;
    // A piece lost elsewhere would be the real story.
    let is_the_story = played.opening(FAR).gain(side) >= 0 || played.falls(square, 1);
    let is_stranded = stays && is_stuck && line.moves.iter().all(|mv| !mv.is_capture());
    (is_man(played.start(), mv) && is_sidelined && is_stranded && is_the_story)
        .then(|| at_end(Claim::Edge, line, [square]))
}

fn lost_centre(played: &Variation, best: &Variation) -> Option<Fault> {
    let side = played.start().turn();
    let held = |position: &Position, side: Side| (position.pieces(side) & SquareSet::CENTRE).len();
    let hold = |at: &Position| held(at, side) as i32 - held(at, side.opponent()) as i32;
    let line = played.opening(NEAR);
    let (own, other) = (held(line.end(), side), held(line.end(), side.opponent()));
    let is_lost = own < other
        && hold(line.end()) < hold(played.start())
        && hold(line.end()) + 2 <= hold(best.opening(NEAR).end());
    let middle = line.end().occupied() & SquareSet::CENTRE;
    (is_lost && line.gain(side) == 0 && played.opening(FAR).gain(side) == 0)
        .then(|| at_end(Claim::Centre, line, middle))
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
    use crate::Idea;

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
        let (played, best) = (replay(played), replay(best));
        let (finding, _) = weakness(&played, &best).or_else(|| distant_weakness(&played, &best))?;
        finding.claim.idea(false)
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
            ("B:W32,21:B1,20", "20-24 32-28 1-5 28x19 5-9 21-17", "1-5 32-28", Idea::Undefended),
            ("B:W32,21:B1,24", "1-5 32-28 5-9 28x19 9-13 19-15", "24-28 21-17", Idea::Combination),
            ("B:W12,32:B1,3,13", "3-7 12-8 7-11 8-3", "13-17 32-28 17-22 28-24", Idea::Bridge),
            ("B:W13,19,20,32:B3,4,5,12", "3-8 32-28", "3-7 32-28", Idea::Cramp),
        ] {
            assert_eq!(idea(fen, played, best), Some(expected), "{fen}");
            assert_eq!(idea(fen, played, played), None, "{fen}");
        }
    }
}
