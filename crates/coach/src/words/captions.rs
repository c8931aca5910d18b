//! What is said at each step of a line.

use checkers_rules::{Move, Position, Side, Square, SquareSet};
use checkers_words::{Phrase, phrase};

use super::case::Case;
use super::nouns::{group, number, number_of_pieces, only, pieces, rank, these};
use super::step::Step;
use crate::tactics::variation::{
    Variation, advance, back_row, capturable, distance, guards, safe_moves,
};
use crate::{Claim, Motif};

/// The messages give no figure for so many, or for more.
const MANY_STEPS: u32 = 13;
const PLENTY_OF_MOVES: u32 = 10;

/// Says what the move at index `ply` does.
pub(super) fn describe(case: &Case, step: &mut Step, line: &Variation, ply: usize, is_proof: bool) {
    let (before, mv, after) = (&line.positions[ply], line.moves[ply], &line.positions[ply + 1]);
    let side = before.turn();
    let (who, name) = case.voice.party(side);
    let next_jump = line.moves.get(ply + 1).filter(|next| next.is_capture());
    // If other pieces are jumped next, those are what the step points at.
    let is_lit = next_jump.is_none_or(|jump| jump.captured().eq([mv.to()]));
    let piece =
        if is_lit { these(before, only(mv.from())) } else { group(before, only(mv.from())) };
    let is_taken = next_jump.is_some_and(|next| next.captured().contains(mv.to()));
    let threats = after.pass().legal_moves();
    let threat = threats.iter().find(|it| it.is_capture() && it.from() == mv.to());
    // A fork or a trap gets a step of its own.
    let leads_to_the_point = is_proof && ply + 1 == case.finding.moment;
    let is_attack = !after.must_capture() && !leads_to_the_point;
    let claim = case.finding.claim;
    let is_about_the_back_row = matches!(claim, Claim::Guard | Claim::BackRow | Claim::Bridge);
    let is_tactic = is_proof && matches!(claim, Claim::Allowed(_) | Claim::Missed(_));
    let is_free_defence =
        |&ply: &usize| !line.moves[ply].is_capture() && line.positions[ply].turn() != case.gainer();
    if is_tactic && ply < case.finding.moment && (1..=ply).find(is_free_defence) == Some(ply) {
        step.say(phrase!("captions-no-defence"), []);
    }
    let sentence = if mv.is_capture() {
        let prey = group(before, mv.captured());
        if before.crowns(mv) {
            phrase!("captions-takes-and-crowns", who, name, prey)
        } else {
            phrase!("captions-takes", who, name, prey)
        }
    } else if before.crowns(mv) {
        phrase!("captions-crowns", who, name, piece)
    } else if is_taken && is_proof && side == case.gainer() {
        phrase!("captions-offers", who, name, piece)
    } else if let Some(&threat) = threat.filter(|_| is_attack) {
        step.draw(case.mover, threat);
        phrase!("captions-threatens", who, name, piece)
    } else if capturable(&before.pass()).contains(mv.from()) && !capturable(after).contains(mv.to())
    {
        phrase!("captions-escapes", who, name, piece)
    } else if is_about_the_back_row && guards(before, side).contains(mv.from()) {
        phrase!("captions-leaves-back-row", who, name, piece)
    } else if claim == Claim::Edge && is_proof && ply == 0 {
        phrase!("captions-to-the-edge", who, name, piece)
    } else if is_tactic && side == case.gainer() && closes_in(line, ply) {
        phrase!("captions-closes-in", who, name, piece)
    } else {
        phrase!("captions-moves", who, name, piece)
    };
    step.say(sentence, is_lit.then_some(mv.to()));
}

/// Whether the move at index `ply` comes nearer to a piece that the line goes on to take.
fn closes_in(line: &Variation, ply: usize) -> bool {
    let (mv, prey) = (line.moves[ply], line.positions[ply].turn().opponent());
    let gap = |from: Square| line.doomed(prey, ply).map(|to| distance(from, to)).min();
    gap(mv.to()) < gap(mv.from())
}

/// Says what happens in a step of several moves.
pub(super) fn sum_up(case: &Case, step: &mut Step) {
    let start = step.lead_in[0].0;
    let lost = |side| start.pieces(side).len() - step.position.pieces(side).len();
    let many = step.lead_in.len() >= 6;
    let sentence = match [case.mover, case.other].map(lost) {
        [0, 0] => phrase!("captions-play-goes-on", many),
        [own, theirs] if own == theirs => {
            phrase!("captions-play-goes-on-evenly", many, pieces = pieces(own))
        }
        _ => phrase!("captions-play-goes-on-with-captures", many),
    };
    step.say(sentence, []);
}

