//! A rating by Elo's method, in games or in puzzles, and as much of its history as a graph needs.

use checkers_store::Terms;
use serde::{Deserialize, Serialize};

/// The most that a result moves a rating. It starts higher, to find the player's place quickly.
const SETTLED_STEP: f64 = 32.0;
const FIRST_STEP: f64 = 160.0;
/// The results that it takes for the step to fall that far.
const SETTLING_RESULTS: usize = 20;
/// About as many as a graph can show. A longer history is thinned evenly.
const MOST_POINTS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Rating {
    /// One in every so many, from the first.
    thinned: Vec<Point>,
    /// How often that many has been doubled.
    doublings: u32,
    best: Option<Point>,
    latest: Option<Point>,
    /// What the latest result did.
    pub change: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Point {
    /// Of the game or puzzle, from 1.
    pub number: usize,
    /// After it.
    pub rating: u16,
    /// 0 for a loss or a miss, 1 for a draw, and 2 for a win or a solve.
    pub half_points: u8,
    pub level: Option<u8>,
    pub started_at: Option<i64>,
}

impl Rating {
    /// Nothing until a result has counted.
    pub fn value(&self) -> Option<u16> {
        self.latest.map(|point| point.rating)
    }

    pub fn best(&self) -> Option<u16> {
        self.best.map(|point| point.rating)
    }

    /// Whether the latest result moved it by the usual step. Until then a fall only finds the
    /// player's place, and is not shown as points lost.
    pub fn is_settled(&self) -> bool {
        self.latest.is_some_and(|point| point.number > SETTLING_RESULTS)
    }

    /// Where a result would leave it.
    pub fn after(&self, terms: Terms, half_points: u8) -> u16 {
        let rating = f64::from(self.value().unwrap_or(terms.first_rating));
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(terms.opponent) - rating) / 400.0));
        let earlier = self.latest.map_or(0, |point| point.number);
        let step = (FIRST_STEP / (1.0 + earlier as f64 / 5.0)).max(SETTLED_STEP);
        let moved = rating + step * (f64::from(half_points) / 2.0 - expected);
        (moved.max(0.0).round() + f64::from(terms.carried)) as u16
    }

    /// The `result`'s number and rating are filled in.
    pub fn add(&mut self, terms: Terms, result: Point) {
        let rating = self.after(terms, result.half_points);
        let point = Point { number: self.latest.map_or(1, |it| it.number + 1), rating, ..result };
        self.change = i32::from(rating) - i32::from(self.value().unwrap_or(terms.first_rating));
        self.latest = Some(point);
        self.best = self.best.filter(|best| best.rating > rating).or(Some(point));
        self.thinned.push(point);
        self.thin();
        if self.thinned.len() > MOST_POINTS {
            self.doublings += 1;
            self.thin();
        }
    }

    /// The oldest first. The first, the best and the latest are always among them.
    pub fn points(&self) -> Vec<Point> {
        let mut points = self.thinned.clone();
        points.extend(self.best.into_iter().chain(self.latest));
        points.sort_by_key(|point| point.number);
        points.dedup();
        points
    }

    fn thin(&mut self) {
        self.thinned.retain(|point| (point.number - 1).trailing_zeros() >= self.doublings);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EQUALS: Terms = Terms { opponent: 750, first_rating: 750, carried: 0 };

    #[test]
    fn the_first_game_between_equals_moves_it_half_a_step() {
        assert_eq!(
            [0, 1, 2].map(|result| Rating::default().after(EQUALS, result)),
            [670, 750, 830]
        );
    }

    #[test]
    fn it_is_settled_once_the_step_has_stopped_falling() {
        let mut rating = Rating::default();
        for _ in 0..SETTLING_RESULTS {
            rating.add(EQUALS, Point { half_points: 1, ..Point::default() });
        }
        assert!(!rating.is_settled());
        rating.add(EQUALS, Point::default());
        assert_eq!((rating.is_settled(), rating.change), (true, -16));
    }

    #[test]
    fn a_long_history_keeps_its_first_best_and_latest() {
        let mut rating = Rating::default();
        for number in 1..=5000 {
            let half_points = if number == 778 { 2 } else { 1 };
            rating.add(EQUALS, Point { half_points, ..Point::default() });
        }
        let numbers: Vec<usize> = rating.points().iter().map(|point| point.number).collect();
        assert!((MOST_POINTS / 2..=MOST_POINTS + 2).contains(&numbers.len()));
        assert!(numbers.starts_with(&[1, 33, 65]) && numbers.ends_with(&[4993, 5000]));
        assert_eq!(rating.best(), Some(766));
    }
}
