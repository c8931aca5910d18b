//! Keeps the study saved, so that it outlives the app.
//!
//! Each run that changes it writes it under an id of its own, and withdraws the version that it
//! went on from. So no device writes over work that another has not seen.

use std::sync::Arc;

use checkers_pdn::{Cause, GameTree, NodeId};
use checkers_store::{Change, Dated, Id, Stamp, StoreError, fact};
use checkers_words::phrase;
use serde::{Deserialize, Serialize};

use super::played::Played;
use super::session::Session;
use super::sheet;
use super::work::Work;
use crate::archive::keeping::{self, Opened, Origin};
use crate::data::Storage;
use crate::faults::Worded;

pub struct Draft {
    pub session: Session,
    /// The stored version, and whether this run made its id.
    version: Option<(Id, Stamp, bool)>,
    has_moved: bool,
    storage: Arc<Storage>,
}

/// These names are stored, so they never change.
#[derive(Deserialize, Serialize)]
pub struct StoredDraft {
    pub pdn: String,
    /// Which child to take at each node, from the root.
    pub place: Vec<usize>,
    pub unsaved: bool,
    pub origin: Option<Origin>,
    pub played: Played,
    /// What is left to mend of a pasted score sheet.
    pub rest: Option<String>,
}

/// Where the player has stepped to since. It is apart from the tree, so that keeping it costs the
/// same however large that is.
#[derive(Deserialize, Serialize)]
pub struct DraftPlace {
    /// The draft's stamp.
    pub of: Stamp,
    pub ordinal: usize,
}

fact!(StoredDraft, Draft, Id);
fact!(DraftPlace, DraftPlace, ());

impl Draft {
    /// The study as it was last left, or a blank one. Unsaved work comes first. Where two devices
    /// each left some, the earlier is saved in Games.
    pub fn restore(storage: Arc<Storage>) -> Draft {
        let mut left = Vec::new();
        for Dated { key, at, fact } in storage.read_or_stand_in(|facts| facts.all::<StoredDraft>())
        {
            match fact.understand() {
                Ok(session) => left.push((session, key, at)),
                Err(cause) => storage
                    .surroundings
                    .tell(phrase!("record-study-unread", cause = cause.phrase())),
            }
        }
        left.sort_by_key(|(session, ..)| session.work().unsaved);
        let (session, version) = match left.pop() {
            None => (Session::new(GameTree::default(), None), None),
            Some((session, id, at)) => match storage.get::<DraftPlace>(&()) {
                Some(place) if place.of == at => {
                    (session.at_ordinal(place.ordinal), Some((id, at, false)))
                }
                _ => (session, Some((id, at, false))),
            },
        };
        for (other, id, at) in left {
            // If it cannot be saved now, it is met again at the next start.
            let _ = put_away(&storage, &other, &session, (id, at));
        }
        Draft { session, version, has_moved: false, storage }
    }

    pub fn keep(&mut self, mut change: Change) {
        let id = match self.version {
            Some((id, _, true)) => id,
            earlier => {
                earlier.inspect(|(id, at, _)| change.withdraw_version::<StoredDraft>(id, *at));
                change.new_id()
            }
        };
        let at = change.put(&id, &StoredDraft::new(&self.session));
        (self.version, self.has_moved) = (Some((id, at, true)), false);
        self.storage.save(change);
    }

    /// The place is written later, so that no step waits for the disk.
    pub fn note_step(&mut self) {
        self.has_moved = true;
    }

    pub fn keep_place(&mut self) {
        if let Some((_, of, _)) = self.version.filter(|_| std::mem::take(&mut self.has_moved)) {
            self.storage.put(&(), &DraftPlace { of, ordinal: self.session.landmark().ordinal });
        }
    }

    /// Takes in what has happened to the study's game in Games. Unsaved work stays as it is, and is
    /// put together with any newer notes when it is saved.
    pub fn follow_games(&mut self) -> Result<(), StoreError> {
        let Some(origin) = &self.session.origin else { return Ok(()) };
        let now = keeping::open_if_there(&self.storage, origin.game)?;
        self.session.is_origin_gone = now.is_none();
        let Some(mut now) = now.filter(|_| !self.session.work().unsaved) else { return Ok(()) };
        if (now.origin.revised, now.origin.my_side) != (origin.revised, origin.my_side) {
            now.origin.is_own_copy = origin.is_own_copy;
            self.session = self.session.followed_into(now);
            self.keep(self.storage.change());
        }
        Ok(())
    }

    /// Once the work is in that game, which may have newer notes too.
    pub fn settle_on(&mut self, saved: Opened) {
        if saved.origin.pdn == self.session.work().tree.to_string() {
            self.session.mark_saved(saved.origin);
        } else {
            self.session = self.session.followed_into(saved);
        }
        self.keep(self.storage.change());
    }
}

fn put_away(
    storage: &Storage,
    other: &Session,
    open: &Session,
    (id, at): (Id, Stamp),
) -> Result<(), StoreError> {
    let (work, mut change) = (other.work(), storage.change());
    if work.unsaved && !work.is_like(open.work()) {
        // Only a text too long for a tag is refused, and the moves still matter then.
        let tree = sheet::to_save(work, false).unwrap_or_else(|_| work.tree.clone());
        keeping::keep(storage, &mut change, &tree, None, false, work.side())?;
        storage.surroundings.tell(phrase!("record-two-studies"));
    }
    change.withdraw_version::<StoredDraft>(&id, at);
    storage.save(change);
    Ok(())
}

impl StoredDraft {
    fn new(session: &Session) -> StoredDraft {
        let Work { tree, node, played, mending, unsaved } = session.work();
        let choice =
            |id: NodeId| tree[tree[id].parent()?].children().iter().position(|&child| child == id);
        let back_to_the_root = std::iter::successors(Some(*node), |&id| tree[id].parent());
        let mut place: Vec<usize> = back_to_the_root.filter_map(choice).collect();
        place.reverse();
        StoredDraft {
            pdn: tree.to_string(),
            place,
            unsaved: *unsaved,
            origin: session.origin.clone(),
            played: played.clone(),
            rest: mending.as_ref().map(|mending| mending.rest.clone()),
        }
    }

    fn understand(self) -> Result<Session, Cause> {
        let StoredDraft { pdn, place, unsaved, origin, played, rest } = self;
        let tree = pdn.parse::<GameTree>().map_err(|fault| fault.exact_cause().clone())?;
        let child = |node: NodeId, &index: &usize| tree[node].children().get(index).copied();
        let node = place.iter().try_fold(NodeId::ROOT, child).unwrap_or(NodeId::ROOT);
        let mut work = Work { tree, node, played, mending: None, unsaved };
        work.mending = rest.map(|rest| sheet::resumed(&work, rest));
        let mut session = Session::from(work);
        session.origin = origin;
        Ok(session)
    }
}
