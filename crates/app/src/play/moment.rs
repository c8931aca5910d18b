//! The one move that the result card shows: the winner's best, or the player's lesson from a loss.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use checkers_coach::{
    Claim, Label, MoveReview, Voice, decisive, review_move, story, story_of_a_loss_on_time,
    turning_points,
};
use checkers_engine::Engine;
use checkers_pdn::GameResult;
use checkers_rules::{Game, Move, Position, Side};
use checkers_store::EndReason;
use checkers_store::catalogue::LineHash;
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::Play;
use crate::error::{CommandError, CommandResult};
use crate::history::reviews::Review;
use crate::jobs::Stop;
use crate::views::{Arrow, Frame, LessonLink};

#[derive(Debug, Serialize, Type)]
pub struct MomentView {
    text: Phrase,
    lesson: Option<LessonLink>,
    /// Of the position that the text, `lit` and `arrows` are about.
    ply: usize,
    lit: Vec<u8>,
    arrows: Vec<Arrow>,
    /// The moves from there that make the point. None, if the text is of the game as a whole.
    line: Vec<Frame>,
}

/// A move of the game, with the position that it was made in.
struct Reviewed {
    before: Position,
    mv: Move,
    /// The side's lead in pieces before any run of captures that the move belongs to.
    earlier_lead: i32,
    review: MoveReview,
}

impl Play {
    /// Nothing for a draw, or for a win in which no move stood out.
    pub fn moment(&self, revision: u32, stop: Stop) -> CommandResult<Option<MomentView>> {
        let (job, game, (ending, computer)) = self.begin_job(revision, stop, |game| {
            let ending = game
                .ending()
                .ok_or_else(|| CommandError::refused(phrase!("story-game-not-over")))?;
            Ok((ending, game.record().computer))
        })?;
        let Some(winner) = ending.winner else { return Ok(None) };
        let side = computer.map_or(winner, |computer| computer.side.opponent());
        let saved =
            self.storage.read_or_stand_in(|facts| Review::of(facts, LineHash::of_game(&game)));
        let notes = match saved {
            Some(saved) => saved.notes,
            None => job.run(|engine, stop| review_side(engine, &game, side, stop))??,
        };
        let (moves, voice) = (moves_of(side, &game, &notes), self.voice_to(side));
        if side == winner {
            return Ok(best_move(&moves).map(|best| best.praise(&game, &voice)));
        }
        let result = GameResult::from_winner(Some(winner));
        let worst = costliest_move(&moves, &notes, result, computer.map(|computer| computer.level));
        Ok(Some(worst.map(|worst| worst.lesson(&voice)).unwrap_or_else(|| {
            let text = match ending.reason {
                EndReason::Time => story_of_a_loss_on_time(&notes, side, &voice),
                _ => story(&game, &notes, result, &voice),
            };
            let (ply, lit, arrows) = (game.moves().len(), Vec::new(), Vec::new());
            MomentView { text, lesson: None, ply, lit, arrows, line: Vec::new() }
        })))
    }
}

/// A side's moves, and the game's last, which says how the game stood at its end.
fn review_side(
    engine: &mut Engine,
    game: &Game,
    side: Side,
    stop: &AtomicBool,
) -> CommandResult<Vec<MoveReview>> {
    let (mut so_far, mut notes) = (Game::new(*game.start()), Vec::new());
    for (&mv, ply) in game.moves().iter().zip(1..) {
        if so_far.position().turn() == side || ply == game.moves().len() {
            notes.push(review_move(engine, &so_far, mv, stop)?);
        }
        so_far.play(mv)?;
    }
    Ok(notes)
}

fn moves_of(side: Side, game: &Game, notes: &[MoveReview]) -> Vec<Reviewed> {
    let (mut earlier_lead, mut moves) = (game.start().lead(side), Vec::new());
    for ((&before, &mv), ply) in game.positions().iter().zip(game.moves()).zip(1..) {
        let note = notes.iter().find(|note| note.ply == ply && note.side == side);
        moves.extend(note.map(|note| Reviewed { before, mv, earlier_lead, review: note.clone() }));
        if !mv.is_capture() {
            earlier_lead = before.lead(side);
        }
    }
    moves
}

/// Of equals the first, since the game was then more open.
fn best_move(moves: &[Reviewed]) -> Option<&Reviewed> {
    let sound = moves.iter().filter(|it| matches!(it.review.label, Label::Forced | Label::Best));
    sound.filter(|it| it.merit() > 0).min_by_key(|it| Reverse(it.merit()))
}

