//! Playing a record through the rules, to make its tree.

use checkers_rules::{Move, MoveError, Position};

use super::record::{Content, Item, Record, line};
use super::variant::Neighbours;
use super::written_move::WrittenMove;
use super::{Flaw, excerpt, variant};
use crate::node::append_comment;
use crate::tags::is_derived;
use crate::{Cause, GameResult, GameTree, NodeId, limits};

pub fn replay(record: &Record, neighbours: &mut Neighbours) -> Result<GameTree, Flaw> {
    let is_declared_english = variant::check_game_type(record)?;
    let game = build(record, false);
    // Programs differ on whose corner a1 is in. With it in Red's, an undeclared game could not be
    // told from one of the kinds where White moves first.
    let may_be_turned = is_declared_english && record.main_moves().any(|(_, mv)| mv.is_algebraic);
    match game {
        Err(flaw) if may_be_turned => build(record, true).or(Err(flaw)),
        game if is_declared_english => game,
        game => neighbours.judge(record, game),
    }
}

fn build(record: &Record, turned: bool) -> Result<GameTree, Flaw> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let start = record.tag("FEN").map(|(offset, fen)| set_up(offset, &fen)).transpose()?;
    let mut tree = GameTree::new(start.unwrap_or(Position::START));
    for (offset, tag) in &record.tags {
        let is_unset = tree.tag(tag.name).is_none_or(|old| matches!(old.trim(), "" | "?" | "*"));
        if is_unset && !is_derived(tag.name) {
            tree.set_tag(tag.name, &tag.value()).map_err(|_| (*offset, Cause::LONG_TEXT))?;
        }
    }
    let terminator = record.terminator.unwrap_or_default();
    if tree.result() == GameResult::Unknown && terminator != GameResult::Unknown {
        tree.set_result(terminator);
    }

    let mut builder = Builder { tree, turned };
    let plays = builder.resolve(NodeId::ROOT, &record.items)?;
    builder.add_line(NodeId::ROOT, &record.items, plays, false)?;
    Ok(builder.tree)
}

/// Continues a game from a node. Returns the node of the last move too.
pub fn play_on(tree: GameTree, at: NodeId, record: &Record) -> Result<(GameTree, NodeId), Flaw> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let mut builder = Builder { tree, turned: false };
    let plays = builder.resolve(at, &record.items)?;
    let last = builder.add_line(at, &record.items, plays, false)?;
    let mut tree = builder.tree;
    if let Some(result) = record.terminator.filter(|&result| result != GameResult::Unknown)
        && tree.result() == GameResult::Unknown
    {
        tree.set_result(result);
    }
    Ok((tree, last))
}

fn set_up(offset: usize, fen: &str) -> Result<Position, Flaw> {
    fen.parse().map_err(|error| (offset, Cause::Setup(error)))
}

/// A move, or none for a set-up, and the position that it leaves.
type Play = (Option<Move>, Position);

struct Builder {
    tree: GameTree,
    turned: bool,
}

impl Builder {
    /// The plays of one line. Nothing is added until all of them are known to be legal.
    fn resolve(&self, from: NodeId, items: &[Item]) -> Result<Vec<Play>, Flaw> {
        let mut position = *self.tree[from].position();
        let mut plays = Vec::new();
        let mut rest = line(items).map(|(item, _)| item);
        while let Some(item) = rest.next() {
            let play = match item.content {
                Content::Setup => (None, set_up(item.offset, item.text)?),
                Content::Move(written) => {
                    let mv = self.find(&position, item.text, written, rest.clone());
                    let mv = mv.map_err(|cause| (item.offset, cause))?;
                    (Some(mv), position.play_unchecked(mv))
                }
                _ => continue,
            };
            position = play.1;
            plays.push(play);
        }
        Ok(plays)
    }

