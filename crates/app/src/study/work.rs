//! Everything that an edit can change, and so Undo can bring back.

use checkers_pdn::{EditError, GameTree, NodeId};
use checkers_rules::{Side, Square};
use checkers_words::{Phrase, phrase};

use super::played::Played;
use crate::archive::details::Details;
use crate::error::{CommandError, CommandResult};
use crate::views::Marks;

#[derive(Clone)]
pub struct Work {
    pub tree: GameTree,
    pub node: NodeId,
    pub played: Played,
    pub mending: Option<Mending>,
    /// Whether it holds something of the player's that is not in Games.
    pub unsaved: bool,
}

/// What is left of a pasted score sheet, from the move that could not be read.
#[derive(Clone, Debug, PartialEq, serde::Serialize, specta::Type)]
pub struct Mending {
    pub cause: Phrase,
    pub rest: String,
}

impl Work {
    pub fn new(tree: GameTree, side: Option<Side>) -> Work {
        let played = Played::new(&tree, side);
        Work { tree, node: NodeId::ROOT, played, mending: None, unsaved: false }
    }

    pub fn is_like(&self, other: &Work) -> bool {
        (&self.tree, &self.played, &self.mending) == (&other.tree, &other.played, &other.mending)
    }

    /// The side that the player had, if the main line is a game of their own.
    pub fn side(&self) -> Option<Side> {
        self.played.side_in(&self.tree)
    }

    pub fn end_of_main_line(&self) -> NodeId {
        self.tree.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// Takes the main line as it stands, with its result, for what was played.
    pub fn vouch(&mut self, side: Option<Side>) {
        self.played = Played::new(&self.tree, side).being_entered(self.played.is_being_entered);
    }

    pub fn details(&self) -> Details {
        Details::of(&self.tree, self.side())
    }

    pub fn describe(&mut self, new: &Details) -> CommandResult<()> {
        let old = self.details();
        new.write_over(&old, &mut self.tree)?;
        if (new.result, new.my_side) != (old.result, old.my_side) {
            self.vouch(new.my_side);
        }
        Ok(())
    }

    pub fn comment(&mut self, words: &str) -> Result<(), EditError> {
        let (marks, _) = Marks::split(self.tree[self.node].comment());
        self.tree.set_comment(self.node, &marks.join(words))
    }

    pub fn introduce(&mut self, words: &str) -> Result<(), EditError> {
        let (marks, _) = Marks::split(self.tree[self.node].introduction());
        self.tree.set_introduction(self.node, &marks.join(words))
    }

    pub fn draw(&mut self, from: u8, to: u8) -> CommandResult<()> {
        let squares = Square::new(from).zip(Square::new(to));
        let (from, to) = squares.ok_or(CommandError::input(phrase!("errors-no-such-square")))?;
        let (mut marks, words) = Marks::split(self.tree[self.node].comment());
        marks.toggle(from, to);
        Ok(self.tree.set_comment(self.node, &marks.join(&words))?)
    }

    pub fn clear_marks(&mut self) -> Result<(), EditError> {
        let (Marks { clock, .. }, words) = Marks::split(self.tree[self.node].comment());
        self.tree.set_comment(self.node, &Marks { clock, ..Marks::default() }.join(&words))
    }

    /// Leaves the board after the first `plies` of it.
    pub fn add_line(&mut self, moves: &[String], plies: u32) -> CommandResult<()> {
        let mut last = self.node;
        for (ply, notation) in (1..).zip(moves) {
            last = self.add_move(last, notation)?;
            if ply <= plies {
                self.node = last;
            }
        }
        Ok(())
    }

    /// The moves stop where they would lengthen the main line, which is the game as it was played.
    pub fn visit(&mut self, ply: u32, moves: &[String]) -> CommandResult<()> {
        let end = self.end_of_main_line();
        self.node = self.tree.main_line().take(ply as usize).last().unwrap_or(NodeId::ROOT);
        for notation in moves {
            if self.node != end {
                self.node = self.add_move(self.node, notation)?;
            }
        }
        Ok(())
    }

    fn add_move(&mut self, after: NodeId, notation: &str) -> CommandResult<NodeId> {
        let mv = self.tree[after].position().parse_move(notation)?;
        Ok(self.tree.add_move(after, mv)?)
    }

    pub fn delete(&mut self) -> Result<(), EditError> {
        let parent = self.tree[self.node].parent().unwrap_or(NodeId::ROOT);
        self.tree.delete(self.node)?;
        self.node = parent;
        Ok(())
    }
}
