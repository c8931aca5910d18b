use std::fs::{self, File};
use std::sync::atomic::Ordering;

use checkers_app::ErrorKind;
use checkers_app::games::GameRef;
use serde_json::{Value, json};

use crate::table::{Table, seen, sent};

const CATALOGUE: &str = "cache/games.sqlite";
const TWO_GAMES: &str = "[Black \"Ann\"] 11-15 23-18 1-0\n[Black \"Bob\"] 9-13 {why} 0-1\n";

fn rows(table: &Table, wanted: &[i64]) -> Value {
    let wanted: Vec<GameRef> = wanted.iter().copied().map(GameRef).collect();
    seen(table.player().games.rows(&wanted).unwrap())
}

#[test]
fn the_library_is_not_made_until_it_is_asked_for() {
    let table = Table::empty();
    table.play("11-15");
    assert!(!table.file(CATALOGUE).exists());
    assert_eq!(table.all_games(), json!([-1]));
    assert!(table.file(CATALOGUE).exists());
}

#[test]
fn each_file_has_its_own_outcome() {
    let table = Table::empty();
    let path = |name: &str| table.file(name);
    fs::write(path("club.night.pdn"), format!("{TWO_GAMES}11-15 15-19 *")).unwrap();
    fs::write(path("photo.png"), b"\x89PNG\0\0\0\rIHDR").unwrap();
    let names = ["photo.png", "gone.pdn", "club.night.pdn"];
    let files = names.map(|name| (name.to_owned(), File::open(path(name))));
    let views = seen(table.player().games.import_files(files, drop));
    assert_eq!(views[0]["outcome"]["cause"], "it is not a text file, so it is not PDN");
    assert_eq!(views[1]["outcome"]["kind"], "failed");
    assert_eq!(views[2]["outcome"]["added"], 2);
    let cause = "15-19 is not legal: White has no piece on 15 (move 1)";
    assert_eq!(views[2]["outcome"]["faults"], json!([{ "game": 3, "line": 3, "cause": cause }]));
    assert_eq!(
        seen(table.player().games.library().unwrap())["collections"][1]["name"],
        "club.night"
    );
}

#[test]
fn moves_are_saved_during_an_import_and_cancelling_it_adds_nothing() {
    let table = Table::empty();
    table.clock.pace.store(1, Ordering::Relaxed);
    let text: String = (0..1_000).map(|n| format!("[Round \"{n}\"] 11-15 *\n")).collect();
    let meanwhile = |_| {
        table.play("11-15");
        assert_eq!(table.saved()[0].line.moves().len(), 1);
        assert_eq!(table.all_games(), json!([-1]));
        let refusal = table.app.delete_games(&[GameRef(1)]).unwrap_err();
        assert!(refusal.to_string().contains("an import is running"));
        table.player().games.cancel_transfer();
    };
    let import = table.player().games.import_text(&text, meanwhile);
    assert_eq!(seen(import.outcome)["kind"], "cancelled");
    assert_eq!(table.restart().all_games(), json!([-1]));
}

#[test]
fn an_export_imports_again_as_duplicates() {
    let table = Table::empty();
    table.paste(TWO_GAMES);
    let pdn = table.player().games.export(&[GameRef(1), GameRef(2)], drop);
    let again = table.paste(&pdn.unwrap().unwrap());
    assert_eq!((&again["added"], &again["duplicates"]), (&json!(0), &json!(2)));
}

#[test]
fn an_unreadable_filter_says_what_to_write() {
    let table = Table::empty();
    let search = |filter| table.player().games.search(sent(filter)).map_err(seen);
    let message = "write a date as 1946, 1946-06 or 1946-06-21";
    assert_eq!(
        search(json!({ "from": "June" })),
        Err(json!({ "kind": "input", "message": message }))
    );
    assert_eq!(search(json!({ "fen": "B:W33:B1" })).unwrap_err()["kind"], "input");
}

#[test]
fn an_unfinished_game_is_resumed_and_the_one_it_replaces_is_kept() {
    let table = Table::empty();
    table.new_game(json!({ "twoPlayers": true }), Value::Null).unwrap();
    table.play("11-15");
    table.play("23-19");
    table.act(|play, _| play.rematch());
    table.play("9-13");
    let games = table.all_games();
    table.app.resume_game(sent(games[1].clone())).unwrap();
    table.play("8-11");
    table.app.resume_game(sent(games[1].clone())).unwrap();
    let table = table.restart();
    assert_eq!((table.plies(), table.all_games()), (3, games));
}

