//! Checks a review from its words and its lines alone. A sentence that it cannot read is false.
//! Which of two moves is better is an opinion, and is false only if a new search clearly disagrees.

use anyhow::{Context, Result, bail, ensure};
use checkers_coach::MoveReview;
use checkers_endgames::Value;
use checkers_engine::{Book, Engine};
use checkers_rules::{Game, Move, Outcome, Position, Side, Square, SquareSet};

use super::facts::{Replay, can_force, is_outclassed, is_stuck, result_of};
use super::tactics::Claimed;
use super::template::{count, fit, side, square};

struct Checker<'a> {
    before: &'a Game,
    review: &'a MoveReview,
    engine: &'a mut Engine,
    mover: Side,
    /// The move played, then its refutation.
    played: Replay,
    best: Replay,
}

pub fn check(before: &Game, review: &MoveReview, engine: &mut Engine) -> Result<()> {
    let start = before.position();
    let played = Replay::of(start, [&review.played].into_iter().chain(&review.refutation))?;
    let best = Replay::of(start, &review.best_line)?;
    ensure!(review.best_line.first() == Some(&review.best), "the best line starts elsewhere");
    if review.label.is_error() {
        ensure!(!review.refutation.is_empty() && review.best != review.played, "no refutation");
    }
    let mut checker = Checker { before, review, engine, mover: start.turn(), played, best };
    for sentence in sentences(&review.text) {
        checker.sentence(sentence).with_context(|| sentence.to_owned())?;
    }
    for sentence in review.warning.iter().flat_map(|warning| sentences(warning)) {
        ensure!(!sentence.contains(&review.best), "the warning gives the move away");
        checker.warning(sentence).with_context(|| sentence.to_owned())?;
    }
    Ok(())
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('.').map(str::trim)
}

