//! From the engine's scores to winning chances and labels.

use checkers_engine::Score;
use serde::{Deserialize, Serialize};

/// Losses of winning chances. A level game is at 0.5, and one with a man down at about 0.15.
pub(crate) const UNNOTICEABLE: f32 = 0.01;
pub(crate) const INACCURACY: f32 = 0.07;
pub(crate) const MISTAKE: f32 = 0.15;
pub(crate) const BLUNDER: f32 = 0.27;

/// Chances below this are a lost game, and as far above a half a won one.
pub(crate) const LOST: f32 = 0.25;

/// With chances of this much or more, a position can still be held.
pub(crate) const HOLDS: f32 = 0.3;

/// From these chances on, a side is no worse off than the other, and then clearly winning.
pub(crate) const LEVEL: f32 = 0.45;
const WINNING: f32 = 0.78;

/// A verdict on a move. They are ordered from harmless to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    Book,
    Forced,
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Label {
    /// Whether it is a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Label::Mistake
    }

    pub(crate) fn of(best: Score, played: Score) -> Label {
        // An edge is often only the engine's opinion, and to let one go changes no result.
        let is_only_an_edge = chances(best) < WINNING && chances(played) >= LEVEL;
        match loss(best, played) {
            INACCURACY.. if is_only_an_edge => Label::Inaccuracy,
            BLUNDER.. => Label::Blunder,
            MISTAKE.. => Label::Mistake,
            INACCURACY.. => Label::Inaccuracy,
            _ => Label::Good,
        }
    }
}

/// Between engines one man decides the game. People still win and lose from there, so a share of
/// the chances follows a gentler curve, on which a second and a third man count too.
pub(crate) fn chances(score: Score) -> f32 {
    const GENTLE_SHARE: f32 = 0.3;
    const GENTLE_SCALE: f32 = 4.0 * Score::LOGISTIC_SCALE;
    let gentle = 1.0 / (1.0 + (-score.points() as f32 / GENTLE_SCALE).exp());
    (1.0 - GENTLE_SHARE) * score.expectation() + GENTLE_SHARE * gentle
}

/// What it costs to settle for `played`.
pub(crate) fn loss(best: Score, played: Score) -> f32 {
    // A large lead is no worse than a proved win merely because the proof is out of sight.
    let is_certain = |score: Score| score.is_proved() && score != Score::TableDraw;
    let measure = if is_certain(best) || is_certain(played) { Score::expectation } else { chances };
    (measure(best) - measure(played)).max(0.0)
}

/// Whether one side is as good as lost.
pub(crate) fn is_decided(score: Score) -> bool {
    !(LOST..1.0 - LOST).contains(&chances(score))
}

/// Whether settling for `other` gives up too little to speak of.
pub(crate) fn is_as_good(best: Score, other: Score) -> bool {
    loss(best, other) < INACCURACY / 2.0
}

pub(crate) fn is_proved_win(score: Score) -> bool {
    score >= Score::TableWin
}

#[cfg(test)]
mod tests {
    use checkers_engine::Score::{Estimate, Loss, TableDraw, TableLoss, TableWin, Win};

    use super::*;

    #[test]
    fn a_label_follows_the_result_more_than_the_points() {
        for (best, played, label) in [
            (Estimate(0), Estimate(-10), Label::Good),
            (Estimate(0), Estimate(-120), Label::Blunder),
            (Estimate(0), Estimate(-50), Label::Mistake),
            (Estimate(50), Estimate(0), Label::Inaccuracy),
            (Estimate(120), Estimate(0), Label::Blunder),
            (Estimate(600), Estimate(480), Label::Good),
            (TableWin, Estimate(250), Label::Good),
            (Win { plies: 3 }, TableWin, Label::Good),
            (TableLoss, Loss { plies: 2 }, Label::Good),
            (TableWin, TableDraw, Label::Blunder),
            (TableDraw, TableLoss, Label::Blunder),
        ] {
            assert_eq!(Label::of(best, played), label, "{best:?} {played:?}");
        }
    }
}
