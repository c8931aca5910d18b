//! An opening's lines and traps as one game, for Study and for print.

use checkers_coach::openings::{Trap, lines, traps};
use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Game, openings};
use checkers_words::{Language, Phrase, phrase};

use super::view::{OpeningLine, lines_of};
use crate::error::CommandResult;
use crate::history::repertoire::{self, Opening, OpeningRef};
use crate::views::{Marks, Standing};

/// With the line of `moves` that is on the opening's board, and the node after `ply` of them. The
/// other traps are only marked, since answering them takes a search.
pub fn to_study(
    opening: &OpeningRef,
    moves: &str,
    ply: usize,
    language: Language,
) -> CommandResult<(GameTree, NodeId)> {
    let opening = opening.read()?;
    let (mut tree, _) = tree_of(&opening, &unanswered_traps(&opening.game)?, language)?;
    let (mut node, mut shown) = (NodeId::ROOT, NodeId::ROOT);
    for (before, text) in moves.split_whitespace().enumerate() {
        node = tree.add_move(node, tree[node].position().parse_move(text)?)?;
        if before < ply {
            shown = node;
        }
    }
    Ok((tree, shown))
}

/// An arrow for the book's first choice gets the opening's own position a diagram.
pub fn to_print(
    opening: &OpeningRef,
    traps: &[OpeningLine],
    language: Language,
) -> CommandResult<GameTree> {
    let (mut tree, last_given) = tree_of(&opening.read()?, traps, language)?;
    if let Some(first) = tree[last_given].children().first().and_then(|&id| tree[id].mv()) {
        let (mut marks, words) = Marks::split(tree[last_given].comment());
        marks.toggle(first.from(), first.to());
        tree.set_comment(last_given, &marks.join(&words))?;
    }
    Ok(tree)
}

fn unanswered_traps(opening: &Game) -> CommandResult<Vec<OpeningLine>> {
    let line = |trap: &Trap| {
        let mut game = opening.clone();
        trap.approach.iter().try_for_each(|&mv| game.play(mv))?;
        OpeningLine::of_a_trap(game, &trap.fall, &[], None)
    };
    traps(opening.position(), &lines(opening.position())).iter().map(line).collect()
}

/// With the node at which the opening's own moves end.
fn tree_of(
    opening: &Opening,
    traps: &[OpeningLine],
    language: Language,
) -> CommandResult<(GameTree, NodeId)> {
    let (game, mut tree) = (&opening.game, GameTree::from(&opening.game));
    let last_given = tree.main_line().last().unwrap_or(NodeId::ROOT);
    let (title, ballot) = (repertoire::title(game), openings::ballot_of(game));
    match ballot.filter(|ballot| ballot.game == *game) {
        Some(ballot) => {
            let event = phrase!("rehearsal-ballot-with-title", number = ballot.number, title);
            tree.set_tag("Event", &language.say(&event))?;
        }
        None => tree.set_tag("Event", &title)?,
    }
    if opening.own_side.is_some() {
        return Ok((tree, last_given));
    }
    for line in lines_of(opening).iter().chain(traps) {
        line.add_to(&mut tree, game.moves().len(), language)?;
    }
    if let Some(Standing { words, .. }) = Standing::of(game.position()) {
        let verdict = Phrase::sentences([
            phrase!("rehearsal-verdict", standing = words),
            phrase!("rehearsal-legend"),
        ]);
        tree.set_comment(last_given, &language.say(&verdict))?;
    }
    Ok((tree, last_given))
}
