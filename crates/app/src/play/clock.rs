//! A game's clock. It starts with the first move that a person makes, and a person's runs only
//! while the page says, every few seconds, that the board is in sight.

use std::time::Duration;

use checkers_engine::Limits;
use checkers_rules::Side;
use checkers_store::{EndReason, PlayedGame};
use serde::Serialize;
use specta::Type;

use super::live_game::LiveGame;
use super::session::Session;

/// A longer silence means that the device was asleep, which costs nobody any time.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
/// The computer plans never to use this, so that a stalled device cannot cost it the game.
const RESERVE: Duration = Duration::from_secs(3);

#[derive(Debug, Serialize, Type)]
pub struct ClockView {
    red: Dial,
    white: Dial,
    /// The person whose time is running, as long as the board is in sight.
    running: Option<Side>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Dial {
    milliseconds: u32,
    /// Until more time is given, where the clock has periods.
    moves_to_go: Option<u32>,
}

impl ClockView {
    pub(super) fn new(session: &Session) -> Option<ClockView> {
        let game = &session.game;
        let control = game.record().timing.as_ref()?.control;
        let dial = |side| {
            let has_lost_on_time = game
                .ending()
                .is_some_and(|end| end.reason == EndReason::Time && end.winner != Some(side));
            let left = game.time_left(side).filter(|_| !has_lost_on_time).unwrap_or_default();
            let made = game.record().times_of(side, game.record().current_ply).len();
            let milliseconds = left.as_millis().try_into().unwrap_or(u32::MAX);
            Dial { milliseconds, moves_to_go: control.moves_to_go(made) }
        };
        let running = is_running(session).then(|| game.position().turn());
        Some(ClockView { red: dial(Side::Red), white: dial(Side::White), running })
    }
}

/// Charges the person to move with the time since this was last done. Returns whether it did.
pub(super) fn catch_up(session: &mut Session) -> bool {
    let now = session.storage.surroundings.clock.stopwatch();
    let Some(last) = session.seen_at.as_mut().map(|seen_at| std::mem::replace(seen_at, now)) else {
        return false;
    };
    let is_running = is_running(session);
    if is_running {
        charge(&mut session.game.sitting.record, now.saturating_sub(last));
    }
    is_running
}

/// Adds to the time used on the move that is to be made.
pub(super) fn charge(record: &mut PlayedGame, time: Duration) {
    let has_begun = record.has_player_move();
    if let Some(timing) = &mut record.timing
        && has_begun
        && time <= LONGEST_SILENCE
    {
        timing.thinking = timing.thinking.saturating_add(time.as_millis() as u32);
    }
}

/// The most that the computer can spare for its move.
pub(super) fn computers_share(game: &LiveGame) -> Limits {
    let (record, side) = (game.record(), game.position().turn());
    let Some((timing, left)) = record.timing.as_ref().zip(game.time_left(side)) else {
        return Limits::default();
    };
    let to_go = timing.control.moves_to_go(record.times_of(side, record.current_ply).len());
    let increment = Duration::from_secs(timing.control.increment.into());
    Limits::clock(left.saturating_sub(RESERVE), increment, to_go)
}

/// Not while the coach waits for an answer.
fn is_running(Session { game, is_warned, .. }: &Session) -> bool {
    let record = game.record();
    record.timing.is_some() && game.is_player_turn() && record.has_player_move() && !is_warned
}
