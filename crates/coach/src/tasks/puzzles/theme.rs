//! What a puzzle is about, as read from its line.

use checkers_words::{Phrase, phrase};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::Idea;
use crate::tactics::tactic::{Pattern, in_and_out, recognise};
use crate::tactics::variation::Variation;

/// With no more pieces than this, a puzzle is an ending.
const ENDING_PIECES: u32 = 8;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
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
    pub const ALL: [Theme; Theme::COUNT] = *Theme::VARIANTS.as_array().unwrap();

    /// It is stored and printed, and never changes.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Phrase {
        self.words().0
    }

    pub fn description(self) -> Phrase {
        self.words().1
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

    /// Its title and its description.
    fn words(self) -> (Phrase, Phrase) {
        match self {
            Theme::RightCapture => {
                (phrase!("themes-right-capture"), phrase!("themes-right-capture-about"))
            }
            Theme::TwoForOne => {
                (phrase!("themes-two-for-one"), phrase!("themes-two-for-one-about"))
            }
            Theme::ThreeForOne => {
                (phrase!("themes-three-for-one"), phrase!("themes-three-for-one-about"))
            }
            Theme::ThreeForTwo => {
                (phrase!("themes-three-for-two"), phrase!("themes-three-for-two-about"))
            }
            Theme::Fork => (phrase!("themes-fork"), phrase!("themes-fork-about")),
            Theme::Breeches => (phrase!("themes-breeches"), phrase!("themes-breeches-about")),
            Theme::Trap => (phrase!("themes-trap"), phrase!("themes-trap-about")),
            Theme::Squeeze => (phrase!("themes-squeeze"), phrase!("themes-squeeze-about")),
            Theme::Threat => (phrase!("themes-threat"), phrase!("themes-threat-about")),
            Theme::InAndOut => (phrase!("themes-in-and-out"), phrase!("themes-in-and-out-about")),
            Theme::LongStroke => {
                (phrase!("themes-long-stroke"), phrase!("themes-long-stroke-about"))
            }
            Theme::Ending => (phrase!("themes-ending"), phrase!("themes-ending-about")),
            Theme::Escape => (phrase!("themes-escape"), phrase!("themes-escape-about")),
        }
    }

    /// The themes of a line that wins material, with its main idea first.
    pub(super) fn of(line: &Variation) -> Vec<Theme> {
        let further = [
            (Theme::InAndOut, in_and_out(line).is_some()),
            (Theme::Ending, line.start().occupied().len() <= ENDING_PIECES),
            (Theme::Escape, !line.wins()),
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

#[test]
fn a_name_never_changes() {
    let names = "right-capture two-for-one three-for-one three-for-two fork breeches trap squeeze \
                 threat in-and-out long-stroke ending escape";
    assert_eq!(Theme::ALL.map(Theme::name).join(" "), names);
}
