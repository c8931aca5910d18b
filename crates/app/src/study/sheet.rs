//! Entering a score sheet, and mending a pasted one.

use checkers_pdn::{Fault, GameTree, NodeId, Reader, read_on, read_up_to_fault};
use checkers_rules::{Move, Side};
use checkers_store::Outcome;
use checkers_words::{Language, Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::sheet_text;
use super::work::{Mending, Work};
use crate::archive::unfinished::Unfinished;
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;

/// The study as a record of what was played.
#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct SheetView {
    is_being_entered: bool,
    /// Whether it has no move, note or detail.
    is_only_a_position: bool,
    /// What the game had until its main line changed, and has again if that was a correction.
    lost: Option<Lost>,
    /// Whether the last edit lost that, and the player is to say which they meant.
    asks: bool,
}

#[derive(Debug, Serialize, Type)]
pub struct Lost {
    result: Outcome,
    side: Option<Side>,
}

impl SheetView {
    pub(super) fn new(work: &Work, can_be_corrected: bool, asks: bool) -> SheetView {
        let lost = can_be_corrected.then(|| work.played.facts());
        let has_no_move = work.tree[NodeId::ROOT].children().is_empty();
        SheetView {
            is_being_entered: work.played.is_being_entered,
            is_only_a_position: has_no_move
                && work.mending.is_none()
                && work.tree == GameTree::new(*work.tree.start()),
            lost: lost.map(|(result, side)| Lost { result: result.into(), side }),
            asks: asks && can_be_corrected,
        }
    }
}

/// A pasted game as far as it can be read, or for no text a blank sheet.
pub fn read(text: &str) -> CommandResult<Work> {
    let (tree, mending) = match read_up_to_fault(text) {
        Some(read) => (read.tree, Some(mending(read.rest, &read.fault))),
        None if text.trim().is_empty() => (GameTree::default(), None),
        None => (only_game(text)?, None),
    };
    let mut work = Work { mending, unsaved: !text.trim().is_empty(), ..Work::new(tree, None) };
    work.node = work.end_of_main_line();
    work.played.is_being_entered = work.mending.is_some() || work.tree.main_line().next().is_none();
    Ok(work)
}

/// A game from Games. A sheet that was saved unfinished is as it was left.
pub fn reopened(mut tree: GameTree, side: Option<Side>) -> Work {
    let unfinished = Unfinished::take_up(&mut tree);
    let mut work = Work::new(tree, side);
    if let Some(Unfinished { rest }) = unfinished {
        work.mending = rest.map(|rest| resumed(&work, rest));
        (work.node, work.played.is_being_entered) = (work.end_of_main_line(), true);
    }
    work
}

/// The game as Games is to have it. A sheet with text left to mend is always `for_later`.
pub fn to_save(work: &Work, for_later: bool) -> CommandResult<GameTree> {
    let rest = work.mending.as_ref().map(|mending| mending.rest.clone());
    if !for_later && rest.is_none() {
        return Ok(work.tree.clone());
    }
    Ok(Unfinished { rest }.put_away(&work.tree)?)
}

/// Keeps the rest as it has been retyped so far.
pub fn retype(work: &mut Work, rest: String) -> CommandResult<()> {
    work.mending.as_mut().ok_or(CommandError::stale())?.rest = rest;
    Ok(())
}

/// Returns the moves after the board's to the text, since a slip often shows only some moves later.
pub fn retype_from_here(work: &mut Work) -> CommandResult<()> {
    if work.mending.is_none() || work.tree[work.node].children().is_empty() {
        return Err(CommandError::stale());
    }
    return_to_text(work, work.node)
}

/// Takes a move on the board for the sheet's own, and reads on from it.
pub fn play_instead(work: &mut Work, mv: Move) -> CommandResult<()> {
    return_to_text(work, work.node)?;
    let rest = work.mending.as_ref().map_or("", |mending| &mending.rest);
    retype(work, sheet_text::beginning_with(mv, &work.tree, work.node, rest))?;
    play_on(work)
}

/// While a sheet is being entered, this can only be a correction.
pub fn promote(work: &mut Work) -> CommandResult<()> {
    work.tree.promote(work.node)?;
    if work.played.is_being_entered { correct(work) } else { Ok(()) }
}

/// Takes the main line for what was played, with the game's result and side. Where it is shorter
/// than the line that it corrects, the sheet's later moves are played on from it.
pub fn correct(work: &mut Work) -> CommandResult<()> {
    let (corrected, length) = (work.node, work.tree.main_line().count());
    let first_later = work.played.nodes_in(&work.tree).get(length).copied();
    work.played.is_being_entered = true;
    work.played.follow(&mut work.tree);
    let Some(wrong) = first_later.and_then(|id| work.tree[id].parent()) else { return Ok(()) };
    return_to_text(work, wrong)?;
    play_on(work)?;
    work.played.is_being_entered = true;
    if work.mending.is_none() && work.tree.node(corrected).is_some() {
        work.node = corrected;
    }
    Ok(())
}

/// Plays the rest on from the end of the main line, as far as it now goes.
pub fn play_on(work: &mut Work) -> CommandResult<()> {
    let Mending { rest, .. } = work.mending.take().ok_or(CommandError::stale())?;
    let side = work.side();
    let (tree, last, left) = read_on(&work.tree, work.end_of_main_line(), &rest);
    (work.tree, work.node) = (tree, last);
    work.mending = left.map(|(rest, fault)| mending(rest, &fault));
    work.played.is_being_entered = work.mending.is_some();
    work.vouch(side);
    Ok(())
}

/// Ends the game where the reading stopped. The rest goes into the last move's comment, so that
/// it is not lost.
pub fn stop_mending(work: &mut Work, language: Language) -> CommandResult<()> {
    let Some(Mending { rest, .. }) = work.mending.take() else { return Ok(()) };
    if rest.trim().is_empty() {
        return Ok(());
    }
    let end = work.end_of_main_line();
    let unread = language.say(&phrase!("record-not-read", rest));
    let comment = format!("{} {unread}", work.tree[end].comment());
    Ok(work.tree.set_comment(end, &comment)?)
}

/// A sheet as it was left. Its `rest` may have been mended since, and then has no fault.
pub fn resumed(work: &Work, rest: String) -> Mending {
    let (_, _, left) = read_on(&work.tree, work.end_of_main_line(), &rest);
    Mending { cause: left.map(|(_, fault)| fault.exact_cause().phrase()).unwrap_or_default(), rest }
}

/// Moves all that follows a node to the front of the text.
fn return_to_text(work: &mut Work, parent: NodeId) -> CommandResult<()> {
    let blank = || Mending { cause: Phrase::default(), rest: String::new() };
    let text = sheet_text::written_after(&work.tree, parent);
    work.mending.get_or_insert_with(blank).rest.insert_str(0, &text);
    while let Some(&child) = work.tree[parent].children().last() {
        work.tree.delete(child)?;
    }
    Ok(())
}

fn mending(rest: String, fault: &Fault) -> Mending {
    Mending { cause: fault.exact_cause().phrase(), rest }
}

fn only_game(text: &str) -> CommandResult<GameTree> {
    let mut games = Reader::from_text(text)?;
    let first = games.next().ok_or(CommandError::input(phrase!("faults-no-game")))?;
    if games.next().is_some() {
        return Err(CommandError::input(phrase!("errors-several-games")));
    }
    first.map_err(|fault| CommandError::input(fault.exact_cause().phrase()))
}
