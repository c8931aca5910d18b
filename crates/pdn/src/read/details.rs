//! A game's tags: those written as tags, and the names and results that are written otherwise.

use checkers_rules::{Position, Side};

use super::account::Reading;
use super::record::{Content, Flaw, Record, line};
use crate::tags::{is_derived, player_tag};
use crate::words::is_one_of;
use crate::{Cause, GameResult, GameTree, NodeId, Warning, limits};

/// Gives the tree its tags. One that repeats a name with other words is left unclaimed.
pub fn fill_in(reading: &mut Reading, record: &Record) -> Result<(), Flaw> {
    for (span, tag) in &record.tags {
        let (tree, value) = (&mut reading.tree, tag.value());
        let is_new = !is_derived(tag.name) && tree.tag(tag.name).is_none_or(says_nothing);
        if is_new {
            tree.set_tag(tag.name, &value).map_err(|_| (span.start, Cause::LONG_TEXT))?;
        }
        let is_first = || record.tag(tag.name).is_none_or(|(_, first)| first == value);
        if is_new || says_nothing(&value) || is_first() {
            reading.claims.push((span.clone(), None));
        }
    }
    if record.is_as_we_write() {
        return Ok(());
    }
    let (tree, warnings) = (&mut reading.tree, &mut reading.doubts.warnings);
    let label = |name| record.labels.iter().find(|&&(label, _)| label == name).map(|&(_, v)| v);
    for &(name, value) in &record.labels {
        if !["First", "Second"].contains(&name) {
            supply(tree, name, value);
        }
    }
    for side in [Side::Red, Side::White] {
        if let Some(name) = tree.player(side).map(str::to_owned) {
            supply(tree, player_tag(side), &name);
        }
    }
    if let Some((first, second)) = label("First").zip(label("Second"))
        && tree.player(Side::Red).or(tree.player(Side::White)).is_none()
        && record.tags.is_empty()
    {
        supply(tree, "Black", first);
        supply(tree, "White", second);
        warnings.push(Warning::NamedFirst(first.to_owned()));
    }

    // A result may stand in brackets after the last move.
    let last = || line(&record.items).skip_while(|(item, _)| !item.is_play()).last();
    let remark = || last().filter(|(item, _)| matches!(item.content, Content::Comment));
    let ending = record.terminator.or_else(|| GameResult::parse_ending(remark()?.0.text));
    let (tagged, ending) = (tree.result(), ending.unwrap_or_default());
    let result = if tagged == GameResult::Unknown { ending } else { tagged };
    if result != GameResult::Unknown {
        tree.set_result(result);
    }
    if ending != GameResult::Unknown && ending != result {
        warnings.push(Warning::OtherEnding(result, ending));
    }
    Ok(())
}

/// KCheckers and QCheckers give White's score first, and name themselves in the Event. A result
/// that the final position bears out has been put right already.
pub fn correct_result(reading: &mut Reading, record: &Record) {
    let Reading { tree, doubts, .. } = reading;
    let winner = match tree.result() {
        GameResult::RedWins => Side::White,
        GameResult::WhiteWins => Side::Red,
        _ => return,
    };
    let is_named = |text: &str| text.contains("KCheckers") || text.contains("QCheckers");
    let is_origin = |(name, value): (&str, &str)| {
        is_named(value) && !is_one_of("Black Red White", name) && !value.contains(" v")
    };
    let has_lost = |end: &Position| end.turn() == winner && end.legal_moves().is_empty();
    let is_theirs = tree.tags().chain([("Title", tree[NodeId::ROOT].comment())]).any(is_origin);
    if is_theirs && !record.is_as_we_write() && !has_lost(tree.final_position()) {
        doubts.warnings.push(Warning::ReversedResult(tree.result()));
        doubts.as_written.get_or_insert_with(|| tree.clone());
        tree.set_result(GameResult::from_winner(Some(winner)));
    }
}

fn says_nothing(value: &str) -> bool {
    matches!(value.trim(), "" | "?" | "*")
}

/// Sets a tag that says nothing yet, if there is room for it.
fn supply(tree: &mut GameTree, name: &str, value: &str) {
    if tree.tag(name).is_none_or(says_nothing) && tree.tags.len() < limits::TAGS {
        tree.set_tag(name, value).expect("it is a tag's name, and the value is short enough");
    }
}