/// The move that lost the game if this player can follow why, and otherwise the worst that they can.
fn costliest_move<'a>(
    moves: &'a [Reviewed],
    notes: &[MoveReview],
    result: GameResult,
    level: Option<u8>,
) -> Option<&'a Reviewed> {
    let (plies, decisive) = (turning_points(notes, result, level), decisive(notes, result));
    let cost =
        |it: &Reviewed| if Some(it.review.ply) == decisive { f32::MAX } else { it.review.loss };
    let errors = moves.iter().filter(|it| plies.contains(&it.review.ply));
    errors.max_by(|a, b| cost(a).total_cmp(&cost(b)))
}

impl Reviewed {
    /// The pieces that the move takes, unless it only takes back or begins an even trade.
    fn haul(&self) -> u32 {
        let lead = self.before.lead(self.review.side) + self.before.exchange_gain(self.mv);
        if lead > self.earlier_lead { self.mv.captured().len() } else { 0 }
    }

    /// How proud of it a player can be. A tactic that had to be seen outranks a double jump.
    fn merit(&self) -> u32 {
        match self.review.finding.claim {
            Claim::Found(_) => 10 + 4 * self.review.finding.gain,
            _ if self.haul() > 1 => 4 * self.haul(),
            Claim::OnlyMove => 5,
            _ if self.haul() == 1 => 4,
            _ if self.before.play_unchecked(self.mv).legal_moves().is_empty() => 3,
            _ if self.before.crowns(self.mv) => 2,
            _ => u32::from(self.review.label == Label::Best),
        }
    }

    fn praise(&self, game: &Game, voice: &Voice) -> MomentView {
        let is_tactic = matches!(self.review.finding.claim, Claim::Found(_));
        let text = match self.haul() {
            _ if is_tactic => self.review.explain(&self.before, voice).headline,
            count @ 1.. => phrase!("story-jumps", count),
            _ if self.before.crowns(self.mv) => phrase!("story-crowning"),
            _ => self.review.explain(&self.before, voice).headline,
        };
        let line = if is_tactic { self.tactic(game) } else { vec![self.mv] };
        self.line_from_before(text, &line)
    }

    /// As it was played if it was seen through, and otherwise as the coach would have gone on.
    fn tactic(&self, game: &Game) -> Vec<Move> {
        let planned = read(&self.before, &self.review.best_line);
        let lead_after = |line: &[Move]| {
            line.iter().fold(self.before, |at, &mv| at.play_unchecked(mv)).lead(self.review.side)
        };
        match game.moves()[self.review.ply - 1..].get(..planned.len()) {
            Some(played) if lead_after(played) == lead_after(&planned) => played.to_vec(),
            _ => planned,
        }
    }

    fn lesson(&self, voice: &Voice) -> MomentView {
        let (review, after) = (&self.review, self.before.play_unchecked(self.mv));
        let shown = review.explain(&self.before, voice);
        let lesson = review.idea.and_then(|idea| LessonLink::to(idea.lesson()));
        let is_a_miss = |claim: Claim| {
            claim.is_in_best_line() || matches!(claim, Claim::Unnamed | Claim::MissedWin)
        };
        match shown.warning.filter(|_| !is_a_miss(review.finding.claim)) {
            Some(warning) => MomentView {
                text: shown.headline,
                lesson,
                ply: review.ply,
                lit: warning.lit,
                arrows: warning.arrows.iter().map(Arrow::from).collect(),
                line: Frame::along(&after, &read(&after, &review.refutation)),
            },
            None => {
                let better = read(&self.before, &review.best_line);
                MomentView { lesson, ..self.line_from_before(shown.headline, &better) }
            }
        }
    }

    /// The position before the move, with an arrow for the first move of `line`.
    fn line_from_before(&self, text: Phrase, line: &[Move]) -> MomentView {
        MomentView {
            text,
            lesson: None,
            ply: self.review.ply - 1,
            lit: Vec::new(),
            arrows: line.iter().take(1).map(|&mv| Arrow::advising(mv)).collect(),
            line: Frame::along(&self.before, line),
        }
    }
}

/// As far as they are legal.
fn read(start: &Position, moves: &[String]) -> Vec<Move> {
    let play = |position: &mut Position, text: &String| {
        let mv = position.parse_move(text).ok()?;
        *position = position.play_unchecked(mv);
        Some(mv)
    };
    moves.iter().scan(*start, play).collect()
}
