//! The review of one move: how much it cost, then why.

use std::sync::atomic::AtomicBool;

use checkers_engine::{Book, Engine, Line, Score};
use checkers_rules::{Game, Move, Position, Side};

use super::analyst::Analyst;
use super::fault::{Comparison, Fault, SHOWN_PLIES};
use super::opportunity::{plainest, tactic_in};
use super::record::written;
use super::scale::{self, BLUNDER, INACCURACY, MISTAKE, UNNOTICEABLE};
use super::strategy::Weakness;
use crate::tactics::tactic::Pattern;
use crate::tactics::variation::Variation;
use crate::{Arrow, ArrowKind, Error, Idea, Label, MoveReview, words};

/// The size of the first search of a position.
pub const USUAL_NODES: u64 = 120_000;
/// How many times larger the second is, when the first leaves the label in doubt.
const SECOND_LOOK: u64 = 3;

/// Reviews `mv`, played in the last position of `game`.
pub fn review_move(
    engine: &mut Engine,
    game: &Game,
    mv: Move,
    stop: &AtomicBool,
) -> Result<MoveReview, Error> {
    review_move_within(engine, game, mv, USUAL_NODES, stop)
}

/// [`review_move`] with searches of another size than [`USUAL_NODES`].
pub fn review_move_within(
    engine: &mut Engine,
    game: &Game,
    mv: Move,
    nodes: u64,
    stop: &AtomicBool,
) -> Result<MoveReview, Error> {
    review_in_place(engine, &mut game.clone(), mv, nodes, stop)
}

/// [`review_move_within`] without copying the game, which it leaves as it was.
pub(super) fn review_in_place(
    engine: &mut Engine,
    game: &mut Game,
    mv: Move,
    nodes: u64,
    stop: &AtomicBool,
) -> Result<MoveReview, Error> {
    game.position().play(mv)?;
    let ply = game.moves().len() + 1;
    let analyst = &mut Analyst::new(engine, game, nodes, stop);
    let mut comparison = compare(analyst, mv, nodes)?;
    let is_book = is_book_move(&comparison.before, mv) && comparison.loss() < MISTAKE;
    let is_in_doubt = (INACCURACY * 0.6..BLUNDER * 1.2).contains(&comparison.loss());
    if is_book {
        // The book was searched far more deeply.
        comparison.best = comparison.played.clone();
    } else if is_in_doubt {
        comparison = compare(analyst, mv, SECOND_LOOK * nodes)?;
    }
    if comparison.loss() >= MISTAKE {
        let plain = plainest(analyst, comparison.best.clone())?;
        if plain.moves[0] != mv {
            comparison.best = plain;
        }
    }
    analyst.complete(&mut comparison.best)?;

    let Comparison { before, played, best } = &comparison;
    let for_red = |score: Score| if before.turn() == Side::Red { score } else { -score };
    let mut review = MoveReview {
        ply,
        side: before.turn(),
        played: mv.to_string(),
        label: label(&comparison, is_book),
        chances_before: rounded(scale::chances(for_red(best.score))),
        chances_after: rounded(scale::chances(for_red(played.score))),
        loss: rounded(comparison.loss()),
        best: best.moves[0].to_string(),
        best_line: written(&comparison.replay(best).opening(SHOWN_PLIES).moves),
        refutation: Vec::new(),
        text: String::new(),
        idea: None,
        arrows: Vec::new(),
        warning: None,
    };
    if review.label >= Label::Inaccuracy {
        analyst.complete(&mut comparison.played)?;
        criticise(&mut review, &comparison, &comparison.fault(analyst)?);
    } else {
        review.text = words::approval(review.label, &comparison);
        praise(&mut review, &comparison, analyst)?;
    }
    Ok(review)
}

fn compare(analyst: &mut Analyst, mv: Move, nodes: u64) -> Result<Comparison, Error> {
    let before = analyst.position();
    let mut best = analyst.best_of(&[], nodes)?;
    let played = if best.moves[0] == mv { best.clone() } else { analyst.best_of(&[mv], nodes)? };
    if played.score > best.score {
        best = played.clone();
    }
    Ok(Comparison { before, played, best })
}

fn is_book_move(position: &Position, mv: Move) -> bool {
    Book::built_in().moves(position).iter().any(|known| known.mv == mv && known.is_sound)
}

