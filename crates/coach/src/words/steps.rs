//! A line of play, one captioned step at a time. The board does the pointing.

use checkers_rules::{Move, Position, Side, Square, SquareSet};

use super::case::Case;
use super::nouns::{group, number, pieces, rank, these};
use super::verdicts::{draw_rule, prospect, remedy};
use super::voice::sentence;
use crate::tactics::variation::{Variation, capturable, safe_moves};
use crate::{Arrow, ArrowKind, Claim, Motif, Proved};

/// How much is shown of a line that proves nothing, before the captures that follow.
const GLIMPSE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub position: Position,
    /// The move that led here, with the position that it was made in.
    pub last_move: Option<(Position, Move)>,
    pub caption: String,
    /// Each piece or square that the caption speaks of.
    pub lit: Vec<u8>,
    /// Each starts on a piece in `position`.
    pub arrows: Vec<Arrow>,
}

impl Step {
    fn new(position: Position, last_move: Option<(Position, Move)>) -> Step {
        Step { position, last_move, caption: String::new(), lit: Vec::new(), arrows: Vec::new() }
    }

    fn say(&mut self, clause: impl AsRef<str>, about: impl IntoIterator<Item = Square>) {
        self.caption = format!("{} {}", self.caption, sentence(clause)).trim_start().into();
        self.lit.extend(about.into_iter().map(Square::number));
        self.lit.sort_unstable();
        self.lit.dedup();
    }

    /// Draws a move of the side that has just moved, or of the other.
    fn draw(&mut self, case: &Case, mv: Move) {
        let is_movers = self.position.pieces(case.mover).contains(mv.from());
        let kind = if is_movers { ArrowKind::Plan } else { ArrowKind::Threat };
        self.arrows.push(Arrow::new(kind, mv));
    }
}

/// The move played, then its refutation until the point is visible.
pub(super) fn what_happened(case: &Case) -> Vec<Step> {
    let claim = case.finding.claim;
    let line = match claim {
        Claim::Repetition | Claim::FortyMoves => case.played.first(case.finding.moment.max(1)),
        _ if claim.is_in_best_line() => case.played.opening(1),
        Claim::Unnamed | Claim::ThrownWin | Claim::ThrownDraw => case.played.settled(GLIMPSE),
        _ => case.played.clone(),
    };
    let mut steps = walk(case, &line, !claim.is_in_best_line());
    let (me, them) = (case.voice.name(case.mover), case.voice.name(case.other));
    let last = steps.len() - 1;
    match claim {
        Claim::Repetition | Claim::FortyMoves => {
            steps[last].say(format!("the game is drawn, {}", draw_rule(claim)), []);
        }
        Claim::ThrownWin => steps[0].say(format!("from here {them} can {}", prospect(case)), []),
        Claim::ThrownDraw => steps[0].say(format!("from here {them} can force a win"), []),
        _ if claim.is_in_best_line() => steps[last].say(format!("{me} had something better"), []),
        _ => {}
    }
    let is_plain = matches!(claim, Claim::Unnamed | Claim::ThrownWin | Claim::ThrownDraw);
    conclude(case, &line, &mut steps[last], is_plain);
    steps
}

/// The position before the move, then the best move and what it leads to.
pub(super) fn what_was_better(case: &Case) -> Vec<Step> {
    let is_proof = case.finding.claim.is_in_best_line();
    let line = if is_proof { case.best.clone() } else { case.best.settled(GLIMPSE) };
    let (before, mv) = (*line.start(), line.moves[0]);
    let mut choice = Step::new(before, None);
    let verb = if mv.is_capture() { "jumping with" } else { "moving" };
    let advice = format!("{verb} this {} as shown {}", rank(&before, mv.from()), remedy(case));
    choice.say(advice, [mv.from()]);
    choice.arrows.push(Arrow::new(ArrowKind::Better, mv));

    let mut steps = walk(case, &line, is_proof);
    let last = steps.len() - 1;
    conclude(case, &line, &mut steps[last], !is_proof);
    let me = case.voice.name(case.mover);
    match case.finding.best.filter(|_| line.end().count_moves() > 0) {
        Some(Proved::Win) => steps[last].say(format!("with best play {me} would win"), []),
        Some(Proved::Draw) => steps[last].say("with best play it is a draw", []),
        _ => {}
    }
    [vec![choice], steps].concat()
}

/// A step for each move. If the line is the finding's proof, its moment is pointed out.
fn walk(case: &Case, line: &Variation, is_proof: bool) -> Vec<Step> {
    let step = |ply: usize| {
        let (before, mv) = (line.positions[ply], line.moves[ply]);
        let mut step = Step::new(line.positions[ply + 1], Some((before, mv)));
        step.say(action(case, &before, mv), mv.captured().chain([mv.to()]));
        if is_proof && ply + 1 == case.finding.moment {
            point_out(case, &mut step);
        }
        if let Some(&jump) = line.moves.get(ply + 1).filter(|next| next.is_capture()) {
            announce(case, &mut step, mv, jump);
        }
        step
    };
    (0..line.moves.len()).map(step).collect()
}

