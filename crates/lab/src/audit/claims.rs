//! Checks a review's finding against its lines, and what is shown of it against the board.
//! Which of two moves is better is an opinion, and is false only if a new search clearly disagrees.

use anyhow::{Result, ensure};
use checkers_coach::{Claim, Finding, Label, MoveReview, Proved};
use checkers_endgames::Value;
use checkers_engine::{Book, Engine};
use checkers_rules::{Game, Move, Outcome, Position, Side, Square};

use super::captions::check_what_is_shown;
use super::facts::{
    Replay, can_force, has_opposition, is_calm, is_outclassed, is_stuck, result_of, safe_moves,
};
use super::tactics::Claimed;

struct Checker<'a> {
    before: &'a Game,
    finding: &'a Finding,
    squares: Vec<Square>,
    mover: Side,
    /// The move played, then its refutation.
    played: Replay,
    best: Replay,
}

pub fn check(before: &Game, review: &MoveReview, engine: &mut Engine) -> Result<()> {
    let start = before.position();
    let played = Replay::of(start, [&review.played].into_iter().chain(&review.refutation))?;
    let best = Replay::of(start, &review.best_line)?;
    ensure!(review.best_line.first() == Some(&review.best), "the best line starts elsewhere");
    let (mv, better) = (played.steps[0].1, best.steps[0].1);
    if review.label >= Label::Inaccuracy {
        ensure!(!review.refutation.is_empty() && better != mv, "no refutation");
        ensure!(!is_outclassed(before, better, &[mv]), "the better move is worse");
    }
    let finding = &review.finding;
    for (said, mv) in [(finding.played, mv), (finding.best, better)] {
        let value = said.map(|said| match said {
            Proved::Win => Value::Win,
            Proved::Draw => Value::Draw,
            Proved::Loss => Value::Loss,
        });
        ensure!(said.is_none() || result_of(before, mv, engine)? == value, "{mv} is no {said:?}");
    }
    let squares = finding.squares.iter().filter_map(|&number| Square::new(number)).collect();
    let checker = Checker { before, finding, squares, mover: start.turn(), played, best };
    ensure!(!finding.is_best_safe || checker.is_best_safe(), "the better move is not safe");
    ensure!(checker.is_true()?, "it is not so");
    check_what_is_shown(start, review)
}

