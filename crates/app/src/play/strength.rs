//! Which of two players is the stronger, as far as the record shows.

use checkers_store::PlayerId;

use super::guests;
use super::setup::{Giver, first_level};
use crate::data::Storage;

/// Ratings this far apart outweigh the games between the two, which may have had a handicap.
const CLEAR_GAP: u16 = 100;

/// With nothing to go by it is the open player, who is setting the game up.
pub fn stronger(storage: &Storage, opponent: PlayerId) -> Giver {
    let theirs = Storage::new(storage.database.clone(), opponent);
    let [(own, is_rated), (other, is_other_rated)] = [storage, &theirs].map(|player| {
        let rating = player.standings().rating.value();
        (rating.unwrap_or_else(|| first_level(player).rating()), rating.is_some())
    });
    let score = guests::score(storage, opponent);
    let is_clear = is_rated && is_other_rated && own.abs_diff(other) >= CLEAR_GAP;
    let is_behind = if is_clear || score.wins == score.losses {
        own < other
    } else {
        score.wins < score.losses
    };
    if is_behind { Giver::Opponent } else { Giver::Player }
}