/// Says that a jump comes next.
pub(super) fn announce(case: &Case, step: &mut Step, jump: Move, is_proof: bool) {
    let position = step.position;
    let (side, taken) = (position.turn(), jump.captured());
    let is_just_named = step.lit == taken.map(Square::number).collect::<Vec<_>>()
        && step.last_move.is_some_and(|(_, last)| !last.is_capture());
    let (who, name) = case.voice.party(side);
    let (prey, rank) = (these(&position, taken), rank(&position, taken));
    // The side that gains by the line is glad to jump, and the other has no say.
    let is_glad = side == if is_proof { case.gainer() } else { case.mover };
    let has_no_choice = position.legal_moves().iter().all(|mv| mv.captured() == taken);
    let sentence = match (is_glad, has_no_choice) {
        (true, _) if is_just_named => phrase!("captions-can-jump-it", who, name, rank),
        (true, _) => phrase!("captions-can-jump", who, name, prey),
        (false, true) if is_just_named => phrase!("captions-must-jump-it", who, name, rank),
        (false, true) => phrase!("captions-must-jump", who, name, prey),
        (false, false) if is_just_named => {
            phrase!("captions-must-jump-and-can-take-it", who, name, rank)
        }
        (false, false) => phrase!("captions-must-jump-and-can-take", who, name, prey),
    };
    step.say(sentence, taken);
    step.draw(case.mover, jump);
}

/// A step that shows what the finding is about, in the position where it shows.
pub(super) fn point_out(case: &Case, position: &Position) -> Option<Step> {
    let (squares, mut step) = (case.finding.pieces(), Step::new(*position, None));
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    let sentence = match case.finding.claim {
        Claim::Allowed(motif) | Claim::Missed(motif) => return attack(case, position, motif),
        Claim::Undefended => {
            draw_attacks(case, &mut step, &squares);
            phrase!("captions-cut-off", who, name)
        }
        Claim::OutOfMoves => phrase!("captions-out-of-moves", who, name, other, other_name),
        Claim::Edge => phrase!("captions-stuck-on-the-edge", who, name),
        Claim::Intruder => phrase!("captions-intruder", who, name),
        Claim::JumpToTheSide => phrase!("captions-outside-the-middle"),
        Claim::Centre => {
            let held = |side| (position.pieces(side) & SquareSet::CENTRE).len();
            let count = held(case.mover);
            let [own, theirs] = [count, held(case.other)].map(number_of_pieces);
            phrase!("captions-centre", who, name, other, other_name, count, theirs, own)
        }
        Claim::Cramp => return Some(freedom(case, position, case.mover, true)),
        Claim::MissedCramp => return Some(freedom(case, position, case.other, true)),
        Claim::Guard => phrase!("captions-back-row-open", who, name),
        Claim::MissedGuard => phrase!("captions-way-to-a-king", who, name),
        Claim::Overreach => {
            let steps = advance(position, case.mover).abs_diff(advance(position, case.other));
            let (count, name) = (steps.min(MANY_STEPS), &name);
            let number = number(count);
            let lead = phrase!("captions-overreach", who, name, other, other_name, count, number);
            Phrase::sentences([lead, phrase!("captions-no-way-back", who, name)])
        }
        Claim::Opposition => phrase!("captions-face-to-face", who, name),
        Claim::TradeWhenBehind | Claim::MissedTrade => pieces_left(case, position),
        _ => return None,
    };
    step.say(sentence, squares);
    Some(step)
}

fn pieces_left(case: &Case, position: &Position) -> Phrase {
    let (who, name) = case.voice.party(case.mover);
    let [own, theirs] =
        [case.mover, case.other].map(|side| number_of_pieces(position.pieces(side).len()));
    phrase!("captions-pieces-left", who, name, own, theirs)
}

/// A step that says why a side is about to lose a piece, at the end of a long line.
pub(super) fn predicament(case: &Case, position: &Position) -> Option<Step> {
    let (side, attacked) = (position.turn(), capturable(&position.pass()));
    let (mut step, (who, name)) = (Step::new(*position, None), case.voice.party(side));
    if side == case.gainer() {
        return None;
    } else if attacked.is_empty() {
        step.say(phrase!("captions-nothing-better", who, name), []);
    } else {
        let prey = these(position, attacked);
        step.say(phrase!("captions-no-good-answer", who, name, prey), attacked);
        draw_attacks(case, &mut step, &attacked.collect::<Vec<_>>());
    }
    Some(step)
}