    fn find<'i>(
        &self,
        position: &Position,
        text: &str,
        written: WrittenMove,
        rest: impl Iterator<Item = &'i Item<'i>> + Clone,
    ) -> Result<Move, Cause> {
        let squares = written.squares(self.turned).ok_or_else(|| Cause::NotAMove(excerpt(text)))?;
        position.find_move(&squares).or_else(|reason| match &reason {
            MoveError::Ambiguous(routes) => self
                .settle(position, routes, rest)
                .ok_or_else(|| Cause::AmbiguousMove { text: excerpt(text), reason }),
            _ => Err(Cause::IllegalMove { text: excerpt(text), reason }),
        })
    }

    /// The one route that makes the rest of the line legal. Routes to one position count as one.
    fn settle<'i>(
        &self,
        position: &Position,
        routes: &[Move],
        rest: impl Iterator<Item = &'i Item<'i>> + Clone,
    ) -> Option<Move> {
        let after = |route: Move| position.play_unchecked(route);
        if routes.iter().all(|&route| after(route) == after(routes[0])) {
            return Some(routes[0]);
        }
        let mut fitting = routes.iter().copied().filter(|&r| self.fits(after(r), rest.clone()));
        let first = fitting.next()?;
        fitting.all(|other| after(other) == after(first)).then_some(first)
    }

    /// Whether the moves up to the next set-up can be played, by any routes.
    fn fits<'i>(&self, position: Position, rest: impl Iterator<Item = &'i Item<'i>>) -> bool {
        let mut reached = vec![position];
        for item in rest.take_while(|item| !matches!(item.content, Content::Setup)) {
            let Content::Move(written) = item.content else { continue };
            let squares = written.squares(self.turned).unwrap_or_default();
            for position in std::mem::take(&mut reached) {
                let routes = match position.find_move(&squares) {
                    Ok(only) => vec![only],
                    Err(MoveError::Ambiguous(routes)) => routes,
                    Err(_) => Vec::new(),
                };
                for next in routes.into_iter().map(|route| position.play_unchecked(route)) {
                    if !reached.contains(&next) {
                        reached.push(next);
                    }
                }
            }
        }
        !reached.is_empty()
    }

    /// Recurses once for each nested variation, and the record has limited those.
    fn add_line(
        &mut self,
        from: NodeId,
        items: &[Item],
        plays: Vec<Play>,
        is_variation: bool,
    ) -> Result<NodeId, Flaw> {
        let mut plays = plays.into_iter();
        // Notes before a variation's first move wait for it.
        let mut last = (!is_variation).then_some(from);
        let (mut introduction, mut early_marks) = (String::new(), Vec::new());
        for (item, inside) in line(items) {
            match item.content {
                Content::Move(_) | Content::Setup => {
                    let (mv, position) = plays.next().expect("each was resolved");
                    if mv.is_none() && last == Some(NodeId::ROOT) {
                        self.tree.live_mut(NodeId::ROOT).position = position;
                        continue;
                    }
                    let id = self.tree.push(last.unwrap_or(from), mv, position);
                    let node = self.tree.live_mut(id);
                    node.introduction = std::mem::take(&mut introduction);
                    node.annotations = std::mem::take(&mut early_marks);
                    last = Some(id);
                }
                Content::Annotation(mark) => match last {
                    Some(id) => self.tree.live_mut(id).annotations.push(mark),
                    None => early_marks.push(mark),
                },
                Content::Variation { is_numbered, .. }
                    if self.add_variation(last, inside, is_numbered)? => {}
                Content::Comment | Content::Variation { .. } => {
                    let comment =
                        last.map_or(&mut introduction, |id| &mut self.tree.live_mut(id).comment);
                    let is_long = |text: &str| text.len() > limits::TEXT_BYTES;
                    if !is_long(item.text) {
                        append_comment(comment, item.text);
                    }
                    if is_long(item.text) || is_long(comment) {
                        return Err((item.offset, Cause::LONG_TEXT));
                    }
                }
            }
        }
        Ok(last.unwrap_or(from))
    }

    /// Returns whether it was a variation. Unnumbered moves that cannot replace the last one are
    /// only mentioned, as in `(24-19, 21-17)`.
    fn add_variation(
        &mut self,
        replaced: Option<NodeId>,
        items: &[Item],
        is_numbered: bool,
    ) -> Result<bool, Flaw> {
        let Some(from) = replaced.and_then(|id| self.tree[id].parent()) else { return Ok(false) };
        match self.resolve(from, items) {
            Ok(plays) => self.add_line(from, items, plays, true).map(|_| true),
            Err(flaw) if is_numbered => Err(flaw),
            Err(_) => Ok(false),
        }
    }
}
