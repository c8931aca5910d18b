//! What depends on the whole way to a node. It is worked out once for a tree, so that a step costs
//! the same however large that is.

use std::collections::HashMap;

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::openings;

#[derive(Clone, Copy, Debug, Default)]
pub struct Landmark {
    pub opening: Option<&'static str>,
    pub is_in_variation: bool,
    /// Names the node in one number that, unlike its id, is the same when the tree is read again.
    pub ordinal: usize,
}

pub fn survey(tree: &GameTree) -> HashMap<NodeId, Landmark> {
    let mut landmarks = HashMap::new();
    let mut unseen = vec![(NodeId::ROOT, Landmark::default())];
    while let Some((id, before)) = unseen.pop() {
        let node = &tree[id];
        // A position that is set up in mid-game has left the opening behind.
        let inherited = node.mv().and(before.opening);
        let opening = openings::name_of(&[*node.position()]).or(inherited);
        let here = Landmark { opening, ordinal: landmarks.len(), ..before };
        landmarks.insert(id, here);
        unseen.extend(node.children().iter().enumerate().map(|(index, &child)| {
            (child, Landmark { is_in_variation: here.is_in_variation || index > 0, ..here })
        }));
    }
    landmarks
}
