//! The attacks that the coach looks for, and the line that it shows for one.
//!
//! The engine's line shows one defence, often not the one that a person would try, and it may put
//! off a capture that cannot be escaped. Its prover counts only pieces, and tries every reply.

use std::cmp::Reverse;

pub(crate) use checkers_engine::forcing::{Attack, Scope, scope};
use checkers_rules::{Move, Position};

use super::variation::capturable;

// Each list runs from the simplest attack, so that the simplest explanation is found first.
pub(crate) const SHORT_SCOPES: [Scope; 6] =
    [scope(0, 0), scope(0, 1), scope(1, 0), scope(0, 2), scope(0, 4), scope(1, 1)];
pub(crate) const LONG_SCOPES: [Scope; 6] =
    [scope(2, 0), scope(1, 3), scope(2, 2), scope(3, 0), scope(3, 2), scope(4, 1)];

/// The simplest way to win `pieces`, against the most stubborn defence. Between equal moves it
/// follows `guide`.
pub(crate) fn plainest_line(mut attack: Attack, pieces: i32, guide: &[Move]) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    while !attack.is_over() {
        let guided = guide.strip_prefix(&line[..]).and_then(<[Move]>::first).copied();
        let moves = attack.position().legal_moves();
        let choices = moves.iter().filter_map(|&mv| {
            let next = attack.play(mv)?;
            Some((mv, next, least_scope(next, pieces)?))
        });
        let (mv, next, _) = if attack.is_attackers_turn() {
            choices.min_by_key(|&(mv, next, needed)| {
                let offered_now = attack.left.offers - next.left.offers;
                let leaves_the_guide = Some(mv) != guided;
                (needed.free_moves, offered_now + needed.offers, leaves_the_guide)
            })?
        } else {
            let threatened = capturable(&attack.position().pass());
            choices.min_by_key(|&(mv, next, needed)| {
                let loses_more = next.wins(pieces + 1);
                let longest_first = Reverse(needed.free_moves);
                let throws_a_piece = !(capturable(next.position()) & !threatened).is_empty();
                let leaves_the_guide = Some(mv) != guided;
                (loses_more, longest_first, throws_a_piece, leaves_the_guide)
            })?
        };
        line.push(mv);
        attack = next;
    }
    Some(line)
}

/// Whether the side that plays `mv` wins back all that the reply takes, against every defence.
pub(crate) fn is_won_back(before: &Position, mv: Move) -> bool {
    let after = before.play_unchecked(mv);
    after.legal_moves().iter().all(|&reply| {
        let owed = reply.captured().len() as i32 - mv.captured().len() as i32;
        let regains = |scope| Attack::new(&after.play_unchecked(reply), scope).wins(owed);
        owed <= 0 || [scope(0, 4), scope(1, 1), scope(2, 0)].into_iter().any(regains)
    })
}

fn least_scope(attack: Attack, pieces: i32) -> Option<Scope> {
    let Scope { free_moves, offers } = attack.left;
    let mut scopes = (0..=free_moves).flat_map(|f| (0..=offers).map(move |o| scope(f, o)));
    scopes.find(|&left| attack.within(left).wins(pieces))
}
