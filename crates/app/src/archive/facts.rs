//! What is stored about a game besides its play. These names are stored, so they never change.

use checkers_rules::Side;
use checkers_store::{
    Change, CollectionId, Facts, GameId, GameKey, Id, PlayerId, Stamp, StoreError, fact,
};
use serde::{Deserialize, Serialize};

/// A game that was imported or saved from Study, as it then was. Its id comes from that text, so
/// two devices that import one file have the same games.
#[derive(Deserialize, Serialize)]
pub struct LibraryGame {
    pub pdn: String,
    pub collection: CollectionId,
    /// Whether it was saved beside the game that it began as.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_copy: bool,
}

/// What a player changed in a game's notes, lines or tags: the game as they saw it and as they left
/// it, in PDN. Only the difference is applied, so no save undoes another.
#[derive(Deserialize, Serialize)]
pub struct Revision {
    pub before: String,
    pub after: String,
    /// The stamps of the deletions that were known: of another way that the game went, or by its
    /// other player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub despite: Vec<Stamp>,
}

#[derive(Deserialize, Serialize)]
pub struct Deletion {
    /// In seconds since 1970, or [`FOR_GOOD`].
    pub time: i64,
    /// Its revisions then. Any other, from a device that did not know, brings it back.
    pub seen: Vec<Stamp>,
}

/// Long enough ago for anything to have expired.
pub const FOR_GOOD: i64 = 0;

#[derive(Deserialize, Serialize)]
pub struct Filing(pub CollectionId);

#[derive(Deserialize, Serialize)]
pub struct Star {}

/// The side that the player says they had, in a game that was not against the computer.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Claim {
    pub side: Side,
    /// The game that this is an annotated copy of, and stands for in My games while it lasts.
    pub copy_of: Option<GameId>,
}

fact!(LibraryGame, LibraryGame, GameId);
fact!(Revision, Revision, (GameId, Id));
fact!(Deletion, Deletion, GameKey);
fact!(Filing, Filing, GameId);
fact!(Star, Star, GameId);
fact!(Claim, Claim, GameId);

/// Whose a game's deletion and filing are. The library is everyone's.
pub fn owner(game: GameKey, player: Option<PlayerId>) -> Option<PlayerId> {
    player.filter(|_| game.is_played())
}

pub fn revisions(facts: Facts, game: GameId) -> Result<Vec<Stamp>, StoreError> {
    Ok(facts.under::<Revision>(&game)?.iter().map(|revision| revision.at).collect())
}

/// Deletes the games at that `time`, or with none brings them back.
pub fn set_deletions(
    facts: Facts,
    change: &mut Change,
    games: &[GameKey],
    time: Option<i64>,
) -> Result<(), StoreError> {
    for &game in games {
        let seen = revisions(facts, game.game)?;
        let deletion = time.map(|time| Deletion { time, seen });
        change.as_player(owner(game, facts.player()), |change| change.set(&game, deletion));
    }
    Ok(())
}

/// When it was deleted, unless it has been `imported` again or worked on since.
pub fn deleted_at(facts: Facts, game: GameKey, imported: Stamp) -> Result<Option<i64>, StoreError> {
    let deletion = facts.of(owner(game, facts.player())).dated::<Deletion>(&game)?;
    let Some(deletion) = deletion.filter(|it| it.at > imported) else { return Ok(None) };
    let Deletion { time, seen } = deletion.fact;
    let mut revisions = facts.under::<Revision>(&game.game)?.into_iter();
    let stands =
        revisions.all(|it| seen.contains(&it.at) || it.fact.despite.contains(&deletion.at));
    Ok(stands.then_some(time))
}

/// The stamps of every player's deletions of a played game.
pub fn known_deletions(facts: Facts, game: GameId) -> Result<Vec<Stamp>, StoreError> {
    let mut stamps = Vec::new();
    for player in facts.players()? {
        stamps.extend(facts.of(player).under::<Deletion>(&game)?.iter().map(|it| it.at));
    }
    Ok(stamps)
}
