//! A round robin's standings.

use std::cmp::Reverse;

use checkers_rules::Side;
use checkers_store::Outcome;
use serde::Serialize;
use specta::Type;

use crate::pairings::Seats;
use crate::results::Results;

#[derive(Debug, Serialize, Type)]
pub struct Placing {
    /// From 1. Those whom nothing splits share one.
    pub place: usize,
    pub seat: usize,
    pub results: Results,
    /// Two for a win and one for a draw.
    pub points: u32,
}

/// One entrant's points from each of their `finished` games, with whom it was against.
pub fn scores(seat: usize, finished: &[(Seats, Outcome)]) -> impl Iterator<Item = (usize, u8)> {
    finished.iter().filter_map(move |&(Seats { red, white }, outcome)| {
        let as_red = (seat == red).then(|| (white, outcome.half_points(Side::Red)));
        as_red.or((seat == white).then(|| (red, outcome.half_points(Side::White))))
    })
}

/// The leader first. Those level on points are split by their games with each other, then by wins.
pub fn standings(players: usize, finished: &[(Seats, Outcome)]) -> Vec<Placing> {
    let tally = |seat| {
        let mut results = Results::default();
        scores(seat, finished).for_each(|(_, points)| results.add(points, false, 1));
        Placing { place: 0, seat, results, points: 2 * results.wins + results.draws }
    };
    let mut all: Vec<Placing> = (0..players).map(tally).collect();
    let rank = |it: &Placing| {
        let level = scores(it.seat, finished).filter(|&(other, _)| all[other].points == it.points);
        let among_level: u32 = level.map(|(_, points)| u32::from(points)).sum();
        (it.points, among_level, it.results.wins)
    };
    let ranks: Vec<_> = all.iter().map(rank).collect();
    for standing in &mut all {
        standing.place = 1 + ranks.iter().filter(|&&other| other > ranks[standing.seat]).count();
    }
    all.sort_by_key(|standing| Reverse(ranks[standing.seat]));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(
        players: usize,
        wins: &[(usize, usize)],
        draws: &[(usize, usize)],
    ) -> Vec<[usize; 2]> {
        let games = [(wins, Outcome::RedWon), (draws, Outcome::Drawn)].into_iter().flat_map(
            |(games, outcome)| {
                games.iter().map(move |&(red, white)| (Seats { red, white }, outcome))
            },
        );
        let all = standings(players, &games.collect::<Vec<_>>());
        all.iter().map(|it| [it.place, it.seat]).collect()
    }

    #[test]
    fn a_tie_is_split_by_the_game_between_the_two_and_then_by_wins() {
        assert_eq!(places(3, &[(1, 0), (0, 2)], &[]), [[1, 1], [2, 0], [3, 2]]);
        assert_eq!(places(4, &[(1, 2)], &[(0, 2), (0, 3)]), [[1, 1], [2, 0], [3, 2], [3, 3]]);
    }

    #[test]
    fn three_who_beat_each_other_in_turn_share_first_place() {
        assert_eq!(places(3, &[(0, 1), (1, 2), (2, 0)], &[]), [[1, 0], [1, 1], [1, 2]]);
    }
}