impl Checker<'_> {
    fn is_true(&self) -> Result<bool> {
        let (start, other) = (self.before.position(), self.mover.opponent());
        let (mv, better, moves) = (self.mv(), self.best.steps[0].1, start.legal_moves());
        let Finding { played, best, .. } = *self.finding;
        let leaves_back_row = self.is_man_moved() && other.crowning_row().contains(mv.from());
        Ok(match self.finding.claim {
            Claim::Ballot => {
                *self.before.start() == Position::START && self.before.moves().len() < 3
            }
            Claim::Book => {
                Book::built_in().moves(start).iter().any(|it| it.mv == mv && it.is_sound)
            }
            Claim::Forced => moves.len() == 1,
            Claim::Best => mv == better,
            Claim::OnlyMove => mv == better && moves.len() > 1,
            Claim::AsGood => !is_outclassed(self.before, mv, &moves),
            Claim::Reasonable | Claim::Unnamed => {
                mv != better && !is_outclassed(self.before, better, &[mv])
            }
            Claim::Found(motif) => mv == better && self.tactic(&self.best, 0).shows(motif)?,
            Claim::Missed(motif) => self.tactic(&self.best, 0).shows(motif)?,
            Claim::Allowed(motif) => self.tactic(&self.played, 1).shows(motif)?,
            Claim::Repetition => self.outcome()? == Some(Outcome::Repetition),
            Claim::FortyMoves => self.outcome()? == Some(Outcome::FortyMoves),
            Claim::ThrownWin => best == Some(Proved::Win) && played.is_some() && played != best,
            Claim::ThrownDraw => (best, played) == (Some(Proved::Draw), Some(Proved::Loss)),
            Claim::ForcedLoss => {
                played == Some(Proved::Loss)
                    && !is_outclassed(self.before, better, &moves)
                    && best != played
            }
            Claim::MissedWin => best == Some(Proved::Win) && played.is_none(),
            Claim::Gift => self.played.steps[1].1.is_capture() && self.played.is_won_by(other),
            Claim::Undefended => {
                let is_taken = |(_, later): &(_, Move)| later.captured().contains(mv.to());
                self.squares == [mv.to()]
                    && self.is_man_moved()
                    && self.played.steps.iter().any(is_taken)
                    && self.played.is_won_by(other)
            }
            Claim::LostPiece => self.played.is_won_by(other),
            Claim::MissedPiece => self.best.is_won_by(self.mover),
            Claim::Breakthrough => self.crowns(&self.played, other),
            Claim::BackRow => leaves_back_row && self.crowns(&self.played, other),
            Claim::Bridge => {
                let guards = start.pieces(self.mover) & other.crowning_row() & !start.kings();
                let is_bridge = matches!(guards.bits(), 0b101 | 0xA000_0000);
                is_bridge && leaves_back_row && self.crowns(&self.played, other)
            }
            Claim::MissedKing => self.crowns(&self.best, self.mover),
            Claim::OutOfMoves => {
                let at = self.played.position(self.finding.moment);
                let is_calm = at.turn() == self.mover && is_calm(&at) && self.is_even(&at);
                is_calm && safe_moves(&at, self.mover) == 0 && self.played.is_won_by(other)
            }
            Claim::Guard => self.loses_a_guard(&self.played, &self.best, self.mover),
            Claim::MissedGuard => self.loses_a_guard(&self.best, &self.played, other),
            Claim::Intruder => self.lets_a_man_in(),
            Claim::JumpToTheSide => {
                let off_centre = |mv: Move| (2 * i32::from(mv.to().column()) - 7).abs();
                mv.is_capture()
                    && mv.captured() == better.captured()
                    && off_centre(mv) > 3
                    && off_centre(better) <= 3
            }
            Claim::Overreach => self.overreaches(),
            Claim::Opposition => self.loses_the_opposition(),
            // Only stored reviews have it.
            Claim::Centre => false,
            Claim::Edge => {
                let is_on_edge = self.squares == [mv.to()] && [0, 7].contains(&mv.to().column());
                let is_there = self.played.end.pieces(self.mover).contains(mv.to());
                is_on_edge && is_there && self.is_man_moved() && is_stuck(&self.played.end, mv.to())
            }
            Claim::Cramp => self.is_cramped(&self.played, &self.best, self.mover),
            Claim::MissedCramp => self.is_cramped(&self.best, &self.played, other),
            Claim::TradeWhenBehind => start.lead(other) > 0 && self.played.is_an_even_trade(),
            Claim::MissedTrade => start.lead(other) < 0 && self.best.is_an_even_trade(),
        })
    }

    fn mv(&self) -> Move {
        self.played.steps[0].1
    }

    fn is_man_moved(&self) -> bool {
        !self.before.position().kings().contains(self.mv().from())
    }

    fn is_best_safe(&self) -> bool {
        let (start, other) = (self.before.position(), self.mover.opponent());
        let after = start.play_unchecked(self.best.steps[0].1);
        self.best.end.lead(self.mover) >= start.lead(self.mover)
            && !can_force(&after, other, start.lead(other) + 1, 1)
    }

    /// The tactic that begins after `skip` moves of a line.
    fn tactic(&self, line: &Replay, skip: usize) -> Claimed {
        let side = if skip == 0 { self.mover } else { self.mover.opponent() };
        Claimed {
            moment: line.position(self.finding.moment),
            line: Replay { steps: line.steps[skip..].to_vec(), end: line.end },
            side,
            lead: self.before.position().lead(side),
            gain: self.finding.gain as i32,
            targets: self.squares.clone(),
        }
    }

    fn outcome(&self) -> Result<Option<Outcome>> {
        let mut game = self.before.clone();
        for &(_, mv) in self.played.steps.iter().take(self.finding.moment) {
            game.play(mv)?;
        }
        Ok(game.outcome())
    }

    fn crowns(&self, line: &Replay, side: Side) -> bool {
        line.steps.get(self.finding.moment.wrapping_sub(1)).is_some_and(|&(position, mv)| {
            position.turn() == side && position.crowns(mv) && self.squares == [mv.to()]
        })
    }

    /// Whether neither side has gained a piece since the move.
    fn is_even(&self, at: &Position) -> bool {
        at.lead(self.mover) == self.before.position().lead(self.mover)
    }

    /// At the end of a line a side has few safe moves: fewer than its opponent, and than in `other`.
    fn is_cramped(&self, line: &Replay, other: &Replay, side: Side) -> bool {
        let own = safe_moves(&line.end, side);
        [&line.end, &other.end].into_iter().all(|end| is_calm(end) && self.is_even(end))
            && own <= 4
            && own + 2 <= safe_moves(&line.end, side.opponent())
            && own < safe_moves(&other.end, side)
    }

    /// A side's man has left the lit square of its back row, which is better manned in `other`.
    fn loses_a_guard(&self, line: &Replay, other: &Replay, side: Side) -> bool {
        let home = |at: &Position| {
            let men = at.pieces(side) & !at.kings() & side.opponent().crowning_row();
            men.filter(|at| ![4, 29].contains(&at.number())).collect::<Vec<_>>()
        };
        let (start, then) =
            (home(self.before.position()), home(&line.position(self.finding.moment)));
        matches!(self.squares[..], [gap] if start.contains(&gap) && !then.contains(&gap))
            && then.len() < home(&other.end).len()
    }

    /// The lit man stands in the mover's first three rows, where the better line has fewer.
    fn lets_a_man_in(&self) -> bool {
        let inside = |at: &Position| {
            let camp = if self.mover == Side::Red { 1..=12 } else { 21..=32 };
            let men = at.pieces(self.mover.opponent()) & !at.kings();
            men.filter(|it| camp.contains(&it.number()) && (1..7).contains(&it.column()))
                .collect::<Vec<_>>()
        };
        let then = inside(&self.played.position(self.finding.moment));
        matches!(self.squares[..], [man] if then.contains(&man))
            && inside(&self.best.end).len() < then.len()
    }

    fn overreaches(&self) -> bool {
        // The rows' numbers add up to 7 for each pair of men that have come equally far.
        let excess = |at: &Position| {
            let for_red: i32 = at.occupied().map(|man| 2 * man.row() as i32 - 7).sum();
            if self.mover == Side::Red { for_red / 2 } else { -for_red / 2 }
        };
        let end = &self.played.end;
        self.played.steps.iter().any(|(_, mv)| mv.is_capture())
            && end.lead(self.mover) == 0
            && excess(end) >= 2
            && excess(end) > excess(&self.best.end)
    }

    fn loses_the_opposition(&self) -> bool {
        let (end, &[own, theirs]) = (&self.played.end, &self.squares[..]) else { return false };
        let steps = end.legal_moves();
        let is_jumped = |&mv: &Move| {
            let jumps = end.play_unchecked(mv).legal_moves();
            jumps.iter().any(|jump| jump.from() == theirs && jump.captured().contains(mv.to()))
        };
        end.turn() == self.mover
            && steps.iter().filter(|mv| mv.from() == own).any(is_jumped)
            && has_opposition(end, self.mover.opponent())
            && has_opposition(&self.best.end, self.mover)
    }
}

