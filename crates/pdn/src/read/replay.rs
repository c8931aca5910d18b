//! Playing a record through the rules, to make its tree.

use checkers_rules::{Position, excerpt};

use super::flaw::Flaw;
use super::record::{Content, Item, Record, line};
use super::resolve::{Resolver, Step};
use super::variant::{self, Declared, Neighbours};
use super::{details, fen, numbering};
use crate::node::append_comment;
use crate::{Cause, GameResult, GameTree, NodeId, limits};

/// A sound game, and what is doubtful about it.
pub struct Reading {
    pub tree: GameTree,
    pub warnings: Vec<String>,
}

pub fn replay(record: &Record, neighbours: &mut Neighbours) -> Result<Reading, Flaw> {
    let declared = variant::declared(record)?;
    let mut game = in_order(record, false);
    // Programs differ on whose corner a1 is in. The reading that gets further is the one meant.
    let is_lettered = || {
        record.main_moves().next().is_some_and(|(_, mv)| mv.is_algebraic)
            || record.fen().is_some_and(|(_, text)| fen::is_lettered(&text))
    };
    if let Err((offset, _)) = game
        && is_lettered()
        && (declared == Declared::English || neighbours.allow_turned_board(record))
    {
        match in_order(record, true) {
            Ok(mut turned) if declared == Declared::Nothing => {
                let warning = "The side that moves first from a1's end is taken to be Red.";
                turned.warnings.push(warning.into());
                game = Ok(turned);
            }
            Err((further, _)) if further <= offset => {}
            turned => game = turned,
        }
    }
    if declared == Declared::Nothing {
        neighbours.judge(record, game.as_ref().map(|game| &game.tree))?;
    }
    let mut game = game?;
    game.warnings.extend(record.warnings.iter().cloned().chain(game.tree.result_warning()));
    Ok(game)
}

/// A table without numbers is read across or down, whichever alone is legal.
fn in_order(record: &Record, turned: bool) -> Result<Reading, Flaw> {
    let mut game = build(record, &record.items, turned);
    for items in numbering::down_columns(&record.items) {
        match (&game, build(record, &items, turned)) {
            (_, Err(_)) => {}
            (Err(_), down) => game = down,
            (Ok(across), Ok(down)) if across.tree == down.tree => {}
            (Ok(_), Ok(_)) => {
                let differing = record.items.iter().zip(&items).find(|(a, b)| a.offset != b.offset);
                let item = differing.map_or(&items[0], |(across, _)| across);
                return Err((item.offset, Cause::DoubtfulOrder(excerpt(item.text))));
            }
        }
    }
    game
}

fn build(record: &Record, items: &[Item], turned: bool) -> Result<Reading, Flaw> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let resolver = Resolver { turned, warnings: Vec::new() };
    let start = record.fen().map(|(offset, fen)| resolver.set_up(offset, &fen)).transpose()?;
    if let Some((offset, fen)) = &record.set_up
        && Some(resolver.set_up(*offset, fen)?) != start
    {
        return Err((*offset, Cause::UnclearSetup("it differs from the FEN tag".into())));
    }
    if let Some(Item { offset, text, content: Content::Comment }) = items.first()
        && start.is_none()
        && text.len() < fen::LONGEST
        && text.parse::<Position>().is_ok_and(|position| position != Position::START)
        && !record.is_as_we_write()
    {
        return Err((*offset, Cause::UnclearSetup("a FEN stands in a comment".into())));
    }
    let mut tree = GameTree::new(start.unwrap_or(Position::START));
    let mut warnings = details::fill_in(&mut tree, record)?;

    let mut builder = Builder { tree, resolver };
    let last = builder.add_main_line(NodeId::ROOT, items)?;
    // Prose that only mentions moves is no game, and must not pass for an empty one.
    if let Some(mention) = items.iter().find(|item| item.placed().is_some())
        && (last, start, record.tags.len()) == (NodeId::ROOT, None, 0)
    {
        return Err((mention.offset, Cause::DoubtfulMove(excerpt(mention.text))));
    }
    warnings.append(&mut builder.resolver.warnings);
    Ok(Reading { tree: builder.tree, warnings })
}

