//! Playing a record through the rules, to make its tree. Where the text can be read in several
//! ways, each is tried, and the rules choose.

use std::iter::repeat;

use checkers_rules::Position;

use super::account::{self, Doubts, Reading};
use super::free::columns;
use super::record::{Content, Flaw, Item, Note, Record, line};
use super::resolve::{Step, resolve, set_up};
use super::variant::{self, Neighbours};
use super::{details, fen};
use crate::{Cause, GameResult, GameTree, NodeId, SetupDoubt, Warning};

pub fn replay(record: &Record, neighbours: &mut Neighbours) -> Result<Reading, Flaw> {
    let is_declared = variant::is_declared(record)?;
    let is_lettered = || {
        record.main_moves().next().is_some_and(|(_, mv)| mv.is_algebraic)
            || record.fen().is_some_and(|(_, text)| fen::is_lettered(&text))
    };
    let may_turn = || is_lettered() && (is_declared || neighbours.allow_turned_board(record));
    let game = choose(record, may_turn, |items, turned| build(record, items, turned));
    if !is_declared {
        neighbours.judge(record, game.as_ref().map(|game| &game.tree))?;
    }
    let mut game = game.map_err(|flaw| variant::white_first(record).unwrap_or(flaw))?;
    details::correct_result(&mut game, record);
    let Doubts { warnings, is_guessed, .. } = &mut game.doubts;
    warnings.extend((game.turned && !is_declared).then_some(Warning::TurnedBoard));
    warnings.extend(record.warnings.iter().cloned().chain(game.tree.result_warning()));
    *is_guessed |= record.is_guessed || warnings.iter().any(Warning::is_guess);
    Ok(game)
}

/// Continues a game from a node.
pub fn play_on(record: &Record, tree: &GameTree, at: NodeId) -> Result<Reading, Flaw> {
    let play = |items: &[Item], turned| Reading::new(tree.clone(), at, turned).play(record, items);
    let mut game = choose(record, || true, play)?;
    let result = record.terminator.unwrap_or_default();
    if result != GameResult::Unknown && game.tree.result() == GameResult::Unknown {
        game.tree.set_result(result);
    }
    Ok(game)
}

/// A table without numbers may be read across or down, and programs differ on whose corner a1 is
/// in. The one reading that is legal is meant. If none is, the fault is that of the longest.
fn choose(
    record: &Record,
    may_turn: impl Fn() -> bool,
    build: impl Fn(&[Item], bool) -> Result<Reading, Flaw>,
) -> Result<Reading, Flaw> {
    record.flaw.clone().map_or(Ok(()), Err)?;
    let reach = |items: &[Item], flaw: &Flaw| items.iter().position(|item| item.offset == flaw.0);
    let mut best = build(&record.items, false).map_err(|flaw| (reach(&record.items, &flaw), flaw));
    let columns = columns::read_down(&record.items);
    let may_turn = best.is_err() && may_turn();
    let turned = [&record.items].into_iter().chain(&columns).filter(|_| may_turn);
    for (items, turned) in columns.iter().zip(repeat(false)).chain(turned.zip(repeat(true))) {
        let moved = record.items.iter().zip(items).find(|(a, b)| a.offset != b.offset);
        match (&mut best, build(items, turned), moved) {
            (Err((far, _)), Err(flaw), _) if reach(items, &flaw) > *far => {
                best = Err((reach(items, &flaw), flaw));
            }
            (Err(_), Ok(mut other), _) => {
                other.doubts.is_guessed |= moved.is_some();
                best = Ok(other);
            }
            (Ok(first), Ok(other), Some((item, _))) if first.tree != other.tree && !turned => {
                // Running text may be legal down its page by chance, but wide gaps are meant.
                if items.iter().filter_map(Item::placed).any(|placed| placed.starts_cell) {
                    return Err(item.flaw(Cause::DoubtfulOrder));
                }
                first.doubts.warnings.push(Warning::MayBeColumns);
            }
            _ => {}
        }
    }
    best.map_err(|(_, flaw)| flaw)
}

