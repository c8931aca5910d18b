//! The goal of winning a piece: any move is right after which that can still be proved.

use std::sync::atomic::AtomicBool;

use checkers_engine::Engine;
use checkers_rules::{Game, Move};
use checkers_words::{Phrase, phrase};

use crate::tactics::forcing::{Attack, LONG_SCOPES, SHORT_SCOPES, Scope, plainest_line};
use crate::words::side_key;
use crate::{Effort, Error, Judge, Verdict};

/// For a good answer to a move that misses the chance.
const REPLY_EFFORT: Effort = Effort::of(10_000);

/// Judges the last move of `game`.
pub(super) fn judge(
    engine: &mut Engine,
    game: &Game,
    guide: &[Move],
    stop: &AtomicBool,
) -> Result<Verdict, Error> {
    let other = game.position().turn();
    if game.outcome().is_some_and(|outcome| outcome.winner().is_none()) {
        return Ok(Verdict::Wrong {
            text: phrase!("tasks-draws-the-game"),
            refutation: Vec::new(),
        });
    }
    if let Some(line) = proof(game, guide) {
        let text = match line[..] {
            [] | [_] => return Ok(Verdict::Solved { text: Phrase::default(), line }),
            [reply, ..] if reply.is_capture() => {
                phrase!("tasks-attack-forces-capture", side = side_key(other))
            }
            _ => phrase!("tasks-attack-goes-on", side = side_key(other)),
        };
        return Ok(Verdict::Going { text, reply: line[0] });
    }
    let reply = Judge::new(engine, game, REPLY_EFFORT, stop).best()?.moves[0];
    let refutation = [vec![reply], game.position().play_unchecked(reply).exchange()].concat();
    let text = phrase!("tasks-attack-missed", side = side_key(other));
    Ok(Verdict::Wrong { text, refutation })
}

pub(super) fn answer(game: &Game) -> Option<Move> {
    proof(game, &[])?.first().copied()
}

/// The simplest way from here to be a piece better off than at the start.
fn proof(game: &Game, guide: &[Move]) -> Option<Vec<Move>> {
    const UNLIMITED: Scope = Scope { free_moves: u8::MAX, offers: u8::MAX };
    let start = Attack::new(game.start(), UNLIMITED);
    let mut attack = game.moves().iter().try_fold(start, |attack, &mv| attack.play(mv))?;
    SHORT_SCOPES.into_iter().chain(LONG_SCOPES).find_map(|scope| {
        attack.left = scope;
        let gain = Some(attack.sure_gain()).filter(|&gain| gain > 0)?;
        plainest_line(attack, gain, guide)
    })
}