#[test]
fn deleting_the_game_on_the_board_starts_another_and_can_be_undone() {
    let table = Table::empty();
    table.play("11-15");
    table.paste(TWO_GAMES);
    table.app.delete_games(&[-1, 2].map(GameRef)).unwrap();
    assert_eq!(table.plies(), 0);
    assert_eq!(table.all_games(), json!([1]));
    table.player().games.undo_delete().unwrap();
    assert_eq!(table.all_games(), json!([-1, 1, 2]));

    table.app.delete_games(&[-1, 1].map(GameRef)).unwrap();
    assert_eq!(table.restart().all_games(), json!([2]));
}

/// The level, wins, draws and losses, for each level that a game was finished against.
pub fn record(table: &Table) -> Value {
    let rungs = seen(table.player().play.ladder())["rungs"].take();
    let row = |rung: &Value| {
        let [wins, draws, losses] = ["wins", "draws", "losses"].map(|kind| &rung["results"][kind]);
        (*wins != 0 || *draws != 0 || *losses != 0)
            .then(|| json!([rung["level"], wins, draws, losses]))
    };
    rungs.as_array().unwrap().iter().filter_map(row).collect()
}

#[test]
fn the_record_counts_finished_games_against_the_computer() {
    let table = Table::empty();
    let start = json!({ "kind": "position", "fen": "B:W14:B10" });
    table.new_game(json!({ "level": 4 }), start.clone()).unwrap();
    table.play("10x17");
    table.new_game(json!({ "level": 4 }), Value::Null).unwrap();
    table.play("11-15");
    table.resign();
    table.new_game(json!({ "twoPlayers": true }), start.clone()).unwrap();
    table.play("10x17");
    assert_eq!(record(&table), json!([[4, 1, 0, 1]]));
}

#[test]
fn asking_for_a_game_that_has_just_been_deleted_is_a_lost_race() {
    let table = Table::empty();
    table.play("11-15");
    table.app.delete_games(&[-1].map(GameRef)).unwrap();
    for error in [
        table.app.open_study(sent(json!({ "game": -1 }))).unwrap_err(),
        table.app.resume_game(GameRef(-1)).unwrap_err(),
        table.player().games.export(&[GameRef(-1)], drop).unwrap_err(),
    ] {
        assert_eq!(error.kind, ErrorKind::Stale);
    }
}

#[test]
fn a_game_that_cannot_be_read_is_listed_as_such_among_the_rest() {
    for damage in ["json_set(value, '$.pdn', '11-20')", "replace(value, 'pdn', 'pdo')", "NULL"] {
        let table = with_anns_game_as(damage);
        let rows = rows(&table, &[1, 2]);
        assert!(rows[0]["damage"].is_string(), "{damage}");
        assert_eq!((&rows[1]["red"], &rows[1]["damage"]), (&json!("Bob"), &Value::Null));
        table.app.delete_games(&[GameRef(1)]).unwrap();
        assert_eq!(table.all_games(), json!([2]));
    }
}

#[test]
fn a_game_that_is_no_longer_text_is_told_of_and_costs_no_other() {
    let table = with_anns_game_as("CAST(x'FF' AS TEXT)");
    rows(&table, &[1, 2]);
    assert!(table.has_told("Not recovered: 1 game"));
    let left = rows(&table, &sent::<Vec<i64>>(table.all_games()));
    assert_eq!((&left[0]["red"], &left[1]), (&json!("Bob"), &Value::Null));
}

fn with_anns_game_as(value: &str) -> Table {
    let (table, anns) = (Table::empty(), "kind = 'library-game' AND value LIKE '%Ann%'");
    table.paste(TWO_GAMES);
    table.restart_after(&format!("UPDATE facts SET value = {value} WHERE {anns}"))
}

