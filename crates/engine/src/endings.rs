//! Playing and analysing a position that is in the endgame tables.

use std::collections::HashSet;

use checkers_endgames::{MAX_PIECES, RankedMove, Tables, Value};
use checkers_rules::{Game, Move, Position};

use crate::{Line, Request, Score};

/// For this many quiet plies, a side far ahead may look for a tidier win than the tables' own,
/// which would give pieces away to reach a capture sooner.
const LEISURE_PLIES: usize = 20;
/// When a loss is nearer than this to its next capture, delaying that is not worth a piece.
const WORTH_DELAYING: u32 = 8;
const LINE_PLIES: usize = 16;

/// The value of a position just after a capture or a man's move. The six-piece files that 0.1.0
/// built count a few wins that take more than 40 moves to the next, and the rules do not.
#[inline(always)]
pub(crate) fn value_within_the_rules(tables: &Tables, position: &Position) -> Option<Value> {
    let value = tables.value(position)?;
    // A distance takes a hundred times as long to look up, and those wins all have five kings.
    let is_too_slow = value != Value::Draw
        && position.occupied().len() == MAX_PIECES
        && position.kings().len() == 5
        && tables.distance(position).is_some_and(|plies| plies as usize > Game::QUIET_PLY_LIMIT);
    Some(if is_too_slow { Value::Draw } else { value })
}

/// The tables' moves, best first, with the draws that this game's history makes.
fn ranked_moves(tables: &Tables, game: &Game) -> Option<Vec<RankedMove>> {
    let mut ranked = tables.rank_moves(game.position())?;
    let plies_left = Game::QUIET_PLY_LIMIT - game.quiet_plies() % Game::QUIET_PLY_LIMIT;
    for choice in &mut ranked {
        let next = game.position().play_unchecked(choice.mv);
        let is_third_occurrence = game.earlier_occurrences(&next) >= 2;
        let is_too_slow = choice.distance.is_some_and(|plies| plies as usize > plies_left)
            || value_within_the_rules(tables, &next) == Some(Value::Draw);
        let repeats = |&reply: &Move| game.earlier_occurrences(&next.play_unchecked(reply)) >= 2;
        let can_be_drawn = choice.value == Value::Win
            && game.quiet_plies() > 0
            && next.legal_moves().iter().any(repeats);
        if is_too_slow || is_third_occurrence || can_be_drawn {
            choice.value = Value::Draw;
        }
    }
    ranked.sort_by_key(|choice| -choice.value);
    Some(ranked)
}

fn score(value: Value) -> Score {
    match value {
        Value::Win => Score::TableWin,
        Value::Draw => Score::TableDraw,
        Value::Loss => Score::TableLoss,
    }
}

/// The position's worth, and the moves that are left for a search to choose from. Any of them
/// keeps a win within the draw rules, sets the most traps in a draw, or resists in a loss.
pub(crate) fn best_moves(tables: &Tables, game: &Game) -> Option<(Score, Vec<Move>)> {
    let ranked = ranked_moves(tables, game)?;
    let best = *ranked.first()?;
    let is_free = match best.value {
        Value::Win => has_leisure(game),
        Value::Draw => false,
        Value::Loss => best.distance < Some(WORTH_DELAYING),
    };
    let is_as_good = |choice: &&RankedMove| {
        let merit = |of: &RankedMove| (of.distance, of.losing_replies);
        choice.value == best.value && (is_free || merit(choice) == merit(&best))
    };
    Some((score(best.value), ranked.iter().filter(is_as_good).map(|choice| choice.mv).collect()))
}

/// The moves that win in spite of the draw rules, or `None` outside the tables.
pub(crate) fn winning_moves(tables: &Tables, game: &Game) -> Option<Vec<Move>> {
    let ranked = ranked_moves(tables, game)?.into_iter();
    Some(ranked.filter(|choice| choice.value == Value::Win).map(|choice| choice.mv).collect())
}

/// How many moves of a line are played before the tables know that its first mover has not won.
pub(crate) fn plies_still_won(tables: &Tables, start: &Position, moves: &[Move]) -> usize {
    let mut position = *start;
    let is_still_won = |&&mv: &&Move| {
        position = position.play_unchecked(mv);
        let won = if position.turn() == start.turn() { Value::Win } else { Value::Loss };
        tables.value(&position).is_none_or(|value| value == won)
    };
    moves.iter().take_while(is_still_won).count()
}

/// Leisure ends at the first repetition. The distance then falls with every move, so no position
/// can stand a third time.
fn has_leisure(game: &Game) -> bool {
    let position = game.position();
    let is_far_ahead = position.lead(position.turn()) >= 2;
    let quiet_positions = &game.positions()[game.moves().len() - game.quiet_plies()..];
    let mut seen = HashSet::new();
    let is_new = |position| seen.insert(position);
    is_far_ahead && game.quiet_plies() < LEISURE_PLIES && quiet_positions.iter().all(is_new)
}

/// The lines that a request asks for, straight from the tables.
pub(crate) fn lines(tables: &Tables, game: &Game, request: &Request) -> Option<Vec<Line>> {
    let mut ranked = ranked_moves(tables, game)?;
    ranked.retain(|choice| request.only.is_empty() || request.only.contains(&choice.mv));
    let line = |choice: &RankedMove| {
        let (mut position, mut moves) =
            (game.position().play_unchecked(choice.mv), vec![choice.mv]);
        if position.count_moves() == 0 {
            return Line { score: Score::Win { plies: 1 }, moves };
        }
        while moves.len() < LINE_PLIES
            && let Some(next) = tables.rank_moves(&position).unwrap_or_default().first()
            // A draw has no line to show beyond its captures.
            && (choice.value != Value::Draw || next.mv.is_capture())
        {
            position = position.play_unchecked(next.mv);
            moves.push(next.mv);
        }
        Line { score: score(choice.value), moves }
    };
    let mut lines: Vec<Line> = ranked.iter().take(request.lines.max(1)).map(line).collect();
    lines.sort_by_key(|line| -line.score);
    Some(lines)
}
