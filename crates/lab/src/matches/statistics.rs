//! Elo and the sequential probability ratio test. The two games of a pair are far from
//! independent, so the pair is the sample.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Lost, drawn and won by the first player.
    games: [u32; 3],
    /// By the first player's half points.
    pairs: [u32; 5],
}

/// The log-likelihood ratio of the higher Elo gain to the lower.
pub struct Sprt(f64);

impl Tally {
    /// Adds a pair of games, each worth 0, 1 or 2 half points.
    pub fn add(&mut self, half_points: [usize; 2]) {
        half_points.into_iter().for_each(|game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    /// The mean score, and the variance of that mean.
    fn score(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let moment = |power| -> f64 {
            let scores = (0..).map(|half_points| (f64::from(half_points) / 4.0).powi(power));
            scores.zip(self.pairs).map(|(score, pairs)| score * f64::from(pairs) / count).sum()
        };
        (moment(1), (moment(2) - moment(1).powi(2)).max(0.0) / count)
    }

    pub fn elo(&self) -> f64 {
        elo(self.score().0)
    }

    pub fn sprt(&self, low_elo: f64, high_elo: f64) -> Sprt {
        // The normal approximation needs some pairs, and some spread among them.
        const FEWEST_PAIRS: u32 = 20;
        let (score, variance) = self.score();
        if self.pairs.iter().sum::<u32>() < FEWEST_PAIRS || variance == 0.0 {
            return Sprt(0.0);
        }
        let [low, high] = [low_elo, high_elo].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        Sprt((high - low) * (2.0 * score - low - high) / (2.0 * variance))
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (score, variance)) = (self.games, self.score());
        let [low, elo, high] = [-1.96, 0.0, 1.96].map(|z| elo(score + z * variance.sqrt()));
        write!(f, "{won}-{lost}-{drawn} won-lost-drawn, {:.1}%, ", 100.0 * score)?;
        write!(f, "{elo:+.0} Elo (95%: {low:+.0} to {high:+.0})")
    }
}

impl Sprt {
    /// ln 19, for errors of 5% either way.
    const BOUND: f64 = 2.944;

    pub fn is_decided(&self) -> bool {
        self.0.abs() >= Sprt::BOUND
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.is_decided() {
            false => "undecided",
            true if self.0 > 0.0 => "passed",
            true => "failed",
        };
        write!(f, "SPRT {verdict}: log-likelihood ratio {:.2}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean is 0.625 and a pair's deviation 0.125, so the mean's is 0.0125.
    #[test]
    fn matches_a_worked_example() {
        let mut tally = Tally::default();
        [[2, 1], [2, 0]].repeat(50).into_iter().for_each(|pair| tally.add(pair));
        assert_eq!(
            tally.to_string(),
            "100-50-50 won-lost-drawn, 62.5%, +89 Elo (95%: +71 to +107)"
        );
        assert!(tally.sprt(0.0, 10.0).to_string().contains("passed"));
        assert!(tally.sprt(150.0, 200.0).to_string().contains("failed"));
        assert!(!tally.sprt(84.0, 94.0).is_decided());
    }
}
