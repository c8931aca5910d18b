//! Checks what is shown of a review against the board: each sentence of a caption against the step
//! that it stands beside, and the reason against the better line. It reads the English.

use anyhow::{Result, ensure};
use checkers_coach::{Arrow, Claim, Explanation, MoveReview, Step, Voice};
use checkers_endgames::{Tables, Value};
use checkers_rules::{Move, Position, Side, Square, SquareSet};
use checkers_words::Language;

use super::facts::{Replay, has_opposition, is_attacked, is_stuck, safe_moves};

/// In letters. The layout test shows that so many fit on every screen.
const LONGEST_CAPTION: usize = 200;
const OPPONENT: &str = "Featherstonehaugh";
const NUMBERS: [&str; 13] = [
    "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
/// What only a search could check, and the finding's own check does.
const OPINIONS: [&str; 9] = [
    "No defence comes in time",
    "nothing better than",
    "cut off from help",
    "further on than",
    "Men cannot go back",
    "stand face to face",
    "the game is level",
    "the better game",
    "should win",
];

pub fn check_what_is_shown(start: &Position, review: &MoveReview) -> Result<()> {
    let shown = review.explain(start, &Voice::to_player(review.side, OPPONENT.into()));
    check_pointing(&start.play(start.parse_move(&review.played)?)?, &shown)?;
    // The first step of each line is the verdict, which the finding's check is for.
    for step in [&shown.steps, &shown.better_steps].into_iter().flat_map(|it| it.iter().skip(1)) {
        for sentence in step.caption.to_string().split_terminator('.').map(str::trim) {
            let is_true = Caption { start, step, sentence }.is_true();
            ensure!(is_true.is_some(), "nothing checks: {sentence}");
            ensure!(is_true == Some(true), "untrue in {}: {sentence}", step.position);
        }
    }
    ensure!(tells_apart(start, review, &shown)?, "the reason holds of the better line too");
    Ok(())
}

/// Plain words are short and have no notation in them, an arrow starts on a piece, and a warning
/// shows something.
fn check_pointing(after: &Position, shown: &Explanation) -> Result<()> {
    let steps = shown.steps.iter().chain(&shown.better_steps);
    let mut views: Vec<_> = steps.map(|it| (&it.position, &it.caption, &it.arrows)).collect();
    views.push((after, &shown.headline, &shown.arrows));
    if let Some(warning) = &shown.warning {
        ensure!(!warning.lit.is_empty() || !warning.arrows.is_empty(), "a warning shows nothing");
        views.push((after, &warning.text, &warning.arrows));
    }
    for (position, words, arrows) in views {
        let longest = Language::all().map(|it| it.say(words)).max_by_key(|it| it.chars().count());
        let (longest, words) = (longest.unwrap_or_default(), words.to_string());
        ensure!(!words.replace("40 moves", "").contains(char::is_numeric), "notation in: {words}");
        ensure!(longest.chars().count() <= LONGEST_CAPTION, "too long: {longest}");
        let is_on_a_piece = |arrow: &Arrow| {
            Square::new(arrow.path[0]).is_some_and(|at| position.piece_at(at).is_some())
        };
        ensure!(arrows.iter().all(is_on_a_piece), "an arrow starts on nothing beside: {words}");
    }
    Ok(())
}

/// Whether what a move is blamed for is not so of the better one, in the lines that are shown.
fn tells_apart(start: &Position, review: &MoveReview, shown: &Explanation) -> Result<bool> {
    let (side, moment) = (review.side, review.finding.moment);
    let played = Replay::of(start, [&review.played].into_iter().chain(&review.refutation))?;
    let plies = shown.better_steps.iter().map(|it| it.lead_in.len() + it.last_move.iter().count());
    let better = Replay::of(start, review.best_line.iter().take(plies.sum()))?;
    let is_stuck = |line: &Replay, side| line.end.turn() == side && line.end.count_moves() == 0;
    let crowns = |line: &Replay, side: Side, plies| {
        line.steps.iter().take(plies).any(|(at, mv)| at.turn() == side && at.crowns(*mv))
    };
    let keeps_back_row = back_row(&better.end, side) == back_row(start, side);
    let lets_a_king_in = crowns(&better, side.opponent(), moment);
    let trades = |line: &Replay| {
        line.steps.len() > 2
            && line.position(3).pieces(side).len() < start.pieces(side).len()
            && line.position(3).lead(side) == start.lead(side)
            && !line.position(3).must_capture()
    };
    use Claim::*;
    Ok(match review.finding.claim {
        Allowed(_) | Gift | LostPiece | Undefended | OutOfMoves | Missed(_) | MissedPiece => {
            let decides = is_stuck(&played, side) || is_stuck(&better, side.opponent());
            !is_stuck(&better, side) && (decides || played.end.lead(side) < better.end.lead(side))
        }
        Guard => keeps_back_row,
        BackRow | Bridge => keeps_back_row && !lets_a_king_in,
        Breakthrough => !lets_a_king_in,
        MissedKing => !crowns(&played, side, moment),
        Edge => !is_on_the_edge(better.steps[0].1.to()),
        TradeWhenBehind => !trades(&better),
        MissedTrade => !trades(&played),
        // The finding's own check compares the two lines.
        _ => true,
    })
}

fn back_row(position: &Position, side: Side) -> SquareSet {
    position.pieces(side) & !position.kings() & side.opponent().crowning_row()
}

fn is_on_the_edge(square: Square) -> bool {
    [0, 7].contains(&square.column())
}

struct Caption<'a> {
    /// Before the move under review.
    start: &'a Position,
    step: &'a Step,
    sentence: &'a str,
}

