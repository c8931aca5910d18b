use std::iter::successors;
use std::mem;
use std::ops::Index;

use checkers_rules::{Game, Move, Position};

use crate::node::append_comment;
use crate::{Annotation, EditError, GameResult, Node, NodeId, limits};

/// A game with its tags, variations and notes. Every move in it is legal.
///
/// It is displayed as PDN 3.0, and [`str::parse`] reads the first game of a text. Two trees are
/// equal when they hold the same game, whatever their nodes' ids.
#[derive(Clone, Debug)]
pub struct GameTree {
    pub(crate) tags: Vec<(String, String)>,
    /// By id, with a gap for each deleted node. Being flat, it is dropped without recursion.
    nodes: Vec<Option<Node>>,
}

impl GameTree {
    /// A game with no tags or moves.
    pub fn new(start: Position) -> GameTree {
        GameTree { tags: Vec::new(), nodes: vec![Some(Node::new(start))] }
    }

    /// The starting position.
    pub fn start(&self) -> &Position {
        self[NodeId::ROOT].position()
    }

    /// A node, unless it was deleted or is another game's. `tree[id]` panics in those cases.
    pub fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.0 as usize)?.as_ref()
    }

    /// The nodes of the main line, after the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| self[id].children.first().copied()).skip(1)
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> &Position {
        self[self.main_line().last().unwrap_or(NodeId::ROOT)].position()
    }

    /// The main line's moves, up to any position set up in mid-game.
    pub fn to_game(&self) -> Game {
        game_of(*self.start(), self.main_line().map_while(|id| self[id].mv))
    }

    /// The moves that lead to a node, from the start or from the last position set up before it.
    pub fn game_to(&self, id: NodeId) -> Option<Game> {
        let mut node = self.node(id)?;
        let mut moves = Vec::new();
        while let Some((mv, parent)) = node.mv.zip(node.parent) {
            moves.push(mv);
            node = &self[parent];
        }
        Some(game_of(node.position, moves.into_iter().rev()))
    }

    /// Plays a move after `parent` and returns its node. It continues the line if nothing does
    /// yet, and is the last variation otherwise. A move that is there already is not added twice.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, EditError> {
        let node = self.node(parent).ok_or(EditError::NoSuchNode)?;
        let position = node.position.play(mv)?;
        let known = node.children.iter().copied().find(|&child| self[child].mv == Some(mv));
        Ok(known.unwrap_or_else(|| self.push(parent, Some(mv), position)))
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        let mut child = id;
        while let Some(parent) = self.node_mut(child)?.parent {
            let children = &mut self.node_mut(parent)?.children;
            children.retain(|other| *other != child);
            children.insert(0, child);
            self.fold_introduction(child)?;
            child = parent;
        }
        Ok(())
    }

    /// Deletes a node and all that follows it; the next variation takes its place. The root
    /// itself stays, and loses every move.
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        let mut doomed = mem::take(&mut self.node_mut(id)?.children);
        if let Some(parent) = self[id].parent {
            doomed.push(id);
            self.node_mut(parent)?.children.retain(|child| *child != id);
            if let Some(&heir) = self[parent].children.first() {
                self.fold_introduction(heir)?;
            }
        }
        while let Some(id) = doomed.pop() {
            doomed.extend(self.nodes[id.0 as usize].take().into_iter().flat_map(|n| n.children));
        }
        Ok(())
    }

    /// Sets the comment after a move, or the root's on the whole game. It is trimmed, and since
    /// PDN has no escape for a brace, any in the text are made round.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        if text.len() > limits::TEXT_BYTES {
            return Err(EditError::TooLong);
        }
        let comment = &mut self.node_mut(id)?.comment;
        comment.clear();
        append_comment(comment, text);
        Ok(())
    }

    /// Sets the comment before a variation's first move, as [`set_comment`](Self::set_comment)
    /// does the one after it.
    #[doc(hidden)]
    pub fn set_introduction(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        let parent = self.node(id).ok_or(EditError::NoSuchNode)?.parent;
        if text.len() > limits::TEXT_BYTES {
            return Err(EditError::TooLong);
        }
        if parent.is_none_or(|parent| self[parent].children[0] == id) && !text.trim().is_empty() {
            return Err(EditError::NotAVariation);
        }
        let introduction = &mut self.live_mut(id).introduction;
        introduction.clear();
        append_comment(introduction, text);
        Ok(())
    }

    /// Replaces the marks on a move.
    pub fn set_annotations(&mut self, id: NodeId, marks: &[Annotation]) -> Result<(), EditError> {
        self.node_mut(id)?.annotations = marks.to_vec();
        Ok(())
    }

    /// Adds a last child, unchecked. With no move, it is a position set up in mid-game.
    pub(crate) fn push(&mut self, parent: NodeId, mv: Option<Move>, position: Position) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let before = self.live_mut(parent);
        before.children.push(id);
        let move_number = before.move_number + u32::from(before.is_white_move());
        let node = Node { parent: Some(parent), mv, move_number, ..Node::new(position) };
        self.nodes.push(Some(node));
        id
    }

    /// Whether a node and all that follows it are the same as in another tree.
    pub(crate) fn is_like_from(&self, ours: NodeId, other: &GameTree, theirs: NodeId) -> bool {
        let mut pairs = vec![(ours, theirs)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (ours, theirs) = (&self[ours], &other[theirs]);
            if !ours.is_like(theirs) {
                return false;
            }
            pairs.extend(ours.children.iter().copied().zip(theirs.children.iter().copied()));
        }
        true
    }

    /// Makes room for so many more nodes.
    pub(crate) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
    }

    pub(crate) fn live_mut(&mut self, id: NodeId) -> &mut Node {
        self.node_mut(id).expect("the node is in the tree")
    }

    fn node_mut(&mut self, id: NodeId) -> Result<&mut Node, EditError> {
        self.nodes.get_mut(id.0 as usize).and_then(Option::as_mut).ok_or(EditError::NoSuchNode)
    }

    /// Only a variation has a place for an introduction, so one that stops being a variation
    /// keeps it in its comment.
    fn fold_introduction(&mut self, id: NodeId) -> Result<(), EditError> {
        let node = self.node_mut(id)?;
        let comment = mem::replace(&mut node.comment, mem::take(&mut node.introduction));
        append_comment(&mut node.comment, &comment);
        Ok(())
    }
}

fn game_of(start: Position, moves: impl Iterator<Item = Move>) -> Game {
    let mut game = Game::new(start);
    for mv in moves {
        game.play_past_draws(mv).expect("every move in a tree is legal");
    }
    game
}

impl Default for GameTree {
    fn default() -> GameTree {
        GameTree::new(Position::START)
    }
}

/// The game's moves as the main line, with a `Result` tag if the rules have ended it.
impl From<&Game> for GameTree {
    fn from(game: &Game) -> GameTree {
        let mut tree = GameTree::new(*game.start());
        let mut last = NodeId::ROOT;
        for (&mv, &position) in game.moves().iter().zip(&game.positions()[1..]) {
            last = tree.push(last, Some(mv), position);
        }
        if let Some(outcome) = game.outcome() {
            tree.set_result(GameResult::from_winner(outcome.winner()));
        }
        tree
    }
}

impl Index<NodeId> for GameTree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        self.node(id).expect("the node is in the tree")
    }
}

impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        self.is_like_from(NodeId::ROOT, other, NodeId::ROOT) && self.tags == other.tags
    }
}

impl Eq for GameTree {}
