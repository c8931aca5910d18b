//! What the coach says about a move that it has reviewed.

use checkers_engine::Score;
use checkers_rules::{Move, Outcome};

use super::nouns::{number, piece, pieces};
use super::tactics::{account, aim, chance, name, winnings};
use crate::Label;
use crate::review::fault::{Comparison, Fault};
use crate::review::record::written;
use crate::review::scale::is_proved_win;
use crate::review::strategy::Weakness;
use crate::tactics::tactic::{Pattern, Tactic};
use crate::tactics::variation::Variation;

pub(crate) fn approval(label: Label, comparison: &Comparison) -> String {
    let Comparison { before, played, best } = comparison;
    match label {
        Label::Book => "A known opening move.".into(),
        Label::Forced if before.must_capture() => "The capture is compulsory.".into(),
        Label::Forced => "The only legal move.".into(),
        _ if played.score == (Score::Win { plies: 1 }) => "This wins the game.".into(),
        _ if is_proved_win(played.score) => "This keeps the win in hand.".into(),
        _ if played.score == Score::TableDraw => "This keeps the ending drawn.".into(),
        _ if is_proved_win(-best.score) => "Against best play, no move saves the game.".into(),
        Label::Best if played.moves[0] == best.moves[0] => "The best move.".into(),
        Label::Best => "As good as any move here.".into(),
        _ => format!("A reasonable move, though {} was better.", best.moves[0]),
    }
}

pub(crate) fn praise(tactic: &Tactic) -> String {
    match name(tactic) {
        Some(name) => format!("Well seen, {name}: {}.", account(tactic)),
        None => format!("Well seen: {}.", account(tactic)),
    }
}

pub(crate) fn only_move(mv: Move) -> String {
    format!("Well found: {mv} is the only good move here.")
}

pub(crate) fn criticism(fault: &Fault, comparison: &Comparison) -> String {
    let Comparison { before, played, best } = comparison;
    let (mv, better) = (played.moves[0], best.moves[0]);
    let complaint = match fault {
        Fault::Allowed(tactic) => match (tactic.pattern, name(tactic)) {
            (Pattern::Capture, _) => left_to_take(mv, tactic),
            (_, Some(name)) => format!("allows {name}: {}", account(tactic)),
            (Pattern::Trap(_), _) => format!("gets a piece trapped: {}", account(tactic)),
            _ => format!("loses {} by force: {}", winnings(tactic), account(tactic)),
        },
        Fault::Missed(tactic) if before.must_capture() => {
            return format!(
                "{mv} is the wrong capture. There was more to gain: {}.",
                account(tactic)
            );
        }
        Fault::Missed(tactic) => {
            return format!("{mv} misses {}: {}.", chance(tactic), account(tactic));
        }
        Fault::Drawn(outcome) => format!("draws the game {}", draw_rule(*outcome)),
        Fault::ThrownWin => format!("throws away the win: {}", verdict(comparison)),
        Fault::ThrownDraw => format!("throws away the draw: {}", verdict(comparison)),
        Fault::Weakness(weakness, line) if weakness.is_missed() => {
            return format!("{mv} {}.", weakening(*weakness, line));
        }
        Fault::Weakness(weakness, line) => weakening(*weakness, line),
        Fault::Unnamed => {
            let line = written(&comparison.replay(best).opening(4).moves).join(", ");
            return format!("{better} was better than {mv}. Play could have gone {line}.");
        }
    };
    let remedy = match fault {
        _ if is_proved_win(best.score) && !is_proved_win(played.score) => "would have won",
        _ if best.score == Score::TableDraw => "would have held the draw",
        Fault::Allowed(_) if comparison.best_is_safe() => "was safe",
        _ => "was better",
    };
    format!("{mv} {complaint}. {better} {remedy}.")
}

