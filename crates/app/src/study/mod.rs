//! The Study screen: a game tree on a free board, with the engine.

mod analysis;
mod draft;
mod editor;
mod landmarks;
mod session;
mod view;

use std::sync::Arc;

use checkers_pdn::{EditError, GameTree};
use checkers_rules::{Position, Side};
use checkers_store::StoreError;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

pub use self::analysis::AnalysisView;
use self::draft::Draft;
pub use self::editor::{read_fen, write_fen};
pub(crate) use self::session::Session;
pub use self::session::{Details, Edit};
pub use self::view::StudyView;
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::jobs::{self, Thinker};

pub struct Study {
    /// Read when first needed, so that start-up does not wait for it.
    draft: Mutex<Option<Draft>>,
    storage: Arc<Storage>,
    endgames: Endgames,
    thinker: Thinker,
}

impl Study {
    pub(crate) fn new(storage: Arc<Storage>, endgames: Endgames, thinker: Thinker) -> Study {
        Study { draft: Mutex::default(), storage, endgames, thinker }
    }

    pub fn view(&self) -> StudyView {
        let mut draft = self.draft();
        // Whatever still fails has been reported, and is tried again.
        let _ = draft.catch_up();
        StudyView::whole(&draft.session)
    }

    /// An edit names the node that it was made `at`, and is refused if the board has left it. Steps
    /// are not, so that a held arrow key loses none.
    pub fn edit(&self, at: u32, edit: Edit) -> CommandResult<StudyView> {
        let mut draft = self.draft();
        if draft.session.node() != at.into() && !matches!(edit, Edit::Step(_) | Edit::Go(_)) {
            return Err(CommandError::stale());
        }
        let has_tree_changed = draft.session.apply(edit)?;
        if !has_tree_changed {
            return Ok(StudyView::without_tree(&draft.session));
        }
        draft.keep();
        Ok(StudyView::whole(&draft.session))
    }

    pub fn save(&self, details: Details) -> CommandResult<StudyView> {
        let mut draft = self.draft();
        draft.session.describe(&details)?;
        let saved = draft.save_to_library();
        draft.keep();
        saved?;
        Ok(StudyView::whole(&draft.session))
    }

    pub fn stop_analysis(&self) {
        self.thinker.stop();
    }

    /// Returns the position that is being searched.
    pub(crate) fn start_analysis(
        &self,
        report: impl Fn(AnalysisView) + Send + 'static,
    ) -> Position {
        let game = self.draft().session.recent_moves();
        let position = *game.position();
        let from_tables = self.endgames.value(&position).is_some();
        let (job, surroundings) = (self.thinker.begin(), self.storage.surroundings.clone());
        jobs::spawn(
            move || job.run(|engine, stop| analysis::run(engine, &game, from_tables, stop, report)),
            move |cause| surroundings.tell(format!("The engine has stopped: {cause}")),
        );
        position
    }

    pub(crate) fn open(&self, session: Session) -> StudyView {
        let mut draft = self.draft();
        draft.session = session;
        draft.keep();
        StudyView::whole(&draft.session)
    }

    /// Changes the game's notes or adds lines, as one edit. The board stays where it is.
    #[allow(dead_code, reason = "nothing keeps a review's notes yet")]
    pub(crate) fn annotate(
        &self,
        edit: impl FnOnce(&mut GameTree) -> Result<(), EditError>,
    ) -> CommandResult<StudyView> {
        let mut draft = self.draft();
        let node = draft.session.node();
        draft.session.change(|tree| {
            edit(tree)?;
            tree.node(node).and(Some(node)).ok_or(EditError::NoSuchNode)
        })?;
        draft.keep();
        Ok(StudyView::whole(&draft.session))
    }

    /// Shows `look` the game, and the player's side if it is their own.
    pub(crate) fn with_game<T>(&self, look: impl FnOnce(&GameTree, Option<Side>) -> T) -> T {
        let draft = self.draft();
        look(draft.session.tree(), draft.session.player)
    }

    pub(crate) fn catch_up(&self) -> Result<(), StoreError> {
        self.draft.lock().as_mut().map_or(Ok(()), Draft::catch_up)
    }

    fn draft(&self) -> MappedMutexGuard<'_, Draft> {
        MutexGuard::map(self.draft.lock(), |slot| {
            slot.get_or_insert_with(|| Draft::restore(self.storage.clone()))
        })
    }
}