/// Continues a game from a node. Returns the node of the last move too.
pub fn play_on(tree: &GameTree, at: NodeId, record: &Record) -> Result<(GameTree, NodeId), Flaw> {
    if let Some(flaw) = &record.flaw {
        return Err(flaw.clone());
    }
    let play = |turned| {
        let resolver = Resolver { turned, warnings: Vec::new() };
        let mut builder = Builder { tree: tree.clone(), resolver };
        builder.add_main_line(at, &record.items).map(|last| (builder.tree, last))
    };
    let (mut tree, last) = play(false).or_else(|flaw| {
        play(true).map_err(|turned| if turned.0 > flaw.0 { turned } else { flaw })
    })?;
    if let Some(result) = record.terminator.filter(|&result| result != GameResult::Unknown)
        && tree.result() == GameResult::Unknown
    {
        tree.set_result(result);
    }
    Ok((tree, last))
}

struct Builder {
    tree: GameTree,
    resolver: Resolver,
}

impl Builder {
    fn add_main_line(&mut self, from: NodeId, items: &[Item]) -> Result<NodeId, Flaw> {
        let steps = self.resolver.resolve(*self.tree[from].position(), items)?;
        self.tree.reserve(steps.len());
        self.add_line(from, items, steps, false)
    }

    /// Recurses once for each nested variation, and the record has limited those.
    fn add_line(
        &mut self,
        from: NodeId,
        items: &[Item],
        steps: Vec<Step>,
        is_variation: bool,
    ) -> Result<NodeId, Flaw> {
        let mut steps = steps.into_iter();
        // Notes before a variation's first move wait for it.
        let mut last = (!is_variation).then_some(from);
        let (mut introduction, mut early_marks) = (String::new(), Vec::new());
        // The marks and variations of a move that is only mentioned are prose too.
        let mut is_in_prose = false;
        for (item, inside) in line(items) {
            let is_play = matches!(item.content, Content::Move(_) | Content::Setup);
            let step = is_play.then(|| steps.next().expect("each was resolved"));
            is_in_prose = step.map_or(is_in_prose, |step| matches!(step, Step::Mention));
            match (step, item.content) {
                (Some(Step::Hop), _) => {}
                (Some(Step::Play(mv, position)), _) => {
                    if mv.is_none() && last == Some(NodeId::ROOT) {
                        self.tree.live_mut(NodeId::ROOT).position = position;
                        continue;
                    }
                    let parent = last.unwrap_or(from);
                    // A text that is played on may repeat moves that the tree has.
                    let known = self.tree[parent].children().iter().copied().find(|&child| {
                        !is_variation && mv.is_some() && self.tree[child].mv() == mv
                    });
                    if known.is_some() {
                        last = known;
                        continue;
                    }
                    let id = self.tree.push(parent, mv, position);
                    let node = self.tree.live_mut(id);
                    node.introduction = std::mem::take(&mut introduction);
                    node.annotations = std::mem::take(&mut early_marks);
                    last = Some(id);
                }
                (_, Content::Annotation(mark)) if !is_in_prose => match last {
                    Some(id) => self.tree.live_mut(id).annotations.push(mark),
                    None => early_marks.push(mark),
                },
                (_, Content::Variation { is_numbered, .. })
                    if !is_in_prose && self.add_variation(last, inside, is_numbered)? => {}
                _ => {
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
        match self.resolver.resolve(*self.tree[from].position(), items) {
            Ok(steps) => self.add_line(from, items, steps, true).map(|_| true),
            Err(flaw) if is_numbered => Err(flaw),
            Err(_) => Ok(false),
        }
    }
}
