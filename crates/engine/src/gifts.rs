//! Keeping a level that misjudges positions from giving a piece away for nothing.

use checkers_rules::{Move, Position};

use crate::{Line, Score};

/// If a line begins by losing a piece and is no shot, the moves that lose none at once.
pub(crate) fn alternatives(position: &Position, line: &Line) -> Option<Vec<Move>> {
    let taken = |mv: Move| mv.captured().len() as i32;
    let keeps = |mv: Move| taken(mv) >= exchange(&position.play_unchecked(mv));
    // The line counts only while the opponent must capture: its other moves are guesswork.
    let forced =
        line.moves.iter().skip(1).step_by(2).take_while(|reply| reply.is_capture()).count();
    let shot = line.moves.iter().take(2 * forced + 1);
    let is_a_shot = shot.rev().fold(0, |later, &mv| taken(mv) - later) > 0 && forced > 0;
    if keeps(line.moves[0]) || is_a_shot || line.score >= Score::TableWin {
        return None;
    }
    let keepers: Vec<_> = position.legal_moves().iter().copied().filter(|&mv| keeps(mv)).collect();
    (!keepers.is_empty()).then_some(keepers)
}

/// The pieces that the side to move gains by the captures that are pending.
fn exchange(position: &Position) -> i32 {
    let gain = |&mv: &Move| mv.captured().len() as i32 - exchange(&position.play_unchecked(mv));
    position.legal_moves().iter().filter(|mv| mv.is_capture()).map(gain).max().unwrap_or(0)
}

#[test]
fn a_gift_has_alternatives_and_a_shot_needs_none() {
    let position: Position = "W:W21-27,29-32:B1-5,7,8,11,14,15,16".parse().unwrap();
    let alternatives = |texts: &str| {
        let mut at = position;
        let play = |text| {
            let mv = at.parse_move(text).unwrap();
            at = at.play_unchecked(mv);
            mv
        };
        let moves = texts.split(' ').map(play).collect();
        alternatives(&position, &Line { score: Score::Estimate(0), moves })
    };
    let keepers = alternatives("21-17 14x21").unwrap();
    assert!(keepers.iter().all(|mv| mv.to_string() != "21-17"));
    assert_eq!(alternatives("23-18 14x23 26x19x12"), None);
}