impl Checker<'_> {
    fn sentence(&mut self, text: &str) -> Result<()> {
        let MoveReview { played, best, best_line, .. } = self.review;
        let (start, mv, better) = (*self.before.position(), self.mv(), self.best.steps[0].1);
        let is_only_move = start.legal_moves().len() == 1;
        let is_true = match text {
            "A known opening move" => {
                let known = Book::built_in().moves(&start);
                known.iter().any(|known| known.mv == mv && known.is_sound)
            }
            "As good as any move here" => !is_outclassed(self.before, mv, &start.legal_moves()),
            "The best move" => mv == better,
            "The capture is compulsory" => is_only_move && mv.is_capture(),
            "The only legal move" => is_only_move,
            "This wins the game" => self.after().legal_moves().is_empty(),
            "This keeps the win in hand" => self.result(mv)? == Some(Value::Win),
            "This keeps the ending drawn" => self.result(mv)? == Some(Value::Draw),
            "Against best play, no move saves the game" => {
                self.result(better)? == Some(Value::Loss)
            }
            _ => {
                if let Some([other]) = fit(text, "A reasonable move, though * was better") {
                    other == best && self.is_better(better)
                } else if let Some([only]) = fit(text, "Well found: * is the only good move here") {
                    only == played && mv == better && !is_only_move
                } else if let Some([name, account]) = fit(text, "Well seen*: *") {
                    return self.own_tactic().check(name.strip_prefix(", "), account);
                } else if let Some([account]) = fit(text, "There was more to gain: *") {
                    return self.own_tactic().check(None, account);
                } else if let Some([line]) = fit(text, "Play could have gone *") {
                    line.split(", ").zip(best_line).all(|(said, shown)| said == shown)
                } else if let Some([ahead]) =
                    fit(text, "* is ahead, and each trade makes a lead count for more")
                {
                    start.lead(side(ahead)?) > 0
                } else if let Some(rest) = text.strip_prefix(&format!("{played} ")) {
                    return self.complaint(rest);
                } else if let Some(rest) = text.strip_prefix(&format!("{best} ")) {
                    self.remedy(rest, better)?
                } else {
                    bail!("it cannot be read")
                }
            }
        };
        ensure!(is_true, "it is not so");
        Ok(())
    }

    fn remedy(&mut self, text: &str, better: Move) -> Result<bool> {
        let (start, other) = (self.before.position(), self.mover.opponent());
        Ok(match text {
            "was better" => self.is_better(better),
            "would have won" => self.result(better)? == Some(Value::Win),
            "would have held the draw" => self.result(better)? == Some(Value::Draw),
            "was safe" => {
                self.best.end.lead(self.mover) >= start.lead(self.mover)
                    && !can_force(&start.play(better)?, other, start.lead(other) + 1, 1)
            }
            _ => {
                text == format!("was better than {}", self.review.played) && self.is_better(better)
            }
        })
    }

    fn complaint(&mut self, text: &str) -> Result<()> {
        let (start, mv, other) = (*self.before.position(), self.mv(), self.mover.opponent());
        let is_true = if let Some([name, account]) = fit(text, "allows *: *") {
            return self.opponents_tactic().check(Some(name), account);
        } else if let Some([account]) = fit(text, "gets a piece trapped: *") {
            self.opponents_tactic().achieves("trap a piece")?;
            return self.opponents_tactic().check(None, account);
        } else if let Some([amount, account]) = fit(text, "loses * by force: *") {
            self.opponents_tactic().wins(count(amount)?)?;
            return self.opponents_tactic().check(None, account);
        } else if let Some([trade]) = fit(text, "misses a trade: * forces one") {
            let taken = [self.mover, other].map(|side| self.best.exchanged(1, side));
            trade == self.review.best && taken[0] > 0 && taken[0] == taken[1]
        } else if let Some([who, first]) = fit(
            text,
            "misses a chance to win a piece: with best play, * starts with * and gains one a few moves on",
        ) {
            first == self.review.best && self.gains(&self.best, who)? && side(who)? == self.mover
        } else if let Some([first]) =
            fit(text, "misses a chance to get a king: * crowns a man at once")
        {
            first == self.review.best && crowns(&self.best.steps[..1], self.mover, None)
        } else if let Some([first, who, at]) =
            fit(text, "misses a chance to get a king: after *, * can go on to crown a man on *")
        {
            first == self.review.best
                && side(who)? == self.mover
                && crowns(&self.best.steps, self.mover, Some(square(at)?))
        } else if let Some([aim, account]) = fit(text, "misses a chance to *: *") {
            self.own_tactic().achieves(aim)?;
            return self.own_tactic().check(None, account);
        } else if let Some([name, account]) = fit(text, "misses *: *") {
            return self.own_tactic().check(Some(name), account);
        } else if let Some([taker, prey, capture]) = fit(text, "lets * take *, with *") {
            let prey = prey.trim_end_matches(" for nothing");
            self.opponents_tactic().takes(prey)?;
            side(taker)? == other && self.review.refutation == [capture] && !mv.is_capture()
        } else if let Some([got, taker, lost, capture]) =
            fit(text, "takes *, but * takes * back with *")
        {
            let taken = [self.mover, other].map(|side| self.played.taken_by(side));
            side(taker)? == other
                && self.review.refutation == [capture]
                && taken == [count(got)?, count(lost)?]
        } else if text == "is the wrong capture" {
            mv.is_capture() && start.legal_moves().len() > 1
        } else if let Some([rule]) = fit(text, "draws the game by *") {
            self.is_drawn_by(rule)?
        } else if let Some([what, verdict]) = fit(text, "throws away the *: *") {
            let had = self.result(self.best.steps[0].1)?;
            had.is_some_and(|had| had.to_string() == what && had != Value::Loss)
                && self.result(mv)? < had
                && self.verdict(verdict)?
        } else {
            self.weakness(text)?
        };
        ensure!(is_true, "it is not so");
        Ok(())
    }

    fn weakness(&self, text: &str) -> Result<bool> {
        let (start, mv, other) = (self.before.position(), self.mv(), self.mover.opponent());
        let is_man = !start.kings().contains(mv.from());
        Ok(
            if let Some([who, at]) =
                fit(text, "opens the back row, and * can go on to get a king on *")
            {
                is_man && other.crowning_row().contains(mv.from()) && self.crowns(who, at)?
            } else if let Some([who, at]) =
                fit(text, "lets a * man through, and it can go on to be crowned on *")
            {
                self.crowns(who, at)?
            } else if let Some([who, reply]) =
                fit(text, "gives up a piece: * takes with *, and best play does not win it back")
            {
                reply.contains('x')
                    && self.review.refutation[0] == reply
                    && side(who)? == other
                    && self.gains(&self.played, who)?
            } else if let Some([who, reply]) = fit(
                text,
                "costs a piece in the end: with best play, * starts with * and gains one a few moves on",
            ) {
                self.review.refutation[0] == reply
                    && side(who)? == other
                    && self.gains(&self.played, who)?
            } else if let Some([them, theirs, us, ours]) =
                fit(text, "loses hold of the centre: a few moves on, * can have * there and * *")
            {
                let held = [side(them)?, side(us)?].map(|side| in_centre(&self.played.end, side));
                held == [count(theirs)?, count(ours.trim_start_matches("only "))?]
                    && self.loses_centre(them)?
            } else if let Some([at]) =
                fit(text, "strands a man on the edge: it can soon be left on * with no safe move")
            {
                self.is_stranded(at)?
            } else if let Some([behind, ahead]) =
                fit(text, "trades pieces while * is behind, which makes *'s lead count for more")
            {
                side(behind)? == self.mover && self.trades_into(ahead)?
            } else {
                bail!("it cannot be read")
            },
        )
    }

    fn warning(&mut self, text: &str) -> Result<()> {
        let other = self.mover.opponent();
        let by_opponent = text.strip_prefix(&format!("{other} ")).unwrap_or_default();
        let is_true = if text == "Another capture gains more" {
            self.mv().is_capture() && self.own_tactic().wins(1).is_ok()
        } else if text == format!("{} had a clearly better move", self.mover) {
            self.review.best != self.review.played
        } else if let Some([chance]) =
            fit(text, &format!("That lets {other} off: {} had *", self.mover))
        {
            return match fit(chance, "a chance to *") {
                Some([aim]) => self.own_tactic().achieves(aim),
                None => self.own_tactic().is(chance),
            };
        } else if text == format!("{} had a way through to a king", self.mover) {
            crowns(&self.best.steps, self.mover, None)
        } else if let Some([who]) = fit(text, "With best play, * now gains a piece") {
            self.gains(&self.played, who)?
        } else if let Some([rule]) = fit(text, "That draws the game by *") {
            self.is_drawn_by(rule)?
        } else if let Some([verdict]) = fit(text, "After that, *") {
            self.verdict(verdict)?
        } else if let Some([at]) = fit(text, "The man on * can now be stranded on the edge") {
            self.is_stranded(at)?
        } else if let Some([who]) = fit(text, "* is ahead, and can now trade pieces") {
            self.trades_into(who)?
        } else if let Some([who]) = fit(text, "* can now take over the centre") {
            self.loses_centre(who)?
        } else if let Some([who, at]) = fit(text, "* can now head for a king on *") {
            self.crowns(who, at)?
        } else if let Some([prey]) = fit(by_opponent, "can now take *") {
            return self.opponents_tactic().takes(prey);
        } else if let Some([name]) = fit(by_opponent, "now has *") {
            return self.opponents_tactic().is(name);
        } else if let Some([aim]) = fit(by_opponent, "can now *") {
            return self.opponents_tactic().achieves(aim);
        } else {
            bail!("it cannot be read")
        };
        ensure!(is_true, "it is not so");
        Ok(())
    }

    fn is_better(&self, better: Move) -> bool {
        better != self.mv() && !is_outclassed(self.before, better, &[self.mv()])
    }

    fn mv(&self) -> Move {
        self.played.steps[0].1
    }

    fn after(&self) -> Position {
        self.before.position().play_unchecked(self.mv())
    }

    fn result(&mut self, mv: Move) -> Result<Option<Value>> {
        result_of(self.before, mv, self.engine)
    }

    fn own_tactic(&self) -> Claimed {
        let line = Replay { steps: self.best.steps.clone(), end: self.best.end };
        Claimed { line, side: self.mover, lead: self.before.position().lead(self.mover) }
    }

    fn opponents_tactic(&self) -> Claimed {
        let line = Replay { steps: self.played.steps[1..].to_vec(), end: self.played.end };
        let side = self.mover.opponent();
        Claimed { line, side, lead: self.before.position().lead(side) }
    }

    fn verdict(&mut self, text: &str) -> Result<bool> {
        let (other, result) = (self.mover.opponent(), self.result(self.mv())?);
        Ok(match result {
            Some(Value::Draw) => text == format!("{other} can now hold the draw"),
            Some(Value::Loss) => text == format!("{other} can now force a win"),
            Some(Value::Win) | None => false,
        })
    }

    fn is_drawn_by(&self, rule: &str) -> Result<bool> {
        let mut game = self.before.clone();
        game.play(self.mv())?;
        Ok(matches!(
            (rule, game.outcome()),
            ("repetition", Some(Outcome::Repetition))
                | ("the 40-move rule", Some(Outcome::FortyMoves))
        ))
    }

    fn crowns(&self, who: &str, at: &str) -> Result<bool> {
        Ok(side(who)? != self.mover && crowns(&self.played.steps, side(who)?, Some(square(at)?)))
    }

    fn gains(&self, line: &Replay, who: &str) -> Result<bool> {
        let who = side(who)?;
        Ok(line.taken_by(who) > line.taken_by(who.opponent()) && !line.end.must_capture())
    }

    fn loses_centre(&self, to: &str) -> Result<bool> {
        let to = side(to)?;
        let margin = |at: &Position| in_centre(at, to) - in_centre(at, self.mover);
        Ok(margin(&self.played.end) > margin(self.before.position()).max(0))
    }

    fn is_stranded(&self, at: &str) -> Result<bool> {
        let (at, end) = (square(at)?, &self.played.end);
        let is_own_man = end.pieces(self.mover).contains(at) && !end.kings().contains(at);
        Ok(self.mv().to() == at && [0, 7].contains(&at.column()) && is_own_man && is_stuck(end, at))
    }

    fn trades_into(&self, ahead: &str) -> Result<bool> {
        let ahead = side(ahead)?;
        let taken = [ahead, self.mover].map(|side| self.played.exchanged(1, side));
        Ok(self.before.position().lead(ahead) > 0 && taken[0] > 0 && taken[0] == taken[1])
    }
}

