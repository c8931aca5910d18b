//! What the rules and the move numbers settle: each written move's route, and whether moves beside
//! prose were played. Each choice is tried, and the one that the rest of the game fits is taken.

use std::collections::HashSet;

use checkers_rules::{Move, MoveError, Position, excerpt};

use super::fen;
use super::record::{Content, Flaw, Item, Lean, Placed, line};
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

/// A position, and in a numbered game the half-move that is due there.
type State = (Position, Option<u32>);

/// One step for each move and set-up of a line. `turned` puts a1 in Red's corner.
pub fn resolve(mut position: Position, items: &[Item], turned: bool) -> Result<Vec<Step>, Flaw> {
    let mut plays: Vec<&Item> = Vec::with_capacity(items.len());
    plays.extend(line(items).map(|(item, _)| item).filter(|item| item.is_play()));
    let mut steps = Vec::with_capacity(plays.len());
    let mut due = None;
    while let rest @ [item, ..] = &plays[steps.len()..] {
        let flaw = |cause| blame(items, item, cause);
        match item.content {
            Content::Move(placed @ Placed { run: 1.., .. })
                if !is_played((position, due), placed, rest, turned).map_err(flaw)? =>
            {
                steps.resize(steps.len() + rest.len().min(placed.run), Step::Mention);
            }
            Content::Move(placed) => {
                let (mv, hops) = find(&position, rest, turned).map_err(flaw)?;
                position = position.play_unchecked(mv);
                due = placed.ply.or(due).map(|ply| ply + hops as u32);
                steps.push(Step::Play(Some(mv), position));
                steps.resize(steps.len() + hops - 1, Step::Hop);
            }
            Content::Setup => {
                position = set_up(item.offset, item.text, turned)?;
                steps.push(Step::Play(None, position));
            }
            _ => return Err(item.flaw(Cause::NotAMove)),
        }
    }
    Ok(steps)
}

pub fn set_up(offset: usize, text: &str, turned: bool) -> Result<Position, Flaw> {
    fen::read(text, turned).map_err(|error| (offset, Cause::Setup(error)))
}

/// The move that `plays` starts with, and how many of them it takes.
fn find(position: &Position, plays: &[&Item], turned: bool) -> Result<(Move, usize), Cause> {
    let text = || excerpt(plays[0].text);
    read(position, plays, turned).ok_or_else(|| Cause::NotAMove(text()))?.or_else(|reason| {
        let MoveError::Ambiguous(routes) = &reason else {
            return Err(Cause::IllegalMove { text: text(), reason });
        };
        let route = settle(position, routes, &plays[1..], turned).map(|route| (route, 1));
        route.ok_or_else(|| Cause::AmbiguousMove { text: text(), reason })
    })
}

/// A capture that stops short takes in the moves that carry it on. `None` if it names a
/// square that is not on the board.
fn read(
    position: &Position,
    plays: &[&Item],
    turned: bool,
) -> Option<Result<(Move, usize), MoveError>> {
    let mut written = plays[0].placed()?.written;
    let error = match position.find_move(&written.squares(turned)?) {
        Ok(mv) => return Some(Ok((mv, 1))),
        Err(error) => error,
    };
    let may_go_on = matches!(error, MoveError::MustCapture { .. });
    for (hops, next) in (2..).zip(&plays[1..]).filter(|_| may_go_on).take(12) {
        let Some(longer) = next.placed().and_then(|next| written.joined(next.written)) else {
            break;
        };
        written = longer;
        let Some(path) = written.squares(turned) else { break };
        let whole = position.find_move(&path).ok();
        if let Some(mv) = whole.filter(|mv| mv.path().eq(path.iter().copied())) {
            return Some(Ok((mv, hops)));
        }
    }
    Some(Err(error))
}

