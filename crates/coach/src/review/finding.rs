//! What the coach found out about a move. It is stored and audited as it is, and `words` speaks it.

use checkers_engine::Score;
use checkers_rules::Square;
use serde::{Deserialize, Serialize};

use crate::Idea;
use crate::tactics::tactic::{Motif, Pattern};
use crate::tactics::variation::Variation;

/// What is wrong with a move. Its lines start in the position before the move.
pub(crate) struct Fault {
    pub finding: Finding,
    pub proof: Variation,
    /// The other line, as far as the moment that the finding compares with.
    pub contrast: Option<Variation>,
}

impl Fault {
    pub fn new(finding: Finding, proof: Variation) -> Fault {
        Fault { finding, proof, contrast: None }
    }

    /// One that shows at the end of its line.
    pub fn at_end(
        claim: Claim,
        proof: Variation,
        squares: impl IntoIterator<Item = Square>,
    ) -> Fault {
        Fault::new(Finding::at(claim, proof.moves.len(), squares), proof)
    }
}

/// A claim about a move, proved by one of its review's two lines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub claim: Claim,
    /// How many moves into the line it shows, the reviewed move or the better one included.
    pub moment: usize,
    /// The pieces that it is about, where they stand at that moment.
    pub squares: Vec<u8>,
    /// The pieces that a tactic is sure to win.
    pub gain: u32,
    /// What the move played leads to, where that is proved.
    pub played: Option<Proved>,
    pub best: Option<Proved>,
    /// Whether the best move loses neither a piece nor the game, as far as can be seen.
    pub is_best_safe: bool,
}

/// Its kebab-case name is stored, and never changes. `docs/coach.md` lists the ideas that they lead to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    Ballot,
    Book,
    Forced,
    Best,
    AsGood,
    Reasonable,
    OnlyMove,
    /// The move begins this tactic.
    Found(Motif),
    /// The opponent now has it.
    Allowed(Motif),
    /// The best move began it.
    Missed(Motif),
    /// The move, or the reply, ends the game by this rule.
    Repetition,
    FortyMoves,
    ThrownWin,
    ThrownDraw,
    /// The move is proved to lose, and the best one seems to hold.
    ForcedLoss,
    /// The best move is proved to win, and no win is found after this one.
    MissedWin,
    /// A piece is taken at once, and not won back.
    Gift,
    /// The man that moved is lost later.
    Undefended,
    /// A piece is lost because every move gives one away.
    OutOfMoves,
    LostPiece,
    BackRow,
    Bridge,
    Breakthrough,
    /// A piece settles among the first three rows.
    Intruder,
    /// A man leaves the back row too soon.
    Guard,
    /// No longer found, but stored reviews have it.
    Centre,
    /// Another jump took the same piece towards the middle.
    JumpToTheSide,
    Edge,
    Cramp,
    Overreach,
    Opposition,
    TradeWhenBehind,
    MissedTrade,
    MissedKing,
    MissedPiece,
    MissedCramp,
    /// The best move draws a man off the opponent's back row.
    MissedGuard,
    /// The best move is better, and no more is claimed.
    #[default]
    Unnamed,
}

/// A result with best play, for the side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proved {
    Win,
    Draw,
    Loss,
}

impl Finding {
    pub(crate) fn new(claim: Claim) -> Finding {
        Finding::at(claim, 0, [])
    }

    pub(crate) fn at(
        claim: Claim,
        moment: usize,
        squares: impl IntoIterator<Item = Square>,
    ) -> Finding {
        let squares = squares.into_iter().map(Square::number).collect();
        Finding { claim, moment, squares, gain: 0, played: None, best: None, is_best_safe: false }
    }

    /// `moment` counts from the attacker's first move.
    pub(crate) fn of_tactic(
        claim: fn(Motif) -> Claim,
        (moment, pattern): (usize, Pattern),
        gain: i32,
    ) -> Finding {
        let claim = claim(pattern.motif());
        let moment = moment + usize::from(matches!(claim, Claim::Allowed(_)));
        Finding { gain: gain.max(1) as u32, ..Finding::at(claim, moment, pattern.targets()) }
    }

    pub(crate) fn pieces(&self) -> Vec<Square> {
        self.squares.iter().copied().filter_map(Square::new).collect()
    }
}

impl Claim {
    /// Whether the best move's line proves it, and not that of the move played.
    pub fn is_in_best_line(self) -> bool {
        use Claim::*;
        matches!(
            self,
            Found(_)
                | Missed(_)
                | MissedTrade
                | MissedKing
                | MissedPiece
                | MissedCramp
                | MissedGuard
        )
    }

    /// Whether it speaks only of where the two moves lead, and points at nothing on the way.
    pub(crate) fn is_about_the_result(self) -> bool {
        use Claim::*;
        matches!(self, Unnamed | ThrownWin | ThrownDraw | ForcedLoss | MissedWin)
    }

    pub(crate) fn idea(self, must_capture: bool) -> Option<Idea> {
        use Claim::*;
        Some(match self {
            Ballot | Book | Forced | Best | AsGood | Reasonable | Unnamed => return None,
            OnlyMove => Idea::OnlyMove,
            Missed(_) if must_capture => Idea::WrongCapture,
            Missed(Motif::Shot) => Idea::MissedShot,
            Found(motif) | Allowed(motif) | Missed(motif) => motif.idea(),
            Repetition | FortyMoves | ThrownWin | MissedWin => Idea::ThrownWin,
            ThrownDraw | ForcedLoss => Idea::ThrownDraw,
            Gift => Idea::PieceLeft,
            Undefended => Idea::Undefended,
            LostPiece | MissedPiece => Idea::Combination,
            OutOfMoves => Idea::Squeeze,
            BackRow | Guard | MissedGuard => Idea::BackRow,
            Bridge => Idea::Bridge,
            Breakthrough | Intruder => Idea::Breakthrough,
            Centre | JumpToTheSide => Idea::Centre,
            Edge => Idea::Edge,
            Cramp | MissedCramp => Idea::Cramp,
            Overreach => Idea::Overreach,
            Opposition => Idea::Opposition,
            TradeWhenBehind => Idea::TradeWhenBehind,
            MissedTrade => Idea::MissedTrade,
            MissedKing => Idea::MissedKing,
        })
    }
}

impl Proved {
    pub(crate) fn score(self) -> Score {
        match self {
            Proved::Win => Score::TableWin,
            Proved::Draw => Score::TableDraw,
            Proved::Loss => Score::TableLoss,
        }
    }

    pub(crate) fn by(score: Score) -> Option<Proved> {
        match score {
            Score::Win { .. } | Score::TableWin => Some(Proved::Win),
            Score::TableDraw => Some(Proved::Draw),
            Score::TableLoss | Score::Loss { .. } => Some(Proved::Loss),
            Score::Estimate(_) => None,
        }
    }
}
