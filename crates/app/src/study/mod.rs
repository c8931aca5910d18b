//! The Study screen: a game tree on a free board, with the engine.

mod analysis;
mod desk;
mod draft;
mod editor;
mod history;
mod landmarks;
mod larger_tables;
mod played;
mod session;
mod sheet;
mod sheet_text;
mod view;
mod work;

use std::sync::Arc;

use checkers_pdn::{EditError, GameTree};
use checkers_rules::{Game, Position, Side};
use checkers_store::GameId;
use checkers_words::phrase;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

pub use self::analysis::AnalysisView;
use self::analysis::Notebook;
pub use self::desk::Desk;
use self::draft::Draft;
pub(crate) use self::draft::{DraftPlace, StoredDraft};
pub use self::editor::{read_fen, write_fen};
pub(crate) use self::played::Played;
pub use self::session::Edit;
pub(crate) use self::session::Session;
pub use self::view::StudyView;
pub use crate::archive::details::Details;
use crate::archive::keeping::{self, Opened};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{self, Stop, Thinker};

pub struct Study {
    /// Read when first needed, so that start-up does not wait for it.
    draft: Mutex<Option<Draft>>,
    storage: Arc<Storage>,
    thinker: Thinker,
    /// Held by the search in progress.
    notebook: Arc<Mutex<Notebook>>,
}

impl Study {
    pub(crate) fn new(storage: Arc<Storage>, thinker: Thinker) -> Study {
        Study { draft: Mutex::default(), storage, thinker, notebook: Arc::default() }
    }

    pub fn view(&self) -> StudyView {
        let mut draft = self.draft();
        self.storage.or_stand_in(draft.follow_games());
        StudyView::whole(&draft.session)
    }

    /// An edit names the node that it was made `at`, and is refused if the board has left it. Steps
    /// are not, so that a held arrow key loses none.
    pub fn edit(&self, at: u32, edit: Edit) -> CommandResult<StudyView> {
        let mut draft = self.draft();
        if draft.session.work().node != at.into() && edit.is_about_the_move() {
            return Err(CommandError::stale());
        }
        let has_work_changed = draft.session.apply(edit, || self.storage.language())?;
        if !has_work_changed {
            draft.note_step();
            return Ok(StudyView::without_tree(&draft.session));
        }
        draft.keep(self.storage.change());
        Ok(StudyView::whole(&draft.session))
    }

    /// Writes the place in the game down, if it has changed.
    pub fn keep_place(&self) {
        self.draft.lock().iter_mut().for_each(Draft::keep_place);
    }

    pub fn desk(&self) -> Desk {
        self.storage.get(&()).unwrap_or_default()
    }

    pub fn keep_desk(&self, desk: Desk) {
        self.storage.put(&(), &desk);
    }

    /// Saves a copy, unless it is to `replace` the game that it came from.
    pub fn save(&self, details: Details, replace: bool) -> CommandResult<StudyView> {
        self.keep(details, replace, false)
    }

    /// Saves a score sheet that has more moves to come.
    pub fn save_for_later(&self, details: Details, replace: bool) -> CommandResult<StudyView> {
        self.keep(details, replace, true)
    }

    fn keep(&self, details: Details, replace: bool, for_later: bool) -> CommandResult<StudyView> {
        let (mut draft, mut change) = (self.draft(), self.storage.change());
        let session = &mut draft.session;
        session.end_typing();
        session.change(|work| work.describe(&details))?;
        let tree = &sheet::to_save(session.work(), for_later)?;
        let (origin, side) = (session.origin.as_ref(), session.details().my_side);
        let kept = keeping::keep(&self.storage, &mut change, tree, origin, replace, side);
        draft.keep(if kept.is_ok() { change } else { self.storage.change() });
        let (game, is_own_copy) = kept?;
        let mut saved = self.storage.read(|facts| keeping::open(facts, game))?;
        saved.origin.is_own_copy = is_own_copy;
        draft.settle_on(saved);
        Ok(StudyView::whole(&draft.session))
    }

    pub(crate) fn stop_analysis(&self) {
        self.thinker.stop();
    }

    /// Returns the position that is being searched.
    pub(crate) fn start_analysis(
        &self,
        stop: Stop,
        report: impl Fn(AnalysisView) + Send + 'static,
    ) -> Position {
        let game = self.draft().session.recent_moves();
        let position = *game.position();
        let notebook = self.notebook.clone();
        let (job, surroundings) =
            (self.thinker.begin_with(stop), self.storage.surroundings.clone());
        jobs::spawn(
            move || job.run(|engine, stop| notebook.lock().analyse(engine, game, stop, report)),
            move |cause| surroundings.tell(phrase!("record-engine-stopped", cause)),
        );
        position
    }

    pub(crate) fn open(&self, session: Session) -> StudyView {
        let mut draft = self.draft();
        draft.session = session;
        draft.keep(self.storage.change());
        StudyView::whole(&draft.session)
    }

    /// Changes the game's notes or adds lines, as one edit. The board stays where it is.
    pub(crate) fn annotate(
        &self,
        edit: impl FnOnce(&mut GameTree) -> Result<(), EditError>,
    ) -> CommandResult<StudyView> {
        let mut draft = self.draft();
        draft.session.end_typing();
        draft.session.change(|work| {
            edit(&mut work.tree)?;
            Ok(work.tree.node(work.node).map(drop).ok_or(EditError::NoSuchNode)?)
        })?;
        draft.keep(self.storage.change());
        Ok(StudyView::whole(&draft.session))
    }

    pub(crate) fn line_so_far(&self) -> Game {
        let draft = self.draft();
        let work = draft.session.work();
        work.tree.game_to(work.node).unwrap_or_else(|| Game::new(*work.tree.start()))
    }

    /// Shows `look` the game, and the player's side if its main line is what they played.
    pub(crate) fn with_game<T>(&self, look: impl FnOnce(&GameTree, Option<Side>) -> T) -> T {
        let draft = self.draft();
        look(&draft.session.work().tree, draft.session.details().my_side)
    }

    /// The game in Games that the study came from, as it now is.
    pub(crate) fn origin(&self) -> Option<Opened> {
        let game = self.draft().session.origin.as_ref()?.game;
        keeping::open_if_there(&self.storage, game).ok().flatten()
    }

    pub(crate) fn origin_id(&self) -> Option<GameId> {
        Some(self.draft().session.origin.as_ref()?.game.game)
    }

    fn draft(&self) -> MappedMutexGuard<'_, Draft> {
        MutexGuard::map(self.draft.lock(), |slot| {
            slot.get_or_insert_with(|| Draft::restore(self.storage.clone()))
        })
    }
}
