//! What the coach says about a move. Nothing is decided here: each sentence words a finding.

use checkers_engine::Score;
use checkers_rules::{Move, Outcome, Position, Square};

use crate::Label;
use crate::fault::{Comparison, Fault};
use crate::record::written;
use crate::scale::is_proved_win;
use crate::strategy::Weakness;
use crate::tactic::{Pattern, Tactic};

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
        _ => format!("A reasonable move, though {} was a little better.", best.moves[0]),
    }
}

pub(crate) fn praise(tactic: &Tactic) -> String {
    format!("Well seen, {}: {}.", name(tactic), account(tactic))
}

pub(crate) fn only_move(mv: Move) -> String {
    format!("Well found: {mv} is the only good move here.")
}

pub(crate) fn criticism(fault: &Fault, comparison: &Comparison) -> String {
    let Comparison { before, played, best } = comparison;
    let (mv, better) = (played.moves[0], best.moves[0]);
    let complaint = match fault {
        Fault::Allowed(tactic) if tactic.pattern == Pattern::Capture => left_to_take(mv, tactic),
        Fault::Allowed(tactic) => format!("allows {}: {}", name(tactic), account(tactic)),
        Fault::Missed(tactic) if before.must_capture() => {
            return format!(
                "{mv} is the wrong capture. There was more to gain: {}.",
                account(tactic)
            );
        }
        Fault::Missed(tactic) => {
            return format!("{mv} misses {}: {}.", name(tactic), account(tactic));
        }
        Fault::Drawn(outcome) => format!("draws the game {}", draw_rule(*outcome)),
        Fault::ThrownWin => format!("throws away the win: {}", verdict(comparison)),
        Fault::ThrownDraw => format!("throws away the draw: {}", verdict(comparison)),
        Fault::Weakness(Weakness::MissedTrade, _) => {
            return format!(
                "{mv} misses a trade: {better} forces one. {} is ahead, and each trade makes a \
                 lead count for more.",
                before.turn()
            );
        }
        Fault::Weakness(weakness, _) => weakening(*weakness, before),
        Fault::Unnamed => {
            let line = written(&comparison.replay(best).opening(4).moves[1..]).join(", ");
            let sequel = if line.is_empty() { line } else { format!(" Play could go on {line}.") };
            return format!("{better} was better than {mv}.{sequel}");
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
            Pattern::Shot => format!("{other} now has {}.", name(tactic)),
            Pattern::Blockade => format!("{other} can now run {side} out of moves."),
            _ => format!("{other} can now win {} with {}.", winnings(tactic), name(tactic)),
        },
        Fault::Missed(_) if comparison.before.must_capture() => {
            "Another capture gains more.".into()
        }
        Fault::Missed(tactic) => format!("That lets {other} off: {side} had {}.", name(tactic)),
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
        Fault::Weakness(Weakness::MissedTrade, _) | Fault::Unnamed => {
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
    } else {
        format!("lets {attacker} take {} for nothing, with {capture}", prey(tactic))
    }
}

/// What the first move of a tactic takes.
fn prey(tactic: &Tactic) -> String {
    match tactic.line.moves[0].captured().collect::<Vec<_>>()[..] {
        [square] => piece(tactic.line.start(), square),
        ref squares => format!("{} in one move", pieces(squares.len() as u32)),
    }
}

fn weakening(weakness: Weakness, before: &Position) -> String {
    let (side, other) = (before.turn(), before.turn().opponent());
    match weakness {
        Weakness::BackRow(square) => {
            format!("opens the back row, and {other} can go on to get a king on {square}")
        }
        Weakness::Breakthrough(square) => {
            format!("lets {other} through, and a man can go on to be crowned on {square}")
        }
        Weakness::Centre { own, other: theirs } => format!(
            "loses hold of the centre: a few moves on, {other} has {} there and {side} has {}",
            pieces(theirs),
            number(own)
        ),
        Weakness::Edge(square) => {
            format!("strands a man on the edge: a few moves on, it has no safe move from {square}")
        }
        Weakness::TradeWhenBehind | Weakness::MissedTrade => {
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

/// A tactic as a noun, which gives away no square.
pub(crate) fn name(tactic: &Tactic) -> String {
    let taken = |side| number(tactic.line.taken_by(side));
    match tactic.pattern {
        Pattern::Capture => "a free capture".into(),
        Pattern::Shot => {
            format!("a {}-for-{}", taken(tactic.attacker()), taken(tactic.attacker().opponent()))
        }
        Pattern::Fork(_) => "a fork".into(),
        Pattern::Breeches(_) => "the breeches".into(),
        Pattern::Trap(_) => "a trap".into(),
        Pattern::Squeeze | Pattern::Blockade => "a squeeze".into(),
        Pattern::Threat => "an attack that cannot be stopped".into(),
    }
}

/// How a tactic goes, with the attacker as its subject.
fn account(tactic: &Tactic) -> String {
    let Tactic { pattern, line, moment, .. } = tactic;
    let (attacker, defender) = (tactic.attacker(), tactic.attacker().opponent());
    let (first, position) = (line.moves[0], &line.positions[*moment]);
    let (taken, given) = (line.taken_by(attacker), line.taken_by(defender));
    let is_at_once = *moment <= 1;
    let (verb, soon) = if is_at_once { ("plays", "") } else { ("starts with", "soon ") };
    let wins = winnings(tactic);
    let rest = match *pattern {
        Pattern::Capture => format!(" and takes {} for nothing", pieces(taken)),
        Pattern::Shot => match line.moves[1].captured().next() {
            Some(offered) if given == 1 && !first.is_capture() => {
                let offered = piece(&line.positions[1], offered);
                format!(", gives up {offered} and takes {} back", number(taken))
            }
            _ => format!(" and ends up taking {} for {}", pieces(taken), number(given)),
        },
        Pattern::Fork(pair) => {
            format!(", {soon}attacks {} at once, and wins {wins}", both(position, pair))
        }
        Pattern::Breeches(pair) => {
            format!(", {soon}has a king between {}, and wins {wins}", both(position, pair))
        }
        Pattern::Trap(square) => {
            format!(", and {soon}{} is attacked with nowhere safe to go", piece(position, square))
        }
        Pattern::Squeeze => {
            format!(", and {defender} {soon}runs out of safe moves and loses {wins}")
        }
        Pattern::Blockade => format!(", and {defender} {soon}runs out of moves"),
        Pattern::Threat => format!(" and wins {wins}, whatever {defender} does"),
    };
    format!("{attacker} {verb} {first}{rest}")
}

fn winnings(tactic: &Tactic) -> String {
    pieces(tactic.gain.min(tactic.line.gain(tactic.attacker())).max(1) as u32)
}

fn piece(position: &Position, square: Square) -> String {
    format!("the {} on {square}", if position.kings().contains(square) { "king" } else { "man" })
}

fn both(position: &Position, [a, b]: [Square; 2]) -> String {
    match [a, b].map(|square| position.kings().contains(square)) {
        [false, false] => format!("the men on {a} and {b}"),
        [true, true] => format!("the kings on {a} and {b}"),
        _ => format!("{} and {}", piece(position, a), piece(position, b)),
    }
}

fn pieces(count: u32) -> String {
    if count == 1 { "a piece".into() } else { format!("{} pieces", number(count)) }
}

fn number(count: u32) -> String {
    const WORDS: [&str; 10] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.into())
}
