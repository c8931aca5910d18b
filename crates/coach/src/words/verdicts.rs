//! What the coach says of a move in one sentence. None of them needs notation.

use super::case::Case;
use super::nouns::{group, number, pieces, rank};
use super::voice::sentence;
use crate::judge::scale::{HOLDS, LOST};
use crate::{Claim, Motif, Proved};

/// With these chances a side has the better game.
const EDGE: f32 = 0.6;

/// Looking back at the move.
pub(super) fn headline(case: &Case) -> String {
    let Case { finding, played, voice, mover, other, .. } = case;
    let (me, them, my) = (voice.name(*mover), voice.name(*other), voice.whose(*mover));
    let their = voice.whose(*other);
    sentence(match finding.claim {
        Claim::Ballot => "one of the three-move openings that tournaments draw by lot".into(),
        Claim::Book => "a known opening move".into(),
        Claim::Forced if played.start().must_capture() => "the capture is compulsory".into(),
        Claim::Forced => "the only legal move".into(),
        Claim::Best | Claim::AsGood | Claim::Reasonable => approval(case).into(),
        Claim::OnlyMove => "well found: this is the only good move here".into(),
        Claim::Found(motif) => format!("well seen: {me} can {}", deed(case, motif)),
        Claim::Allowed(Motif::Capture) | Claim::Gift => left_to_take(case),
        Claim::Allowed(motif) => format!("{me} let {them} {}", deed(case, motif)),
        Claim::Missed(motif) if played.start().must_capture() => {
            format!("{me} chose the wrong jump, and missed a chance to {}", deed(case, motif))
        }
        Claim::Missed(motif) => format!("{me} missed a chance to {}", deed(case, motif)),
        Claim::Repetition | Claim::FortyMoves => {
            format!("{me} let the game end in a draw, {}", draw_rule(finding.claim))
        }
        Claim::ThrownWin => format!("{me} let the win slip: {them} could now {}", prospect(case)),
        Claim::ThrownDraw => format!("{me} let the draw slip: {them} could now force a win"),
        Claim::ForcedLoss => format!("{me} let {them} force a win, against any defence"),
        Claim::MissedWin => {
            format!("{me} missed a forced win, and the coach finds none after this move")
        }
        Claim::Undefended => format!("{me} moved a man to where it could be hunted down"),
        Claim::OutOfMoves => {
            format!("{me} let {them} take away every safe move, which costs a piece")
        }
        Claim::LostPiece => format!("{me} let {them} build up an attack that wins a piece"),
        Claim::Guard if is_guard_moved(case) => {
            format!(
                "{me} took a guard off {my} back row too soon, which helps {them} to get a king"
            )
        }
        Claim::Guard => format!("{me} let {them} draw a guard off {my} back row"),
        Claim::Overreach => format!("{me} let a trade leave {my} men too far forward"),
        Claim::Opposition => {
            format!("{me} left {them} the opposition: when the pieces meet, {me} must give way")
        }
        Claim::MissedCramp => format!("{me} missed a chance to leave {them} short of safe moves"),
        Claim::MissedGuard => format!("{me} missed a trade that opens {their} back row"),
        Claim::BackRow => format!("{me} opened {my} back row, and {them} could get a king there"),
        Claim::Bridge => format!(
            "{me} broke up the bridge, the two men that guard the back row, and {them} could get a king"
        ),
        Claim::Breakthrough => format!("{me} let {them} get a man through to become a king"),
        Claim::Intruder => format!("{me} let {them} settle a man deep in {my} side of the board"),
        Claim::JumpToTheSide => {
            format!("{me} jumped towards the side, when another jump led to the middle")
        }
        Claim::Centre => format!("{me} let {them} take over the middle of the board"),
        Claim::Edge => format!("{me} put a man on the edge, where it could get stuck"),
        Claim::Cramp => format!("{me} let {them} hem {my} pieces in, until safe moves run short"),
        Claim::TradeWhenBehind => {
            format!("{me} allowed a trade while behind, which makes the gap count for more")
        }
        Claim::MissedTrade => {
            format!("{me} missed a trade of pieces, which makes a lead count for more")
        }
        Claim::MissedKing => format!("{me} missed a chance to get a king"),
        Claim::MissedPiece => {
            format!("{me} missed a chance to build up an attack that wins a piece")
        }
        Claim::Unnamed => format!("{me} {}, though it takes many moves to show", slip(case)),
    })
}

