//! What is said at each step of a line.

use checkers_rules::{Move, Position, Side, Square, SquareSet};

use super::case::Case;
use super::nouns::{group, number, pieces, rank, these};
use super::step::Step;
use crate::tactics::variation::{
    Variation, advance, back_row, capturable, distance, guards, safe_moves,
};
use crate::{Claim, Motif};

/// Says what the move at index `ply` does.
pub(super) fn describe(case: &Case, step: &mut Step, line: &Variation, ply: usize, is_proof: bool) {
    let (before, mv, after) = (&line.positions[ply], line.moves[ply], &line.positions[ply + 1]);
    let (side, piece) = (before.turn(), rank(before, mv.from()));
    let does = |verb| case.voice.does(side, verb);
    let next_jump = line.moves.get(ply + 1).filter(|next| next.is_capture());
    // If other pieces are jumped next, those are what the step points at.
    let is_lit = next_jump.is_none_or(|jump| jump.captured().eq([mv.to()]));
    let this = if is_lit { "this" } else { "a" };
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
        |&ply: &usize| !line.moves[ply].is_capture() && line.positions[ply].turn() != gainer(case);
    if is_tactic && ply < case.finding.moment && (1..=ply).find(is_free_defence) == Some(ply) {
        step.say("no defence comes in time", []);
    }
    let clause = if mv.is_capture() {
        let crown = if before.crowns(mv) { ", and the man becomes a king" } else { "" };
        format!("{} {}{crown}", does("take"), group(before, mv.captured()))
    } else if before.crowns(mv) {
        format!("{} the far row, and {this} man becomes a king", does("reach"))
    } else if is_taken && is_proof && side == gainer(case) {
        format!("{} {this} {piece}", does("offer"))
    } else if let Some(&threat) = threat.filter(|_| is_attack) {
        step.draw(case.mover, threat);
        format!(
            "{} {this} {piece}, and {} to jump",
            does("move"),
            case.voice.verb(side, "threaten")
        )
    } else if capturable(&before.pass()).contains(mv.from()) && !capturable(after).contains(mv.to())
    {
        format!("{} {this} {piece} out of danger", does("move"))
    } else if is_about_the_back_row && guards(before, side).contains(mv.from()) {
        format!("{} {this} man off the back row", does("move"))
    } else if claim == Claim::Edge && is_proof && ply == 0 {
        format!("{} {this} {piece} to the edge", does("move"))
    } else if is_tactic && side == gainer(case) && closes_in(line, ply) {
        format!("{} in with {this} {piece}", does("close"))
    } else {
        format!("{} {this} {piece}", does("move"))
    };
    step.say(clause, is_lit.then_some(mv.to()));
}

/// Whether the move at index `ply` comes nearer to a piece that the line goes on to take.
fn closes_in(line: &Variation, ply: usize) -> bool {
    let (mv, prey) = (line.moves[ply], line.positions[ply].turn().opponent());
    let gap = |from: Square| line.doomed(prey, ply).map(|to| distance(from, to)).min();
    gap(mv.to()) < gap(mv.from())
}

/// The side that the finding's line is good for.
fn gainer(case: &Case) -> Side {
    if case.finding.claim.is_in_best_line() { case.mover } else { case.other }
}

/// Says what happens in a step of several moves.
pub(super) fn sum_up(case: &Case, step: &mut Step) {
    let start = step.lead_in[0].0;
    let lost = |side| start.pieces(side).len() - step.position.pieces(side).len();
    let captures = match [case.mover, case.other].map(lost) {
        [0, 0] => String::new(),
        [own, theirs] if own == theirs => format!(", and each side loses {}", pieces(own)),
        _ => ", with some captures".into(),
    };
    let how_many = if step.lead_in.len() < 6 { "a few" } else { "several" };
    step.say(format!("play goes on for {how_many} moves{captures}"), []);
}