#[cfg(test)]
mod tests {
    use checkers_coach::{Motif, review_move};

    use super::*;

    #[test]
    fn a_loss_is_proved_again_when_the_winner_is_far_ahead() {
        let game = Game::new("B:WK12,15,19,22,32:B13,25".parse().unwrap());
        let mv = game.position().parse_move("25-29").unwrap();
        let result = result_of(&game, mv, &mut crate::level_games::engine()).unwrap();
        assert_eq!(result, Some(Value::Loss));
    }

    #[test]
    fn a_true_finding_passes_and_each_altered_one_does_not() {
        let engine = &mut crate::level_games::engine();
        let game = Game::new("B:W21-27,29-32:B1-5,7,8,11,12,14,15".parse().unwrap());
        let mv = game.position().parse_move("12-16").unwrap();
        let review = review_move(engine, &game, mv, &false.into()).unwrap();
        check(&game, &review, engine).unwrap();

        let truth = review.finding.clone();
        let claims = [Motif::Capture, Motif::Fork, Motif::Breeches, Motif::Trap, Motif::Blockade]
            .map(Claim::Allowed)
            .into_iter()
            .chain([Claim::Missed(Motif::Shot), Claim::Book, Claim::Forced, Claim::AsGood])
            .chain([Claim::Repetition, Claim::ThrownWin, Claim::Gift, Claim::Undefended])
            .chain([Claim::Bridge, Claim::Edge, Claim::Cramp, Claim::MissedTrade])
            .chain([Claim::OutOfMoves, Claim::Guard, Claim::MissedGuard, Claim::MissedCramp])
            .chain([Claim::Overreach, Claim::Opposition, Claim::ForcedLoss, Claim::MissedWin])
            .chain([Claim::Intruder, Claim::JumpToTheSide]);
        let lies = claims.map(|claim| Finding { claim, ..truth.clone() });
        for lie in lies.chain([Finding { gain: 2, ..truth.clone() }]) {
            let altered = MoveReview { finding: lie.clone(), ..review.clone() };
            assert!(check(&game, &altered, engine).is_err(), "{lie:?}");
        }
    }
}