fn attack(case: &Case, position: &Position, motif: Motif) -> Option<Step> {
    let (mut step, mut squares) = (Step::new(*position, None), case.finding.pieces());
    let (who, name) = case.voice.party(position.turn());
    let sentence = match (motif, squares.first()) {
        (Motif::Fork, _) => phrase!("captions-fork"),
        (Motif::Breeches, _) => phrase!("captions-breeches"),
        (Motif::Trap, Some(&at)) => {
            phrase!("captions-trapped", who, name, rank = rank(position, only(at)))
        }
        (Motif::Squeeze, _) => {
            squares = position.legal_moves().iter().map(|mv| mv.from()).collect();
            phrase!("captions-squeezed", who, name)
        }
        (Motif::Threat, _) => {
            let attacked = capturable(&position.pass());
            squares = attacked.collect();
            if attacked.is_empty() {
                phrase!("captions-doomed", who, name)
            } else {
                phrase!("captions-doomed-under-attack", who, name, prey = these(position, attacked))
            }
        }
        _ => return None,
    };
    draw_attacks(case, &mut step, &squares);
    step.say(sentence, squares);
    Some(step)
}

fn draw_attacks(case: &Case, step: &mut Step, targets: &[Square]) {
    let threats = step.position.pass().legal_moves();
    let is_on_target = |mv: &&Move| targets.iter().any(|&at| mv.captured().contains(at));
    threats.iter().filter(is_on_target).for_each(|&mv| step.draw(case.mover, mv));
}

/// Draws and counts a side's safe moves.
fn freedom(case: &Case, position: &Position, side: Side, is_cramped: bool) -> Step {
    let (mut step, moves) = (Step::new(*position, None), safe_moves(position, side));
    moves.iter().for_each(|&mv| step.draw(case.mover, mv));
    let [(who, name), (other, other_name)] = case.voice.parties(side);
    let [count, other_count] = [moves.len(), safe_moves(position, side.opponent()).len()]
        .map(|count| PLENTY_OF_MOVES.min(count as u32));
    let [number, other_number] = [count, other_count].map(number);
    let sentence = if is_cramped {
        phrase!(
            "captions-cramped",
            who,
            name,
            other,
            other_name,
            count,
            number,
            other_count,
            other_number
        )
    } else {
        phrase!(
            "captions-free",
            who,
            name,
            other,
            other_name,
            count,
            number,
            other_count,
            other_number
        )
    };
    step.say(sentence, []);
    step
}

/// A step that shows the better line to be free of the fault.
pub(super) fn contrast(case: &Case, end: &Position) -> Option<Step> {
    let mut step = Step::new(*end, None);
    let [(who, name), (other, other_name)] = case.voice.parties(case.mover);
    match case.finding.claim {
        Claim::Cramp => return Some(freedom(case, end, case.mover, false)),
        Claim::Guard | Claim::BackRow | Claim::Bridge => {
            let kept = guards(end, case.mover);
            let is_whole = back_row(end, case.mover) == back_row(case.best.start(), case.mover);
            if !is_whole || kept.is_empty() {
                return None;
            }
            step.say(phrase!("captions-back-row-kept", who, name, guards = these(end, kept)), kept);
        }
        Claim::Opposition => {
            step.say(phrase!("captions-has-opposition", who, name, other, other_name), [])
        }
        _ => return None,
    }
    Some(step)
}

/// Says what a line has won or lost, and whether there was anything to say.
pub(super) fn conclude(case: &Case, line: &Variation, step: &mut Step) -> bool {
    let end = line.end();
    let (lost, taken) = (line.taken_by(case.other), line.taken_by(case.mover));
    let sentence = if end.count_moves() == 0 {
        let (who, name) = case.voice.party(end.turn());
        if end.pieces(end.turn()).is_empty() {
            phrase!("captions-no-piece-left", who, name)
        } else {
            phrase!("captions-no-move-left", who, name)
        }
    } else if lost != taken && !end.must_capture() && !line.start().must_capture() {
        let ((who, name), count) = (case.voice.party(case.mover), lost.min(taken));
        let (pieces, price) = (pieces(lost.max(taken)), number_of_pieces(count));
        if lost > taken {
            phrase!("captions-lost-in-all", who, name, count, pieces, price)
        } else {
            phrase!("captions-won-in-all", who, name, count, pieces, price)
        }
    } else if lost != taken && !end.must_capture() {
        pieces_left(case, end)
    } else {
        return false;
    };
    step.say(sentence, []);
    true
}
