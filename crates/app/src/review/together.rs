//! Reviewing several games: a quick pass over each, and then the deeper one.

use checkers_coach::MoveReview;
use checkers_store::catalogue::{GameRef, LineHash};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::habits::{Entry, Habits};
use super::passes::{Passes, are_final};
use super::reviewable::Reviewable;
use crate::archive::caption::Caption;
use crate::archive::keeping::open_if_there;
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{Progress, Stop};

/// About an hour's work.
const MOST_GAMES: usize = 200;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct GamesToReview {
    /// How many will be reviewed.
    games: usize,
    /// Of the rest, those that are still being played, since a review would be help.
    unfinished: usize,
    /// Those with no moves, the copies of others, and any that cannot be read.
    others_left_out: usize,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum TogetherReport {
    /// Of the pass that is being made.
    Progress(Progress),
    /// Comes at once, and again after each game.
    Findings(SharedFindings),
    Failed(Phrase),
}

#[derive(Debug, Serialize, Type)]
pub struct SharedFindings {
    /// The games that have had the quick pass, and those that have had both.
    reviewed: usize,
    finished: usize,
    /// The likeliest to be of interest first.
    people: Vec<Habits>,
}

pub(super) fn select(
    storage: &Storage,
    chosen: &[GameRef],
) -> CommandResult<(Vec<Entry>, GamesToReview)> {
    if chosen.len() > MOST_GAMES {
        return Err(CommandError::input(phrase!("story-too-many-games", count = MOST_GAMES)));
    }
    let (mut entries, mut unfinished) = (Vec::new(), 0);
    for (game, place) in storage.places(chosen)? {
        let Some(opened) = open_if_there(storage, place.key)? else { continue };
        let is_open = opened.record.as_ref().is_some_and(|record| record.ending.is_none());
        let caption = Caption::new(&opened.tree, opened.record.as_ref());
        let subject = Reviewable::kept(opened);
        if is_open || subject.require_not_in_play(storage).is_err() {
            unfinished += 1;
            continue;
        }
        entries.push(Entry { game, caption, subject, notes: None });
    }
    entries.retain(|entry| !entry.subject.game.moves().is_empty());
    let entries = without_copies(entries);
    let games = entries.len();
    let others_left_out = chosen.len() - games - unfinished;
    Ok((entries, GamesToReview { games, unfinished, others_left_out }))
}

/// An annotated copy has its original's mistakes, which were made only once.
fn without_copies(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut seen = Vec::new();
    entries.retain(|Entry { game, caption, subject, .. }| {
        if game.is_played() {
            return true;
        }
        let line = LineHash::of_game(&subject.game);
        let told_by = (line, caption.title.clone(), caption.details.clone(), subject.player);
        let is_new = !seen.contains(&told_by);
        seen.push(told_by);
        is_new
    });
    entries
}

pub(super) fn run(
    passes: &Passes,
    mut entries: Vec<Entry>,
    stop: &Stop,
    report: &impl Fn(TogetherReport),
) -> CommandResult<()> {
    let all = entries.len() as f64;
    let progress = |games: usize, of_the_next: f64| {
        let share = (games as f64 + of_the_next) / all;
        report(TogetherReport::Progress(Progress { share, games: Some(games as u32) }));
    };
    let sum_up = |entries: &[Entry]| {
        let findings = SharedFindings::of(entries);
        let counts = (findings.reviewed, findings.finished);
        report(TogetherReport::Findings(findings));
        counts
    };
    entries.iter_mut().for_each(|entry| entry.notes = passes.saved(&entry.subject));
    let (mut reviewed, mut finished) = sum_up(&entries);
    for index in 0..entries.len() {
        let Entry { subject, notes: notes @ None, .. } = &mut entries[index] else { continue };
        let (mut plies, of) = (0.0, subject.game.moves().len() as f64);
        let on_note = |_: &MoveReview| {
            plies += 1.0;
            progress(reviewed, plies / of);
        };
        *notes = Some(passes.quick(subject, stop, on_note)?);
        (reviewed, finished) = sum_up(&entries);
    }
    for index in 0..entries.len() {
        let Entry { subject, notes: Some(notes), .. } = &mut entries[index] else { continue };
        if !are_final(notes) {
            *notes = passes.deep(subject, notes, stop, |share| progress(finished, share.into()))?;
            (_, finished) = sum_up(&entries);
        }
    }
    Ok(())
}

fn is_finished(entry: &Entry) -> bool {
    entry.notes.as_deref().is_some_and(are_final)
}

impl SharedFindings {
    fn of(entries: &[Entry]) -> SharedFindings {
        SharedFindings {
            reviewed: entries.iter().filter(|entry| entry.notes.is_some()).count(),
            finished: entries.iter().filter(|entry| is_finished(entry)).count(),
            people: Habits::of_everyone(entries),
        }
    }
}
