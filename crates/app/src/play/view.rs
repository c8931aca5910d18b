//! Everything that the Play screen draws.

use checkers_endgames::Value;
use checkers_engine::Level;
use checkers_rules::openings;
use checkers_store::{Computer, Ending, RoundRobinId};
use checkers_words::Phrase;
use serde::Serialize;
use specta::Type;

use super::clock::ClockView;
use super::guests::GuestView;
use super::matches::MatchView;
use super::rating::RatingView;
use super::session::Session;
use super::setup::GameSetup;
use crate::endgames::Endgames;
use crate::names::{level_description, level_name};
use crate::pairings;
use crate::views::{DrawCount, Frame, MoveView};

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// Rises with every change. A move names the revision that it was made on.
    pub revision: u32,
    /// The start, then the position after each move.
    frames: Vec<Frame>,
    /// Empty unless a person is to move.
    legal_moves: Vec<MoveView>,
    computer: Option<Computer>,
    guest: Option<GuestView>,
    computer_to_move: bool,
    ending: Option<Ending>,
    computer_offers_draw: bool,
    can_undo: bool,
    can_redo: bool,
    #[serde(flatten)]
    draw_count: DrawCount,
    in_match: Option<MatchView>,
    /// The one that this game is a pairing of.
    round_robin: Option<RoundRobinId>,
    clock: Option<ClockView>,
    opening: Option<&'static str>,
    setup: GameSetup,
    rating: RatingView,
    /// Whether the coach's warning of the last move is still to be answered.
    is_warned: bool,
}

#[derive(Debug, Serialize, Type)]
pub struct Tick {
    pub(super) revision: u32,
    pub(super) clock: Option<ClockView>,
    /// The game, if the time has just run out.
    pub(super) lost: Option<GameView>,
}

#[derive(Debug, Serialize, Type)]
pub struct LevelView {
    number: u8,
    name: Phrase,
    description: Phrase,
    rating: u16,
}

impl GameView {
    pub(super) fn new(session: &Session, endgames: &Endgames) -> GameView {
        let game = &session.game;
        let on_board = game.record().on_board();
        let is_drawn = |position: &_| endgames.value(position) == Some(Value::Draw);
        GameView {
            revision: session.revision,
            frames: Frame::all_of(&on_board),
            legal_moves: match game.is_player_turn() {
                true => MoveView::legal_in(game.position()),
                false => Vec::new(),
            },
            computer: game.record().computer,
            guest: game
                .record()
                .guest
                .as_ref()
                .map(|guest| GuestView::new(&session.storage, guest)),
            computer_to_move: game.computer_to_move().is_some(),
            ending: game.ending(),
            computer_offers_draw: game.computer_offers_draw(is_drawn),
            can_undo: game.undo_target().is_some(),
            can_redo: game.redo_target().is_some(),
            draw_count: DrawCount::of(&on_board),
            in_match: MatchView::new(game),
            round_robin: game.record().guest.as_ref().and_then(|_| {
                let id = game.key().game;
                session.storage.read_or_stand_in(|facts| pairings::round_robin_of(facts, id))
            }),
            clock: ClockView::new(session),
            opening: openings::name_of(on_board.positions()),
            setup: session.setup(),
            rating: RatingView::new(&session.storage, game),
            is_warned: session.is_warned,
        }
    }
}

impl LevelView {
    pub fn all() -> Vec<LevelView> {
        let view = |level: Level| LevelView {
            number: level.number(),
            name: level_name(level),
            description: level_description(level),
            rating: level.rating(),
        };
        Level::all().map(view).collect()
    }
}
