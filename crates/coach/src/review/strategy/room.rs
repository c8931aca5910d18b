//! Room to move: safe moves now, and moves in reserve.

use checkers_rules::{Side, SquareSet};

use super::horizons::{FAR, NEAR};
use crate::review::finding::{Claim, Fault, Finding};
use crate::tactics::variation::{Variation, advance, has_safe_move, is_quiet, safe_moves, to_move};

/// The two side files, short of the back rows.
const EDGES: SquareSet = SquareSet::from_bits(0x0818_1810);

/// A side is cramped with no more safe moves than this, and clearly fewer than the other has.
const FEW_MOVES: i32 = 4;
const CLEARLY: i32 = 2;

/// With fewer men, being further forward is no weakness.
const MIDDLE_GAME_MEN: u32 = 6;

pub(super) fn cramp(played: &Variation, best: &Variation, far: usize) -> Option<Fault> {
    hemmed_in(Claim::Cramp, played, best, played.start().turn(), far)
}

pub(super) fn missed_cramp(played: &Variation, best: &Variation, far: usize) -> Option<Fault> {
    hemmed_in(Claim::MissedCramp, best, played, played.start().turn().opponent(), far)
}

/// Within `far` plies a side is cramped in a line, and for two moves running is freer in `other`.
fn hemmed_in(
    claim: Claim,
    line: &Variation,
    other: &Variation,
    side: Side,
    far: usize,
) -> Option<Fault> {
    let calm = |line: &Variation, from: usize| {
        let ply = (from..line.positions.len()).find(|&ply| is_quiet(&line.positions[ply]))?;
        Some(line.first(ply)).filter(|line| ply <= from + NEAR && line.gain(side) == 0)
    };
    let moves = |line: &Variation, side| safe_moves(line.end(), side).len() as i32;
    let margin = |line: &Variation| moves(line, side) - moves(line, side.opponent());
    (2..=far).step_by(2).find_map(|ply| {
        let (tight, free) = (calm(line, ply)?, calm(other, ply)?);
        let is_cramped = moves(&tight, side) <= FEW_MOVES && margin(&tight) <= -CLEARLY;
        let is_freer =
            moves(&tight, side) < moves(&free, side) && margin(&tight) + CLEARLY <= margin(&free);
        let lasts = margin(&calm(line, ply + 2)?) + CLEARLY <= margin(&calm(other, ply + 2)?);
        (is_cramped && is_freer && lasts)
            .then(|| Fault { contrast: Some(free), ..Fault::at_end(claim, tight, []) })
    })
}

/// A trade within `plies` leaves the player's men further forward than the opponent's, with fewer moves to spare.
pub(super) fn overreach(played: &Variation, best: &Variation, plies: usize) -> Option<Fault> {
    let (side, line, contrast) =
        (played.start().turn(), played.opening(plies), best.opening(plies));
    let excess =
        |line: &Variation| advance(line.end(), side) - advance(line.end(), side.opponent());
    let is_worse = |plies| excess(&played.opening(plies)) >= excess(&best.opening(plies)) + CLEARLY;
    let is_ahead = excess(&line) >= excess(&played.first(0)).max(0) + CLEARLY;
    let (end, men) = (line.end(), line.end().pieces(side));
    let is_even = end.lead(side) == 0 && end.kings().is_empty() && line.taken_by(side) > 0;
    (is_even && men.len() >= MIDDLE_GAME_MEN && is_ahead && is_worse(plies) && is_worse(plies + 4))
        .then(|| {
            let out = men & !side.opponent().crowning_row();
            Fault { contrast: Some(contrast), ..Fault::at_end(Claim::Overreach, line, out) }
        })
}

/// Of two ways to take one piece, the move played leads away from the middle and the best into it.
pub(super) fn jump_to_the_side(played: &Variation, best: &Variation) -> Option<Fault> {
    let (mv, better) = (played.moves[0], best.moves[0]);
    let is_outward =
        matches!(mv.to().column(), 0 | 1 | 6 | 7) && SquareSet::CENTRE.contains(better.to());
    (mv.is_capture() && mv.captured() == better.captured() && is_outward)
        .then(|| Fault::new(Finding::at(Claim::JumpToTheSide, 1, [mv.to()]), played.opening(1)))
}

pub(super) fn stranded_man(played: &Variation, best: &Variation) -> Option<Fault> {
    let (side, mv) = (played.start().turn(), played.moves[0]);
    let (line, square) = (played.opening(NEAR), mv.to());
    let stays = line.moves[1..].iter().all(|later| later.from() != square);
    let end = to_move(line.end(), side);
    let is_stuck = !end.must_capture() && !has_safe_move(&end, square);
    let is_sidelined = EDGES.contains(square) && ![0, 7].contains(&best.moves[0].to().column());
    // A piece lost elsewhere would be the real story.
    let is_the_story = played.opening(FAR).gain(side) >= 0 || played.falls(square, 1);
    let is_stranded = stays && is_stuck && line.moves.iter().all(|mv| !mv.is_capture());
    (played.begins_with_a_man() && is_sidelined && is_stranded && is_the_story)
        .then(|| Fault::at_end(Claim::Edge, line, [square]))
}
