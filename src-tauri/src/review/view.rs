//! The coach's findings as the page draws them.

use checkers_coach as coach;
use checkers_coach::{MoveReview, Retry};
use checkers_engine::Level;
use checkers_rules::{Game, Position, Side as Colour};
use checkers_store::PlayedGame;
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::{Arrow, ArrowTone, Frame, MoveView, Side};
use crate::practice::course::LessonLink;
use crate::study::{self, known_tag};

#[derive(Debug, Serialize, TS)]
pub struct ReviewView {
    frames: Vec<Frame>,
    red: String,
    white: String,
    /// The side that the player had, in a game against the computer.
    pub player: Option<Side>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    Note(NoteView),
    /// Comes last.
    Summary(Summary),
}

#[derive(Debug, Serialize, TS)]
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

#[derive(Debug, Serialize, TS)]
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

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Accuracy, from 0 to 100.
    red: Option<f32>,
    white: Option<f32>,
    turning_points: Vec<usize>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RetryView {
    is_good_enough: bool,
    text: String,
    /// The move tried, then its refutation if it has one.
    line: Vec<Frame>,
}

impl ReviewView {
    pub fn of_played(record: PlayedGame) -> (Game, ReviewView) {
        let name = |side: Colour| match record.computer {
            Some(computer) if computer.side == side => {
                Level::new(computer.level).map_or("Computer", Level::name).to_owned()
            }
            Some(_) => "You".to_owned(),
            None => side.to_string(),
        };
        let view = ReviewView {
            frames: Frame::all_of(&record.line),
            red: name(Colour::Red),
            white: name(Colour::White),
            player: record.player().map(Side::from),
        };
        (record.line, view)
    }

    pub fn of_study(session: &study::Session) -> (Game, ReviewView) {
        let game = session.tree.to_game();
        let view = ReviewView {
            frames: Frame::all_of(&game),
            red: known_tag(&session.tree, "Black").unwrap_or("Red").to_owned(),
            white: known_tag(&session.tree, "White").unwrap_or("White").to_owned(),
            player: session.player.map(Side::from),
        };
        (game, view)
    }
}

impl NoteView {
    pub fn new(game: &Game, note: &MoveReview) -> NoteView {
        let at = |ply: usize| {
            game.positions().get(ply).filter(|_| note.label >= coach::Label::Inaccuracy)
        };
        let (before, after) = (at(note.ply.wrapping_sub(1)), at(note.ply));
        NoteView {
            ply: note.ply,
            label: note.label.into(),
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
    pub fn new(notes: &[MoveReview]) -> Summary {
        Summary {
            red: coach::accuracy(notes, Colour::Red),
            white: coach::accuracy(notes, Colour::White),
            turning_points: coach::turning_points(notes),
        }
    }
}

impl RetryView {
    pub fn new(before: &Position, Retry { is_good_enough, text, review }: Retry) -> RetryView {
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

impl From<&coach::Arrow> for Arrow {
    fn from(arrow: &coach::Arrow) -> Arrow {
        let tone = match arrow.kind {
            coach::ArrowKind::Threat => ArrowTone::Threat,
            coach::ArrowKind::Better | coach::ArrowKind::Plan => ArrowTone::Advice,
        };
        Arrow { path: arrow.path.clone(), tone }
    }
}

impl From<coach::Label> for Label {
    fn from(label: coach::Label) -> Label {
        match label {
            coach::Label::Book => Label::Book,
            coach::Label::Forced => Label::Forced,
            coach::Label::Best => Label::Best,
            coach::Label::Good => Label::Good,
            coach::Label::Inaccuracy => Label::Inaccuracy,
            coach::Label::Mistake => Label::Mistake,
            coach::Label::Blunder => Label::Blunder,
        }
    }
}