/// What a bad move leads to, just after it is made, without a word of the better one.
pub(super) fn warning(case: &Case) -> String {
    let Case { finding, played, voice, mover, other, .. } = case;
    let (me, them, my) = (voice.name(*mover), voice.name(*other), voice.whose(*mover));
    sentence(match finding.claim {
        Claim::Allowed(Motif::Capture) | Claim::Gift if finding.played == Some(Proved::Win) => {
            format!("that still wins, but {them} can now jump {}", prey(case))
        }
        Claim::Allowed(Motif::Capture) | Claim::Gift => {
            format!("{them} can now jump {}", prey(case))
        }
        Claim::Allowed(motif) => format!("{them} can now {}", deed(case, motif)),
        Claim::Missed(_) if played.start().must_capture() => "another jump gains more".into(),
        Claim::Missed(motif) => format!("{me} had a chance to {}", deed(case, motif)),
        Claim::Repetition | Claim::FortyMoves => {
            format!("that lets the game end in a draw, {}", draw_rule(finding.claim))
        }
        Claim::ThrownWin => format!("that lets the win slip: {them} can now {}", prospect(case)),
        Claim::ThrownDraw => format!("that lets the draw slip: {them} can now force a win"),
        Claim::ForcedLoss => format!("{them} can now force a win"),
        Claim::MissedWin => format!("{me} had a forced win, and the coach finds none after that"),
        Claim::Undefended => format!("{them} can now hunt down the man that {me} moved"),
        Claim::OutOfMoves => format!("{them} can now run {me} out of safe moves"),
        Claim::LostPiece => format!("{them} can now build up an attack that wins a piece"),
        Claim::Guard if is_guard_moved(case) => format!("that weakens {my} back row too soon"),
        Claim::Guard => format!("{them} can now draw a guard off {my} back row"),
        Claim::Overreach => format!("a trade can now leave {my} men too far forward"),
        Claim::Opposition => {
            format!("that leaves {them} the opposition: when the pieces meet, {me} must give way")
        }
        Claim::MissedCramp => format!("{me} had a way to leave {them} short of safe moves"),
        Claim::MissedGuard => {
            format!("{me} had a trade that opens {} back row", voice.whose(*other))
        }
        Claim::BackRow | Claim::Bridge | Claim::Breakthrough => {
            format!("{them} can now get a man through to become a king")
        }
        Claim::Intruder => format!("{them} can now settle a man deep in {my} side of the board"),
        Claim::JumpToTheSide => format!("that jump takes {my} piece away from the middle"),
        Claim::Centre => format!("{them} can now take over the middle of the board"),
        Claim::Edge => format!("the man that {me} moved can now get stuck on the edge"),
        Claim::Cramp => format!("{them} can now hem {my} pieces in, until safe moves run short"),
        Claim::TradeWhenBehind => {
            format!("{} ahead, and can now trade pieces", voice.does(*other, "are"))
        }
        Claim::MissedKing => format!("{me} had a way through to a king"),
        Claim::MissedPiece => format!("{me} had a way to win a piece"),
        Claim::MissedTrade => format!("{me} had a trade, which makes a lead count for more"),
        _ => format!("that gives {them} better chances than another move would"),
    })
}

/// What the best move would have done, to follow its name.
pub(super) fn remedy(case: &Case) -> String {
    let (finding, [best, played]) = (&case.finding, case.chances);
    match finding.best {
        Some(Proved::Win) if finding.played != Some(Proved::Win) => "would have won".into(),
        Some(Proved::Draw) if finding.played != finding.best => "would have held the draw".into(),
        _ if finding.is_best_safe => "was safe".into(),
        _ if (HOLDS..1.0 - HOLDS).contains(&best) && played < LOST => {
            format!("would have kept {} in the game", case.voice.name(case.mover))
        }
        _ => "was better".into(),
    }
}

