//! Keeping a level that misjudges positions from giving a piece away for nothing.

use checkers_rules::{Move, Position};

use crate::{Line, Score};

/// If a line begins by losing a piece and is no shot, the moves that lose none at once.
pub(crate) fn alternatives(position: &Position, line: &Line) -> Option<Vec<Move>> {
    let keeps = |mv: Move| position.exchange_gain(mv) >= 0;
    if keeps(line.moves[0]) || is_a_shot(&line.moves) || line.score >= Score::TableWin {
        return None;
    }
    let keepers: Vec<_> = position.legal_moves().iter().copied().filter(|&mv| keeps(mv)).collect();
    (!keepers.is_empty()).then_some(keepers)
}

/// Whether a line forces captures and comes out ahead. It counts only while the opponent must
/// capture: its other moves are guesswork.
fn is_a_shot(line: &[Move]) -> bool {
    let own_moves = line.iter().step_by(2);
    let replies = line.iter().skip(1).step_by(2);
    let forced_replies = replies.take_while(|reply| reply.is_capture());
    let forced = forced_replies.clone().count();
    let given: u32 = forced_replies.map(|mv| mv.captured().len()).sum();
    let taken: u32 = own_moves.take(forced + 1).map(|mv| mv.captured().len()).sum();
    forced > 0 && taken > given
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
