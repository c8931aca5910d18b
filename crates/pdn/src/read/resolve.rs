//! What the rules settle: each written move's route, and whether a move in prose was played.

use std::collections::HashSet;

use checkers_rules::{Move, MoveError, Position, excerpt};

use super::fen;
use super::flaw::Flaw;
use super::prose::Lean;
use super::record::{Content, Item, Placed, line};
use crate::Cause;

/// How many moves after some prose are tried, to tell whether its moves were played.
const HORIZON: usize = 24;
/// A search that has met so many positions gives up, and leaves the doubt unsettled.
const MOST_POSITIONS: usize = 5_000;

/// What a written move or set-up turns out to be.
#[derive(Clone, Copy)]
pub enum Step {
    /// A move, or none for a set-up, and the position that it leaves.
    Play(Option<Move>, Position),
    /// A further jump of the move before, written as a move of its own.
    Hop,
    Mention,
}

pub struct Resolver {
    /// Whether a1 is in Red's corner.
    pub turned: bool,
    pub warnings: Vec<String>,
}

impl Resolver {
    /// One step for each move and set-up of a line.
    pub fn resolve(&mut self, mut position: Position, items: &[Item]) -> Result<Vec<Step>, Flaw> {
        let is_play = |item: &&Item| {
            matches!(item.content, Content::Move(_) | Content::Setup | Content::Spoilt)
        };
        let mut plays: Vec<&Item> = Vec::with_capacity(items.len());
        plays.extend(line(items).map(|(item, _)| item).filter(is_play));
        let mut steps = Vec::with_capacity(plays.len());
        let mut has_played = false;
        while let rest @ [item, ..] = &plays[steps.len()..] {
            let flaw = |cause| (item.offset, cause);
            match item.content {
                Content::Move(placed)
                    if placed.run > 0
                        && !self.is_played(&position, rest, has_played).map_err(flaw)? =>
                {
                    let length = rest.len().min(placed.run as usize);
                    steps.resize(steps.len() + length, Step::Mention);
                }
                Content::Move(_) => {
                    let (mv, hops) = self.find(&position, rest).map_err(flaw)?;
                    (position, has_played) = (position.play_unchecked(mv), true);
                    steps.push(Step::Play(Some(mv), position));
                    steps.resize(steps.len() + hops - 1, Step::Hop);
                }
                Content::Setup => {
                    position = self.set_up(item.offset, item.text)?;
                    steps.push(Step::Play(None, position));
                }
                _ => return Err(flaw(Cause::NotAMove(excerpt(item.text)))),
            }
        }
        Ok(steps)
    }

    pub fn set_up(&self, offset: usize, text: &str) -> Result<Position, Flaw> {
        fen::read(text, self.turned).map_err(|error| (offset, Cause::Setup(error)))
    }

    /// The move that `plays` starts with, and how many of them it takes.
    fn find(&self, position: &Position, plays: &[&Item]) -> Result<(Move, usize), Cause> {
        let text = || excerpt(plays[0].text);
        match self.read(position, plays).ok_or_else(|| Cause::NotAMove(text()))? {
            Ok(found) => Ok(found),
            Err(MoveError::Ambiguous(routes)) => {
                match self.settle(position, &routes, &plays[1..]) {
                    Some(route) => Ok((route, 1)),
                    None => Err(Cause::AmbiguousMove {
                        text: text(),
                        reason: MoveError::Ambiguous(routes),
                    }),
                }
            }
            Err(reason) => Err(Cause::IllegalMove { text: text(), reason }),
        }
    }

    /// A capture that stops short takes in the moves that carry it on. `None` if it names a
    /// square that is not on the board.
    fn read(
        &self,
        position: &Position,
        plays: &[&Item],
    ) -> Option<Result<(Move, usize), MoveError>> {
        let mut written = plays[0].placed()?.written;
        let error = match position.find_move(&written.squares(self.turned)?) {
            Ok(mv) => return Some(Ok((mv, 1))),
            Err(error) => error,
        };
        let may_go_on = matches!(error, MoveError::MustCapture { .. });
        for (hops, next) in (2..).zip(&plays[1..]).filter(|_| may_go_on).take(12) {
            let Some(longer) = next.placed().and_then(|next| written.joined(next.written)) else {
                break;
            };
            written = longer;
            let Some(path) = written.squares(self.turned) else { break };
            let whole = position.find_move(&path).ok();
            if let Some(mv) = whole.filter(|mv| mv.path().eq(path.iter().copied())) {
                return Some(Ok((mv, hops)));
            }
        }
        Some(Err(error))
    }

    /// The one route that makes the rest of the line legal. Routes to one position count as one.
    fn settle(&self, position: &Position, routes: &[Move], rest: &[&Item]) -> Option<Move> {
        let after = |route: Move| position.play_unchecked(route);
        if routes.iter().all(|&route| after(route) == after(routes[0])) {
            return Some(routes[0]);
        }
        let mut fitting = routes.iter().copied().filter(|&route| self.fits(after(route), rest, 0));
        let first = fitting.next()?;
        fitting.all(|other| after(other) == after(first)).then_some(first)
    }

    /// Whether the run of moves beside prose that `plays` starts with belongs to the game.
    fn is_played(
        &mut self,
        position: &Position,
        plays: &[&Item],
        has_played: bool,
    ) -> Result<bool, Cause> {
        let Some(&Placed { lean: Some(lean), run, .. }) = plays[0].placed() else {
            return Ok(true);
        };
        let run = plays.len().min(run as usize);
        let plays = &plays[..plays.len().min(run + HORIZON)];
        match lean {
            Lean::Mentioned => return Ok(false),
            // A title may name the moves that the game below it opens with.
            Lean::Played => {
                let repeats = plays.len() >= 2 * run
                    && plays[..run].iter().zip(&plays[run..]).all(|(a, b)| a.text == b.text);
                return Ok(has_played || !repeats);
            }
            Lean::Unknown | Lean::Supposed => {}
        }
        let text = excerpt(plays[0].text);
        match (self.fits(*position, plays, run), self.fits(*position, &plays[run..], 0)) {
            (true, false) => return Ok(true),
            (true, true) if lean == Lean::Unknown => return Err(Cause::DoubtfulMove(text)),
            (false, _) if lean == Lean::Supposed => return Ok(false),
            _ => {}
        }
        if self.warnings.len() < 10 {
            self.warnings.push(format!("{text} stands in a remark, and is not played."));
        }
        Ok(false)
    }

    /// Whether the moves up to the next set-up can be played, by any routes, and with or without
    /// the doubtful ones after the first `firm`.
    fn fits(&self, position: Position, plays: &[&Item], firm: usize) -> bool {
        let mut open = vec![(position, 0)];
        let mut seen = HashSet::new();
        while let Some((position, at)) = open.pop() {
            let Some(placed) = plays.get(at).and_then(|item| item.placed()) else { return true };
            if seen.len() > MOST_POSITIONS {
                return true;
            }
            if !seen.insert((position, at)) {
                continue;
            }
            if at >= firm && placed.run > 0 && !placed.is_firm() {
                open.push((position, at + placed.run as usize));
            }
            match self.read(&position, &plays[at..]) {
                _ if placed.lean == Some(Lean::Mentioned) => {}
                Some(Ok((mv, hops))) => open.push((position.play_unchecked(mv), at + hops)),
                Some(Err(MoveError::Ambiguous(routes))) => {
                    open.extend(routes.iter().map(|&mv| (position.play_unchecked(mv), at + 1)));
                }
                _ => {}
            }
        }
        false
    }
}
