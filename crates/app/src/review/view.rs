//! The coach's findings as the page draws them.

use checkers_coach as coach;
use checkers_coach::{Label, MoveReview, Retry};
use checkers_rules::{Game, Position, Side};
use serde::Serialize;
use specta::Type;

use super::Reviewable;
use crate::views::{Arrow, Frame, LessonLink, MoveView};

#[derive(Debug, Serialize, Type)]
pub struct ReviewView {
    frames: Vec<Frame>,
    red: String,
    white: String,
    /// The side that the player had, in a game against the computer.
    player: Option<Side>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Note(NoteView),
    /// Comes last.
    Summary(Summary),
    /// Comes in its place, with the cause.
    Failed(String),
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct NoteView {
    ply: usize,
    label: Label,
    lesson: Option<LessonLink>,
    text: String,
    /// Red's, from 0 to 1.
    chances_before: f32,
    chances_after: f32,
    arrows: Vec<Arrow>,
    /// For an inaccuracy or worse: what follows the move, the better line, and the other moves.
    refutation: Vec<Frame>,
    better: Vec<Frame>,
    legal_moves: Vec<MoveView>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Accuracy, from 0 to 100.
    red: Option<f32>,
    white: Option<f32>,
    turning_points: Vec<usize>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RetryView {
    is_good_enough: bool,
    text: String,
    /// The move tried, then its refutation if it has one.
    line: Vec<Frame>,
}

impl From<&Reviewable> for ReviewView {
    fn from(Reviewable { game, red, white, player }: &Reviewable) -> ReviewView {
        let (red, white) = (red.clone(), white.clone());
        ReviewView { frames: Frame::all_of(game), red, white, player: *player }
    }
}

impl NoteView {
    pub(super) fn new(game: &Game, note: &MoveReview) -> NoteView {
        let at = |ply: usize| game.positions().get(ply).filter(|_| note.label >= Label::Inaccuracy);
        let (before, after) = (at(note.ply.wrapping_sub(1)), at(note.ply));
        NoteView {
            ply: note.ply,
            label: note.label,
            lesson: note.idea.and_then(|idea| LessonLink::to(idea.lesson())),
            text: note.text.clone(),
            chances_before: note.chances_before,
            chances_after: note.chances_after,
            arrows: note.arrows.iter().map(Arrow::from).collect(),
            refutation: after.map(|at| frames_along(at, &note.refutation)).unwrap_or_default(),
            better: before.map(|at| frames_along(at, &note.best_line)).unwrap_or_default(),
            legal_moves: before.map(MoveView::legal_in).unwrap_or_default(),
        }
    }
}

impl Summary {
    pub(super) fn new(notes: &[MoveReview]) -> Summary {
        Summary {
            red: coach::accuracy(notes, Side::Red),
            white: coach::accuracy(notes, Side::White),
            turning_points: coach::turning_points(notes),
        }
    }
}

impl RetryView {
    pub(super) fn new(
        before: &Position,
        Retry { is_good_enough, text, review }: Retry,
    ) -> RetryView {
        let refutation = review.refutation.into_iter().filter(|_| !is_good_enough);
        let moves: Vec<String> = std::iter::once(review.played).chain(refutation).collect();
        RetryView { is_good_enough, text, line: frames_along(before, &moves) }
    }
}

/// The position after each of the moves, as far as they are legal.
fn frames_along(start: &Position, moves: &[String]) -> Vec<Frame> {
    let mut game = Game::new(*start);
    let _ =
        moves.iter().try_for_each(|text| game.play_past_draws(game.position().parse_move(text)?));
    Frame::along(start, game.moves())
}
