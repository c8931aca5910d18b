//! Errors that no short proof explains. Each is something that happens in the line of the move
//! played and not in the line of the best move, or the other way round.

mod back_row;
mod horizons;
mod material;
mod opposition;
mod room;

pub(crate) use self::horizons::{DISTANT, REMOTE};
use self::horizons::{FAR, NEAR};
pub(crate) use self::material::costs_more;
pub(crate) use self::opposition::lost_opposition;
use super::finding::Fault;
use crate::tactics::variation::Variation;

/// What is wrong with `played`, and as much of either line as shows it.
pub(crate) fn weakness(played: &Variation, best: &Variation) -> Option<Fault> {
    material::lost_piece(played, best, FAR)
        .or_else(|| material::trade(played, best, 1))
        .or_else(|| back_row::new_king(played, best))
        .or_else(|| back_row::missed_king(played, best))
        .or_else(|| room::cramp(played, best, NEAR))
        .or_else(|| room::stranded_man(played, best))
}

/// The same for an error that takes longer to tell, in lines of [`DISTANT`] plies.
pub(crate) fn distant_weakness(played: &Variation, best: &Variation) -> Option<Fault> {
    room::cramp(played, best, FAR - 4)
        .or_else(|| material::lost_piece(played, best, DISTANT))
        .or_else(|| back_row::lost_guard(played, best, 2))
        .or_else(|| back_row::king_race(played, best))
        .or_else(|| room::missed_cramp(played, best, FAR - 4))
        .or_else(|| back_row::missed_guard(played, best, 4))
        .or_else(|| room::overreach(played, best, 2))
        .or_else(|| material::trade(played, best, NEAR))
        .or_else(|| room::cramp(played, best, FAR))
        .or_else(|| room::missed_cramp(played, best, FAR))
        .or_else(|| back_row::missed_king_race(played, best))
        .or_else(|| [NEAR, FAR - 4].into_iter().find_map(|plies| later_trade(played, best, plies)))
        .or_else(|| back_row::intruder(played, best))
        .or_else(|| room::jump_to_the_side(played, best))
        .or_else(|| room::cramp(played, best, DISTANT - 4))
        .or_else(|| room::missed_cramp(played, best, DISTANT - 4))
}

/// The piece that a lost game costs in the end, in lines of [`REMOTE`] plies.
pub(crate) fn remote_weakness(played: &Variation, best: &Variation) -> Option<Fault> {
    material::lost_piece(played, best, REMOTE)
}

/// What a trade within `plies` does to a back row, or to the moves in reserve.
fn later_trade(played: &Variation, best: &Variation, plies: usize) -> Option<Fault> {
    back_row::lost_guard(played, best, plies)
        .or_else(|| room::overreach(played, best, plies))
        .or_else(|| back_row::missed_guard(played, best, plies))
}

#[cfg(test)]
mod tests {
    use checkers_rules::Position;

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
        let fault = [lost_opposition, weakness, distant_weakness]
            .iter()
            .find_map(|find| find(&played, &best))?;
        fault.finding.claim.idea(false)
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
            ("B:W14,15,18,21,24,31:B1,3,8,12,13,23", "1-5 14-10", "12-16 24-20", Idea::BackRow),
            (
                "B:W15,19,21,22,23,27,28,30:B2,3,4,5,9,10,13,20",
                "9-14 15x6 2x9",
                "2-6 15-11",
                Idea::Overreach,
            ),
            ("W:WK8,29:B21,K26", "8-3 21-25 29x22 26x17 3-7 17-14", "8-11 26-30", Idea::Opposition),
            (
                "B:WK8,K13,32:BK15,20,24,28",
                "15-10 8-11 10-14 11-15 24-27 32x23 28-32 23-18",
                "15-18 13-17 18-23 17-22",
                Idea::Squeeze,
            ),
            (
                "B:W19,21,22,23,24,27,29,30:B2,3,5,6,8,10,12,13",
                "5-9 22-18 8-11 24-20",
                "8-11 22-18 3-8 30-25",
                Idea::Cramp,
            ),
            (
                "B:W14,32:B4,13",
                "4-8 14-10 8-12 32-28 13-17 28-24",
                "13-17 32-28 17-21 28-24 4-8 24-20",
                Idea::Breakthrough,
            ),
            ("B:W11,30,32:B7,8", "7x16", "8x15", Idea::Centre),
        ] {
            assert_eq!(idea(fen, played, best), Some(expected), "{fen}");
            assert_eq!(idea(fen, played, played), None, "{fen}");
        }
    }
}
