use checkers_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// What the coach can point out. Its kebab-case name is stored, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    PieceLeft,
    /// A two-for-one or larger.
    Shot,
    Fork,
    Breeches,
    TrappedPiece,
    /// Any other threat that wins a piece by force.
    Threat,
    /// Nothing is threatened, but every move loses a piece.
    Squeeze,
    /// A piece is won in the searched line, too far off for a simple pattern.
    Combination,
    /// A man goes where it is later lost.
    Undefended,
    BackRow,
    Bridge,
    /// A man gets through to be crowned.
    Breakthrough,
    MissedKing,
    Centre,
    Edge,
    Cramp,
    /// Men are too far forward, too soon.
    Overreach,
    Opposition,
    TradeWhenBehind,
    MissedTrade,
    MissedShot,
    WrongCapture,
    ThrownWin,
    ThrownDraw,
    OnlyMove,
}

impl Idea {
    /// A heading for it.
    pub fn title(self) -> Phrase {
        match self {
            Idea::PieceLeft => phrase!("ideas-piece-left"),
            Idea::Shot => phrase!("ideas-shot"),
            Idea::Fork => phrase!("ideas-fork"),
            Idea::Breeches => phrase!("ideas-breeches"),
            Idea::TrappedPiece => phrase!("ideas-trapped-piece"),
            Idea::Threat => phrase!("ideas-threat"),
            Idea::Squeeze => phrase!("ideas-squeeze"),
            Idea::Combination => phrase!("ideas-combination"),
            Idea::MissedKing => phrase!("ideas-missed-king"),
            Idea::Undefended => phrase!("ideas-undefended"),
            Idea::BackRow => phrase!("ideas-back-row"),
            Idea::Bridge => phrase!("ideas-bridge"),
            Idea::Cramp => phrase!("ideas-cramp"),
            Idea::Overreach => phrase!("ideas-overreach"),
            Idea::Opposition => phrase!("ideas-opposition"),
            Idea::Breakthrough => phrase!("ideas-breakthrough"),
            Idea::Centre => phrase!("ideas-centre"),
            Idea::Edge => phrase!("ideas-edge"),
            Idea::TradeWhenBehind => phrase!("ideas-trade-when-behind"),
            Idea::MissedTrade => phrase!("ideas-missed-trade"),
            Idea::MissedShot => phrase!("ideas-missed-shot"),
            Idea::WrongCapture => phrase!("ideas-wrong-capture"),
            Idea::ThrownWin => phrase!("ideas-thrown-win"),
            Idea::ThrownDraw => phrase!("ideas-thrown-draw"),
            Idea::OnlyMove => phrase!("ideas-only-move"),
        }
    }

    /// The stable name of the lesson that teaches it.
    pub const fn lesson(self) -> &'static str {
        match self {
            Idea::PieceLeft
            | Idea::Threat
            | Idea::Undefended
            | Idea::Combination
            | Idea::OnlyMove => "look-at-the-reply",
            Idea::Shot | Idea::MissedShot => "the-sacrifice",
            Idea::Fork | Idea::Breeches => "the-fork",
            Idea::TrappedPiece | Idea::MissedKing | Idea::ThrownWin => "kings-at-work",
            Idea::Squeeze | Idea::Cramp | Idea::Overreach | Idea::Opposition | Idea::ThrownDraw => {
                "the-opposition"
            }
            Idea::BackRow | Idea::Bridge | Idea::Breakthrough => "keep-the-back-row",
            Idea::Centre => "hold-the-centre",
            Idea::Edge => "use-the-edge-with-care",
            Idea::TradeWhenBehind | Idea::MissedTrade => "trade-when-ahead",
            Idea::WrongCapture => "compulsory-capture",
        }
    }
}
