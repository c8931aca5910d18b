//! Everything that the Play screen draws.

use checkers_endgames::Value;
use checkers_engine::Level;
use checkers_rules::{Game, openings};
use checkers_store::{Computer, EndReason, Ending};
use serde::Serialize;
use ts_rs::TS;

use crate::board_view::{Frame, MoveView, Side};
use crate::play::rating::RatingView;
use crate::play::session::Session;
use crate::play::setup::GameSetup;

/// The 40-move count is shown once this many moves are left.
const WARN_WITH_MOVES_LEFT: usize = 10;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// Rises with every change. A move names the revision that it was made on.
    revision: u32,
    /// The start, then the position after each move.
    frames: Vec<Frame>,
    /// Empty unless a person is to move.
    legal_moves: Vec<MoveView>,
    computer: Option<ComputerView>,
    computer_to_move: bool,
    ending: Option<EndingView>,
    computer_offers_draw: bool,
    can_undo: bool,
    can_redo: bool,
    /// Whether the position stands for the second time.
    repeated: bool,
    /// The moves by each side that count towards the 40, once the draw is near.
    quiet_moves: Option<usize>,
    ballot: Option<u8>,
    opening: Option<&'static str>,
    setup: GameSetup,
    rating: RatingView,
}

#[derive(Debug, Serialize, TS)]
pub struct ComputerView {
    side: Side,
    level: u8,
}

#[derive(Debug, Serialize, TS)]
pub struct LevelView {
    number: u8,
    name: &'static str,
    description: &'static str,
    rating: u16,
}

#[derive(Debug, Serialize, TS)]
pub struct EndingView {
    winner: Option<Side>,
    reason: Reason,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NoPieces,
    NoMoves,
    Resignation,
    Repetition,
    FortyMoves,
    Agreement,
}

impl From<&Session> for GameView {
    fn from(session: &Session) -> GameView {
        let game = &session.game;
        let on_board = game.on_board();
        let quiet_moves = on_board.quiet_plies() / 2;
        let moves_left = (Game::QUIET_PLY_LIMIT / 2).saturating_sub(quiet_moves);
        let is_drawn = |position: &_| session.endgames.value(position) == Some(Value::Draw);
        GameView {
            revision: session.revision,
            frames: Frame::all_of(&on_board),
            legal_moves: match game.is_player_turn() {
                true => MoveView::legal_in(game.position()),
                false => Vec::new(),
            },
            computer: game.record.computer.map(ComputerView::from),
            computer_to_move: game.computer_to_move().is_some(),
            ending: game.ending().map(EndingView::from),
            computer_offers_draw: game.computer_offers_draw(is_drawn),
            can_undo: game.undo_target().is_some(),
            can_redo: game.redo_target().is_some(),
            repeated: on_board.occurrences() == 2,
            quiet_moves: (moves_left <= WARN_WITH_MOVES_LEFT).then_some(quiet_moves),
            ballot: game.record.ballot,
            opening: openings::name_of(on_board.positions()),
            setup: session.setup,
            rating: session.rating.view(&game.record),
        }
    }
}

impl From<Computer> for ComputerView {
    fn from(Computer { side, level }: Computer) -> ComputerView {
        ComputerView { side: side.into(), level }
    }
}

impl From<Level> for LevelView {
    fn from(level: Level) -> LevelView {
        LevelView {
            number: level.number(),
            name: level.name(),
            description: level.description(),
            rating: level.rating(),
        }
    }
}

impl From<Ending> for EndingView {
    fn from(ending: Ending) -> EndingView {
        let reason = match ending.reason {
            EndReason::NoPieces => Reason::NoPieces,
            EndReason::NoMoves => Reason::NoMoves,
            EndReason::Resignation => Reason::Resignation,
            EndReason::Repetition => Reason::Repetition,
            EndReason::FortyMoves => Reason::FortyMoves,
            EndReason::Agreement => Reason::Agreement,
        };
        EndingView { winner: ending.winner.map(Side::from), reason }
    }
}
