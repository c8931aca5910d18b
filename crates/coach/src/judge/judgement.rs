//! The move played beside the best one, and the label that it earns.

use checkers_endgames::Value;
use checkers_engine::book::LOSING_POINTS;
use checkers_engine::{Line, Score};
use checkers_rules::Position;

use super::openings::sound_moves;
use super::scale::{self, Label, UNNOTICEABLE, is_as_good, is_decided};
use crate::tactics::forcing::{Attack, is_won_back, scope};
use crate::tactics::variation::Variation;

/// How much of the engine's line is shown when nothing in it is pointed out.
pub(crate) const SHOWN_PLIES: usize = 8;

/// What a move does to the result. Each line's score says whether it is proved or estimated.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub before: Position,
    pub played: Line,
    pub best: Line,
    pub label: Label,
}

impl Judgement {
    /// `rival` is the best move, unless the move played does better.
    pub(super) fn new(before: Position, played: Line, rival: Line) -> Judgement {
        // Giving pieces away may hasten a win or put off a loss, but is no better than keeping them.
        let sheds = before.exchange_gain(played.moves[0]) < before.exchange_gain(rival.moves[0]);
        let is_needless = sheds && is_decided(rival.score) && is_as_good(played.score, rival.score);
        let is_best =
            played.moves[0] == rival.moves[0] || (played.score > rival.score && !is_needless);
        let best = if is_best { played.clone() } else { rival };
        let judgement = Judgement { before, played, best, label: Label::Best };
        Judgement { label: judgement.earned_label(), ..judgement }
    }

    /// Whether the results of both moves are facts, and not the engine's opinion.
    pub fn is_proved(&self) -> bool {
        self.played.score.is_proved() && self.best.score.is_proved()
    }

    /// The winning chances that the move gives up.
    pub fn loss(&self) -> f32 {
        scale::loss(self.best.score, self.played.score)
    }

    /// Whether the move keeps a result that the position is known to have. Without a proof it has
    /// the benefit of the doubt, unless its label is against it.
    pub fn keeps(&self, result: Value) -> bool {
        let looks_kept = match result {
            Value::Win => self.played.score.points() >= LOSING_POINTS,
            Value::Draw => self.played.score.points() > -LOSING_POINTS,
            Value::Loss => true,
        };
        match self.label {
            _ if self.played.score.is_proved() => looks_kept,
            Label::Mistake | Label::Blunder => false,
            Label::Inaccuracy => looks_kept,
            _ => true,
        }
    }

    pub(crate) fn replay(&self, line: &Line) -> Variation {
        Variation::new(&self.before, &line.moves)
    }

    fn earned_label(&self) -> Label {
        let label = self.label_by_search();
        let is_sound = sound_moves(&self.before).contains(&self.played.moves[0]);
        if is_sound && !label.is_error() { Label::Book } else { label }
    }

    fn label_by_search(&self) -> Label {
        let Judgement { before, played, best, .. } = self;
        let label = Label::of(best.score, played.score);
        if before.legal_moves().len() == 1 {
            Label::Forced
        } else if played.moves[0] == best.moves[0] {
            Label::Best
        } else if label == Label::Inaccuracy && self.drops_a_piece() {
            Label::Mistake
        } else if label > Label::Good {
            label
        } else if self.is_a_gift() {
            // It changes no result, but nobody would call it good.
            Label::Inaccuracy
        } else if played.score == Score::TableDraw || self.is_near_best() {
            if self.loss() < UNNOTICEABLE { Label::Best } else { Label::Good }
        } else if played.score < Score::TableWin && self.drops_a_piece() {
            Label::Inaccuracy
        } else {
            Label::Good
        }
    }

    fn is_near_best(&self) -> bool {
        let gap = self.best.score.points() - self.played.score.points();
        !self.best.score.is_proved() && (0..10).contains(&gap)
    }

    /// Whether the reply takes a piece that the best move keeps, with nothing to show for it.
    pub(crate) fn is_a_gift(&self) -> bool {
        let (before, mv, line) = (&self.before, self.played.moves[0], self.replay(&self.played));
        // In a decided game the engine's line is no evidence: either side sheds pieces in it.
        let is_a_sacrifice = !is_decided(self.played.score)
            && (self.is_near_best() || line.settled(1).gain(before.turn()) >= 0);
        before.exchange_gain(mv) < before.exchange_gain(self.best.moves[0]).min(0)
            && !is_a_sacrifice
            && !line.opening(1).is_a_finish()
            && !is_won_back(before, mv)
    }

    /// Whether the move played gives up more to a plain shot than the best move does.
    fn drops_a_piece(&self) -> bool {
        let cost =
            |line: &Line| Attack::against(&self.before, line.moves[0], scope(0, 1)).sure_gain();
        let is_lost_for_good =
            self.replay(&self.played).opening(SHOWN_PLIES).gain(self.before.turn()) < 0;
        cost(&self.played) > cost(&self.best) && is_lost_for_good
    }
}