fn build(record: &Record, items: &[Item], turned: bool) -> Result<Reading, Flaw> {
    let start = record.fen().map(|(offset, fen)| set_up(offset, &fen, turned)).transpose()?;
    if let Some((offset, fen)) = &record.set_up
        && Some(set_up(*offset, fen, turned)?) != start
    {
        return Err((*offset, Cause::UnclearSetup(SetupDoubt::DiffersFromTag)));
    }
    if let Some(Item { offset, text, content: Content::Comment, .. }) = items.first()
        && start.is_none()
        && text.len() < fen::LONGEST
        && text.parse::<Position>().is_ok_and(|position| position != Position::START)
        && !record.is_as_we_write()
    {
        return Err((*offset, Cause::UnclearSetup(SetupDoubt::InComment)));
    }
    let tree = GameTree::new(start.unwrap_or(Position::START));
    let mut reading = Reading::new(tree, NodeId::ROOT, turned);
    details::fill_in(&mut reading, record)?;
    let reading = reading.play(record, items)?;
    // Moves that are only mentioned, or spoilt, must not pass for an empty game.
    let is_bare = start.is_none() && record.tags.is_empty();
    for item in items.iter().filter(|_| reading.last == NodeId::ROOT) {
        match item.content {
            Content::Move(_) if is_bare => return Err(item.flaw(Cause::DoubtfulMove)),
            Content::Stray => return Err(item.flaw(Cause::NotAMove)),
            _ => {}
        }
    }
    Ok(reading)
}

impl Reading {
    fn new(tree: GameTree, last: NodeId, turned: bool) -> Reading {
        Reading { tree, last, doubts: Doubts::default(), turned, claims: Vec::new() }
    }

    fn play(mut self, record: &Record, items: &[Item]) -> Result<Reading, Flaw> {
        let from = self.last;
        let steps = resolve(*self.tree[from].position(), items, self.turned)?;
        self.tree.reserve(steps.len());
        self.claims.reserve(items.len() + 2);
        self.last = self.add_line(from, items, steps, false)?;
        record.notes.iter().try_for_each(|note| self.add_note(note))?;
        account::settle(&mut self, record, items, from)?;
        Ok(self)
    }

    /// A note is a variation if its moves can replace the marked one, and a comment on it if not.
    fn add_note(&mut self, Note { mark, label, items }: &Note) -> Result<(), Flaw> {
        let before = self.claims.iter().filter(|(span, _)| span.start < mark.start);
        let node = before.max_by_key(|(span, _)| span.start).and_then(|&(_, node)| node);
        self.claims.push((mark.clone(), None));
        let is_variation = !items.is_empty() && self.vary(node, items, false)?;
        let end = if is_variation { label.end } else { label.start };
        self.claims.push((label.start..end, node));
        Ok(())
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
            let step = item.is_play().then(|| steps.next().expect("each was resolved"));
            is_in_prose = step.map_or(is_in_prose, |step| matches!(step, Step::Mention));
            let tree = &mut self.tree;
            match (step, item.content) {
                (Some(Step::Hop), _) => {}
                (Some(Step::Play(None, position)), _) if last == Some(NodeId::ROOT) => {
                    tree.live_mut(NodeId::ROOT).position = position;
                }
                (Some(Step::Play(mv, position)), _) => {
                    let parent = last.unwrap_or(from);
                    // A text that is played on may repeat moves that the tree has.
                    let mut known = tree[parent].children().iter().copied();
                    let known =
                        known.find(|&id| !is_variation && mv.is_some() && tree[id].mv() == mv);
                    last = known.or_else(|| {
                        let id = tree.push(parent, mv, position);
                        let node = tree.live_mut(id);
                        node.introduction = std::mem::take(&mut introduction);
                        node.annotations = std::mem::take(&mut early_marks);
                        Some(id)
                    });
                }
                (_, Content::Stray) => continue,
                (_, content) if is_in_prose && !matches!(content, Content::Comment) => continue,
                (_, Content::Annotation(mark)) => match last {
                    Some(id) => tree.live_mut(id).annotations.push(mark),
                    None => early_marks.push(mark),
                },
                (_, Content::Variation { is_numbered, .. })
                    if self.vary(last, inside, is_numbered)? =>
                {
                    self.claims.push((item.end - 1..item.end, last));
                    continue;
                }
                _ => {
                    let comment =
                        last.map_or(&mut introduction, |id| &mut self.tree.live_mut(id).comment);
                    account::add_comment(comment, item.offset, item.text)?;
                }
            }
            self.claims.push((item.start..item.end, last));
        }
        Ok(last.unwrap_or(from))
    }

    /// Adds a variation, and returns whether it was one. Unnumbered moves that cannot replace the
    /// last one are only mentioned, as in `(24-19, 21-17)`.
    fn vary(&mut self, last: Option<NodeId>, items: &[Item], is_firm: bool) -> Result<bool, Flaw> {
        let Some(from) = last.and_then(|id| self.tree[id].parent()) else { return Ok(false) };
        match resolve(*self.tree[from].position(), items, self.turned) {
            Ok(steps) => self.add_line(from, items, steps, true).map(|_| true),
            Err(flaw) if is_firm => Err(flaw),
            Err(_) => Ok(false),
        }
    }
}
