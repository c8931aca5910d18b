use checkers_rules::openings::{BALLOTS, Ballot};
use checkers_words::phrase;
use rand::seq::IndexedRandom;

use crate::error::{CommandError, CommandResult};

/// The ballot with this number, or with none a random one.
pub fn find(number: Option<u8>) -> CommandResult<&'static Ballot> {
    let found = match number {
        Some(number) => BALLOTS.iter().find(|ballot| ballot.number == number),
        None => BALLOTS.choose(&mut rand::rng()),
    };
    found.ok_or(CommandError::input(phrase!("rehearsal-no-such-ballot")))
}
