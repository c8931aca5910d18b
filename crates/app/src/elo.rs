//! Elo's method, for the player's rating in games and in puzzles.

/// The most that a result moves a rating. It starts higher, to find the player's place quickly.
const SETTLED_STEP: f64 = 32.0;
const FIRST_STEP: f64 = 160.0;

/// A rating after a `score` from 0 to 1, for a player with so many `earlier` results.
pub fn after(rating: u16, opponent: u16, score: f64, earlier: usize) -> u16 {
    let expected = 1.0 / (1.0 + 10f64.powf((f64::from(opponent) - f64::from(rating)) / 400.0));
    let step = (FIRST_STEP / (1.0 + earlier as f64 / 5.0)).max(SETTLED_STEP);
    (f64::from(rating) + step * (score - expected)).round() as u16
}