/// How the game stands, given the mover's chances.
pub(super) fn standing(case: &Case, chances: f32) -> String {
    let leader = if chances > 0.5 { case.mover } else { case.other };
    match chances.max(1.0 - chances) {
        ..EDGE => "the game is level".into(),
        most if most < 1.0 - LOST => format!("{} the better game", case.voice.does(leader, "have")),
        _ => format!("{} should win", case.voice.name(leader)),
    }
}

/// What a move did to the game, when nothing more can be said.
fn slip(case: &Case) -> String {
    let (them, [best, played]) = (case.voice.name(case.other), case.chances);
    if played < LOST && best >= LOST {
        format!("gave {them} a winning position")
    } else if played < 1.0 - EDGE && best >= 1.0 - EDGE {
        format!("gave {them} the better game")
    } else if played < EDGE && best >= EDGE {
        format!("let {} advantage slip", case.voice.whose(case.mover))
    } else {
        "had a stronger move".into()
    }
}

fn is_guard_moved(case: &Case) -> bool {
    case.finding.pieces() == [case.played.moves[0].from()]
}

pub(super) fn draw_rule(claim: Claim) -> &'static str {
    match claim {
        Claim::Repetition => "with the same position for the third time",
        _ => "after 40 moves each with no jump and no man moved",
    }
}

/// What the opponent can do once a win has been thrown away.
pub(super) fn prospect(case: &Case) -> &'static str {
    match case.finding.played {
        Some(Proved::Loss) => "force a win",
        Some(_) => "hold the draw",
        None => "avoid defeat",
    }
}

fn approval(Case { finding, played, .. }: &Case) -> &'static str {
    match (finding.played, finding.claim) {
        _ if played.positions[1].count_moves() == 0 => "this wins the game",
        (Some(Proved::Win), _) => "this keeps the win in hand",
        (Some(Proved::Draw), _) => "this keeps the ending drawn",
        _ if finding.best == Some(Proved::Loss) => "against best play, no move saves the game",
        (_, Claim::Best) => "the best move",
        (_, Claim::AsGood) => "as good as any move here",
        _ => "a reasonable move",
    }
}

/// What a tactic does, as a verb.
fn deed(case: &Case, motif: Motif) -> String {
    let is_movers = case.finding.claim.is_in_best_line();
    let attacker = if is_movers { case.mover } else { case.other };
    let (line, defender) = (case.proof(), case.voice.name(attacker.opponent()));
    let (taken, given) = (line.taken_by(attacker), line.taken_by(attacker.opponent()));
    let wins = pieces(case.finding.gain.min(taken.saturating_sub(given)).max(1));
    match motif {
        Motif::Capture => format!("take {} for nothing", pieces(taken)),
        Motif::Shot => format!("give up {} and take {} in return", pieces(given), number(taken)),
        Motif::Fork => format!("attack two pieces at once and win {wins}"),
        Motif::Breeches => format!("put a king between two pieces and win {wins}"),
        Motif::Trap => {
            let prey = case.finding.pieces().first().map_or("piece", |&at| rank(case.moment(), at));
            format!("trap a {prey}, with nowhere safe for it to go")
        }
        Motif::Squeeze => format!("leave {defender} with only moves that lose a piece"),
        Motif::Blockade => format!("leave {defender} with no move at all"),
        Motif::Threat => format!("make a threat that wins {wins} by force"),
    }
}

fn left_to_take(case: &Case) -> String {
    let (me, them) = (case.voice.name(case.mover), case.voice.name(case.other));
    let taken = case.played.moves.get(1).map_or(0, |reply| reply.captured().len());
    match case.played.moves[0].captured().len() {
        0 if taken > 1 => format!("{me} left {} where {them} could jump them", prey(case)),
        0 => format!("{me} left {} where {them} could jump it", prey(case)),
        got => {
            let lost = number(case.played.taken_by(case.other));
            format!("{me} took {}, but {them} could take {lost} back", pieces(got))
        }
    }
}

/// What the reply takes.
fn prey(Case { played, .. }: &Case) -> String {
    let taken = played.moves.get(1).map(|reply| reply.captured()).unwrap_or_default();
    group(&played.positions[1], taken)
}
