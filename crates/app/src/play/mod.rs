//! The Play screen: the game on the board, and the computer that plays in it.

mod advice;
mod clock;
mod computer;
mod decks;
mod guests;
mod ladder;
mod live_game;
mod matches;
mod moment;
mod rating;
mod session;
mod setup;
mod strength;
mod view;

use std::sync::Arc;

use checkers_rules::{Game, Side};
use checkers_store::{GameKey, PlayerId, StoreError, TimeControl};
use parking_lot::Mutex;

pub use self::advice::{HintView, WarningView};
use self::clock::ClockView;
pub use self::ladder::LadderView;
use self::live_game::LiveGame;
pub use self::moment::MomentView;
use self::session::Session;
pub(crate) use self::session::{Board, Revisions};
pub(crate) use self::setup::FirstLevel;
pub use self::setup::{GameSetup, Giver, Start};
pub use self::view::{GameView, LevelView, Tick};
use crate::archive::sittings::Sitting;
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::jobs::{Job, Stop, Thinker};
use crate::pairings::PairedGame;
pub use crate::results::Results;

/// Each method that changes the game returns the whole new view.
pub struct Play {
    session: Mutex<Session>,
    thinker: Thinker,
    storage: Arc<Storage>,
    endgames: Endgames,
}

impl Play {
    pub(crate) fn resume(storage: Arc<Storage>, endgames: Endgames, revisions: Revisions) -> Play {
        let session = Mutex::new(Session::resume(storage.clone(), revisions));
        Play { session, thinker: Thinker::new(endgames.clone()), storage, endgames }
    }

    pub fn view(&self) -> GameView {
        GameView::new(&self.session.lock(), &self.endgames)
    }

    pub fn new_game(&self, setup: GameSetup, start: Option<Start>) -> CommandResult<GameView> {
        let record = setup.game(start, &self.storage)?;
        self.change(None, |session| {
            session.choose(setup);
            session.begin(record);
            Ok(())
        })
    }

    pub fn rematch(&self) -> CommandResult<GameView> {
        self.change(None, |session| {
            let next = matches::game_after(session.game.record(), &self.storage)?;
            session.begin(next);
            Ok(())
        })
    }

    /// The open player's, in games with two players.
    pub fn score_against(&self, opponent: PlayerId) -> Results {
        guests::score(&self.storage, opponent)
    }

    /// Who should give a handicap, between the open player and another.
    pub fn stronger_of_two(&self, opponent: PlayerId) -> Giver {
        strength::stronger(&self.storage, opponent)
    }

    pub fn change_level(&self, level: u8) -> CommandResult<GameView> {
        let level = setup::level(level)?;
        self.change(None, |session| {
            session.game.change_level(level)?;
            session.choose(session.setup().with_level(level));
            Ok(())
        })
    }

    pub fn play_move(&self, revision: u32, notation: &str) -> CommandResult<GameView> {
        self.change(Some(revision), |session| {
            let game = &mut session.game;
            game.require_player_turn()?;
            game.play(game.position().parse_move(notation)?)?;
            let guest = game.record().guest.as_ref().map(|guest| guest.player);
            for player in [game.record().host].into_iter().chain(guest) {
                self.storage.note_day_played(session.change(), player);
            }
            Ok(())
        })
    }

    /// Brings the clock up to date and saves it. It then runs on only if the board `is_in_sight`.
    pub fn tick_clock(&self, is_in_sight: bool) -> CommandResult<Tick> {
        let mut session = self.session.lock();
        let has_run = clock::catch_up(&mut session);
        session.seen_at = is_in_sight.then(|| self.storage.surroundings.clock.stopwatch());
        let mut lost = None;
        if session.game.is_out_of_time() {
            session.game.lose_on_time()?;
            self.thinker.stop();
            session.commit();
            lost = Some(GameView::new(&session, &self.endgames));
        } else if has_run {
            session.save();
        }
        Ok(Tick { revision: session.revision, clock: ClockView::new(&session), lost })
    }

    pub fn resign(&self) -> CommandResult<GameView> {
        self.change(None, |session| session.game.resign())
    }

    pub fn undo(&self) -> CommandResult<GameView> {
        self.change(
            None,
            |Session { game, is_warned, .. }| {
                if *is_warned { game.take_back() } else { game.undo() }
            },
        )
    }

    pub fn redo(&self) -> CommandResult<GameView> {
        self.change(None, |session| session.game.redo())
    }

    pub(crate) fn stop_any_search(&self) {
        self.thinker.stop();
    }

    /// Begins a round robin's game, and leaves the player's own choices in New game as they are.
    pub(crate) fn begin_paired(
        &self,
        guest: (PlayerId, Side),
        clock: Option<TimeControl>,
        paired: &PairedGame,
    ) -> CommandResult<GameView> {
        let record = GameSetup::against(guest, clock).game(None, &self.storage)?;
        self.change(None, |session| {
            session.begin(record);
            let game = session.game.key().game;
            session.change().put(&game, paired);
            Ok(())
        })
    }

    pub(crate) fn resume_game(&self, game: GameKey) -> CommandResult<GameView> {
        self.change(None, |session| {
            let stored = self.storage.read(|facts| Sitting::read(facts, game))?;
            let stored = stored.filter(|it| !it.record.is_by_message());
            let stored = stored.ok_or(StoreError::NoSuchGame)?;
            if stored.key != session.game.key() {
                session.game.replace(stored);
            }
            session.choose(session.setup().following(session.game.record()));
            Ok(())
        })
    }

    /// Starts a new game if one of these is on the board, so that it can be deleted.
    pub(crate) fn clear_board_of(&self, games: &[GameKey]) {
        let mut session = self.session.lock();
        if games.contains(&session.game.key()) {
            let fresh = session.setup().usual_game(&self.storage);
            session.begin(fresh);
            self.thinker.stop();
            session.commit();
        }
    }

    /// Applies a change, stops any search of the old position, and saves. With a `revision`, the
    /// change is refused if the game has moved on since then.
    fn change(
        &self,
        revision: Option<u32>,
        change: impl FnOnce(&mut Session) -> CommandResult<()>,
    ) -> CommandResult<GameView> {
        let mut session = self.session.lock();
        revision.map_or(Ok(()), |revision| session.require(revision))?;
        clock::catch_up(&mut session);
        change(&mut session)?;
        self.thinker.stop();
        session.commit();
        Ok(GameView::new(&session, &self.endgames))
    }

    /// Starts a job for the engine on the game as it is at `revision`, if `ask` allows it.
    fn begin_job<T>(
        &self,
        revision: u32,
        stop: Stop,
        ask: impl FnOnce(&LiveGame) -> CommandResult<T>,
    ) -> CommandResult<(Job, Game, T)> {
        // The lock is held until the job exists, so that no change can miss stopping it.
        let session = self.session.lock();
        session.require(revision)?;
        let answer = ask(&session.game)?;
        Ok((self.thinker.begin_with(stop), session.game.record().on_board(), answer))
    }
}