/// What the move leads to, without the better move.
pub(crate) fn warning(fault: &Fault, comparison: &Comparison) -> String {
    let side = comparison.before.turn();
    let other = side.opponent();
    match fault {
        Fault::Allowed(tactic) => match tactic.pattern {
            Pattern::Capture => format!("{other} can now take {}.", prey(tactic)),
            Pattern::Shot => format!("{other} now has {}.", chance(tactic)),
            _ => format!("{other} can now {}.", aim(tactic)),
        },
        Fault::Missed(_) if comparison.before.must_capture() => {
            "Another capture gains more.".into()
        }
        Fault::Missed(tactic) => format!("That lets {other} off: {side} had {}.", chance(tactic)),
        Fault::Drawn(outcome) => format!("That draws the game {}.", draw_rule(*outcome)),
        Fault::ThrownWin | Fault::ThrownDraw => format!("After that, {}.", verdict(comparison)),
        Fault::Weakness(Weakness::BackRow(square) | Weakness::Breakthrough(square), _) => {
            format!("{other} can now head for a king on {square}.")
        }
        Fault::Weakness(Weakness::Centre { .. }, _) => {
            format!("{other} can now take over the centre.")
        }
        Fault::Weakness(Weakness::Edge(square), _) => {
            format!("The man on {square} can now be stranded on the edge.")
        }
        Fault::Weakness(Weakness::TradeWhenBehind, _) => {
            format!("{other} is ahead, and can now trade pieces.")
        }
        Fault::Weakness(Weakness::Gift | Weakness::LostPiece, _) => {
            format!("With best play, {other} now gains a piece.")
        }
        Fault::Weakness(Weakness::MissedKing(_), _) => {
            format!("{side} had a way through to a king.")
        }
        Fault::Weakness(Weakness::MissedTrade | Weakness::MissedPiece, _) | Fault::Unnamed => {
            format!("{side} had a clearly better move.")
        }
    }
}

fn left_to_take(mv: Move, tactic: &Tactic) -> String {
    let (attacker, capture) = (tactic.attacker(), tactic.line.moves[0]);
    let (given, taken) = (mv.captured().len(), capture.captured().len());
    if given > 0 {
        format!(
            "takes {}, but {attacker} takes {} back with {capture}",
            pieces(given),
            number(taken)
        )
    } else if taken > 1 {
        format!("lets {attacker} take {}, with {capture}", prey(tactic))
    } else {
        format!("lets {attacker} take {} for nothing, with {capture}", prey(tactic))
    }
}

/// What the first move of a tactic takes.
fn prey(tactic: &Tactic) -> String {
    match tactic.line.moves[0].captured().collect::<Vec<_>>()[..] {
        [square] => piece(tactic.line.start(), square),
        ref squares => format!("{} at once", pieces(squares.len() as u32)),
    }
}

fn weakening(weakness: Weakness, line: &Variation) -> String {
    let (side, first) = (line.start().turn(), line.moves[0]);
    let other = side.opponent();
    match weakness {
        Weakness::Gift => format!(
            "gives up a piece: {other} takes with {}, and best play does not win it back",
            line.moves[1]
        ),
        Weakness::LostPiece => format!(
            "costs a piece in the end: with best play, {other} starts with {} and gains one a few moves on",
            line.moves[1]
        ),
        Weakness::MissedPiece => format!(
            "misses a chance to win a piece: with best play, {side} starts with {first} and gains one a few moves on"
        ),
        Weakness::MissedKing(_) if line.start().crowns(first) => {
            format!("misses a chance to get a king: {first} crowns a man at once")
        }
        Weakness::MissedKing(square) => {
            format!(
                "misses a chance to get a king: after {first}, {side} can go on to crown a man on {square}"
            )
        }
        Weakness::MissedTrade => format!(
            "misses a trade: {first} forces one. {side} is ahead, and each trade makes a lead count for more"
        ),
        Weakness::BackRow(square) => {
            format!("opens the back row, and {other} can go on to get a king on {square}")
        }
        Weakness::Breakthrough(square) => {
            format!("lets a {other} man through, and it can go on to be crowned on {square}")
        }
        Weakness::Centre { own, other: theirs } => format!(
            "loses hold of the centre: a few moves on, {other} can have {} there and {side} {}{}",
            pieces(theirs),
            if own > 0 { "only " } else { "" },
            number(own)
        ),
        Weakness::Edge(square) => {
            format!("strands a man on the edge: it can soon be left on {square} with no safe move")
        }
        Weakness::TradeWhenBehind => {
            format!(
                "trades pieces while {side} is behind, which makes {other}'s lead count for more"
            )
        }
    }
}

fn verdict(comparison: &Comparison) -> String {
    let other = comparison.before.turn().opponent();
    if comparison.played.score == Score::TableDraw {
        format!("{other} can now hold the draw")
    } else {
        format!("{other} can now force a win")
    }
}

fn draw_rule(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Repetition { "by repetition" } else { "by the 40-move rule" }
}
