//! Games between two named players. The open one is the host, and the game is in both their Games.

use checkers_rules::Side;
use checkers_store::{Guest, PlayerId};
use serde::Serialize;
use specta::Type;

use crate::data::Storage;
use crate::people::People;
use crate::results::Results;
use crate::roster::Roster;

#[derive(Debug, Serialize, Type)]
pub struct GuestView {
    player: PlayerId,
    side: Side,
    /// As it was when the game began, for a player who has since been removed.
    name: String,
    /// As the host sees it.
    score: Results,
}

impl GuestView {
    pub(super) fn new(storage: &Storage, guest: &Guest) -> GuestView {
        let Guest { player, side, name, .. } = guest.clone();
        GuestView { player, side, name, score: score(storage, player) }
    }
}

/// The open player's, against another.
pub(super) fn score(storage: &Storage, opponent: PlayerId) -> Results {
    storage.standings().against(&storage.read_or_stand_in(People::read), opponent)
}

/// Nothing unless `player` is another player on this device.
pub(super) fn seat(storage: &Storage, player: PlayerId, side: Side) -> Option<Guest> {
    let (people, roster) =
        storage.read_or_stand_in(|it| Ok((People::read(it)?, Roster::read(it)?)));
    let (guest, host) = (roster.find(people.here(player))?, roster.find(storage.player)?);
    // A game's tags must tell its players apart, so a name that only stands in is worded now.
    let (player, language) = (guest.id, storage.language());
    let [name, host_name] = [guest, host].map(|it| language.say(&it.name));
    (player != storage.player).then_some(Guest { player, side, name, host_name, is_distant: false })
}