/// The one route that makes the rest of the line legal. Routes to one position count as one.
fn settle(position: &Position, routes: &[Move], rest: &[&Item], turned: bool) -> Option<Move> {
    let after = |route: Move| position.play_unchecked(route);
    if routes.iter().all(|&route| after(route) == after(routes[0])) {
        return Some(routes[0]);
    }
    let fits = |&route: &Move| misses((after(route), None), rest, 0, turned) == 0;
    let mut fitting = routes.iter().copied().filter(fits);
    let first = fitting.next()?;
    fitting.all(|other| after(other) == after(first)).then_some(first)
}

/// Whether the run of moves beside prose that `plays` starts with belongs to the game. The
/// wording counts only when the rest fits as well with the run as without it.
fn is_played(state: State, first: Placed, plays: &[&Item], turned: bool) -> Result<bool, Cause> {
    let run = plays.len().min(first.run);
    let plays = &plays[..plays.len().min(run + HORIZON)];
    let (with, without) =
        (misses(state, plays, run, turned), misses(state, &plays[run..], 0, turned));
    match (first.lean, state.1) {
        (Lean::Played, due) => {
            Ok(due.is_none() || with <= without || without > 0 || run == plays.len())
        }
        _ if with != without => Ok(with < without),
        (Lean::Supposed, _) => Ok(false),
        // A number leaves room for one move of each side.
        (_, Some(due)) => Ok(first.ply.is_some() || due % 2 == 1 && run == 1),
        _ if first.ply.is_some() => Ok(true),
        _ => Err(Cause::DoubtfulMove(excerpt(plays[0].text))),
    }
}

/// The fewest firm moves that go unplayed, by any routes and with or without the runs in prose,
/// up to the next set-up. The first `forced` must be played, and are not counted.
fn misses(state: State, plays: &[&Item], forced: usize, turned: bool) -> usize {
    let firm = |plays: &[&Item]| plays.iter().filter(|item| item.is_firm()).count();
    let (mut open, mut seen, mut fewest) = (vec![(state, 0, 0)], HashSet::new(), usize::MAX);
    while let Some(node @ ((position, due), at, missed)) = open.pop() {
        let placed = plays.get(at).and_then(|item| item.placed());
        let Some(placed) = placed.filter(|_| seen.len() < MOST_POSITIONS) else {
            fewest = fewest.min(missed);
            continue;
        };
        if missed >= fewest || !seen.insert(node) {
            continue;
        }
        if at >= forced && placed.run > 0 && (due.is_some() || placed.lean != Lean::Played) {
            let run = &plays[at..plays.len().min(at + placed.run)];
            // Unnumbered moves in a numbered game may be a note's, however they are worded.
            let lost = if due.is_some() && placed.ply.is_none() { 0 } else { firm(run) };
            open.push(((position, due), at + run.len(), missed + lost));
        }
        let is_due = placed.ply.zip(due).is_none_or(|(ply, due)| ply.abs_diff(due) < 2);
        let (routes, hops) = match read(&position, &plays[at..], turned).filter(|_| is_due) {
            Some(Ok((mv, hops))) => (vec![mv], hops),
            Some(Err(MoveError::Ambiguous(routes))) => (routes, 1),
            _ if at < forced => continue,
            _ => {
                fewest = fewest.min(missed + firm(&plays[at..]).max(1));
                continue;
            }
        };
        let due = due.map(|due| placed.ply.unwrap_or(due) + hops as u32);
        let next = |mv| ((position.play_unchecked(mv), due), at + hops, missed);
        open.extend(routes.into_iter().map(next));
    }
    fewest
}

/// A move that fails right after some stray figures is not the one at fault: they are.
fn blame(items: &[Item], failed: &Item, cause: Cause) -> Flaw {
    let before = line(items).map(|(item, _)| item).take_while(|item| item.offset != failed.offset);
    match before.filter(|item| matches!(item.content, Content::Move(_) | Content::Stray)).last() {
        Some(stray @ Item { content: Content::Stray, .. }) => stray.flaw(Cause::NotAMove),
        _ => (failed.offset, cause),
    }
}
