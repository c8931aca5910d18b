//! Mending a score sheet: the game up to its first bad move, and on from there.

use super::account::Reading;
use super::lexer::Lexer;
use super::record::{Flaw, Record, ply_of};
use super::variant::Neighbours;
use super::{decode, free, next_record, replay};
use crate::{Cause, Fault, GameTree, NodeId};

/// A game that stops at a move which cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    /// The game with its tags, up to that move.
    pub tree: GameTree,
    /// The text from that move on, or from the variation that holds it.
    pub rest: String,
    /// What is wrong with the move.
    pub fault: Fault,
}

/// The first game of a text, up to its bad move. `None` if the game is sound, or if nothing of it
/// can be saved, as with a bad set-up or another kind of draughts.
pub fn read_up_to_fault(text: &str) -> Option<Unfinished> {
    let text = decode::unify_spacing(text.to_owned());
    let mut record = next_record(&mut Lexer::new(&text, 0))?;
    let mut flaw = replay::replay(&record, &mut Neighbours::default()).err()?;
    loop {
        if !flaw.1.is_about_a_move() {
            return None;
        }
        let number = ply_of(&record.items, flaw.0, 2).map(|ply| ply / 2);
        let cut = record.cut(flaw.0);
        match replay::replay(&record, &mut Neighbours::default()) {
            Ok(Reading { tree, .. }) => {
                let (rest, fault) = left_over(&text, cut, flaw, number);
                return Some(Unfinished { tree, rest, fault });
            }
            Err(earlier) if earlier.0 < cut => flaw = earlier,
            Err(_) => return None,
        }
    }
}

/// Plays a text on from a node, with its numbers, notes and result. Returns the longer game, the
/// node of the last move played, and the text that still cannot be read, with the reason.
pub fn read_on(
    tree: &GameTree,
    at: NodeId,
    rest: &str,
) -> (GameTree, NodeId, Option<(String, Fault)>) {
    let text = decode::unify_spacing(rest.to_owned());
    if tree.node(at).is_none() {
        return (tree.clone(), at, Some(left_over(&text, 0, (0, Cause::NoGame), None)));
    }
    let mut lexer = Lexer::new(&text, 0);
    let mut record = free::moves(&mut lexer, Record::new(Lexer::new(&text, 0)), false);
    let end = lexer.offset();
    let mut left = free::game(&mut lexer).map(|_| (end, (end, Cause::SecondGame)));
    record.span.end = if left.is_some() { end } else { text.len() };
    loop {
        match replay::play_on(&record, tree, at) {
            Ok(Reading { tree, last, .. }) => {
                return (tree, last, left.map(|(cut, flaw)| left_over(&text, cut, flaw, None)));
            }
            Err(flaw) => left = Some((record.cut(flaw.0), flaw)),
        }
    }
}

fn left_over(text: &str, cut: usize, (at, cause): Flaw, number: Option<u32>) -> (String, Fault) {
    let line = 1 + text[..at].matches('\n').count();
    (text[cut..].trim().to_owned(), Fault::new(1, line, number, cause))
}
