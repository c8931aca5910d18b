use checkers_rules::{Move, Position, Side};
use smallvec::SmallVec;

use crate::Annotation;

/// Names a node of one [`GameTree`](crate::GameTree). It lasts through every edit, and a deleted
/// node's id is not used again. It converts to and from a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The starting position, before any move.
    pub const ROOT: NodeId = NodeId(0);
}

impl From<u32> for NodeId {
    fn from(number: u32) -> NodeId {
        NodeId(number)
    }
}

impl From<NodeId> for u32 {
    fn from(id: NodeId) -> u32 {
        id.0
    }
}

/// A position in a game, with the move that led to it and the notes on that move.
#[derive(Clone, Debug)]
pub struct Node {
    pub(crate) parent: Option<NodeId>,
    /// Most nodes have one, which is not worth an allocation.
    pub(crate) children: SmallVec<[NodeId; 2]>,
    pub(crate) mv: Option<Move>,
    pub(crate) move_number: u32,
    pub(crate) position: Position,
    pub(crate) introduction: String,
    pub(crate) comment: String,
    pub(crate) annotations: Vec<Annotation>,
}

impl Node {
    pub(crate) fn new(position: Position) -> Node {
        Node {
            parent: None,
            children: SmallVec::new(),
            mv: None,
            move_number: 1,
            position,
            introduction: String::new(),
            comment: String::new(),
            annotations: Vec::new(),
        }
    }

    /// The node before this one. The root has none.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// What was played next: the line's own continuation first, then its variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The move that led here. The root has none, nor has a position set up in mid-game.
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The number that the move is written with. It starts at 1 and rises after each White move.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// The position after the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The comment after the move, or the root's on the whole game. Empty if there is none.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The comment before the first move of a variation. Empty if there is none.
    pub fn introduction(&self) -> &str {
        &self.introduction
    }

    /// The marks on the move.
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    pub(crate) fn is_white_move(&self) -> bool {
        self.mv.is_some() && self.position.turn() == Side::Red
    }

    /// Whether the two are the same, apart from their ids.
    pub(crate) fn is_like(&self, other: &Node) -> bool {
        (self.mv, self.position) == (other.mv, other.position)
            && self.children.len() == other.children.len()
            && self.introduction == other.introduction
            && self.comment == other.comment
            && self.annotations == other.annotations
    }
}

/// Control characters and no-break spaces, which a comment or a tag holds as plain spaces.
pub(crate) fn is_odd_space(c: char) -> bool {
    c.is_control() || matches!(c, '\u{A0}' | '\u{202F}')
}

/// Adds to a comment, in a form that PDN can hold and the reader gives back unchanged.
pub(crate) fn append_comment(comment: &mut String, text: &str) {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(|c: char| is_odd_space(c) && !matches!(c, '\n' | '\t'), " ");
    let text = text.trim();
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    // PDN has no escape for a brace.
    comment.push_str(&text.replace('{', "(").replace('}', ")"));
}
