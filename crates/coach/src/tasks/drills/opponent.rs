//! The opponent in a drill, where its result is known.

use checkers_endgames::{Tables, Value};
use checkers_rules::{Game, Move};

use crate::solved::Solved;

/// The best move. In a drawn ending it keeps its pieces and tries something new.
pub(super) fn perfect_reply(tables: &Tables, game: &Game) -> Option<Move> {
    let position = game.position();
    let choices: Vec<(Move, Value)> = match tables.rank_moves(position) {
        Some(ranked) => ranked.iter().map(|choice| (choice.mv, choice.value)).collect(),
        None => {
            let Solved { best, value, mut results, .. } = Solved::of(position)?;
            results.retain(|&(mv, _)| Solved::of(&position.play_unchecked(mv)).is_some());
            [vec![(best, value)], results].concat()
        }
    };
    let &(best, value) = choices.first()?;
    if value != Value::Draw {
        return Some(best);
    }
    let draws = choices.iter().filter(|&&(_, value)| value == Value::Draw);
    draws.map(|&(mv, _)| mv).min_by_key(|&mv| {
        let next = position.play_unchecked(mv);
        let offers_a_piece = next.must_capture();
        (offers_a_piece, game.earlier_occurrences(&next))
    })
}
