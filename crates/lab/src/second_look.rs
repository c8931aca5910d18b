//! Checking a claim about a score cheaply: a short search first, and longer ones only while in doubt.

use checkers_engine::{Engine, Limits, Line, Request};
use checkers_rules::{Game, Move};

/// A search's nodes, and the margin in points by which it must bear the claim out to be the last.
pub type Rung = (u64, i32);

/// The best line among `only`, from the first search that is proved or has its `margin`, or else
/// from the longest.
pub fn settle(
    engine: &mut Engine,
    (game, only): (&Game, &[Move]),
    rungs: &[Rung],
    margin: impl Fn(i32) -> i32,
) -> Option<Line> {
    let mut found = None;
    for &(nodes, enough) in rungs {
        let request = Request { only: only.to_vec(), ..Request::new(Limits::nodes(nodes)) };
        let line =
            engine.analyse(game, &request, &false.into(), |_| {}).lines.into_iter().next()?;
        let is_settled = line.score.is_proved() || margin(line.score.points()) >= enough;
        found = Some(line);
        if is_settled {
            break;
        }
    }
    found
}
