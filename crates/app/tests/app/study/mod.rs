mod analysis;
mod editing;
mod explorer;
mod lines;
mod saving;
mod sheets;

use checkers_app::ReviewOf;
use serde_json::{Value, json};

use crate::table::{Table, changed, seen, sent};

/// The tree as text, with a `>` for each level of variation.
pub fn outline(view: &Value) -> String {
    let paragraphs = view["tree"]["paragraphs"].as_array().unwrap().iter().map(|paragraph| {
        let moves = paragraph["moves"].as_array().unwrap().iter();
        let texts: Vec<_> = moves.map(|mv| mv["text"].as_str().unwrap()).collect();
        ">".repeat(paragraph["depth"].as_u64().unwrap() as usize) + &texts.join(" ")
    });
    paragraphs.collect::<Vec<_>>().join(" | ")
}

fn with_a_variation() -> Table {
    let table = Table::empty();
    table.edit(json!([{ "play": "11-15" }, { "play": "23-18" }, { "play": "8-11" }]));
    table.edit(json!([{ "step": "first" }, { "step": "next" }, { "play": "22-18" }]));
    table
}

pub fn play(table: &Table, moves: &str) -> Value {
    table.edit(moves.split(' ').map(|mv| json!({ "play": mv })).collect())
}

/// The study's details, with some of them changed.
fn details(table: &Table, changes: Value) -> Value {
    changed(table.study()["details"].take(), changes)
}

pub fn save(table: &Table, changes: Value, replace: bool) -> Value {
    seen(table.player().study.save(sent(details(table, changes)), replace).unwrap())
}

fn mistakes_after_review(table: &Table) -> Value {
    table.review(ReviewOf::Study);
    seen(table.player().practice.mistakes())["due"].take()
}

/// Red won 11-15 23-19, and 22-18 is a variation.
pub fn with_an_imported_game() -> Table {
    let table = Table::empty();
    table
        .paste("[Black \"Ann\"] [Date \"June 1946\"] 1. 11-15 23-19 ({Or} 1... 22-18 {sharp}) 1-0");
    table.open_study(json!({ "game": 1 }));
    table
}
