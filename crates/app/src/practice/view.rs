//! A task as the page draws it.

use checkers_coach::Pointer;
use checkers_endgames::{Set, Tables};
use checkers_rules::{Move, Position, Side, Square};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use crate::history::attempts::Streak;
use crate::views::{Arrow, ArrowTone, Frame, LessonLink, MoveView};

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    pub(super) instruction: Phrase,
    pub(super) player: Side,
    pub(super) start_fen: String,
    pub(super) uses_numbers: bool,
    /// Where the player moves next.
    pub(super) scene: Scene,
    pub(super) legal_moves: Vec<MoveView>,
    /// What was said of the last move accepted.
    pub(super) progress: Option<Phrase>,
    /// The hint already given here.
    pub(super) hint: Option<MoveView>,
    /// What a hint would do, while something rides on the first try.
    pub(super) hint_cost: Option<Phrase>,
    pub(super) has_slipped: bool,
    /// With this puzzle, once it is solved at the first try.
    pub(super) streak: Option<Streak>,
    pub(super) opening: Option<LineSoFar>,
    /// For an ending that is played out, while the tables in use do not hold it.
    pub(super) past_tables: Option<PastTables>,
    pub(super) feedback: Option<Feedback>,
    /// Once it is solved: what that did to a rating or a schedule, and the lesson on its idea.
    pub(super) news: Option<Phrase>,
    pub(super) lesson: Option<LessonLink>,
    /// For what comes back on a schedule, how many others are due.
    pub(super) others_due: Option<usize>,
}

#[derive(Clone, Copy, Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "the page reads these names alone")]
pub enum PastTables {
    /// The six-piece tables would hold it.
    SixPieces,
    /// It is four against three, which a desktop can build.
    SevenPieces,
    MorePieces,
}

impl PastTables {
    pub(super) fn of(tables: &Tables, position: &Position) -> Option<PastTables> {
        tables.value(position).is_none().then(|| match Set::holding(position) {
            Some(Set::Six) => PastTables::SixPieces,
            Some(Set::Seven) => PastTables::SevenPieces,
            None => PastTables::MorePieces,
        })
    }
}

/// An opening's moves from the start of the game, as far as the player has got.
#[derive(Debug, Serialize, Type)]
pub struct LineSoFar {
    pub(super) name: Option<&'static str>,
    pub(super) moves: String,
    pub(super) fen: String,
}

#[derive(Debug, Serialize, Type)]
pub struct Feedback {
    pub(super) judgement: Judgement,
    pub(super) text: Phrase,
    /// The position after the player's move, and after each move that answers it.
    pub(super) line: Vec<Frame>,
    /// All that `text` speaks of, to be watched again.
    pub(super) recap: Vec<Scene>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Going,
    Solved,
    Wrong,
}

/// A position, with what is pointed at in it.
#[derive(Debug, Serialize, Type)]
pub struct Scene {
    frame: Frame,
    lit: Vec<u8>,
    arrows: Vec<Arrow>,
}

impl Scene {
    pub(super) fn new(frame: Frame, pointer: &Pointer) -> Scene {
        let arrows = pointer.arrows.iter().map(Arrow::from).collect();
        Scene { frame, lit: pointer.lit.clone(), arrows }
    }

    /// The start of a line and each position after it. Each shows the move that comes next and
    /// the pieces that it takes, except the `key` moment, which shows its own point.
    pub(super) fn along(
        start: &Position,
        moves: &[Move],
        player: Side,
        key: Option<(usize, Pointer)>,
    ) -> Vec<Scene> {
        let frames = std::iter::once(Frame::new(start, None)).chain(Frame::along(start, moves));
        let scene = |(ply, frame): (usize, Frame)| match (&key, moves.get(ply)) {
            (Some((moment, pointer)), _) if *moment == ply => Scene::new(frame, pointer),
            (_, Some(mv)) => {
                let is_players = ply.is_multiple_of(2) == (start.turn() == player);
                let tone = if is_players { ArrowTone::Advice } else { ArrowTone::Threat };
                let arrows = vec![Arrow { path: mv.path().map(Square::number).collect(), tone }];
                Scene { frame, lit: mv.captured().map(Square::number).collect(), arrows }
            }
            (_, None) => Scene::new(frame, &Pointer::default()),
        };
        frames.enumerate().map(scene).collect()
    }
}
