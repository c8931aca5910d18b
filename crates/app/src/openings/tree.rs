//! An opening's lines and traps as one game, for Study and for print.

use checkers_coach::openings::{lines, traps};
use checkers_pdn::{GameTree, NodeId};
use checkers_rules::openings;

use super::view::{OpeningLine, lines_of};
use crate::error::CommandResult;
use crate::history::repertoire::{self, Opening, OpeningRef};
use crate::views::{Marks, Standing};

const LEGEND: &str = "A move marked ! is the only one that holds, and one marked ? loses.";

/// With the `moves` that are on the opening's board, and the node at which they end.
pub fn to_study(opening: &OpeningRef, moves: &str) -> CommandResult<(GameTree, NodeId)> {
    let (mut tree, _) = tree_of(&opening.read()?)?;
    let mut node = NodeId::ROOT;
    for text in moves.split_whitespace() {
        node = tree.add_move(node, tree[node].position().parse_move(text)?)?;
    }
    Ok((tree, node))
}

/// An arrow for the book's first choice gets the opening's own position a diagram.
pub fn to_print(opening: &OpeningRef) -> CommandResult<GameTree> {
    let (mut tree, last_given) = tree_of(&opening.read()?)?;
    if let Some(first) = tree[last_given].children().first().and_then(|&id| tree[id].mv()) {
        let (mut marks, words) = Marks::split(tree[last_given].comment());
        marks.toggle(first.from(), first.to());
        tree.set_comment(last_given, &marks.join(&words))?;
    }
    Ok(tree)
}

/// With the node at which the opening's own moves end. A trap is answered from the book, which
/// takes no search.
fn tree_of(opening: &Opening) -> CommandResult<(GameTree, NodeId)> {
    let (game, mut tree) = (&opening.game, GameTree::from(&opening.game));
    let last_given = tree.main_line().last().unwrap_or(NodeId::ROOT);
    let (title, ballot) = (repertoire::title(game), openings::ballot_of(game));
    match ballot.filter(|ballot| ballot.game == *game) {
        Some(ballot) => tree.set_tag("Event", &format!("Ballot {}: {title}", ballot.number))?,
        None => tree.set_tag("Event", &title)?,
    }
    if opening.own_side.is_some() {
        return Ok((tree, last_given));
    }
    let mut all = lines_of(opening);
    for trap in traps(game.position(), &lines(game.position())) {
        let mut game = game.clone();
        trap.approach.iter().try_for_each(|&mv| game.play(mv))?;
        all.push(OpeningLine::of_a_trap(game, &trap.fall, &[], None)?);
    }
    all.iter().try_for_each(|line| line.add_to(&mut tree, game.moves().len()))?;
    if let Some(Standing { words, .. }) = Standing::of(game.position()) {
        let verdict = format!("The book’s verdict: {words}. {LEGEND}");
        tree.set_comment(last_given, &verdict)?;
    }
    Ok((tree, last_given))
}
