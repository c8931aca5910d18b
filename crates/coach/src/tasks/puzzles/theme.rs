//! What a puzzle is about, as read from its line.

use super::wins;
use crate::Idea;
use crate::tactic::{Pattern, recognise};
use crate::variation::{Variation, crowns};

/// With no more pieces than this, a puzzle is an ending.
const ENDING_PIECES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    RightCapture,
    TwoForOne,
    ThreeForOne,
    ThreeForTwo,
    Fork,
    Breeches,
    Trap,
    Squeeze,
    Threat,
    InAndOut,
    LongStroke,
    Ending,
    Escape,
}

impl Theme {
    /// Roughly from the easiest.
    pub const ALL: [Theme; 13] = [
        Theme::RightCapture,
        Theme::TwoForOne,
        Theme::ThreeForOne,
        Theme::ThreeForTwo,
        Theme::Fork,
        Theme::Breeches,
        Theme::Trap,
        Theme::Squeeze,
        Theme::Threat,
        Theme::InAndOut,
        Theme::LongStroke,
        Theme::Ending,
        Theme::Escape,
    ];

    /// It is stored and printed, and never changes.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    pub const fn title(self) -> &'static str {
        self.words().1
    }

    pub const fn description(self) -> &'static str {
        self.words().2
    }

    /// The stable name of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        let idea = match self {
            Theme::RightCapture => Idea::WrongCapture,
            Theme::Fork => Idea::Fork,
            Theme::Breeches => Idea::Breeches,
            Theme::Trap | Theme::Ending => Idea::TrappedPiece,
            Theme::Squeeze => Idea::Squeeze,
            Theme::Threat => Idea::Threat,
            Theme::TwoForOne
            | Theme::ThreeForOne
            | Theme::ThreeForTwo
            | Theme::InAndOut
            | Theme::LongStroke
            | Theme::Escape => Idea::Shot,
        };
        idea.lesson()
    }

    const fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Theme::RightCapture => {
                ("right-capture", "The right capture", "You must capture, but only one way wins.")
            }
            Theme::TwoForOne => ("two-for-one", "Two for one", "Give up one piece and take two."),
            Theme::ThreeForOne => {
                ("three-for-one", "Three for one", "Give up one piece and take three.")
            }
            Theme::ThreeForTwo => {
                ("three-for-two", "Three for two", "Give up two pieces and take three.")
            }
            Theme::Fork => ("fork", "The fork", "Attack two pieces at once."),
            Theme::Breeches => ("breeches", "The breeches", "Put a king between two pieces."),
            Theme::Trap => ("trap", "The trap", "Attack a piece that has nowhere to go."),
            Theme::Squeeze => ("squeeze", "The squeeze", "Leave your opponent no safe move."),
            Theme::Threat => ("threat", "The threat", "Make a threat that cannot be met."),
            Theme::InAndOut => {
                ("in-and-out", "In and out", "Force a man to be crowned, then to jump back out.")
            }
            Theme::LongStroke => {
                ("long-stroke", "The long stroke", "Force every reply, and take four or more.")
            }
            Theme::Ending => ("ending", "Endings", "Few pieces are left, and one move is right."),
            Theme::Escape => ("escape", "The escape", "You are behind. Find the way to a draw."),
        }
    }

    /// The themes of a line that wins material, with its main idea first.
    pub(super) fn of(line: &Variation) -> Vec<Theme> {
        let further = [
            (Theme::InAndOut, in_and_out(line).is_some()),
            (Theme::Ending, line.start().occupied().len() <= ENDING_PIECES),
            (Theme::Escape, !wins(line)),
        ];
        let further = further.into_iter().filter_map(|(theme, applies)| applies.then_some(theme));
        std::iter::once(main_theme(line)).chain(further).collect()
    }
}

fn main_theme(line: &Variation) -> Theme {
    let solver = line.start().turn();
    match recognise(line).1 {
        _ if line.start().must_capture() => Theme::RightCapture,
        Pattern::Capture => Theme::RightCapture,
        Pattern::Shot => match (line.taken_by(solver), line.taken_by(solver.opponent())) {
            (2, _) => Theme::TwoForOne,
            (3, 1) => Theme::ThreeForOne,
            (3, _) => Theme::ThreeForTwo,
            _ => Theme::LongStroke,
        },
        Pattern::Fork(_) => Theme::Fork,
        Pattern::Breeches(_) => Theme::Breeches,
        Pattern::Trap(_) => Theme::Trap,
        Pattern::Squeeze | Pattern::Blockade => Theme::Squeeze,
        Pattern::Threat => Theme::Threat,
    }
}

/// The index of the opponent's capture that crowns a man, if its next move is to jump out again.
pub(super) fn in_and_out(line: &Variation) -> Option<usize> {
    (1..line.moves.len().saturating_sub(2)).step_by(2).find(|&ply| {
        let (into, out) = (line.moves[ply], line.moves[ply + 2]);
        let is_crowned = into.is_capture() && crowns(&line.positions[ply], into);
        is_crowned && out.is_capture() && out.from() == into.to()
    })
}