fn action(case: &Case, before: &Position, mv: Move) -> String {
    let (side, piece) = (before.turn(), rank(before, mv.from()));
    let does = |verb| case.voice.does(side, verb);
    let crown = if before.crowns(mv) { ", and the man becomes a king" } else { "" };
    let is_safe_now = || !capturable(&before.play_unchecked(mv)).contains(mv.to());
    if mv.is_capture() {
        format!("{} {}{crown}", does("take"), group(before, mv.captured()))
    } else if before.crowns(mv) {
        format!("{} this man: it is now a king", does("crown"))
    } else if capturable(&before.pass()).contains(mv.from()) && is_safe_now() {
        format!("{} this {piece} out of danger", does("move"))
    } else if piece == "man" && side.opponent().crowning_row().contains(mv.from()) {
        format!("{} this man off the back row", does("move"))
    } else if matches!(mv.to().column(), 0 | 7) {
        format!("{} this {piece} to the edge", does("move"))
    } else if SquareSet::CENTRE.contains(mv.to()) && !SquareSet::CENTRE.contains(mv.from()) {
        format!("{} this {piece} into the middle", does("bring"))
    } else {
        format!("{} this {piece}", does("move"))
    }
}

/// Says that a jump comes next.
fn announce(case: &Case, step: &mut Step, last: Move, jump: Move) {
    let position = step.position;
    let (side, taken) = (position.turn(), jump.captured());
    let prey = if taken.eq([last.to()]) && !last.is_capture() {
        "it".into()
    } else {
        these(&position, taken)
    };
    // The side that gains by the line is glad to jump, and the other has no say.
    let gainer = if case.finding.claim.is_in_best_line() { case.mover } else { case.other };
    let verb = if side != gainer && position.count_moves() == 1 { "must" } else { "can" };
    step.say(format!("now {} {verb} jump {prey}", case.voice.name(side)), taken);
    step.draw(case, jump);
}

/// Says what the finding is about, in the position where it shows.
fn point_out(case: &Case, step: &mut Step) {
    let (position, voice, squares) = (step.position, case.voice, case.finding.pieces());
    let defender = voice.name(position.turn());
    let clause = match case.finding.claim {
        Claim::Allowed(motif) | Claim::Missed(motif) => {
            let threats = position.pass().legal_moves();
            let is_on_target = |mv: &&Move| squares.iter().any(|&at| mv.captured().contains(at));
            threats.iter().filter(is_on_target).for_each(|&mv| step.draw(case, mv));
            match (motif, squares.first()) {
                (Motif::Fork, _) => "two pieces are attacked at once, which is a fork".into(),
                (Motif::Breeches, _) => {
                    "the king stands between two pieces and attacks both: the breeches".into()
                }
                (Motif::Trap, Some(&at)) => {
                    let prey = format!("{} {}", voice.whose(position.turn()), rank(&position, at));
                    format!("{prey} is attacked, and has nowhere safe to go")
                }
                (Motif::Squeeze, _) => format!("now every move costs {defender} a piece"),
                (Motif::Threat, _) => format!("now {defender} cannot avoid losing a piece"),
                _ => return,
            }
        }
        Claim::Undefended => format!("{} man is cut off from help", voice.whose(case.mover)),
        Claim::Edge => format!("{} man on the edge has no safe move", voice.whose(case.mover)),
        Claim::Centre => {
            let held = |side| number((position.pieces(side) & SquareSet::CENTRE).len());
            let [them, me] = [case.other, case.mover].map(|side| voice.does(side, "have"));
            format!("in the middle {them} {}, and {me} {}", held(case.other), held(case.mover))
        }
        Claim::Cramp => format!(
            "{} lit pieces cannot move safely, and {} {} left",
            voice.whose(case.mover),
            voice.does(case.mover, "have"),
            count_of_safe_moves(&position, case.mover)
        ),
        Claim::TradeWhenBehind | Claim::MissedTrade => {
            let [own, theirs] = [case.mover, case.other].map(|s| number(position.pieces(s).len()));
            format!("that leaves {} with {own} against {theirs}", voice.name(case.mover))
        }
        _ => return,
    };
    step.say(clause, squares);
}

/// Says what a line has won or lost. `always` has it say how things stand even if that is nothing.
fn conclude(case: &Case, line: &Variation, step: &mut Step, always: bool) {
    let (end, voice) = (line.end(), case.voice);
    let (lost, taken) = (line.taken_by(case.other), line.taken_by(case.mover));
    let clause = if end.count_moves() == 0 {
        let what = if end.pieces(end.turn()).is_empty() { "piece" } else { "move" };
        format!("{} no {what} left, which ends the game", voice.does(end.turn(), "have"))
    } else if lost != taken && !end.must_capture() {
        let (verb, more, less) =
            if lost > taken { ("lost", lost, taken) } else { ("won", taken, lost) };
        let price = if less == 0 { "nothing".into() } else { number(less) };
        format!("in all {} {verb} {} for {price}", voice.does(case.mover, "have"), pieces(more))
    } else if always && !end.must_capture() && case.finding.best.is_none() {
        let moves = count_of_safe_moves(end, case.mover);
        format!("here {} {moves} to choose from", voice.does(case.mover, "have"))
    } else {
        return;
    };
    step.say(clause, []);
}

fn count_of_safe_moves(position: &Position, side: Side) -> String {
    match safe_moves(position, side).len() as u32 {
        0 => "no safe move".into(),
        1 => "one safe move".into(),
        10.. => "plenty of safe moves".into(),
        count => format!("{} safe moves", number(count)),
    }
}
