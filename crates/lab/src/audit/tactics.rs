//! Checks what is said of a tactic against its line, and proves again that it cannot be escaped.

use anyhow::{Context, Result, bail, ensure};
use checkers_rules::{Position, Side, Square};

use super::facts::{Replay, can_force, is_attacked, is_stuck};
use super::template::{count, fit, pieces, side, square};

/// The most moves, other than captures, with which the defender may put off the loss.
const LONGEST_DEFENCE: u8 = 4;

pub struct Claimed {
    /// Starts with the attacker's move.
    pub line: Replay,
    pub side: Side,
    /// The attacker's lead in pieces before the move under review.
    pub lead: i32,
}

impl Claimed {
    pub fn check(&self, name: Option<&str>, account: &str) -> Result<()> {
        name.map_or(Ok(()), |name| self.is(name))?;
        let (_, first) = self.line.steps.first().context("it has no line")?;
        let after = |opening: String| account.strip_prefix(&opening);
        let is_true = if let Some(rest) = after(format!("{} plays {first}", self.side)) {
            self.at_once(rest)?
        } else if let Some(rest) = after(format!("after {first}, ")) {
            self.state(rest)?
        } else if let Some(rest) = after(format!("{} starts with {first}, ", self.side)) {
            self.later(rest)?
        } else {
            bail!("it does not start as its line does")
        };
        ensure!(is_true, "it is not so");
        Ok(())
    }

    pub fn is(&self, name: &str) -> Result<()> {
        let is_true = match (name, fit(name, "a *-for-*")) {
            (_, Some([taken, given])) => self.exchanges(taken, given)?,
            ("a fork", _) => self.moments().any(|at| self.attacked(&at).len() >= 2),
            ("the breeches", _) => self.moments().any(|at| self.has_breeches(&at)),
            ("a squeeze", _) => self.moments().any(|at| self.attacked(&at).is_empty()),
            _ => false,
        };
        ensure!(is_true, "the line does not show {name}");
        self.wins(1)
    }

    pub fn achieves(&self, aim: &str) -> Result<()> {
        if aim == "trap a piece" {
            let has_trap = |at: Position| self.attacked(&at).iter().any(|&s| is_stuck(&at, s));
            ensure!(self.moments().any(has_trap), "nothing is trapped");
            self.wins(1)
        } else if let Some([loser]) = fit(aim, "run * out of moves") {
            ensure!(self.runs_out(loser)?, "there are moves left");
            Ok(())
        } else if let Some([amount, name]) = fit(aim, "win * with *") {
            self.is(name).and(self.wins(count(amount)?))
        } else {
            let [amount] = fit(aim, "win *").context("it cannot be read")?;
            self.wins(count(amount)?)
        }
    }

    /// That the first move takes `the man on 5` or `two pieces at once`, and nothing is taken back.
    pub fn takes(&self, prey: &str) -> Result<()> {
        let &(before, mv) = self.line.steps.first().context("it has no line")?;
        let is_taken = match fit(prey, "* at once") {
            Some([amount]) => count(amount)? == mv.captured().len() as i32,
            None => mv.captured().eq(self.named(prey, &before, self.side.opponent())?),
        };
        ensure!(is_taken && !self.after_first().must_capture(), "it takes something else");
        self.wins(1)
    }

    /// That the line wins so many pieces or the game, and so does its first move against any reply.
    pub fn wins(&self, amount: i32) -> Result<()> {
        let (end, goal) = (&self.line.end, self.lead + amount);
        let is_won = end.turn() != self.side && end.legal_moves().is_empty();
        let has_gained = end.lead(self.side) >= goal && !end.must_capture();
        ensure!(is_won || has_gained, "the line wins less");
        ensure!(
            can_force(&self.after_first(), self.side, goal, LONGEST_DEFENCE),
            "there is a defence"
        );
        Ok(())
    }

    fn at_once(&self, text: &str) -> Result<bool> {
        let (at, defender) = (self.after_first(), self.side.opponent());
        let are_attacked = |squares: &[Square]| squares.iter().all(|&s| is_attacked(&at, s));
        let cannot_avoid = format!(", and {defender} cannot avoid losing a piece");
        self.wins(1)?;
        Ok(if let Some([taken]) = fit(text, " and takes * for nothing") {
            self.exchanges(taken, "none")?
        } else if let Some([taken, given]) = fit(text, " and ends up taking * for *") {
            self.exchanges(taken, given)?
        } else if let Some([offered, taken]) = fit(text, ", gives up * and takes * back") {
            let (_, reply) = self.line.steps.get(1).context("there is no reply")?;
            reply.captured().eq(self.named(offered, &at, self.side)?)
                && self.exchanges(taken, "one")?
        } else if let Some([pair, amount]) = fit(text, ", attacking * at once, and wins *") {
            let pair = self.named(pair, &at, defender)?;
            self.wins(count(amount)?)?;
            pair.len() == 2 && pair[0] != pair[1] && are_attacked(&pair)
        } else if let Some([pair, amount]) = fit(text, ", putting a king between *, and wins *") {
            let (pair, king) = (self.named(pair, &at, defender)?, self.line.steps[0].1.to());
            self.wins(count(amount)?)?;
            at.kings().contains(king) && pair.len() == 2 && is_between(king, pair[0], pair[1])
        } else if let Some([prey]) = fit(text, &format!(", attacking *{cannot_avoid}")) {
            are_attacked(&self.named(prey, &at, defender)?)
        } else if text == format!(", setting up a shot{cannot_avoid}") {
            can_force(&at.pass(), self.side, at.lead(self.side) + 1, 0)
        } else {
            bail!("it cannot be read")
        })
    }

