//! Pieces lost, missed or traded.

use checkers_rules::{Position, Side, Square};

use super::horizons::NEAR;
use crate::review::finding::{Claim, Fault, Finding};
use crate::tactics::variation::{Variation, is_quiet, safe_moves};

pub(super) fn lost_piece(played: &Variation, best: &Variation, far: usize) -> Option<Fault> {
    let side = played.start().turn();
    let lasting = |line: &Variation| line.opening(far + NEAR).gain(side);
    if lasting(played) >= lasting(best) {
        return None;
    }
    if let Some(plies) = lasting_gain(played, side.opponent(), far) {
        let line = Some(played.opening(plies)).filter(|line| costs_more(line, &best.opening(1)))?;
        return Some(if plies == 1 && line.moves.len() > 1 {
            Fault::at_end(Claim::Gift, line, [])
        } else if let Some(ply) = out_of_moves(&line) {
            let moves = line.positions[ply].legal_moves();
            Fault::new(Finding::at(Claim::OutOfMoves, ply, moves.iter().map(|mv| mv.from())), line)
        } else if let Some((ply, square)) = hunted_down(&line) {
            Fault::new(Finding::at(Claim::Undefended, ply, [square]), line)
        } else {
            Fault::at_end(Claim::LostPiece, line, [])
        });
    }
    let is_open = lasting(played) <= 0 && !played.start().must_capture();
    let plies = lasting_gain(best, side, far).filter(|_| is_open)?;
    // The move played may seem to win a piece too, for a while.
    let contrast =
        (NEAR..).map(|plies| played.opening(plies)).take(far + 1).find(|it| it.gain(side) <= 0);
    Some(Fault { contrast, ..Fault::at_end(Claim::MissedPiece, best.opening(plies), []) })
}

/// Whether a line loses the game, or more pieces than the best move is seen to give up. If not, its
/// loss does not tell the two apart.
pub(crate) fn costs_more(line: &Variation, best: &Variation) -> bool {
    let (side, shown) = (line.start().turn(), best.settled(1));
    let is_lost = |line: &Variation| line.end().turn() == side && line.end().count_moves() == 0;
    !is_lost(&shown) && (is_lost(line) || line.gain(side) < shown.gain(side))
}

/// If the man that moves first stays there and is all that the line takes, the moment of the
/// attack on it, and its square.
fn hunted_down(line: &Variation) -> Option<(usize, Square)> {
    let (side, mv) = (line.start().turn(), line.moves[0]);
    let is_only_loss = line.taken_by(side.opponent()) == 1 && line.taken_by(side) == 0;
    let stays = line.moves[1..].iter().all(|later| later.from() != mv.to());
    let attack = line.moves.len().checked_sub(2).filter(|&ply| ply > 0)?;
    (line.begins_with_a_man() && is_only_loss && stays && line.falls(mv.to(), 1))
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

/// The moment at which the player, with nothing lost or threatened, has only moves that lose.
fn out_of_moves(line: &Variation) -> Option<usize> {
    let side = line.start().turn();
    let is_stuck = |at: &Position| {
        at.lead(side) == line.start().lead(side) && is_quiet(at) && safe_moves(at, side).is_empty()
    };
    let ply = (2..line.moves.len()).step_by(2).rfind(|&ply| is_stuck(&line.positions[ply]))?;
    (ply + NEAR >= line.moves.len()).then_some(ply)
}

/// An even trade that begins within `plies` in one line only, and suits the side that is ahead.
pub(super) fn trade(played: &Variation, best: &Variation, plies: usize) -> Option<Fault> {
    let side = played.start().turn();
    let trade_in = |line: &Variation| {
        let start = (1..=plies).map(|ply| line.opening(ply)).find(|it| it.taken_by(side) > 0)?;
        (!line.moves[0].is_capture() && start.gain(side) == 0).then_some(start)
    };
    match (trade_in(played), trade_in(best), played.start().lead(side)) {
        (Some(line), None, ..0) => Some(Fault::at_end(Claim::TradeWhenBehind, line, [])),
        (None, Some(line), 1..) => Some(Fault::at_end(Claim::MissedTrade, line, [])),
        _ => None,
    }
}