fn crowns(steps: &[(Position, Move)], side: Side, on: Option<Square>) -> bool {
    steps.iter().any(|(position, mv)| {
        position.turn() == side && position.crowns(*mv) && on.is_none_or(|on| on == mv.to())
    })
}

fn in_centre(position: &Position, side: Side) -> i32 {
    (position.pieces(side) & SquareSet::CENTRE).len() as i32
}

#[cfg(test)]
mod tests {
    use checkers_coach::{review_move, review_move_within};

    use super::*;

    #[test]
    fn praise_and_preference_are_checked_against_the_book_and_a_search() {
        let engine = &mut crate::level_games::engine();
        let (start, shot) = (Position::START.to_string(), "B:W21-27,29-32:B1-5,7,8,11,12,14,15");
        for (fen, played, best, text, is_true) in [
            (start.as_str(), "11-15", "11-15", "A known opening move.", true),
            ("B:W32:B1", "1-5", "1-5", "A known opening move.", false),
            ("B:W32:B1", "1-5", "1-6", "As good as any move here.", true),
            (shot, "12-16", "7-10", "As good as any move here.", false),
            (shot, "12-16", "7-10", "7-10 was better.", true),
            (shot, "7-10", "12-16", "12-16 was better.", false),
        ] {
            let game = Game::new(fen.parse().unwrap());
            let mv = game.position().parse_move(played).unwrap();
            let review = MoveReview {
                text: text.into(),
                best: best.into(),
                best_line: vec![best.into()],
                warning: None,
                ..review_move_within(engine, &game, mv, 1_000, &false.into()).unwrap()
            };
            let verdict = check(&game, &review, engine).map_err(|e| e.root_cause().to_string());
            let expected = if is_true { Ok(()) } else { Err("it is not so".into()) };
            assert_eq!(verdict, expected, "{played} in {fen}: {text}");
        }
    }

    #[test]
    fn a_true_review_passes_and_each_altered_one_does_not() {
        let engine = &mut crate::level_games::engine();
        let game = Game::new("B:W21-27,29-32:B1-5,7,8,11,12,14,15".parse().unwrap());
        let mv = game.position().parse_move("12-16").unwrap();
        let mut review = review_move(engine, &game, mv, &false.into()).unwrap();
        check(&game, &review, engine).unwrap();

        review.refutation = ["23-18", "14x23", "26x19x12"].map(String::from).into();
        review.warning = None;
        let text = "12-16 allows a two-for-one: White plays 23-18, gives up the man on 18 and takes two back.";
        check(&game, &MoveReview { text: text.into(), ..review.clone() }, engine).unwrap();
        for (truth, lie) in [
            ("two-for", "three-for"),
            ("a two-for-one", "a fork"),
            ("man on 18", "man on 23"),
            ("man on", "king on"),
            ("White", "Red"),
            ("23-18", "22-18"),
            ("two back", "three back"),
            ("allows", "invites"),
        ] {
            let altered = MoveReview { text: text.replace(truth, lie), ..review.clone() };
            assert!(check(&game, &altered, engine).is_err(), "{lie}");
        }
    }
}
