//! Which games are in each list, for one player.

use checkers_rules::Side;
use checkers_store::catalogue::{Filter, Found, Remark};
use checkers_store::{GameId, Outcome, StoreError};

use super::filter::{GameList, Gathered};
use crate::archive::caption::Caption;
use crate::archive::claims::{claimed, claims};
use crate::archive::facts::{Claim, Star};
use crate::archive::labels;
use crate::archive::purging::expiry;
use crate::data::Storage;

pub fn find(
    storage: &Storage,
    list: Option<GameList>,
    filter: Filter,
) -> Result<Vec<Found>, StoreError> {
    let mut filter = Filter { remarks: remarks(&claims(storage)?), ..filter };
    let typed = [&filter.words, &filter.player].map(String::as_str).join(" ");
    if !typed.trim().is_empty() {
        filter.vocabulary = labels::vocabulary(storage.language(), &typed);
    }
    let among = |games| Filter { among: Some(games), ..filter.clone() };
    let both = |filter: Filter| [filter.clone(), filter];
    let [played, others] = match list {
        None => both(filter),
        Some(GameList::Collection(id)) => both(Filter { collection: Some(id), ..filter }),
        Some(GameList::Gathered(Gathered::Mine)) => [filter.clone(), among(claimed(storage)?)],
        Some(GameList::Gathered(Gathered::Starred)) => {
            let stars = storage.read(|facts| facts.keys::<Star>())?;
            both(among(stars.into_iter().map(|(game, _)| game).collect()))
        }
        Some(GameList::Gathered(Gathered::Deleted)) => {
            both(Filter { deleted_after: Some(expiry(storage.now())), ..filter })
        }
    };
    let mut found = storage.in_played(|catalogue| catalogue.search(&played))?;
    found.extend(storage.in_library(|catalogue| catalogue.search(&others))?);
    Ok(found)
}

/// What the rows of the claimed games say of the player's side.
fn remarks(claims: &[(GameId, Claim)]) -> Vec<Remark> {
    let of_side = |side: Side| {
        Outcome::ALL.map(|outcome| Remark {
            games: claims.iter().filter(|it| it.1.side == side).map(|it| it.0).collect(),
            outcome,
            marks: Caption::outcome(outcome, Some(side))
                .into_iter()
                .chain([Caption::claim(side)])
                .map(|it| labels::kept(&it))
                .collect(),
        })
    };
    [Side::Red, Side::White]
        .into_iter()
        .flat_map(of_side)
        .filter(|it| !it.games.is_empty())
        .collect()
}
