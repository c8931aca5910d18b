//! Collections, stars, a game's details, and Recently deleted.

use std::path::Path;
use std::sync::atomic::Ordering;

use checkers_app::games::{CollectionId, GameList, GameRef};
use serde::Serialize;
use serde_json::{Value, json};

use crate::table::{DAY, START, Table, run_sql, seen, sent};

const MY_GAMES: &str = "mine";
const STARRED: &str = "starred";
const DELETED: &str = "deleted";

/// One played game, and two that were pasted.
fn stocked() -> Table {
    let table = Table::empty();
    table.play("11-15");
    table
        .paste("[Black \"Ann\"] [Date \"1-2 June 2002\"] 11-15 23-18 1-0 [Black \"Bob\"] 9-13 0-1");
    table
}

fn listed(table: &Table, list: impl Serialize) -> Value {
    table.found(json!({ "collection": list }))
}

fn collections(table: &Table) -> Vec<String> {
    let all: Vec<Value> = sent(seen(table.player().games.library().unwrap())["collections"].take());
    all.iter().map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["games"])).collect()
}

#[test]
fn deleted_games_can_be_brought_back_for_thirty_days() {
    let table = stocked();
    table.player().games.star(&[GameRef(-1)], true).unwrap();
    table.app.delete_games(&[-1, 1, 2].map(GameRef)).unwrap();
    let table = table.restart();
    let games = &table.player().games;
    table.clock.seconds.store(30 * DAY - 1, Ordering::Relaxed);
    assert_eq!(seen(games.library().unwrap())["deleted"], 3);
    assert_eq!((listed(&table, DELETED), listed(&table, STARRED)), (json!([-1, 1, 2]), json!([])));
    assert!(table.explored(START).is_empty());
    assert_eq!(seen(games.rows(&[GameRef(-1)]).unwrap())[0]["resumable"], false);
    games.restore(&[-1, 1].map(GameRef)).unwrap();
    assert_eq!((table.all_games(), listed(&table, STARRED)), (json!([-1, 1]), json!([-1])));

    table.app.delete_games(&[GameRef(-1)]).unwrap();
    for (days, left) in [(30, json!([-1])), (60, json!([]))] {
        table.clock.seconds.store(days * DAY, Ordering::Relaxed);
        assert_eq!(listed(&table, DELETED), left);
    }
    games.library().unwrap();
    games.restore(&[-1, 2].map(GameRef)).unwrap();
    assert_eq!(table.all_games(), json!([1]));
}

#[test]
fn undo_outlasts_a_paste_and_a_copy() {
    let table = stocked();
    table.app.delete_games(&[-1, 1].map(GameRef)).unwrap();
    table.paste("word");
    table.player().games.export(&[GameRef(2)], drop).unwrap();
    table.player().games.undo_delete().unwrap();
    assert_eq!((table.all_games(), listed(&table, DELETED)), (json!([-1, 1, 2]), json!([])));
}

#[test]
fn only_a_deleted_game_can_be_deleted_for_good() {
    let (table, all) = (stocked(), [-1, 1, 2].map(GameRef));
    let games = &table.player().games;
    games.erase(&all).unwrap();
    assert_eq!(table.all_games(), json!([-1, 1, 2]));
    table.app.delete_games(&all).unwrap();
    games.erase(&all[..2]).unwrap();
    games.restore(&all).unwrap();
    assert_eq!(table.all_games(), json!([2]));
}

#[test]
fn games_that_an_earlier_release_hid_are_removed_as_it_would_have() {
    let opened_after = |sql| {
        let (folder, name) = (tempfile::tempdir().unwrap(), "library.sqlite");
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/format-1");
        for name in [name, "checkers.sqlite"] {
            std::fs::copy(stored.join(name), folder.path().join(name)).unwrap();
        }
        run_sql(&folder.path().join(name), sql);
        Table::within(folder)
    };
    let total = |table: &Table| seen(table.player().games.library().unwrap())["total"].as_u64();
    let table = opened_after("UPDATE games SET deletion = 1 WHERE id = 1");
    assert_eq!(listed(&table, DELETED), json!([]));
    assert_eq!(total(&table).unwrap() + 1, total(&opened_after("")).unwrap());
}

#[test]
fn collections_are_made_filled_renamed_and_deleted() {
    let table = stocked();
    let club = table.player().games.make_collection(" Club  night ").unwrap();
    let table = table.restart();
    let games = &table.player().games;
    assert_eq!(collections(&table), ["My games 1", "Club night 0", "Pasted games 2"]);
    for name in ["club NIGHT", "Starred", " ", &"x".repeat(101)] {
        assert_eq!(seen(games.make_collection(name).unwrap_err())["kind"], "input");
    }
    assert!(games.rename_collection(club, "Pasted games").is_err());
    games.move_games(&[-1, 1, 2].map(GameRef), GameList::Collection(club)).unwrap();
    games.rename_collection(club, "Pasted games").unwrap();
    assert_eq!(collections(&table), ["My games 1", "Pasted games 3"]);
    assert_eq!(seen(games.library().unwrap())["total"], 3);

    games.delete_collection(club).unwrap();
    assert_eq!(collections(&table), ["My games 1"]);
    assert_eq!((table.all_games(), listed(&table, DELETED)), (json!([-1]), json!([1, 2])));
    games.undo_delete().unwrap();
    assert_eq!(listed(&table, club), json!([-1, 1, 2]));
    games.move_games(&[GameRef(-1)], sent(json!(MY_GAMES))).unwrap();
    assert_eq!(listed(&table, club), json!([1, 2]));
    let unknown = GameList::Collection(CollectionId(Default::default()));
    assert!(games.move_games(&[GameRef(1)], unknown).is_err());
}

#[test]
fn details_are_edited_in_place() {
    let table = stocked();
    let games = &table.player().games;
    let edit = |game, changes: Value| {
        table
            .edit_details(game, changes)
            .map(|()| table.export(game))
            .map_err(|error| error.to_string())
    };
    games.star(&[GameRef(1)], true).unwrap();
    let pdn =
        edit(1, json!({ "white": "Cy \"C\"", "round": "2", "result": "drawn", "mySide": "red" }));
    for tag in [r#"White "Cy \"C\"""#, "Round \"2\"", "1/2-1/2", "1-2 June 2002"] {
        assert!(pdn.as_ref().unwrap().contains(tag), "{tag}");
    }
    assert!(edit(1, json!({ "date": "21 June 1946" })).unwrap().contains("1946.06.21"));
    assert!(edit(1, json!({ "date": "1/7/1999" })).unwrap_err().contains("could be"));
    assert_eq!((listed(&table, MY_GAMES), listed(&table, STARRED)), (json!([-1, 1]), json!([1])));
    edit(1, json!({ "mySide": null })).unwrap();
    assert_eq!(listed(&table, MY_GAMES), json!([-1]));

    let pdn = edit(-1, json!({ "red": "Dee", "result": "red-won", "mySide": "white" })).unwrap();
    assert!(pdn.contains("[Black \"Dee\"]") && pdn.contains("[Result \"*\"]"));
    assert_eq!(seen(games.rows(&[GameRef(-1)]).unwrap())[0]["player"], "red");
    assert_eq!(table.all_games(), json!([-1, 1, 2]));
}