impl Caption<'_> {
    /// Nothing, for words that it does not know.
    fn is_true(&self) -> Option<bool> {
        let verb = self.sentence.split(' ').nth(1)?;
        let is_a_move =
            ["take", "reach", "offer", "move", "close"].iter().any(|it| verb.starts_with(it));
        match self.step.last_move {
            Some((before, mv)) if is_a_move => Some(self.describes(&before, mv)),
            _ if OPINIONS.iter().any(|words| self.says(words)) => Some(true),
            _ => {
                self.of_material().or_else(|| self.of_attacks()).or_else(|| self.of_the_position())
            }
        }
    }

    fn says(&self, words: &str) -> bool {
        self.sentence.to_lowercase().contains(&words.to_lowercase())
    }

    /// The side that is named first.
    fn subject(&self) -> Side {
        let place = |name| self.sentence.to_lowercase().find(name).unwrap_or(usize::MAX);
        let is_player = place("you") < place(&OPPONENT.to_lowercase());
        if is_player { self.start.turn() } else { self.start.turn().opponent() }
    }

    /// The counts in it, in order.
    fn counts(&self) -> Vec<u32> {
        let count = |word: &str| match word.trim_end_matches(',') {
            "a" => Some(1),
            "nothing" | "no" => Some(0),
            word => NUMBERS.iter().position(|&number| number == word).map(|it| it as u32),
        };
        self.sentence.split(' ').filter_map(count).collect()
    }

    fn lit(&self) -> impl Iterator<Item = Square> {
        self.step.lit.iter().copied().filter_map(Square::new)
    }

    fn describes(&self, before: &Position, mv: Move) -> bool {
        let (after, side) = (&self.step.position, before.turn());
        let rank = if before.kings().contains(mv.from()) { " king" } else { " man" };
        let threatens =
            after.pass().legal_moves().iter().any(|it| it.is_capture() && it.from() == mv.to());
        let gap = |from: Square, to: Square| {
            from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column()))
        };
        let is_nearer =
            before.pieces(side.opponent()).any(|it| gap(mv.to(), it) < gap(mv.from(), it));
        let facts = [
            (" take", self.counts().first() == Some(&mv.captured().len())),
            (" move", !mv.is_capture() && self.says(rank)),
            (" offer", is_attacked(after, mv.to()) && self.says(rank)),
            (" close", is_nearer),
            ("becomes a king", before.crowns(mv)),
            ("to jump", threatens),
            ("out of danger", is_attacked(before, mv.from()) && !is_attacked(after, mv.to())),
            ("off the back row", back_row(before, side).contains(mv.from())),
            ("to the edge", is_on_the_edge(mv.to())),
            (" this ", self.lit().any(|square| square == mv.to())),
        ];
        self.subject() == side && facts.iter().all(|&(words, is_so)| is_so || !self.says(words))
    }

    fn of_material(&self) -> Option<bool> {
        let (at, side, counts) = (&self.step.position, self.start.turn(), self.counts());
        let left = |at: &Position| [side, side.opponent()].map(|side| at.pieces(side).len());
        let lost_since = |start| [0, 1].map(|index| left(start)[index] - left(at)[index]);
        let [lost, taken] = lost_since(self.start);
        Some(match () {
            () if self.says("In all you have lost") => counts == [lost, taken],
            () if self.says("In all you have won") => counts == [taken, lost],
            () if self.says("That leaves you with") => counts == left(at),
            () if self.says("nothing is lost") => lost <= taken,
            () if self.says("no piece left") => at.pieces(self.subject()).is_empty(),
            () if self.says("no move left") => at.turn() == self.subject() && at.count_moves() == 0,
            () if self.says("Play goes on") => match lost_since(&self.step.lead_in.first()?.0) {
                [0, 0] => !self.says(","),
                [own, theirs] => {
                    self.says("some captures") || (own == theirs && counts.last() == Some(&own))
                }
            },
            () => return None,
        })
    }

    fn of_attacks(&self) -> Option<bool> {
        let (at, defender) = (&self.step.position, self.step.position.turn());
        let attacked: Vec<_> = at.pieces(defender).filter(|&it| is_attacked(at, it)).collect();
        let lit_attacked = self.lit().filter(|square| attacked.contains(square)).count();
        Some(match () {
            () if self.says("can jump") || self.says("must jump") => {
                let is_lit = |mv: &Move| mv.captured().all(|it| self.lit().any(|lit| lit == it));
                defender == self.subject()
                    && at.must_capture()
                    && at.legal_moves().iter().any(is_lit)
            }
            () if self.says("a fork") || self.says("the breeches") => lit_attacked == 2,
            () if self.says("nowhere safe to go") => {
                lit_attacked == 1 && self.lit().all(|it| is_stuck(at, it))
            }
            () if self.says("nothing is attacked") => attacked.is_empty(),
            () if self.says("under attack") => lit_attacked > 0 && defender == self.subject(),
            () => return None,
        })
    }

    fn of_the_position(&self) -> Option<bool> {
        let (at, side) = (&self.step.position, self.subject());
        let known = Tables::built_in().value(at).map(|it| if at.turn() == side { it } else { -it });
        Some(match () {
            () if self.says("on the edge") => {
                self.lit().all(|it| is_on_the_edge(it) && is_stuck(at, it))
            }
            () if self.says("run out of safe moves") => safe_moves(at, side) == 0,
            () if self.says("safe move") => {
                let (safe, theirs) = (safe_moves(at, side), safe_moves(at, side.opponent()));
                let said = [safe, theirs].into_iter().filter(|&it| it < 10).map(|it| it as u32);
                self.step.arrows.len() == safe && said.eq(self.counts())
            }
            () if self.says("back row keeps") => {
                let row = back_row(at, side);
                row == back_row(self.start, side) && self.lit().all(|it| row.contains(it))
            }
            () if self.says("square is now open") => self.lit().all(|it| {
                !back_row(at, Side::Red).contains(it) && !back_row(at, Side::White).contains(it)
            }),
            () if self.says("deep in your side") => {
                let depth = |it: Square| if side == Side::Red { it.row() } else { 7 - it.row() };
                self.lit().all(|it| at.pieces(side.opponent()).contains(it) && depth(it) < 3)
            }
            () if self.says("outside the middle") => self.lit().all(|it| {
                at.pieces(at.turn().opponent()).contains(it) && !SquareSet::CENTRE.contains(it)
            }),
            () if self.says("the opposition") => has_opposition(at, side),
            () if self.says("can force a win") => known.is_none_or(|value| value == Value::Win),
            // The draw rules may take a win away, and the finding's check allows for them.
            () if self.says("it is a draw") || self.says("game is drawn") => true,
            () => return None,
        })
    }
}
