//! The Review screen: the coach's notes on a whole game, and trying a move again.

mod view;

use std::sync::Arc;

use checkers_coach::{FORMAT, MoveReview};
use checkers_engine::Options;
use checkers_rules::{Game, Move};
use parking_lot::Mutex;
use serde::Deserialize;
use tauri::State;
use tauri::ipc::Channel;
use ts_rs::TS;
pub use view::*;

use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::jobs;
use crate::page::Page;
use crate::play::Play;
use crate::practice::mistakes;
use crate::stopper::Stopper;
use crate::storage::Storage;
use crate::study::Study;
use crate::thinker::Thinker;

pub struct Review {
    latest: Mutex<Arc<Reviewed>>,
    stopper: Stopper,
    thinker: Thinker,
    storage: Storage,
    endgames: Endgames,
}

#[derive(Default)]
struct Reviewed {
    game: Game,
    /// Those that are ready, in the order that they came.
    notes: Mutex<Vec<MoveReview>>,
}

/// The screen whose game is reviewed.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ReviewOf {
    Play,
    Study,
}

impl Review {
    pub fn new(storage: Storage, endgames: Endgames, thinker: Thinker) -> Review {
        Review { latest: Mutex::default(), stopper: Stopper::default(), thinker, storage, endgames }
    }
}

/// Returns the game at once, and reports each note as it comes. A saved review is not made again.
#[tauri::command]
pub fn start_review(
    review: State<Review>,
    play: State<Play>,
    study: State<Study>,
    page: State<Page>,
    of: ReviewOf,
    reports: Channel<Report>,
) -> ReviewView {
    let (game, view) = match of {
        ReviewOf::Play => ReviewView::of_played(play.record()),
        ReviewOf::Study => ReviewView::of_study(&study.session()),
    };
    let player = view.player;
    let reviewed = Arc::new(Reviewed { game, ..Reviewed::default() });
    *review.latest.lock() = reviewed.clone();
    let (storage, endgames, stop) =
        (review.storage.clone(), review.endgames.clone(), review.stopper.begin());

    jobs::spawn(&page, move || {
        let game = &reviewed.game;
        let share = |note: &MoveReview| {
            reviewed.notes.lock().push(note.clone());
            let _ = reports.send(Report::Note(NoteView::new(game, note)));
        };
        let saved = storage.with(|store| store.review::<Vec<MoveReview>>(game, FORMAT));
        let (notes, is_new) = if let Ok(Some(notes)) = saved {
            notes.iter().for_each(share);
            (notes, false)
        } else {
            let options = Options { tables: Some(endgames.tables()), ..Options::default() };
            let Ok(notes) = checkers_coach::review_game(&options, game, &stop, share) else {
                return;
            };
            (notes, true)
        };
        let (summary, game) = (Summary::new(&notes), game.clone());
        storage.save(move |store| {
            if is_new {
                store.save_review(&game, &checkers_coach::reviewer(), FORMAT, &notes)?;
            }
            player.map_or(Ok(()), |player| mistakes::collect(store, &game, player.into(), &notes))
        });
        let _ = reports.send(Report::Summary(summary));
    });
    view
}

#[tauri::command]
pub fn stop_review(review: State<Review>) {
    review.stopper.stop();
    review.thinker.stop();
}

/// Judges another move in place of the one at `ply`.
#[tauri::command]
pub fn try_again(review: State<Review>, ply: usize, notation: String) -> CommandResult<RetryView> {
    let reviewed = review.latest.lock().clone();
    let original = reviewed.notes.lock().iter().find(|note| note.ply == ply).cloned();
    let original = original.ok_or(CommandError::refused("that move has not been reviewed"))?;
    let mut before = reviewed.game.clone();
    while before.moves().len() >= ply && before.undo().is_some() {}
    let position = *before.position();
    let mv: Move = position.parse_move(&notation)?;
    let retry = review
        .thinker
        .begin()
        .run(move |engine, stop| checkers_coach::try_again(engine, &before, &original, mv, stop));
    Ok(RetryView::new(&position, retry??))
}
