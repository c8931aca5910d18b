//! The coach's findings as the page draws them.

use std::collections::BTreeSet;

use checkers_coach as coach;
use checkers_coach::{Label, MoveReview, Retry, Voice};
use checkers_engine::Level;
use checkers_rules::{Game, Move, Position, Side};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::Reviewable;
use super::book_exit::BookExit;
use crate::jobs::Progress;
use crate::views::{Arrow, Frame, LessonLink, MoveView};

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    frames: Vec<Frame>,
    red: Phrase,
    white: Phrase,
    /// The side that the player had, in a game against the computer.
    player: Option<Side>,
    book_exit: Option<BookExit>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    /// A later one for the same ply replaces it.
    Note(Box<NoteView>),
    /// Follows the quick notes, and again, as the last report, those of the deeper pass.
    Summary(Summary),
    /// Of the deeper pass.
    Progress(Progress),
    /// Comes in place of a summary, with the cause.
    Failed(Phrase),
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct NoteView {
    ply: usize,
    label: Label,
    lesson: Option<LessonLink>,
    /// One plain sentence.
    headline: Phrase,
    /// The headline, then the better move in notation.
    text: Phrase,
    /// Red's, from 0 to 1.
    chances_before: f32,
    chances_after: f32,
    arrows: Vec<Arrow>,
    /// For an inaccuracy or worse: what follows the move, the better line, and the other moves.
    refutation: Vec<Frame>,
    better: Vec<Frame>,
    legal_moves: Vec<MoveView>,
    /// The move played, then what it allows.
    steps: Vec<StepView>,
    /// The position before the move, then the better one and what it leads to.
    better_steps: Vec<StepView>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StepView {
    /// Moves that are played out on the way to `frame`.
    lead_in: Vec<Frame>,
    frame: Frame,
    caption: Phrase,
    /// Each piece or square that the caption speaks of.
    lit: Vec<u8>,
    arrows: Vec<Arrow>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Accuracy, from 0 to 100.
    red: Option<f32>,
    white: Option<f32>,
    turning_points: Vec<usize>,
    story: Phrase,
    /// The ply of the move that the story names.
    story_ply: Option<usize>,
    /// The ply of the move that lost the game.
    decisive: Option<usize>,
    /// Until it is, the deeper pass is at work.
    is_final: bool,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct RetryView {
    is_good_enough: bool,
    text: Phrase,
    /// The move tried, then its refutation if it has one.
    line: Vec<Frame>,
    /// The same with captions, for a move that is not good enough.
    steps: Vec<StepView>,
}

impl From<&Reviewable> for ReviewView {
    fn from(subject: &Reviewable) -> ReviewView {
        ReviewView {
            frames: Frame::all_of(&subject.game),
            red: subject.red.clone(),
            white: subject.white.clone(),
            player: subject.player,
            book_exit: BookExit::of(subject),
        }
    }
}

impl NoteView {
    pub(super) fn new(subject: &Reviewable, note: &MoveReview) -> NoteView {
        let game = &subject.game;
        let start = game.positions().get(note.ply.wrapping_sub(1)).unwrap_or(game.start());
        let shown = note.explain(start, &subject.voice());
        let at = |ply: usize| game.positions().get(ply).filter(|_| note.label >= Label::Inaccuracy);
        let (before, after) = (at(note.ply.wrapping_sub(1)), at(note.ply));
        NoteView {
            ply: note.ply,
            label: note.label,
            lesson: note.idea.and_then(|idea| LessonLink::to(idea.lesson())),
            headline: shown.headline,
            text: shown.text,
            chances_before: note.chances_before,
            chances_after: note.chances_after,
            arrows: shown.arrows.iter().map(Arrow::from).collect(),
            refutation: after.map(|at| frames_along(at, &note.refutation)).unwrap_or_default(),
            better: before.map(|at| frames_along(at, &note.best_line)).unwrap_or_default(),
            legal_moves: before.map(MoveView::legal_in).unwrap_or_default(),
            steps: shown.steps.into_iter().map(StepView::from).collect(),
            better_steps: shown.better_steps.into_iter().map(StepView::from).collect(),
        }
    }
}

impl From<coach::Step> for StepView {
    fn from(step: coach::Step) -> StepView {
        let after = |(before, mv): (Position, Move)| {
            Frame::new(&before.play_unchecked(mv), Some(MoveView::new(&before, mv)))
        };
        StepView {
            lead_in: step.lead_in.into_iter().map(after).collect(),
            frame: step.last_move.map_or_else(|| Frame::new(&step.position, None), after),
            caption: step.caption,
            lit: step.lit,
            arrows: step.arrows.iter().map(Arrow::from).collect(),
        }
    }
}

impl Summary {
    pub(super) fn new(subject: &Reviewable, notes: &[MoveReview]) -> Summary {
        let (result, level) = (subject.result, subject.level.map(Level::number));
        let story_ply = subject.story_ply(notes);
        // The move that the story speaks of is shown however deep it is.
        let plies = coach::turning_points(notes, result, level).into_iter().chain(story_ply);
        Summary {
            red: coach::accuracy(notes, Side::Red),
            white: coach::accuracy(notes, Side::White),
            turning_points: plies.collect::<BTreeSet<_>>().into_iter().collect(),
            story: subject.story(notes),
            story_ply,
            decisive: coach::decisive(notes, result),
            is_final: notes.iter().all(MoveReview::is_final),
        }
    }
}

impl RetryView {
    pub(super) fn new(
        before: &Position,
        Retry { is_good_enough, text, review }: Retry,
        voice: &Voice,
    ) -> RetryView {
        let steps = review.explain(before, voice).steps.into_iter().filter(|_| !is_good_enough);
        let steps = steps.map(StepView::from).collect();
        let refutation = review.refutation.into_iter().filter(|_| !is_good_enough);
        let moves: Vec<String> = std::iter::once(review.played).chain(refutation).collect();
        RetryView { is_good_enough, text, line: frames_along(before, &moves), steps }
    }
}

/// The position after each of the moves, as far as they are legal.
fn frames_along(start: &Position, moves: &[String]) -> Vec<Frame> {
    let mut game = Game::new(*start);
    let _ =
        moves.iter().try_for_each(|text| game.play_past_draws(game.position().parse_move(text)?));
    Frame::along(start, game.moves())
}
