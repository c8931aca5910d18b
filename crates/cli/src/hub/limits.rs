//! The `level` command, which sets a search's limits.

use std::time::Duration;

use anyhow::{Result, ensure};
use checkers_engine::Limits;
use checkers_hub::{HubError, Message};

/// Left out of a fixed time for a move, for the answer to arrive within it.
const ANSWER_TIME: Duration = Duration::from_micros(500);

pub fn read(message: &Message) -> Result<Limits> {
    const WHOLE: &str = "a whole number";
    let depth: Option<u64> = message.parsed("depth", WHOLE)?;
    let mut limits = Limits {
        depth: depth.map(|depth| depth.try_into().unwrap_or(u8::MAX)),
        nodes: message.parsed("nodes", WHOLE)?,
        time: seconds(message, "move-time")?.map(|time| time.saturating_sub(ANSWER_TIME)),
        soft_time: None,
    };
    let increment = seconds(message, "inc")?.unwrap_or_default();
    let moves = message.parsed("moves", WHOLE)?.filter(|&moves| moves > 0);
    if let Some(remaining) = seconds(message, "time")? {
        // The protocol adds the increment before the move.
        limits = limits.and(Limits::clock(remaining.saturating_add(increment), increment, moves));
    }
    let is_infinite = message.get("infinite").is_some();
    ensure!(
        is_infinite || limits != Limits::default(),
        "level needs depth, nodes, move-time, time or infinite"
    );
    Ok(limits)
}

/// The later limits, with the earlier ones of the kinds that they do not mention.
pub fn overlay(earlier: Limits, later: Limits) -> Limits {
    let timed = if later.time.is_some() { later } else { earlier };
    Limits { depth: later.depth.or(earlier.depth), nodes: later.nodes.or(earlier.nodes), ..timed }
}

/// A clock that has run out may be negative, and counts as no time.
fn seconds(message: &Message, name: &str) -> Result<Option<Duration>, HubError> {
    const SECONDS: &str = "a number of seconds";
    let Some(seconds) = message.parsed::<f64>(name, SECONDS)? else { return Ok(None) };
    let seconds = if name == "time" && seconds < 0.0 { 0.0 } else { seconds };
    let unusable = |_| HubError::value(name, message.get(name).unwrap_or_default(), SECONDS);
    Duration::try_from_secs_f64(seconds).map(Some).map_err(unusable)
}
