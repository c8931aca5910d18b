use checkers_app::games::GameRef;
use serde_json::{Value, json};

use crate::table::{START, Table, seen, sent};

/// Each move that was played, with its games and Red's wins.
fn played(table: &Table, among: Value) -> String {
    let rows = table.player().games.explore(START, sent(among)).unwrap().into_iter().map(seen);
    let played = rows.filter(|row| row["games"] != 0).map(|row| {
        format!("{} {}/{}", row["notation"].as_str().unwrap(), row["redWins"], row["games"])
    });
    played.collect::<Vec<_>>().join(", ")
}

fn club() -> Table {
    let table = Table::empty();
    table.play("12-16");
    table.resign();
    table.paste(
        r#"[Black "Søren Holm"] [White "Ann"] 11-15 23-19 1-0
           [Black "Søren Holm"] [White "Bob"] 11-15 22-18 0-1
           [Black "Ann"] [White "Holm, Søren"] 9-14 22-18 1-0
           [Black "Ann"] [White "Bob"] 10-15 22-18 1-0"#,
    );
    table
}

#[test]
fn it_is_narrowed_to_a_player_with_either_side_or_with_one() {
    let table = club();
    for (among, moves) in [
        (Value::Null, "11-15 1/2, 9-14 1/1, 10-15 1/1, 12-16 0/1"),
        (json!({ "player": "soren holm" }), "11-15 1/2, 9-14 1/1"),
        (json!({ "player": "holm", "side": "red" }), "11-15 1/2"),
        (json!({ "player": "holm", "side": "white" }), "9-14 1/1"),
        (json!({ "player": "you", "side": "red" }), "12-16 0/1"),
        (json!({ "player": "you", "side": "white" }), ""),
        (json!({ "player": "nobody" }), ""),
    ] {
        assert_eq!(played(&table, among.clone()), moves, "{among}");
    }
    assert_eq!(table.found(json!({ "player": "holm", "side": "white" })), json!([3]));
}

#[test]
fn it_is_narrowed_to_a_list_and_counts_no_deleted_game() {
    let table = club();
    let games = &table.player().games;
    let pasted = seen(games.library().unwrap())["collections"][1]["id"].take();
    games.star(&[GameRef(4)], true).unwrap();
    table.app.delete_games(&[GameRef(1)]).unwrap();
    for (among, moves) in [
        (json!({ "collection": "mine" }), "12-16 0/1"),
        (json!({ "collection": "starred" }), "10-15 1/1"),
        (json!({ "collection": pasted }), "9-14 1/1, 10-15 1/1, 11-15 0/1"),
        (json!({ "collection": pasted, "player": "bob" }), "10-15 1/1, 11-15 0/1"),
    ] {
        assert_eq!(played(&table, among.clone()), moves, "{among}");
    }
}
