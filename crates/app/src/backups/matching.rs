//! Telling which of a backup's players are here already.

use std::collections::BTreeSet;

use checkers_store::{Facts, Kind, PlayerId, Rows, StoreError};

use super::views::{Answer, Question};
use crate::archive::sittings::WrittenGame;
use crate::people::People;
use crate::roster::{self, Profile, Roster};

/// The pairs of ids that are one person's, and a question on each player of whom that is not known.
///
/// One id, or one game, makes the same person. So does one name, unless the answer says otherwise.
pub fn players(
    here: &Rows,
    theirs: &Rows,
    answers: &[Answer],
) -> Result<(Vec<[PlayerId; 2]>, Vec<Question>), StoreError> {
    let mut pairs = hosts_of_the_same_games(here, theirs)?;
    let (ours, theirs) = (Facts::in_memory(here), Facts::in_memory(theirs));
    let (our_people, their_people) = (People::read(ours)?, People::read(theirs)?);
    let everyone = People::joined([&our_people, &their_people], &pairs);
    let is_among = |id, people: &People| !everyone.ids_of(id).is_disjoint(&people.owners);
    let strangers = |facts: Facts, others: &People| -> Result<Vec<Profile>, StoreError> {
        let mut players = Roster::read(facts)?.all;
        players.retain(|it| {
            !is_among(it.id, others) && matches!(roster::is_blank(facts.of(it.id)), Ok(false))
        });
        Ok(players)
    };
    let (candidates, mut questions) = (strangers(ours, &their_people)?, Vec::new());
    for player in strangers(theirs, &our_people)?.into_iter().filter(|_| !candidates.is_empty()) {
        let namesake = candidates
            .iter()
            .find(|it| it.is_named && player.given_name().is_some_and(|name| it.is_called(name)));
        let same_as = match answers.iter().find(|answer| answer.player == player.id) {
            Some(answer) => candidates.iter().find(|it| Some(it.id) == answer.same_as),
            None => namesake,
        };
        pairs.extend(same_as.map(|same| [same.id, player.id]));
        let is_in_doubt =
            namesake.is_some() || !player.is_named || candidates.iter().any(|it| !it.is_named);
        questions.push(Question {
            same_as: same_as.map(|it| it.id),
            candidates: candidates.clone(),
            is_in_doubt,
            player,
        });
    }
    Ok((pairs, questions))
}

/// An older release gave its first player no id, so two of its backups may have given them two.
fn hosts_of_the_same_games(here: &Rows, theirs: &Rows) -> Result<Vec<[PlayerId; 2]>, StoreError> {
    let (ours, mut pairs) = (here.games(Kind::Game), BTreeSet::new());
    for game in theirs.games(Kind::Game).intersection(&ours) {
        let [ours, theirs] =
            [here, theirs].map(|rows| Facts::in_memory(rows).under::<WrittenGame>(game));
        for (a, b) in ours?.iter().zip(theirs?) {
            let (a, b) = (&a.fact, &b.fact);
            let is_same = a.has_player_move()
                && b.has_player_move()
                && (a.line.begins(&b.line) || b.line.begins(&a.line));
            pairs.extend((is_same && a.host != b.host).then_some([a.host, b.host]));
        }
    }
    Ok(pairs.into_iter().collect())
}
