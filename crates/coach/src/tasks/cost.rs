//! What a wrong move really costs: a piece, by the prover, and the result, by the judge or the tables.

use std::cmp::Reverse;

use checkers_endgames::{RankedMove, Tables, Value};
use checkers_engine::Score;
use checkers_engine::book::LOSING_POINTS;
use checkers_rules::{Move, Position};

use crate::judge::draw_rules::Obstacle;
use crate::tactics::forcing::SHORT_SCOPES;
use crate::tactics::tactic::Tactic;
use crate::tactics::variation::Variation;
use crate::{Judge, Judgement, words};

/// How much of a lost ending is shown, unless a piece falls sooner.
const SHOWN_PLIES: usize = 7;

const NO_WIN: &str = "The engine finds no win after that.";
const NO_HOLD: &str = "The engine finds no way to hold after that.";

/// What is wrong with a move, and the line that shows it, which starts with the reply.
pub(super) type Objection = (String, Vec<Move>);

/// Nothing, if the move keeps both its side's pieces and its result.
pub(super) fn of(tables: &Tables, before: &Position, mv: Move) -> Option<Objection> {
    let after = before.play_unchecked(mv);
    let other = after.turn();
    Some(match (lost_piece(before, mv), fallen_result(tables, before, &after)) {
        (piece, None) => piece?,
        (Some((loss, line)), Some(Value::Draw)) => (format!("{loss} The win is gone."), line),
        (Some((loss, line)), Some(_)) => (format!("{loss} The game is lost."), line),
        (None, Some(Value::Draw)) => (
            format!("The win is gone: {other} can now hold the draw."),
            way_to_draw(tables, &after),
        ),
        (None, Some(_)) => {
            (format!("The game is lost: {other} can now force a win."), punishment(tables, &after))
        }
    })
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
    let (short, long) = match (played.score, wanted) {
        (Score::TableDraw, _) => {
            ("The win is gone.", format!("The win is gone: {other} can now hold the draw."))
        }
        (Score::TableLoss | Score::Loss { .. }, _) => {
            ("The game is lost.", format!("The game is lost: {other} can now force a win."))
        }
        (_, Value::Win) => (NO_WIN, NO_WIN.into()),
        _ => (NO_HOLD, NO_HOLD.into()),
    };
    match lost_piece(before, mv) {
        Some((loss, line)) => (format!("{loss} {short}"), line),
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
            format!("Too slow: {other} can now hold out until the 40-move rule draws."),
            Vec::from_iter(played.moves.get(1).copied()),
        ),
        Obstacle::Repetition(reply) => (
            format!("That lets {other} repeat a position for the third time: a draw."),
            vec![reply],
        ),
        Obstacle::Circling => {
            ("That goes round in circles, and risks a draw by repetition.".into(), Vec::new())
        }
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

/// Checks a wrong move's answer against the rules and the tables, and not against this file.
#[cfg(test)]
pub(super) fn assert_names_the_cost(before: &Position, mv: Move, text: &str, shown: &[Move]) {
    let (after, tables) = (before.play_unchecked(mv), Tables::built_in());
    let case = format!("{mv} in {before}: {text}");
    let line = Variation::new(before, &[&[mv], shown].concat());
    let names_a_piece = text.starts_with("That lets") || text.starts_with("That costs");
    if text.contains(" take a ") || text.starts_with("That costs") {
        assert!(line.gain(before.turn()) < 0, "{case}");
    }
    if let ([reply], true) = (shown, names_a_piece && text.contains(" for nothing")) {
        let takes_a_king = reply.captured().any(|square| after.kings().contains(square));
        let (named, _) = text.split_once(" for nothing").unwrap();
        assert!(named.contains("pieces") || named.contains("king") == takes_a_king, "{case}");
    }
    if let (Some(was), Some(is)) = (tables.value(before), tables.value(&after).map(|it| -it)) {
        assert_eq!(text.contains("The win is gone"), is < was && is == Value::Draw, "{case}");
        assert_eq!(text.contains("The game is lost"), is < was && is == Value::Loss, "{case}");
    }
    // A piece that is simply given away, unless it buys something back a move later.
    let end = after.exchange().iter().fold(after, |at, &mv| at.play_unchecked(mv));
    let is_bait = end.turn() == before.turn()
        && crate::tactics::forcing::Attack::new(&end, SHORT_SCOPES[1]).gets_ahead();
    assert!(before.exchange_gain(mv) >= 0 || is_bait || names_a_piece, "{case}");
}
