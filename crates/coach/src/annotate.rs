//! Keeping a review in a game's record.

use checkers_pdn::{Annotation, EditError, GameTree, NodeId};
use checkers_rules::Side;
use checkers_words::{Language, Phrase, phrase};

use crate::tactics::variation::Variation;
use crate::{Label, MoveReview, Voice, accuracy, reviewer, side_key};

/// Adds the coach's marks, notes and lines to the main line, whose moves `reviews` are of, in
/// order. What the game already has is kept, and nothing is added twice, even in another language.
pub fn annotate(
    tree: &mut GameTree,
    reviews: &[MoveReview],
    language: Language,
) -> Result<(), EditError> {
    let nodes: Vec<_> = tree.main_line().filter(|&id| tree[id].mv().is_some()).collect();
    for (index, (&id, review)) in nodes.iter().zip(reviews).enumerate() {
        let is_same_move = tree[id].mv().is_some_and(|mv| mv.to_string() == review.played);
        let Some(parent) = tree[id].parent().filter(|_| is_same_move) else { break };
        let mark = match review.label {
            Label::Blunder => Annotation::BLUNDER,
            Label::Mistake => Annotation::MISTAKE,
            Label::Inaccuracy => Annotation::DUBIOUS,
            _ if review.idea.is_some() => Annotation::GOOD,
            _ => continue,
        };
        if tree[id].annotations().iter().all(|other| other.glyph().is_none()) {
            tree.set_annotations(id, &[&[mark], tree[id].annotations()].concat())?;
        }
        let text = review.explain(tree[parent].position(), &Voice::default()).text;
        add_comment(tree, id, &text, language)?;
        if mark != Annotation::GOOD {
            add_line(tree, parent, &review.best_line)?;
        }
        // Past the last move a variation would pass for the game's own continuation.
        let played_on = nodes[index + 1..].iter().filter_map(|&later| tree[later].mv());
        let is_played = |(mv, shown): (_, &String)| ToString::to_string(&mv) == *shown;
        let shared = played_on.zip(&review.refutation).take_while(|&pair| is_played(pair)).count();
        if review.label.is_error() && index + 1 + shared < nodes.len() {
            add_line(tree, id, &review.refutation)?;
        }
    }
    if let Some(scores) = accuracies(reviews) {
        add_comment(tree, NodeId::ROOT, &scores, language)?;
    }
    if tree.tag("Annotator").is_none() {
        tree.set_tag("Annotator", &reviewer())?;
    }
    Ok(())
}

fn accuracies(reviews: &[MoveReview]) -> Option<Phrase> {
    let score = |side| accuracy(reviews, side).map(|score| format!("{score:.0}"));
    let (side, score) = match (score(Side::Red), score(Side::White)) {
        (Some(red), Some(white)) => return Some(phrase!("coach-accuracy", red, white)),
        (Some(red), None) => (Side::Red, red),
        (None, white) => (Side::White, white?),
    };
    Some(phrase!("coach-accuracy-of-one", score, side = side_key(side)))
}

fn add_comment(
    tree: &mut GameTree,
    id: NodeId,
    text: &Phrase,
    language: Language,
) -> Result<(), EditError> {
    let known = tree[id].comment();
    // A file may break a line at any space, and a translation may have spaces that do not break.
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_known_in = |language: Language| flat(known).contains(&flat(&language.say(text)));
    if known.is_empty() || !Language::all().any(is_known_in) {
        tree.set_comment(id, &format!("{known} {}", language.say(text)))?;
    }
    Ok(())
}

fn add_line(tree: &mut GameTree, mut node: NodeId, moves: &[String]) -> Result<(), EditError> {
    for mv in Variation::read(tree[node].position(), moves).moves {
        node = tree.add_move(node, mv)?;
    }
    Ok(())
}
