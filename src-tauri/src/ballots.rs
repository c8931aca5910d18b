//! The list of three-move ballots, with the player's results in each.

use checkers_rules::openings::{self, BALLOTS, Ballot};
use checkers_rules::{Move, Side};
use checkers_store::PlayedGame;
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::storage::Storage;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BallotView {
    number: u8,
    moves: String,
    name: Option<&'static str>,
    as_red: Results,
    as_white: Results,
}

#[derive(Debug, Default, Serialize, TS)]
pub struct Results {
    wins: u32,
    draws: u32,
    losses: u32,
}

#[tauri::command(async)]
pub fn ballots(storage: State<Storage>) -> Vec<BallotView> {
    // A ballot can be chosen even when the saved games are out of reach.
    let played = storage.with(|store| store.played_games()).unwrap_or_default();
    let view = |ballot: &Ballot| BallotView {
        number: ballot.number,
        moves: ballot.game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
        name: ballot.name.or_else(|| openings::name_of(ballot.game.positions())),
        as_red: results(&played, ballot, Side::Red),
        as_white: results(&played, ballot, Side::White),
    };
    BALLOTS.iter().map(view).collect()
}

fn results(played: &[PlayedGame], ballot: &Ballot, player: Side) -> Results {
    let mut results = Results::default();
    let games = played.iter().filter(|game| {
        game.ballot == Some(ballot.number) && game.computer.is_some_and(|c| c.side != player)
    });
    for ending in games.filter_map(|game| game.ending) {
        match ending.winner {
            Some(winner) if winner == player => results.wins += 1,
            Some(_) => results.losses += 1,
            None => results.draws += 1,
        }
    }
    results
}
