//! New kings, and the men that guard against them.

use checkers_rules::{Position, Side, Square};

use super::horizons::{DISTANT, FAR, NEAR};
use crate::review::finding::{Claim, Fault, Finding};
use crate::tactics::variation::{Variation, back_row, guards};

/// With fewer men than this left to be crowned, a back row is hardly worth guarding.
const MEN_TO_STOP: u32 = 4;

/// A finding that the move at index `ply` crowns a man.
fn crowning(claim: Claim, line: &Variation, ply: usize) -> Fault {
    Fault::new(Finding::at(claim, ply + 1, [line.moves[ply].to()]), line.opening(ply + 1))
}

pub(super) fn missed_king(played: &Variation, best: &Variation) -> Option<Fault> {
    let side = played.start().turn();
    let ply = best.first_crowning(side).filter(|&ply| ply <= NEAR + 2)?;
    let square = best.moves[ply].to();
    let is_missed = played.moves.len() > ply + 2
        && played.first_crowning(side).is_none_or(|later| later > ply + NEAR);
    (is_missed && !best.falls(square, ply + 1)).then(|| crowning(Claim::MissedKing, best, ply))
}

pub(super) fn new_king(played: &Variation, best: &Variation) -> Option<Fault> {
    let opponent = played.start().turn().opponent();
    let ply = played.first_crowning(opponent).filter(|&ply| ply < FAR)?;
    if best.first_crowning(opponent).is_some_and(|later| later < ply + NEAR + 2)
        || best.moves.len() <= ply
        || played.falls(played.moves[ply].to(), ply + 1)
    {
        return None;
    }
    let claim = way_in(played, best, ply);
    // A man that needs longer might have got through anyway.
    (claim != Claim::Breakthrough || ply < FAR - 4).then(|| crowning(claim, played, ply))
}

pub(super) fn king_race(played: &Variation, best: &Variation) -> Option<Fault> {
    let ply = first_king(played, best, played.start().turn().opponent())?;
    Some(crowning(way_in(played, best, ply), played, ply))
}

pub(super) fn missed_king_race(played: &Variation, best: &Variation) -> Option<Fault> {
    let ply = first_king(best, played, played.start().turn())?;
    Some(crowning(Claim::MissedKing, best, ply))
}

/// The ply at which a side gets the first king of a line, if that is well before it does in `other`.
fn first_king(line: &Variation, other: &Variation, side: Side) -> Option<usize> {
    let ply = line.first_crowning(side).filter(|&ply| ply < DISTANT - 4)?;
    let is_first = line.first_crowning(side.opponent()).is_none_or(|theirs| theirs > ply);
    let is_sooner = other.first_crowning(side).unwrap_or(other.moves.len()) >= ply + 4;
    (is_first && is_sooner && !line.falls(line.moves[ply].to(), ply + 1)).then_some(ply)
}

/// How the first move of a line helped the opponent to crown a man with the one at index `ply`.
fn way_in(line: &Variation, best: &Variation, ply: usize) -> Claim {
    let (start, guard) = (line.start(), line.moves[0].from());
    let side = start.turn();
    let at_home = back_row(start, side);
    let is_near_guard = |at: Square| {
        guard.row().abs_diff(at.row()) <= 1 && guard.column().abs_diff(at.column()) <= 1
    };
    let bridge = if side == Side::Red { [1, 3] } else { [30, 32] };
    let opens_the_way = at_home.contains(guard) && line.moves[ply].path().any(is_near_guard);
    if !opens_the_way || !keeps_back_row(&best.settled(1), side) {
        Claim::Breakthrough
    } else if at_home.map(Square::number).eq(bridge) {
        Claim::Bridge
    } else {
        Claim::BackRow
    }
}

/// A man settles among the player's first three rows, and in the best line none does.
pub(super) fn intruder(played: &Variation, best: &Variation) -> Option<Fault> {
    let (side, known) = (played.start().turn(), intruders(played.start(), played.start().turn()));
    (2..=FAR - 2).step_by(2).find_map(|plies| {
        let (line, contrast) = (played.opening(plies), best.opening(plies));
        let inside = intruders(line.end(), side);
        let square = *inside
            .iter()
            .find(|at| !known.contains(at) && !played.falls(**at, line.moves.len()))?;
        let is_kept_out = |plies| intruders(best.opening(plies).end(), side).len() <= known.len();
        let stays = played.moves.len() >= plies + 4 && inside.len() > known.len();
        (stays && line.gain(side) == 0 && is_kept_out(plies) && is_kept_out(plies + 4)).then(|| {
            Fault { contrast: Some(contrast), ..Fault::at_end(Claim::Intruder, line, [square]) }
        })
    })
}

/// The opponent's men in a side's first three rows, but for those on the side files.
fn intruders(position: &Position, side: Side) -> Vec<Square> {
    let is_in_camp = |at: &Square| if side == Side::Red { at.row() <= 2 } else { at.row() >= 5 };
    (position.pieces(side.opponent()) & !position.kings())
        .filter(is_in_camp)
        .filter(|at| !matches!(at.column(), 0 | 7))
        .collect()
}

/// A guard leaves the player's back row, or is drawn off it, and stays there in the best line.
pub(super) fn lost_guard(played: &Variation, best: &Variation, plies: usize) -> Option<Fault> {
    let fault = unguarded(Claim::Guard, played, best, played.start().turn(), plies)?;
    let contrast = best.opening(plies);
    keeps_back_row(&contrast, played.start().turn())
        .then_some(Fault { contrast: Some(contrast), ..fault })
}

/// A move is blamed for the back row only if the better line leaves all of it alone.
fn keeps_back_row(line: &Variation, side: Side) -> bool {
    back_row(line.end(), side) == back_row(line.start(), side)
}

/// The best line draws a guard off the opponent's back row.
pub(super) fn missed_guard(played: &Variation, best: &Variation, plies: usize) -> Option<Fault> {
    let fault =
        unguarded(Claim::MissedGuard, best, played, played.start().turn().opponent(), plies)?;
    Some(Fault { contrast: Some(played.opening(plies)), ..fault })
}

/// Within `plies` of a line a side loses a guard, by its first move or by having to jump, and for
/// a while has fewer than in `other`.
fn unguarded(
    claim: Claim,
    line: &Variation,
    other: &Variation,
    side: Side,
    plies: usize,
) -> Option<Fault> {
    let (start, early) = (line.start(), line.opening(plies));
    let count = |line: &Variation, plies| guards(line.opening(plies).end(), side).len();
    let ply = early.moves.iter().position(|mv| guards(start, side).contains(mv.from()))?;
    let is_chosen_or_forced = ply == 0 || line.moves[ply].is_capture();
    let is_weaker = [plies, NEAR.max(plies + 2)]
        .into_iter()
        .all(|plies| count(line, plies) < count(other, plies));
    let matters = (start.pieces(side.opponent()) & !start.kings()).len() >= MEN_TO_STOP;
    let shown = line.opening(ply + 1);
    (is_chosen_or_forced && is_weaker && matters)
        .then(|| Fault::at_end(claim, shown, [line.moves[ply].from()]))
}
