//! One-move goals that practise a good habit. Each of them also asks that no piece be lost.

use checkers_rules::{Move, Position, SquareSet};
use checkers_words::{Phrase, phrase};
use serde::Deserialize;

use super::race::Target;
use crate::Verdict;
use crate::tactics::variation::Variation;
use crate::tasks::cost::{Objection, lost_piece};
use crate::words::side_key;

/// How many moves ahead a run for a king is looked for.
const RUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Habit {
    StaySafe,
    TakeTheCentre,
    KeepTheBackRow,
    StopAKing,
    AvoidTheEdge,
    Trade,
    AvoidATrade,
}

impl Habit {
    pub fn judge(self, before: &Position, mv: Move) -> Verdict {
        match lost_piece(before, mv).or_else(|| self.objection(before, mv)) {
            Some((text, refutation)) => Verdict::Wrong { text, refutation },
            None => Verdict::Solved {
                text: Phrase::default(),
                line: before.play_unchecked(mv).exchange(),
            },
        }
    }

    fn objection(self, before: &Position, mv: Move) -> Option<Objection> {
        let after = before.play_unchecked(mv);
        let other = after.turn();
        let unless = |is_met: bool, text: Phrase| (!is_met).then_some((text, Vec::new()));
        match self {
            Habit::StaySafe => None,
            Habit::TakeTheCentre => {
                unless(SquareSet::CENTRE.contains(mv.to()), phrase!("tasks-outside-the-centre"))
            }
            Habit::KeepTheBackRow => {
                unless(!other.crowning_row().contains(mv.from()), phrase!("tasks-guard-moved"))
            }
            Habit::StopAKing => run_for_a_king(&after)
                .map(|line| (phrase!("tasks-lets-a-king-through", side = side_key(other)), line)),
            Habit::AvoidTheEdge => {
                unless(!matches!(mv.to().column(), 0 | 7), phrase!("tasks-on-the-edge"))
            }
            Habit::Trade => {
                unless(is_trade(before, mv), phrase!("tasks-no-trade", side = side_key(other)))
            }
            Habit::AvoidATrade if is_trade(before, mv) => {
                Some((phrase!("tasks-unwanted-trade", side = side_key(other)), after.exchange()))
            }
            Habit::AvoidATrade => {
                let offer = *after.legal_moves().iter().find(|&&reply| is_trade(&after, reply))?;
                let line = [vec![offer], after.play_unchecked(offer).exchange()].concat();
                Some((phrase!("tasks-allows-a-trade", side = side_key(other)), line))
            }
        }
    }
}

/// Whether a move forces a capture, and loses nothing by it.
fn is_trade(before: &Position, mv: Move) -> bool {
    let after = before.play_unchecked(mv);
    let wins_it_back = || Variation::new(&after, &after.exchange()).gain(before.turn()) >= 0;
    after.must_capture() && wins_it_back() && lost_piece(before, mv).is_none()
}

/// How the side to move crowns a man against every defence.
fn run_for_a_king(start: &Position) -> Option<Vec<Move>> {
    let (mut position, mut line) = (*start, Vec::new());
    loop {
        let (needed, mv) = Target::Crown.quickest(&position, RUN)?;
        line.push(mv);
        if needed == 1 {
            return Some(line);
        }
        position = position.play_unchecked(mv);
        let (_, reply) = Target::Crown.best_defence(&position, needed - 1, None)?;
        line.push(reply);
        position = position.play_unchecked(reply);
    }
}
