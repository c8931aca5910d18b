//! Keeps the study saved, so that it outlives the app.

use std::sync::Arc;

use checkers_pdn::{GameTree, NodeId};
use checkers_store::StoreError;
use checkers_store::catalogue::GameRef;
use checkers_store::library::Edition;
use serde::{Deserialize, Serialize};

use super::played::Played;
use super::session::Session;
use super::sheet;
use super::work::{Mending, Work};
use crate::data::Storage;
use crate::games::Origin;

const STORED_AS: &str = "study";
/// Apart from the tree, so that keeping it costs the same however large that is.
const PLACE_STORED_AS: &str = "study-place";

pub struct Draft {
    pub session: Session,
    /// Until the stored draft has been read, `session` only stands in for it.
    is_read: bool,
    is_unwritten: bool,
    has_moved: bool,
    /// Of the stored draft.
    revision: u64,
    storage: Arc<Storage>,
}

/// These names are stored, so they never change.
#[derive(Deserialize, Serialize)]
struct Stored {
    pdn: String,
    /// Which child to take at each node, from the root.
    place: Vec<usize>,
    unsaved: bool,
    #[serde(default)]
    revision: u64,
    source: Option<Origin>,
    #[serde(default)]
    has_been_saved: bool,
    played: Option<Played>,
    mending: Option<Mending>,
    /// What format 1 had in place of `source` and `played`.
    #[serde(skip_serializing)]
    origin: Option<GameRef>,
}

/// Where the player has stepped to since that revision of the draft was written.
#[derive(Deserialize, Serialize)]
struct Place {
    revision: u64,
    ordinal: usize,
}

impl Draft {
    /// The study as it was last left, or a blank one.
    pub fn restore(storage: Arc<Storage>) -> Draft {
        let session = Session::new(GameTree::default(), None);
        let (is_read, is_unwritten, has_moved, revision) = Default::default();
        let mut draft = Draft { session, is_read, is_unwritten, has_moved, revision, storage };
        if let Err(error) = draft.catch_up() {
            draft.storage.report_unread(&error);
        }
        draft
    }

    pub fn keep(&mut self) {
        self.is_unwritten = true;
        self.write_what_is_due();
    }

    /// The place is written later, so that no step waits for the disk.
    pub fn note_step(&mut self) {
        self.has_moved = true;
    }

    /// A failure is shown, and the work goes on. A stand-in waits for [`Draft::catch_up`], so that
    /// the tree is never swapped under an edit.
    pub fn write_what_is_due(&mut self) {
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
            let stored = Stored::new(&self.session, self.revision + 1);
            self.storage.write(|store| store.save_setting(STORED_AS, &stored))?;
            self.revision = stored.revision;
        } else if self.has_moved {
            let place = Place { revision: self.revision, ordinal: self.session.landmark().ordinal };
            self.storage.write(|store| store.save_setting(PLACE_STORED_AS, &place))?;
        }
        (self.is_unwritten, self.has_moved) = (false, false);
        Ok(())
    }

    /// Neither the stored draft nor its stand-in may cost unsaved work in the other.
    fn take_up(&mut self) -> Result<(), StoreError> {
        let what = "The study that you left open";
        let stored = self.storage.setting(STORED_AS, what, |stored: Stored| {
            self.revision = stored.revision;
            understand(stored, &self.storage)
        })?;
        if let Some(stored) = stored.filter(|stored| stored.work().unsaved || !self.is_unwritten) {
            if self.session.work().unsaved {
                let mut work = self.session.work().clone();
                // Only a text too long for a comment is refused, and the moves still matter then.
                let _ = sheet::stop_mending(&mut work);
                let tree = &work.tree;
                self.storage.library.write_unless_importing(|library| library.save(tree, None))?;
                let news = "Your earlier study is back. What you did meanwhile is saved in Games.";
                self.storage.surroundings.tell(news.to_owned());
            }
            (self.session, self.is_unwritten, self.has_moved) = (stored, false, false);
        }
        self.is_read = true;
        Ok(())
    }
}

fn understand(stored: Stored, storage: &Storage) -> Result<Session, StoreError> {
    let tree = stored.pdn.parse::<GameTree>();
    let tree = tree.map_err(|fault| StoreError::DamagedRecord(fault.cause().to_string()))?;
    let child = |node: NodeId, &index: &usize| tree[node].children().get(index).copied();
    let node = stored.place.iter().try_fold(NodeId::ROOT, child).unwrap_or(NodeId::ROOT);
    let own = stored.origin.and_then(GameRef::played_id);
    let own = own.and_then(|id| storage.store.read(|store| store.played_game(id)).ok());
    // An old draft matches its library game only if it has not been edited since.
    let unedited = stored.origin.filter(|game| game.played_id().is_none());
    let unedited = unedited.map(|game| Origin::from(Edition::new(game, &stored.pdn)));
    let origin = stored.source.or(unedited).or(own.as_ref().and_then(Origin::of_played));
    let played = stored.played.or(own.map(|game| Played::new(&game.tree(), game.player())));
    let played = played.unwrap_or_else(|| Played::new(&tree, None));
    let Stored { mending, unsaved, .. } = stored;
    let mut session = Session::from(Work { tree, node, played, mending, unsaved });
    (session.origin, session.has_been_saved) = (origin, stored.has_been_saved);
    // A place that cannot be read is no loss to tell of.
    Ok(match storage.store.read(|store| store.setting::<Place>(PLACE_STORED_AS)) {
        Ok(Some(place)) if place.revision == stored.revision => session.at_ordinal(place.ordinal),
        _ => session,
    })
}

impl Stored {
    fn new(session: &Session, revision: u64) -> Stored {
        let Work { tree, node, played, mending, unsaved } = session.work();
        let choice =
            |id: NodeId| tree[tree[id].parent()?].children().iter().position(|&child| child == id);
        let back_to_the_root = std::iter::successors(Some(*node), |&id| tree[id].parent());
        let mut place: Vec<usize> = back_to_the_root.filter_map(choice).collect();
        place.reverse();
        Stored {
            pdn: tree.to_string(),
            place,
            unsaved: *unsaved,
            revision,
            source: session.origin,
            has_been_saved: session.has_been_saved,
            played: Some(played.clone()),
            mending: mending.clone(),
            origin: None,
        }
    }
}