fn label(comparison: &Comparison, is_book: bool) -> Label {
    let Comparison { before, played, best } = comparison;
    let label = Label::of_loss(comparison.loss());
    let is_near_best = !best.score.is_proved() && best.score.points() - played.score.points() < 10;
    if before.legal_moves().len() == 1 {
        Label::Forced
    } else if is_book {
        Label::Book
    } else if played.moves[0] == best.moves[0] {
        Label::Best
    } else if label == Label::Inaccuracy && comparison.drops_a_piece() {
        Label::Mistake
    } else if label > Label::Good {
        label
    } else if played.score == Score::TableDraw || is_near_best {
        if comparison.loss() < UNNOTICEABLE { Label::Best } else { Label::Good }
    } else if played.score < Score::Estimate(0) && comparison.drops_a_piece() {
        // It changes no result, but nobody would call it good.
        Label::Inaccuracy
    } else {
        Label::Good
    }
}

fn criticise(review: &mut MoveReview, comparison: &Comparison, fault: &Fault) {
    let shown = comparison.replay(&comparison.played).opening(SHOWN_PLIES);
    let refutation = match fault {
        Fault::Allowed(tactic) => &tactic.line.moves,
        Fault::Weakness(weakness, line) if !weakness.is_missed() => &line.moves[1..],
        _ => &shown.moves[1..],
    };
    let mut threats = Vec::new();
    match fault {
        Fault::Allowed(tactic) => {
            threats.extend(refutation.first());
            threats.extend(tactic.blow());
        }
        Fault::Missed(tactic) => review.best_line = written(&tactic.line.moves),
        Fault::Weakness(Weakness::BackRow(_) | Weakness::Breakthrough(_), line) => {
            threats = route_to_crown(line);
        }
        Fault::Weakness(weakness, line) if weakness.is_missed() => {
            review.best_line = written(&line.moves)
        }
        Fault::Drawn(_) => {}
        _ => threats.extend(refutation.first()),
    }
    threats.dedup();
    review.arrows.extend(threats.iter().map(|&mv| Arrow::new(ArrowKind::Threat, mv)));
    review.arrows.push(Arrow::new(ArrowKind::Better, comparison.best.moves[0]));
    review.refutation = written(refutation);
    review.idea = fault.idea();
    review.text = words::criticism(fault, comparison);
    review.warning = Some(words::warning(fault, comparison));
}

/// The moves of the man that the opponent crowns first.
fn route_to_crown(line: &Variation) -> Vec<Move> {
    let mut route: Vec<Move> = Vec::new();
    let crowning = line.first_crowning(line.start().turn().opponent()).unwrap_or(0);
    let opponents_moves_backwards = line.moves[..=crowning].iter().rev().step_by(2);
    for &mv in opponents_moves_backwards {
        if route.first().is_none_or(|next| next.from() == mv.to()) {
            route.insert(0, mv);
        }
    }
    route
}

fn praise(
    review: &mut MoveReview,
    comparison: &Comparison,
    analyst: &mut Analyst,
) -> Result<(), Error> {
    let Comparison { before, played, .. } = comparison;
    if before.must_capture() || review.label < Label::Best {
        return Ok(());
    }
    if let Some(tactic) = tactic_in(analyst, played)?.filter(|t| t.pattern != Pattern::Capture) {
        review.text = words::praise(&tactic);
        review.idea = Some(tactic.idea());
        review.arrows.extend(tactic.blow().map(|mv| Arrow::new(ArrowKind::Plan, mv)));
        (review.label, review.best) = (Label::Best, review.played.clone());
        review.best_line = written(&tactic.line.moves);
    } else if review.best == review.played && is_only_move(analyst, played)? {
        review.text = words::only_move(played.moves[0]);
        review.idea = Some(Idea::OnlyMove);
    }
    Ok(())
}

/// Whether every other move is at least a mistake.
fn is_only_move(analyst: &mut Analyst, line: &Line) -> Result<bool, Error> {
    let mut others = analyst.position().legal_moves().to_vec();
    others.retain(|&mv| mv != line.moves[0]);
    for nodes in [analyst.nodes / 8, analyst.nodes * 2] {
        if scale::loss(line.score, analyst.best_of(&others, nodes)?.score) < MISTAKE * 1.3 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn rounded(chances: f32) -> f32 {
    (chances * 1000.0).round() / 1000.0
}
