//! Keeps the study saved, so that it outlives the app.

use std::sync::Arc;

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::Side;
use checkers_store::StoreError;
use checkers_store::catalogue::GameRef;
use checkers_store::library::Edition;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::data::Storage;

const STORED_AS: &str = "study";

pub struct Draft {
    pub session: Session,
    /// Until the stored draft has been read, `session` only stands in for it.
    is_read: bool,
    is_unwritten: bool,
    storage: Arc<Storage>,
}

/// These names are stored, so they never change.
#[derive(Deserialize, Serialize)]
struct Stored {
    pdn: String,
    /// Which child to take at each node, from the root.
    place: Vec<usize>,
    unsaved: bool,
    edition: Option<Edition>,
    player: Option<Side>,
    /// What format 1 had in place of the two above.
    #[serde(skip_serializing)]
    origin: Option<GameRef>,
}

impl Draft {
    /// The study as it was last left, or a blank one.
    pub fn restore(storage: Arc<Storage>) -> Draft {
        let session = Session::new(GameTree::default());
        let mut draft = Draft { session, is_read: false, is_unwritten: false, storage };
        if let Err(error) = draft.catch_up() {
            draft.storage.report_unread(&error);
        }
        draft
    }

    /// A failure is shown, and the work goes on. A stand-in waits for [`Draft::catch_up`], so that
    /// the tree is never swapped under an edit.
    pub fn keep(&mut self) {
        self.is_unwritten = true;
        if self.is_read
            && let Err(error) = self.catch_up()
        {
            self.storage.report_unsaved(&error);
        }
    }

    pub fn catch_up(&mut self) -> Result<(), StoreError> {
        if !self.is_read {
            self.take_up()?;
        }
        if self.is_unwritten {
            let stored = Stored::from(&self.session);
            self.storage.write(|store| store.save_setting(STORED_AS, &stored))?;
            self.is_unwritten = false;
        }
        Ok(())
    }

    pub fn save_to_library(&mut self) -> Result<(), StoreError> {
        let (session, library) = (&mut self.session, &self.storage.library);
        let saved =
            library.write_unless_importing(|it| it.save(session.tree(), session.edition))?;
        (session.edition, session.unsaved) = (Some(saved), false);
        Ok(())
    }

    /// Neither the stored draft nor its stand-in may cost unsaved work in the other.
    fn take_up(&mut self) -> Result<(), StoreError> {
        let what = "The study that you left open";
        let stored = self.storage.setting(STORED_AS, what, |stored| self.understand(stored))?;
        if let Some(stored) = stored.filter(|stored| stored.unsaved || !self.is_unwritten) {
            if self.session.unsaved {
                self.save_to_library()?;
                let news = "Your earlier study is back. What you did meanwhile is saved in Games.";
                self.storage.surroundings.tell(news.to_owned());
            }
            (self.session, self.is_unwritten) = (stored, false);
        }
        self.is_read = true;
        Ok(())
    }

    fn understand(&self, stored: Stored) -> Result<Session, StoreError> {
        let tree = stored.pdn.parse::<GameTree>();
        let tree = tree.map_err(|fault| StoreError::DamagedRecord(fault.cause().to_string()))?;
        let child = |node: NodeId, &index: &usize| tree[node].children().get(index).copied();
        let node = stored.place.iter().try_fold(NodeId::ROOT, child).unwrap_or(NodeId::ROOT);
        let mut session = Session::new(tree).at(node);
        // An old draft matches its library game only if it has not been edited since.
        let unedited = stored.origin.map(|game| Edition::new(game, &stored.pdn));
        let own = stored.origin.and_then(GameRef::played_id);
        let own = own.and_then(|id| self.storage.store.read(|store| store.played_game(id)).ok());
        session.edition = stored.edition.or(unedited);
        session.player = stored.player.or(own.and_then(|game| game.player()));
        session.unsaved = stored.unsaved;
        Ok(session)
    }
}

impl From<&Session> for Stored {
    fn from(session: &Session) -> Stored {
        let tree = session.tree();
        let choice =
            |id: NodeId| tree[tree[id].parent()?].children().iter().position(|&child| child == id);
        let back_to_the_root = std::iter::successors(Some(session.node()), |&id| tree[id].parent());
        let mut place: Vec<usize> = back_to_the_root.filter_map(choice).collect();
        place.reverse();
        let Session { unsaved, edition, player, .. } = *session;
        Stored { pdn: tree.to_string(), place, unsaved, edition, player, origin: None }
    }
}
