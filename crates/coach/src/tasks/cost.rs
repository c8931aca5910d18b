//! What a wrong move really costs: a piece, by the prover, and the result, by the judge or the tables.

use std::cmp::Reverse;

use checkers_endgames::{RankedMove, Tables, Value};
use checkers_engine::Score;
use checkers_engine::book::LOSING_POINTS;
use checkers_rules::{Move, Position, Side};
use checkers_words::{Phrase, phrase};

use crate::judge::draw_rules::Obstacle;
use crate::tactics::forcing::SHORT_SCOPES;
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::Variation;
use crate::words::side_key;
use crate::{Judge, Judgement, words};

/// How much of a lost ending is shown, unless a piece falls sooner.
const SHOWN_PLIES: usize = 7;

/// What is wrong with a move, and the line that shows it, which starts with the reply.
pub(super) type Objection = (Phrase, Vec<Move>);

/// Nothing, if the move keeps both its side's pieces and its result.
pub(super) fn of(tables: &Tables, before: &Position, mv: Move) -> Option<Objection> {
    let after = before.play_unchecked(mv);
    let other = after.turn();
    Some(match (lost_piece(before, mv), fallen_result(tables, before, &after)) {
        (piece, None) => piece?,
        (Some((loss, line)), Some(result)) => (Phrase::sentences([loss, fall_to(result)]), line),
        (None, Some(Value::Draw)) => {
            (fall_and_why(Value::Draw, other), way_to_draw(tables, &after))
        }
        (None, Some(result)) => (fall_and_why(result, other), punishment(tables, &after)),
    })
}

/// That the mover's result has fallen to a draw or a loss.
fn fall_to(result: Value) -> Phrase {
    match result {
        Value::Draw => phrase!("tasks-win-gone"),
        _ => phrase!("tasks-game-lost"),
    }
}

/// The same, where no lost piece shows why.
fn fall_and_why(result: Value, other: Side) -> Phrase {
    match result {
        Value::Draw => phrase!("tasks-win-gone-to-a-draw", side = side_key(other)),
        _ => phrase!("tasks-game-lost-by-force", side = side_key(other)),
    }
}

/// Why the judge finds that a move lets the `wanted` result go. Only a proof is stated as a fact.
pub(super) fn of_the_result(judge: &mut Judge, judgement: &Judgement, wanted: Value) -> Objection {
    let Judgement { before, played, .. } = judgement;
    let (mv, other, tables) = (played.moves[0], before.turn().opponent(), judge.tables());
    if let Some(obstacle) = judge.obstacle(mv) {
        return by_a_draw_rule(obstacle, judgement);
    }
    if fallen_result(&tables, before, &before.play_unchecked(mv)).is_some()
        && let Some(objection) = of(&tables, before, mv)
    {
        return objection;
    }
    let proved = |result| (fall_to(result), fall_and_why(result, other));
    let believed = |opinion: Phrase| (opinion.clone(), opinion);
    let (short, long) = match (played.score, wanted) {
        (Score::TableDraw, _) => proved(Value::Draw),
        (Score::TableLoss | Score::Loss { .. }, _) => proved(Value::Loss),
        (_, Value::Win) => believed(phrase!("tasks-no-win-found")),
        _ => believed(phrase!("tasks-no-hold-found")),
    };
    match lost_piece(before, mv) {
        Some((loss, line)) => (Phrase::sentences([loss, short]), line),
        None => {
            let plies = if played.score.points() <= -LOSING_POINTS { SHOWN_PLIES } else { 2 };
            (long, judgement.replay(played).opening(plies).moves[1..].to_vec())
        }
    }
}

fn by_a_draw_rule(obstacle: Obstacle, Judgement { before, played, .. }: &Judgement) -> Objection {
    let other = before.turn().opponent();
    match obstacle {
        Obstacle::FortyMoves => (
            phrase!("tasks-too-slow", side = side_key(other)),
            Vec::from_iter(played.moves.get(1).copied()),
        ),
        Obstacle::Repetition(reply) => {
            (phrase!("tasks-allows-repetition", side = side_key(other)), vec![reply])
        }
        Obstacle::Circling => (phrase!("tasks-circling"), Vec::new()),
    }
}

/// The simplest way in which a move loses a piece, or the game, by force.
pub(super) fn lost_piece(before: &Position, mv: Move) -> Option<Objection> {
    let replies = before.play_unchecked(mv).legal_moves();
    let tactic = SHORT_SCOPES.into_iter().find_map(|scope| {
        let tactics = replies.chunks(1).filter_map(|it| Tactic::against(before, mv, it, scope));
        tactics.min_by_key(|tactic| (Reverse(tactic.gain), tactic.line.moves.len()))
    })?;
    let line = Variation::new(before, &[&[mv], &tactic.line.moves[..]].concat());
    Some((words::loss(&line, &tactic), tactic.line.moves))
}

/// The mover's result after the move, if the tables have it and it is worse than before.
fn fallen_result(tables: &Tables, before: &Position, after: &Position) -> Option<Value> {
    let (was, is) = (tables.value(before)?, -tables.value(after)?);
    (is < was).then_some(is)
}

pub(super) fn ranked(tables: &Tables, position: &Position) -> Vec<RankedMove> {
    tables.rank_moves(position).unwrap_or_default()
}

/// The start of a perfect win for the side to move.
pub(super) fn punishment(tables: &Tables, start: &Position) -> Vec<Move> {
    let (mut position, mut line) = (*start, Vec::new());
    while line.len() < SHOWN_PLIES
        && !position.must_capture()
        && let Some(best) = ranked(tables, &position).first()
    {
        position = position.play_unchecked(best.mv);
        line.push(best.mv);
    }
    [line, position.exchange()].concat()
}

/// A drawing move, with no piece offered if that is not needed, and the captures that follow it.
fn way_to_draw(tables: &Tables, start: &Position) -> Vec<Move> {
    let draws = ranked(tables, start).into_iter().filter(|choice| choice.value == Value::Draw);
    let plainest = draws.map(|it| it.mv).min_by_key(|&mv| start.play_unchecked(mv).must_capture());
    plainest.map_or(Vec::new(), |mv| [vec![mv], start.play_unchecked(mv).exchange()].concat())
}