#[test]
fn an_import_counts_what_it_added_skipped_and_refused() {
    let table = Table::empty();
    table.paste(TWO_GAMES);
    let report = table.paste(&format!("{TWO_GAMES}9-13 *\n9-13 *\n11-15 24-15 *\n32-28 19-23 *"));
    let counts = ["added", "duplicates", "faulty", "ofOtherVariants"].map(|it| &report[it]);
    assert_eq!(counts, [1, 3, 2, 1]);
    assert_eq!([&report["faults"][0]["game"], &report["faults"][0]["line"]], [5, 5]);
    assert_eq!(table.found(json!({ "collection": report["collection"] })), json!([1, 2, 3]));
}

#[test]
fn the_explorer_counts_each_of_thousands_of_games_once() {
    let table = Table::empty();
    table.paste("11-15 1-0 11-15 1/2-1/2 11-16 0-1");
    table.paste(&(0..4200).map(|n| format!("[Round \"{n}\"] 9-13 0-1\n")).collect::<String>());
    table.paste("[FEN \"B:WK32:BK1\"] 1-6 32-27 6-1 27-32 1-5 *");
    let tallies = |fen| -> Value {
        let columns = ["notation", "games", "redWins", "draws", "whiteWins"];
        table.explored(fen).iter().map(|row| json!(columns.map(|it| &row[it]))).collect()
    };
    let first = json!([["9-13", 4200, 0, 0, 4200], ["11-15", 2, 1, 1, 0], ["11-16", 1, 0, 0, 1]]);
    assert_eq!(tallies(crate::table::START), first);
    assert_eq!(
        table.found(json!({ "fen": "W:W21-32:B1-8,10-13" })).as_array().unwrap().len(),
        4200
    );
    assert_eq!(tallies("B:WK32:BK1"), json!([["1-6", 1, 0, 0, 0]]));
}

#[test]
fn hundreds_of_played_games_are_found_by_position_as_they_change() {
    let table = Table::two_players(crate::table::START);
    for _ in 0..300 {
        table.play("9-13");
        table.act(|play, _| play.rematch());
    }
    table.play("11-16");
    assert_eq!(table.found(json!({ "fen": "W:W21-32:B1-8,10-13" })).as_array().unwrap().len(), 300);
    let reaching = || table.found(json!({ "fen": "W:W21-32:B1-10,12,16" }));
    assert_eq!(reaching(), json!([-301]));
    table.app.delete_games(&[GameRef(-301)]).unwrap();
    assert_eq!(reaching(), json!([]));
    table.player().games.undo_delete().unwrap();
    assert_eq!(reaching(), json!([-301]));
}

#[test]
fn whatever_an_import_accepts_can_be_read_back() {
    let table = Table::empty();
    let tags = |count| (0..count).map(|n| format!("[T{n} \"x\"]")).collect::<String>();
    let games = [999, 1000, 1001].map(|count| format!("{} 11-15 1-0\n", tags(count)));
    // Written back, these two comments become one that is too long.
    let comment = format!("{{{}}}", "x".repeat(checkers_pdn::limits::TEXT_BYTES / 2 + 1));
    let outcome = table.paste(&format!("{} 9-13 {comment} {comment} *", games.concat()));
    assert_eq!((&outcome["added"], &outcome["faulty"]), (&json!(2), &json!(2)));
    let rows = rows(&table, &[1, 2]);
    assert_eq!([&rows[0]["score"], &rows[1]["score"]], ["red-won", "red-won"]);
}

#[test]
fn the_explorer_and_the_list_follow_played_games_as_they_change() {
    let table = Table::two_players(crate::table::START);
    table.paste(TWO_GAMES);
    let replies = || {
        let after = "W:W21-32:B1-10,12,15";
        let rows = table.explored(after);
        let row = |row: &Value| format!("{} {}", row["notation"].as_str().unwrap(), row["games"]);
        rows.iter().map(row).collect::<Vec<_>>()
    };
    table.play("11-15 23-18");
    assert_eq!(replies(), ["23-18 2"]);
    table.undo();
    assert_eq!(replies(), ["23-18 1"]);
    table.play("22-18");
    assert_eq!(replies(), ["22-18 1", "23-18 1"]);
    let found = |filter| table.found(filter);
    assert_eq!(found(json!({ "opening": "Single Corner" })), json!([-1]));
    assert_eq!(found(json!({ "order": "oldest" })), json!([-1, 1, 2]));
    table.app.delete_games(&[GameRef(-1)]).unwrap();
    assert_eq!(replies(), ["23-18 1"]);
}
