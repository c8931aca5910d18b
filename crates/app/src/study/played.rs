//! What was really played. A result and the player's side belong to those moves, and not to a line
//! that is tried afterwards.

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::Side;
use serde::{Deserialize, Serialize};

/// These names are stored, so they never change.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Played {
    line: String,
    result: Option<String>,
    side: Option<Side>,
    /// While a score sheet is being entered, its main line is what was played, however it changes.
    pub is_being_entered: bool,
}

impl Played {
    /// Takes a game's main line as played, with the player on `side` if it is their own.
    pub fn new(tree: &GameTree, side: Option<Side>) -> Played {
        let result = tree.tag("Result").filter(|_| tree.result() != GameResult::Unknown);
        let result = result.map(str::to_owned);
        Played { line: main_line(tree), result, side, is_being_entered: false }
    }

    pub fn being_entered(self, is_being_entered: bool) -> Played {
        Played { is_being_entered, ..self }
    }

    /// The player's side, unless the main line has a move that was not played.
    pub fn side_in(&self, tree: &GameTree) -> Option<Side> {
        self.side.filter(|_| self.line.starts_with(&main_line(tree)))
    }

    /// Whether it had a result or a side, and `tree` has another main line.
    pub fn is_lost_in(&self, tree: &GameTree) -> bool {
        (self.result.is_some() || self.side.is_some()) && self.line != main_line(tree)
    }

    /// The result and the player's side, whichever line is the main one now.
    pub fn facts(&self) -> (GameResult, Option<Side>) {
        let mut bare = GameTree::default();
        self.result.iter().for_each(|result| _ = bare.set_tag("Result", result));
        (bare.result(), self.side)
    }

    /// The moves that were played, as far as `tree` still has them.
    pub fn nodes_in(&self, tree: &GameTree) -> Vec<NodeId> {
        let follow = |node: &mut NodeId, mv: &str| {
            *node = *tree[*node].children().iter().find(|&&id| written(tree, id) == mv)?;
            Some(*node)
        };
        self.line.split_inclusive(' ').scan(NodeId::ROOT, follow).collect()
    }

    /// Takes the result from a game whose main line has changed, and returns it with the line.
    pub fn follow(&mut self, tree: &mut GameTree) {
        let line = main_line(tree);
        if self.is_being_entered {
            self.line.clone_from(&line);
        }
        match &self.result {
            Some(result) if line == self.line => _ = tree.set_tag("Result", result),
            _ if tree.result() != GameResult::Unknown => tree.set_result(GameResult::Unknown),
            _ => {}
        }
    }
}

fn main_line(tree: &GameTree) -> String {
    tree.main_line().map(|id| written(tree, id)).collect()
}

/// Each move ends in a space, so one line starts another only by whole moves.
fn written(tree: &GameTree, id: NodeId) -> String {
    match tree[id].mv() {
        Some(mv) => format!("{mv} "),
        None => format!("{} ", tree[id].position()),
    }
}