/// Says that a jump comes next.
pub(super) fn announce(case: &Case, step: &mut Step, jump: Move, is_proof: bool) {
    let position = step.position;
    let (side, taken) = (position.turn(), jump.captured());
    let is_just_named = step.lit == taken.map(Square::number).collect::<Vec<_>>()
        && step.last_move.is_some_and(|(_, last)| !last.is_capture());
    let prey = if is_just_named { "it".into() } else { these(&position, taken) };
    // The side that gains by the line is glad to jump, and the other has no say.
    let is_glad = side == if is_proof { gainer(case) } else { case.mover };
    let has_no_choice = position.legal_moves().iter().all(|mv| mv.captured() == taken);
    let verb = match (is_glad, has_no_choice) {
        (true, _) => "can jump",
        (false, true) => "must jump",
        (false, false) => "must jump, and can take",
    };
    step.say(format!("now {} {verb} {prey}", case.voice.name(side)), taken);
    step.draw(case.mover, jump);
}

/// A step that shows what the finding is about, in the position where it shows.
pub(super) fn point_out(case: &Case, position: &Position) -> Option<Step> {
    let (voice, squares, mut step) =
        (case.voice, case.finding.pieces(), Step::new(*position, None));
    let (me, them, my) = (voice.name(case.mover), voice.name(case.other), voice.whose(case.mover));
    let clause = match case.finding.claim {
        Claim::Allowed(motif) | Claim::Missed(motif) => return attack(case, position, motif),
        Claim::Undefended => {
            draw_attacks(case, &mut step, &squares);
            format!("{my} man is cut off from help")
        }
        Claim::OutOfMoves => format!(
            "{} run out of safe moves: only the lit pieces can go, and each gives something to {them}",
            voice.does(case.mover, "have")
        ),
        Claim::Edge => format!("{my} man on the edge has no safe move"),
        Claim::Intruder => format!(
            "the lit man is deep in {my} side, where it is in the way and near to being crowned"
        ),
        Claim::JumpToTheSide => {
            "the lit piece has landed outside the middle, with less to do".into()
        }
        Claim::Centre => {
            let held = |side| number((position.pieces(side) & SquareSet::CENTRE).len());
            let [them, me] = [case.other, case.mover].map(|side| voice.does(side, "have"));
            format!("in the middle {them} {}, and {me} {}", held(case.other), held(case.mover))
        }
        Claim::Cramp => return Some(freedom(case, position, case.mover, true)),
        Claim::MissedCramp => return Some(freedom(case, position, case.other, true)),
        Claim::Guard => {
            format!(
                "the lit square is now open, and a man that reaches {my} back row becomes a king"
            )
        }
        Claim::MissedGuard => {
            format!("the lit square is now open, which makes it easier for {me} to get a king")
        }
        Claim::Overreach => {
            let rows = advance(position, case.mover) - advance(position, case.other);
            let rows = if rows > 12 { "many".into() } else { number(rows.unsigned_abs()) };
            let their = voice.whose(case.other);
            format!(
                "between them {my} men are {rows} steps further on than {their}. Men cannot go back, so {} fewer moves to spare",
                voice.does(case.mover, "have")
            )
        }
        Claim::Opposition => {
            format!(
                "these two stand face to face, and {my} piece cannot come forward: {me} must give way"
            )
        }
        Claim::TradeWhenBehind | Claim::MissedTrade => {
            let [own, theirs] = [case.mover, case.other].map(|s| number(position.pieces(s).len()));
            format!("that leaves {me} with {own} against {theirs}")
        }
        _ => return None,
    };
    step.say(clause, squares);
    Some(step)
}

/// A step that says why a side is about to lose a piece, at the end of a long line.
pub(super) fn predicament(case: &Case, position: &Position) -> Option<Step> {
    let (side, attacked) = (position.turn(), capturable(&position.pass()));
    let (mut step, has) = (Step::new(*position, None), case.voice.does(side, "have"));
    if side == gainer(case) {
        return None;
    } else if attacked.is_empty() {
        step.say(format!("by now {has} nothing better than to give up a piece"), []);
    } else {
        let prey = these(position, attacked);
        step.say(format!("with {prey} under attack, {has} no good answer"), attacked);
        draw_attacks(case, &mut step, &attacked.collect::<Vec<_>>());
    }
    Some(step)
}