    fn state(&self, text: &str) -> Result<bool> {
        let (at, defender) = (self.after_first(), self.side.opponent());
        self.wins(1)?;
        Ok(if let Some([prey]) = fit(text, "* is attacked and has nowhere safe to go") {
            self.named(prey, &at, defender)?
                .iter()
                .all(|&s| is_attacked(&at, s) && is_stuck(&at, s))
        } else if text == format!("{defender} has no move left") {
            at.legal_moves().is_empty()
        } else {
            text == format!("every move that {defender} has loses a piece")
        })
    }

    fn later(&self, text: &str) -> Result<bool> {
        let defender = self.side.opponent();
        if let Some([amount]) = fit(text, "goes on to attack two pieces at once, and wins *") {
            self.is("a fork").and(self.wins(count(amount)?))?;
        } else if let Some([amount]) =
            fit(text, "goes on to put a king between two pieces, and wins *")
        {
            self.is("the breeches").and(self.wins(count(amount)?))?;
        } else if let Some([rank, at]) =
            fit(text, "and goes on to catch a * on * with nowhere safe to go")
        {
            let prey = square(at)?;
            self.wins(1)?;
            return Ok(self.moments().any(|at| {
                at.kings().contains(prey) == (rank == "king")
                    && self.attacked(&at).contains(&prey)
                    && is_stuck(&at, prey)
            }));
        } else if let Some([loser, amount]) =
            fit(text, "and * soon runs out of safe moves and loses *")
        {
            self.is("a squeeze").and(self.wins(count(amount)?))?;
            return Ok(side(loser)? == defender);
        } else if let Some([loser]) = fit(text, "and * soon runs out of moves") {
            return self.runs_out(loser);
        } else {
            self.wins(1)?;
            return Ok(text == format!("and {defender} cannot avoid losing a piece"));
        }
        Ok(true)
    }

    fn after_first(&self) -> Position {
        self.line.steps.get(1).map_or(self.line.end, |&(position, _)| position)
    }

    /// The positions of the line in which the defender is to move and has nothing to take.
    fn moments(&self) -> impl Iterator<Item = Position> {
        let positions = self.line.steps.iter().map(|&(position, _)| position);
        let blocked = Some(self.line.end).filter(|end| end.legal_moves().is_empty());
        positions.chain(blocked).filter(|at| at.turn() != self.side && !at.must_capture())
    }

    fn attacked(&self, at: &Position) -> Vec<Square> {
        at.pieces(self.side.opponent()).filter(|&square| is_attacked(at, square)).collect()
    }

    fn has_breeches(&self, at: &Position) -> bool {
        let attacked = self.attacked(at);
        let is_flanked =
            |king| attacked.iter().any(|&a| attacked.iter().any(|&b| is_between(king, a, b)));
        (at.pieces(self.side) & at.kings()).any(is_flanked)
    }

    fn runs_out(&self, loser: &str) -> Result<bool> {
        self.wins(1)?;
        Ok(self.line.end.turn() == side(loser)? && self.line.end.legal_moves().is_empty())
    }

    fn exchanges(&self, taken: &str, given: &str) -> Result<bool> {
        let counts = [self.side, self.side.opponent()].map(|side| self.line.taken_by(side));
        let is_forced =
            self.line.steps.iter().all(|(at, mv)| at.turn() == self.side || mv.is_capture());
        Ok(is_forced && counts == [count(taken)?, count(given)?])
    }

    /// The squares of the pieces that a text names, if they are as it says.
    fn named(&self, text: &str, at: &Position, owner: Side) -> Result<Vec<Square>> {
        let check = |(square, is_king)| {
            let is_there =
                at.pieces(owner).contains(square) && at.kings().contains(square) == is_king;
            ensure!(is_there, "no such piece is on {square}");
            Ok(square)
        };
        pieces(text)?.into_iter().map(check).collect()
    }
}

fn is_between(middle: Square, a: Square, b: Square) -> bool {
    let offset = |to: Square| {
        (to.row() as i8 - middle.row() as i8, to.column() as i8 - middle.column() as i8)
    };
    let (rows, columns) = offset(a);
    rows.abs() == 1 && columns.abs() == 1 && offset(b) == (-rows, -columns)
}
