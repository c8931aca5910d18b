//! A club: its table of players, round robins, what it prints, and the PIN.

mod papers;
mod pin;
mod round_robins;

use checkers_app::roster::{Picture, PlayerId};
use serde_json::Value;

use crate::table::{Table, sent};

/// The first of the `names` is open.
fn club(names: &[&str]) -> (Table, Vec<PlayerId>) {
    let table = Table::empty();
    let first = table.app.players().open.id;
    table.app.edit_player(first, names[0], Picture::Fox).unwrap();
    let others = names[1..].iter().map(|name| table.app.add_player(name, Picture::Owl).unwrap());
    let players = [first].into_iter().chain(others).collect();
    (table, players)
}

fn document(table: &Table, paper: Value) -> String {
    table.player().club.document(sent(paper)).unwrap().text
}