fn attack(case: &Case, position: &Position, motif: Motif) -> Option<Step> {
    let (mut step, mut squares) = (Step::new(*position, None), case.finding.pieces());
    let (side, defender) = (position.turn(), case.voice.name(position.turn()));
    let clause = match (motif, squares.first()) {
        (Motif::Fork, _) => {
            "these two are attacked at once, and only one can be saved: a fork".into()
        }
        (Motif::Breeches, _) => {
            "the king stands between these two and attacks both: the breeches".into()
        }
        (Motif::Trap, Some(&at)) => {
            let prey = format!("{} {}", case.voice.whose(side), rank(position, at));
            format!("{prey} is attacked, and has nowhere safe to go")
        }
        (Motif::Squeeze, _) => {
            squares = position.legal_moves().iter().map(|mv| mv.from()).collect();
            format!("nothing is attacked, but {defender} must move, and every move loses a piece")
        }
        (Motif::Threat, _) => {
            squares = capturable(&position.pass()).collect();
            if squares.is_empty() {
                format!(
                    "nothing is attacked yet, but {defender} can no longer avoid losing a piece"
                )
            } else {
                let prey = these(position, capturable(&position.pass()));
                format!("with {prey} under attack, {defender} cannot avoid losing a piece")
            }
        }
        _ => return None,
    };
    draw_attacks(case, &mut step, &squares);
    step.say(clause, squares);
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
    let only = if is_cramped { "only " } else { "" };
    let own = match moves.len() as u32 {
        0 => "no safe move".into(),
        1 => format!("{only}this one safe move"),
        10.. => "all these safe moves".into(),
        count => format!("{only}these {} safe moves", number(count)),
    };
    let [has, other_has] = [side, side.opponent()].map(|side| case.voice.does(side, "have"));
    let theirs = match safe_moves(position, side.opponent()).len() as u32 {
        10.. => "plenty".into(),
        count => number(count),
    };
    step.say(format!("{has} {own}, and {other_has} {theirs}"), []);
    step
}

/// A step that shows the better line to be free of the fault.
pub(super) fn contrast(case: &Case, end: &Position) -> Option<Step> {
    let (mut step, my) = (Step::new(*end, None), case.voice.whose(case.mover));
    match case.finding.claim {
        Claim::Cramp => return Some(freedom(case, end, case.mover, false)),
        Claim::Guard | Claim::BackRow | Claim::Bridge => {
            let kept = guards(end, case.mover);
            let is_whole = back_row(end, case.mover) == back_row(case.best.start(), case.mover);
            if !is_whole || kept.is_empty() {
                return None;
            }
            step.say(format!("{my} back row keeps {}", these(end, kept)), kept);
        }
        Claim::Opposition => {
            let (has, them) = (case.voice.does(case.mover, "have"), case.voice.name(case.other));
            step.say(format!("now {has} the opposition, so {them} must give way"), []);
        }
        _ => return None,
    }
    Some(step)
}

/// Says what a line has won or lost, and whether there was anything to say.
pub(super) fn conclude(case: &Case, line: &Variation, step: &mut Step) -> bool {
    let (end, voice) = (line.end(), case.voice);
    let (lost, taken) = (line.taken_by(case.other), line.taken_by(case.mover));
    let clause = if end.count_moves() == 0 {
        let what = if end.pieces(end.turn()).is_empty() { "piece" } else { "move" };
        format!("{} no {what} left, which ends the game", voice.does(end.turn(), "have"))
    } else if lost != taken && !end.must_capture() && !line.start().must_capture() {
        let (verb, more, less) =
            if lost > taken { ("lost", lost, taken) } else { ("won", taken, lost) };
        let price = if less == 0 { "nothing".into() } else { number(less) };
        format!("in all {} {verb} {} for {price}", voice.does(case.mover, "have"), pieces(more))
    } else if lost != taken && !end.must_capture() {
        let [own, theirs] = [case.mover, case.other].map(|side| number(end.pieces(side).len()));
        format!("that leaves {} with {own} against {theirs}", voice.name(case.mover))
    } else {
        return false;
    };
    step.say(clause, []);
    true
}
