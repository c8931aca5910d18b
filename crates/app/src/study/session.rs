//! The tree being studied, the place in it, and the edits to both.

use std::collections::HashMap;
use std::iter::successors;

use checkers_pdn::{EditError, GameTree, NodeId};
use checkers_rules::{Game, Side};
use checkers_store::library::{Edition, readable_pdn};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::landmarks::{self, Landmark};
use crate::error::{CommandError, CommandResult};
use crate::views::Marks;

pub struct Session {
    tree: GameTree,
    landmarks: HashMap<NodeId, Landmark>,
    node: NodeId,
    /// The library game that saving replaces.
    pub edition: Option<Edition>,
    /// The side that the player had, in a game of their own.
    pub player: Option<Side>,
    /// Whether the tree holds work that is not in Games.
    pub unsaved: bool,
}

#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    Go(u32),
    Step(Step),
    Play(String),
    Comment(String),
    Promote,
    Delete,
}

#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

/// The tags that the player can edit.
#[derive(Debug, Deserialize, Serialize, Type)]
pub struct Details {
    pub event: String,
    pub red: String,
    pub white: String,
}

impl Session {
    pub fn new(tree: GameTree) -> Session {
        let (landmarks, node) = (landmarks::survey(&tree), NodeId::ROOT);
        Session { tree, landmarks, node, edition: None, player: None, unsaved: false }
    }

    pub fn at(self, node: NodeId) -> Session {
        Session { node, ..self }
    }

    pub fn played_as(self, player: Option<Side>) -> Session {
        Session { player, ..self }
    }

    pub fn saved_as(self, edition: Edition) -> Session {
        Session { edition: Some(edition), ..self }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub(super) fn landmark(&self) -> Landmark {
        self.landmarks[&self.node]
    }

    /// The moves that lead here, as far back as the draw rules look.
    pub fn recent_moves(&self) -> Game {
        let before = |&id: &NodeId| self.tree[id].mv().and(self.tree[id].parent());
        let mut back: Vec<NodeId> =
            successors(Some(self.node), before).take(Game::QUIET_PLY_LIMIT + 1).collect();
        let mut game = Game::new(*self.tree[back.pop().unwrap_or(self.node)].position());
        for mv in back.into_iter().rev().filter_map(|id| self.tree[id].mv()) {
            game.play_past_draws(mv).expect("every move in a tree is legal");
        }
        game
    }

    /// Returns whether the tree changed, and not only the place in it.
    pub fn apply(&mut self, edit: Edit) -> CommandResult<bool> {
        let (id, here) = (self.node, &self.tree[self.node]);
        let parent = here.parent().unwrap_or(NodeId::ROOT);
        let next = |&id: &NodeId| self.tree[id].children().first().copied();
        self.node = match edit {
            Edit::Go(id) => {
                self.tree.node(id.into()).map(|_| id.into()).ok_or(CommandError::stale())?
            }
            Edit::Step(Step::First) => NodeId::ROOT,
            Edit::Step(Step::Previous) => parent,
            Edit::Step(Step::Next) => next(&id).unwrap_or(id),
            Edit::Step(Step::Last) => successors(Some(id), next).last().unwrap_or(id),
            Edit::Play(notation) => {
                let mv = here.position().parse_move(&notation)?;
                match here.children().iter().find(|&&child| self.tree[child].mv() == Some(mv)) {
                    Some(&known) => known,
                    None => return self.change(|tree| tree.add_move(id, mv)),
                }
            }
            Edit::Comment(text) => {
                let text = Marks::split(here.comment()).0.join(&text);
                return self.change(|tree| tree.set_comment(id, &text).and(Ok(id)));
            }
            Edit::Promote => return self.change(|tree| tree.promote(id).and(Ok(id))),
            Edit::Delete => return self.change(|tree| tree.delete(id).and(Ok(parent))),
        };
        Ok(false)
    }

    pub fn describe(&mut self, Details { event, red, white }: &Details) -> CommandResult<()> {
        let node = self.node;
        let described = self.change(|tree| {
            for (name, value) in [("Event", event), ("Black", red), ("White", white)] {
                match value.trim() {
                    "" => tree.remove_tag(name),
                    value => tree.set_tag(name, value)?,
                }
            }
            Ok(node)
        });
        described.map(drop)
    }

    /// Edits the tree and goes to the node that `edit` returns. An edit is refused if the tree
    /// could then not be read back, since the draft would be lost at the next start.
    pub(super) fn change(
        &mut self,
        edit: impl FnOnce(&mut GameTree) -> Result<NodeId, EditError>,
    ) -> CommandResult<bool> {
        let mut tree = self.tree.clone();
        let node = edit(&mut tree)?;
        readable_pdn(&tree)
            .map_err(|cause| CommandError::input(format!("that could not be saved: {cause}")))?;
        self.landmarks = landmarks::survey(&tree);
        (self.tree, self.node, self.unsaved) = (tree, node, true);
        Ok(true)
    }
}
