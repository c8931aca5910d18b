//! Knowing the player's own games when they are imported, so that each stays one game.

use std::collections::{HashMap, HashSet};

use checkers_pdn::{GameTree, NodeId};
use checkers_store::catalogue::{GameRef, Line};
use checkers_store::library::{Recognised, readable_pdn};
use checkers_store::{Store, StoreError};

use super::{Games, Opened};

pub struct Homecoming<'a> {
    games: &'a Games,
    own_lines: HashSet<Line>,
    /// The games that have gained notes, which wait for the import to succeed.
    annotated: HashMap<GameRef, Opened>,
}

impl Homecoming<'_> {
    pub fn new(games: &Games) -> Result<Homecoming<'_>, StoreError> {
        let own_lines = games.storage.read_catalogued(Store::own_lines)?;
        Ok(Homecoming { games, own_lines, annotated: HashMap::new() })
    }

    /// A game is the player's own if it has the moves, players and date of one of theirs.
    pub fn recognise(&mut self, tree: &GameTree) -> Result<Recognised, StoreError> {
        if self.own_lines.is_empty() {
            return Ok(Recognised::New);
        }
        let line = Line::of_tree(tree);
        if !self.own_lines.contains(&line) {
            return Ok(Recognised::New);
        }
        let names_it = |own: &GameTree| {
            ["Black", "White", "Date"].iter().all(|it| own.tag(it) == tree.tag(it))
        };
        // It may have been exported before its details were edited.
        let as_played = |own: &Opened| {
            self.games.played(own.origin.game()).is_ok_and(|it| names_it(&it.tree()))
        };
        let Some(own) =
            self.games.own_along(line)?.find(|own| names_it(&own.tree) || as_played(own))
        else {
            return Ok(Recognised::New);
        };
        let game = own.origin.game();
        let so_far = &self.annotated.get(&game).unwrap_or(&own).tree;
        Ok(match with_notes_of(so_far, tree) {
            None => Recognised::New,
            Some(merged) if merged == *so_far => Recognised::Own,
            Some(merged) => {
                self.annotated.insert(game, Opened { tree: merged, ..own });
                Recognised::OwnWithNotes
            }
        })
    }

    pub fn keep_notes(self) -> Result<(), StoreError> {
        self.annotated.into_values().try_for_each(|Opened { tree, origin, my_side }| {
            self.games.write(&tree, Some(origin), true, my_side).map(drop)
        })
    }
}

/// `ours`, with the variations, comments, marks and tags that only `theirs` has. Nothing, if one
/// game cannot hold them all.
fn with_notes_of(ours: &GameTree, theirs: &GameTree) -> Option<GameTree> {
    let mut merged = ours.clone();
    for (name, value) in theirs.tags().filter(|(name, _)| ours.tag(name).is_none()) {
        merged.set_tag(name, value).ok()?;
    }
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((id, their_id)) = pairs.pop() {
        let their = &theirs[their_id];
        merged.set_comment(id, &both(merged[id].comment(), their.comment())).ok()?;
        if !their.introduction().is_empty() {
            merged
                .set_introduction(id, &both(merged[id].introduction(), their.introduction()))
                .ok()?;
        }
        if merged[id].annotations().is_empty() {
            merged.set_annotations(id, their.annotations()).ok()?;
        }
        for &child in their.children() {
            pairs.push((merged.add_move(id, theirs[child].mv()?).ok()?, child));
        }
    }
    readable_pdn(&merged).is_ok().then_some(merged)
}

fn both(ours: &str, theirs: &str) -> String {
    if ours.contains(theirs) {
        ours.to_owned()
    } else if theirs.contains(ours) {
        theirs.to_owned()
    } else {
        format!("{ours} {theirs}")
    }
}
