//! The coach's two passes over a game. Each is saved, and never made twice.

use std::sync::Arc;

use checkers_coach::MoveReview;
use checkers_engine::Options;
use checkers_store::Facts;
use checkers_store::catalogue::LineHash;

use super::reviewable::Reviewable;
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::history::reviews;
use crate::jobs::Stop;

#[derive(Clone)]
pub struct Passes {
    pub storage: Arc<Storage>,
    pub endgames: Endgames,
}

pub fn are_final(notes: &[MoveReview]) -> bool {
    notes.iter().all(MoveReview::is_final)
}

impl Passes {
    /// The notes of the deepest pass that has been made. Those that cannot be read are made again.
    pub fn saved(&self, subject: &Reviewable) -> Option<Vec<MoveReview>> {
        let line = LineHash::of_game(&subject.game);
        let saved = self.storage.read_or_stand_in(|facts| reviews::Review::of(facts, line))?;
        // The moves may have been reviewed before the player said that they were theirs.
        self.save(subject, None);
        Some(saved.notes)
    }

    pub fn quick(
        &self,
        subject: &Reviewable,
        stop: &Stop,
        on_note: impl FnMut(&MoveReview),
    ) -> CommandResult<Vec<MoveReview>> {
        let notes = checkers_coach::review_game(&self.options(), &subject.game, stop, on_note)?;
        self.save(subject, Some(&notes));
        Ok(notes)
    }

    pub fn deep(
        &self,
        subject: &Reviewable,
        quick: &[MoveReview],
        stop: &Stop,
        progress: impl FnMut(f32),
    ) -> CommandResult<Vec<MoveReview>> {
        let notes =
            checkers_coach::review_deeply(&self.options(), &subject.game, quick, stop, progress)?;
        self.save(subject, Some(&notes));
        Ok(notes)
    }

    fn options(&self) -> Options {
        Options { tables: Some(self.endgames.tables()), ..Options::default() }
    }

    /// In a game of the player's own, their blunders are from now on among My mistakes.
    fn save(&self, subject: &Reviewable, new_notes: Option<&[MoveReview]>) {
        let mut change = self.storage.change();
        if let Some(notes) = new_notes {
            reviews::Review::save(&mut change, &subject.game, notes);
        }
        if let Some(side) = subject.player {
            let (game, now) = (&subject.game, change.stamp());
            let news = |facts: Facts| reviews::Reviewed::of(facts, game, side, subject.whose, now);
            if let Some((key, reviewed)) = self.storage.read_or_stand_in(news) {
                change.put(&key, &reviewed);
            }
        }
        self.storage.save(change);
    }
}
