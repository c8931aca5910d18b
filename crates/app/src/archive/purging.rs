//! Freeing the room of what is deleted for good. The deletion itself stays, as the fact that it is.

use checkers_store::{Address, Facts, GameKey, StoreError};

use super::facts::{Filing, LibraryGame, Revision};
use super::sittings;
use super::source::Source;

const SECONDS_KEPT: i64 = 30 * 24 * 60 * 60;

/// Games that were deleted by this time can no longer be brought back.
pub fn expiry(now: i64) -> i64 {
    now - SECONDS_KEPT
}

/// What can go of a game, if its time is up. A played game's moves stay, since ratings and scores
/// are worked out from them, and so do notes that another player can see.
pub fn garbage(facts: Facts, game: GameKey, now: i64) -> Result<Vec<Address>, StoreError> {
    let source = match Source::find(facts, game) {
        Err(StoreError::NoSuchGame) => return Ok(Vec::new()),
        source => source?,
    };
    let ways = sittings::of(facts, game.game)?;
    let is_shared = ways.len() > 1 || ways.iter().any(|way| way.fact.guest_here().is_some());
    if is_shared || source.place.deletion.is_none_or(|time| time > expiry(now)) {
        return Ok(Vec::new());
    }
    let revisions = facts.under::<Revision>(&game.game)?.into_iter();
    let revisions = revisions.map(|revision| Address::of::<Revision>(None, &revision.key));
    let body =
        [Address::of::<LibraryGame>(None, &game.game), Address::of::<Filing>(None, &game.game)];
    Ok(revisions.chain(body).collect())
}
