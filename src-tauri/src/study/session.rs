//! The tree being studied, the place in it, and the draft that outlives the app.

use checkers_pdn::{EditError, GameTree, NodeId};
use checkers_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{CommandError, CommandResult};
use crate::games::GameRef;
use crate::storage::Storage;

const DRAFT_STORED_AS: &str = "study";

pub struct Session {
    pub tree: GameTree,
    pub node: NodeId,
    /// The library game that saving replaces.
    pub origin: Option<GameRef>,
    /// The side that the player had, in a game of their own.
    pub player: Option<Side>,
    /// Whether the tree holds work that is not in Games.
    pub unsaved: bool,
}

#[derive(Deserialize, Serialize)]
struct Draft {
    pdn: String,
    /// Which child to take at each node, from the root.
    place: Vec<usize>,
    origin: Option<GameRef>,
    unsaved: bool,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    Go(u32),
    Step(Step),
    Play(String),
    Comment(String),
    Promote,
    Delete,
}

#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Session {
    pub fn new(tree: GameTree) -> Session {
        Session { tree, node: NodeId::ROOT, origin: None, player: None, unsaved: false }
    }

    /// The study as it was last left, or a blank one.
    pub fn restore(storage: &Storage) -> Session {
        let restored = || {
            let draft: Draft = storage.with(|store| store.setting(DRAFT_STORED_AS)).ok()??;
            let tree: GameTree = draft.pdn.parse().ok()?;
            let child = |node: NodeId, &index: &usize| tree[node].children().get(index).copied();
            let node = draft.place.iter().try_fold(NodeId::ROOT, child).unwrap_or(NodeId::ROOT);
            Some(Session {
                node,
                origin: draft.origin,
                unsaved: draft.unsaved,
                ..Session::new(tree)
            })
        };
        restored().unwrap_or_else(|| Session::new(GameTree::default()))
    }

    pub fn keep_draft(&self, storage: &Storage) {
        let mut place: Vec<usize> = self.choices().collect();
        place.reverse();
        let draft =
            Draft { pdn: self.tree.to_string(), place, origin: self.origin, unsaved: self.unsaved };
        storage.save(move |store| store.save_setting(DRAFT_STORED_AS, &draft));
    }

    /// Which child each node is of its parent, from here back to the root.
    pub fn choices(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.node), |&id| self.tree[id].parent()).filter_map(|id| {
            self.tree[self.tree[id].parent()?].children().iter().position(|&child| child == id)
        })
    }

    /// The moves that lead here.
    pub fn game(&self) -> Game {
        self.tree.game_to(self.node).unwrap_or_default()
    }

    fn go_to_end(&mut self) {
        while let Some(&next) = self.tree[self.node].children().first() {
            self.node = next;
        }
    }

    /// Returns whether the tree changed, and not only the place in it.
    pub fn apply(&mut self, edit: Edit) -> CommandResult<bool> {
        let here = &self.tree[self.node];
        let (parent, children) = (here.parent(), here.children().to_vec());
        match edit {
            Edit::Go(id) => {
                self.tree.node(id.into()).ok_or(EditError::NoSuchNode)?;
                self.node = id.into();
                return Ok(false);
            }
            Edit::Step(step) => {
                match step {
                    Step::First => self.node = NodeId::ROOT,
                    Step::Previous => self.node = parent.unwrap_or(self.node),
                    Step::Next => self.node = children.first().copied().unwrap_or(self.node),
                    Step::Last => self.go_to_end(),
                }
                return Ok(false);
            }
            Edit::Play(notation) => {
                let mv = here.position().parse_move(&notation)?;
                self.node = self.tree.add_move(self.node, mv)?;
                if children.contains(&self.node) {
                    return Ok(false);
                }
            }
            Edit::Comment(text) => self.tree.set_comment(self.node, &text)?,
            Edit::Promote => self.tree.promote(self.node)?,
            Edit::Delete => {
                self.tree.delete(self.node)?;
                self.node = parent.unwrap_or(NodeId::ROOT);
            }
        }
        self.unsaved = true;
        Ok(true)
    }
}

impl From<EditError> for CommandError {
    fn from(error: EditError) -> CommandError {
        CommandError::input(error)
    }
}
