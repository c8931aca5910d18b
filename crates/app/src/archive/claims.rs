//! The games in which the player has said which side was theirs.

use std::collections::HashSet;

use checkers_store::{GameId, StoreError};

use super::facts::Claim;
use crate::data::Storage;

/// The library's games that are the player's own. They had each once, so an annotated copy takes
/// the place of its original.
pub fn claimed(storage: &Storage) -> Result<Vec<GameId>, StoreError> {
    let claims = claims(storage)?;
    storage.in_library(|catalogue| {
        let (mut listed, mut copied) = (Vec::new(), HashSet::new());
        for &(game, claim) in &claims {
            if catalogue.places(game)?.iter().any(|(_, place)| place.deletion.is_none()) {
                listed.push(game);
                copied.extend(claim.copy_of);
            }
        }
        listed.retain(|game| !copied.contains(game));
        Ok(listed)
    })
}

pub fn claims(storage: &Storage) -> Result<Vec<(GameId, Claim)>, StoreError> {
    let claims = storage.read(|facts| facts.all::<Claim>())?;
    Ok(claims.into_iter().map(|claim| (claim.key, claim.fact)).collect())
}
