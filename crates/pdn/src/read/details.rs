//! A game's tags: those written as tags, and the names and results that are written otherwise.

use checkers_rules::Side;

use super::flaw::Flaw;
use super::heading::player_tag;
use super::record::Record;
use crate::tags::is_derived;
use crate::{Cause, GameResult, GameTree, limits};

/// Gives the tree its tags, and returns any warnings.
pub fn fill_in(tree: &mut GameTree, record: &Record) -> Result<Vec<String>, Flaw> {
    for (offset, tag) in &record.tags {
        if is_unset(tree, tag.name) && !is_derived(tag.name) {
            tree.set_tag(tag.name, &tag.value()).map_err(|_| (*offset, Cause::LONG_TEXT))?;
        }
    }
    let mut warnings = Vec::new();
    if record.is_as_we_write() {
        return Ok(warnings);
    }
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
        warnings.push(format!("{first} is named first, and so is taken to have played Red."));
    }

    let (tagged, ending) = (tree.result(), record.terminator.unwrap_or_default());
    let result = if tagged == GameResult::Unknown { ending } else { tagged };
    if result != GameResult::Unknown {
        tree.set_result(result);
    }
    if ending != GameResult::Unknown && ending != result {
        warnings.push(format!("The Result is {result}, but the moves end with {ending}."));
    }
    Ok(warnings)
}

fn is_unset(tree: &GameTree, name: &str) -> bool {
    tree.tag(name).is_none_or(|old| matches!(old.trim(), "" | "?" | "*"))
}

/// Sets a tag that says nothing yet, if there is room for it.
fn supply(tree: &mut GameTree, name: &str, value: &str) {
    if is_unset(tree, name) && tree.tags.len() < limits::TAGS {
        tree.set_tag(name, value).expect("it is a tag's name, and the value is short enough");
    }
}
