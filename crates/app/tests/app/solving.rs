use std::sync::atomic::Ordering;

use checkers_app::Stop;
use checkers_app::endgames::TableSet;
use checkers_app::games::GameRef;
use checkers_rules::Side;
use serde_json::{Value, json};

use crate::practice::{solve_by_hints, start};
use crate::study::{play, save, with_an_imported_game};
use crate::table::{Table, seen, sent};

const BOOK: &str = r#"
[Event "Trap"] [FEN "B:WK2:BK1,K15"] {Shut it in.} 15-11 {The key.} 2-6 1x10 1-0
[Event "Over"] [FEN "B:WK32:B28"] 0-1
[Event "Waiting"] [FEN "W:WK20:BK19"] 1-0
[Event "A game"] [Black "Ann"] [White "Bob"] 11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 1-0
"#;

fn with_the_book() -> Table {
    let table = Table::empty();
    table.paste(BOOK);
    table
}

fn book(table: &Table) -> Value {
    seen(table.player().problems.books().unwrap())[0].take()
}

fn open(table: &Table, game: &Value) -> Value {
    seen(table.player().problems.open(sent(game.clone()), Stop::default()).unwrap())
}

#[test]
fn an_abandoned_problem_is_not_set_aside() {
    let table = with_the_book();
    let unsound = || book(&table)["problems"][1].take();
    let stopped =
        table.player().problems.open(sent(unsound()["game"].take()), Stop::new(true.into()));
    assert_eq!(seen(stopped.unwrap_err())["kind"], "stale");
    assert_eq!(unsound()["state"], "open");
}

#[test]
fn a_problem_that_was_set_aside_is_open_again_once_more_tables_are_built() {
    let table = with_the_book();
    let unsound = || book(&table)["problems"][1].take();
    open(&table, &unsound()["game"]);
    assert_eq!(unsound()["state"], "set-aside");

    let (endgames, stop) = (table.app.endgames(), Stop::default());
    let until_some_are_built = |_| {
        let bytes = checkers_endgames::status(table.folder(), checkers_endgames::Set::Six).bytes;
        stop.fetch_or(bytes > 0, Ordering::Relaxed);
    };
    endgames.build(TableSet::Six, stop.clone(), until_some_are_built).unwrap();
    assert_eq!(unsound()["state"], "open");
    open(&table, &unsound()["game"]);
    assert_eq!(unsound()["state"], "set-aside");
}

#[test]
fn a_book_is_solved_in_order_and_its_progress_is_kept() {
    let table = with_the_book();
    assert_eq!(book(&table)["otherGames"], 1);
    let first = open(&table, &book(&table)["problems"][0]["game"]);
    assert_eq!(first["notes"], json!(["Shut it in.", "15-11: The key.", "2-6 1x10"]));
    let task = start(&table, json!({ "kind": "problem", "problem": first["posed"] }));
    assert_eq!(
        (&task["instruction"], &task["player"]),
        (&json!("Red to play and win."), &json!("red"))
    );
    solve_by_hints(&table);

    let second = open(&table, &first["next"]);
    assert_eq!(second["setAside"], "The game is already over in this position.");
    let third = open(&table, &second["next"]);
    let task = start(&table, json!({ "kind": "problem", "problem": third["posed"] }));
    assert_eq!((&task["player"], &third["next"]), (&json!("red"), &Value::Null));
    assert!(task["scene"]["frame"]["lastMove"].is_object());

    let problems = book(&table.restart())["problems"].take();
    assert_eq!([0, 1, 2].map(|n| problems[n]["state"].clone()), ["solved", "set-aside", "open"]);
}

#[test]
fn only_an_imported_problem_opens_to_be_solved() {
    let table = with_the_book();
    let games = table.player().games.search(Default::default()).unwrap();
    let rows = seen(table.player().games.rows(&games).unwrap());
    let solvable = rows.as_array().unwrap().iter().filter(|row| row["solvable"] == true);
    assert_eq!(solvable.count(), 3);
}

fn rows(table: &Table, field: &str) -> Vec<Value> {
    let games = table.player().games.search(Default::default()).unwrap();
    table.player().games.rows(&games).unwrap().iter().map(|row| seen(row)[field].take()).collect()
}

/// Each as its name and its tiles.
fn shelf(table: &Table) -> Vec<String> {
    let outline = |book: Value| {
        let tiles = book["problems"].as_array().unwrap().iter();
        let tiles: Vec<_> = tiles.map(|row| row["number"].as_str().unwrap_or("-")).collect();
        format!("{}: {}", book["name"].as_str().unwrap(), tiles.join(" "))
    };
    table.player().problems.books().unwrap().iter().map(seen).map(outline).collect()
}

fn titled(titles: &[&str]) -> String {
    titles
        .iter()
        .map(|title| format!("[Event \"{title}\"] [FEN \"B:WK2:BK1,K15\"] 1-0\n"))
        .collect()
}

#[test]
fn a_problem_with_no_printed_result_hides_its_answer_and_a_bare_position_has_none() {
    let table = Table::empty();
    table.paste(r#"[FEN "B:WK2:BK1,K15"] 15-11 2-6 1x10 * [FEN "B:WK2:BK1,K16"] *"#);
    assert_eq!(rows(&table, "solvable"), [true, false]);
    assert_eq!(open(&table, &book(&table)["problems"][0]["game"])["posed"]["goal"], "win");
}

#[test]
fn ones_own_analysis_is_no_problem_wherever_it_is_filed() {
    let table = Table::empty();
    table.open_study(json!({ "set-up": "B:WK2:BK1,K15" }));
    play(&table, "15-11");
    save(&table, json!({ "result": "red-won" }), false);
    let games = &table.player().games;
    let saved = sent(seen(games.library().unwrap())["collections"][1]["id"].take());
    games.rename_collection(saved, "Mine").unwrap();
    assert_eq!((rows(&table, "solvable"), shelf(&table).len()), (vec![json!(false)], 0));

    let endings = games.make_collection("Endings").unwrap();
    games.move_games(&[GameRef(1)], sent(seen(endings))).unwrap();
    assert_eq!((rows(&table, "solvable"), shelf(&table).len()), (vec![json!(false)], 0));
}

#[test]
fn notes_on_a_problem_are_analysis_and_leave_the_problem_in_its_book() {
    let table = with_the_book();
    table.open_study(json!({ "game": 1 }));
    table.edit(json!([{ "step": "last" }, { "comment": "Mine" }]));
    save(&table, json!({}), false);
    assert_eq!(rows(&table, "solvable"), [true, true, true, false, false]);
    assert_eq!(shelf(&table), ["Pasted book 1: 1 2 3"]);
}

#[test]
fn a_copy_and_its_notes_show_in_the_list() {
    let table = with_an_imported_game();
    table.edit(json!([{ "step": "last" }, { "comment": "Mine" }]));
    save(&table, json!({}), false);
    let table = table.restart();
    assert_eq!(rows(&table, "copy"), [false, true]);
    assert_eq!(rows(&table, "notes"), [2, 3]);
}

#[test]
fn each_pasted_book_stands_alone_with_its_own_numbers() {
    let table = Table::empty();
    table.paste(&titled(&["Gould #4A", "Gould #4B", "A frontispiece", "Gould #7"]));
    table.paste(&titled(&["Problem 11", "Problem 12"]));
    table.paste(&titled(&["The trap", "The snare"]));
    table.paste(&titled(&["Gould #9"]));
    table.paste("11-15 * 9-13 *");
    let expected = ["Gould: 4A 4B - 7 9", "Pasted book 1: 11 12", "Pasted book 2: 1 2"];
    assert_eq!(shelf(&table), expected);
    assert_eq!(
        seen(table.player().games.library().unwrap())["collections"][4]["name"],
        "Pasted games"
    );
}

#[test]
fn two_books_in_one_collection_are_told_apart() {
    let table = Table::empty();
    table.paste(&titled(&["Lees No. 1", "Lees No. 2", "Gould #1", "Gould #2", "Stray #5"]));
    assert_eq!(shelf(&table), ["Lees: 1 2", "Gould: 1 2", "Pasted book 1: 5"]);
    let first = open(&table, &book(&table)["problems"][1]["game"]);
    assert_eq!(first["next"], book(&table)["problems"][0]["game"]);
}

#[test]
fn the_choice_of_side_gives_no_answer_away_however_far_either_has_got() {
    let table = Table::empty();
    table.paste("11-15 23-19 8-11 22-17 4-8 17-13 15-18 1-0");
    let guessing = &table.player().guessing;
    for _ in 0..2 {
        let sides = seen(guessing.sides(GameRef(1)).unwrap());
        assert_eq!(sides["frame"]["lastMove"]["notation"], "8-11");
        guessing.restart(GameRef(1), Side::Red).unwrap();
        guessing.guess(GameRef(1), Side::Red, 0, "4-8").unwrap();
    }
    let sides = seen(guessing.sides(GameRef(1)).unwrap());
    assert_eq!([&sides["red"]["points"], &sides["white"]["made"]], [3, 0]);
}

#[test]
fn guesses_follow_the_game_are_scored_once_and_survive_a_restart() {
    let table = with_the_book();
    let found = table.player().games.search(sent(json!({ "player": "Ann" }))).unwrap();
    let game: GameRef = found[0];
    let guess = |table: &Table, made, notation| {
        table.player().guessing.guess(game, Side::Red, made, notation)
    };
    let opened = seen(table.player().guessing.open(game, Side::Red).unwrap());
    assert_eq!((&opened["total"], &opened["outcome"]), (&json!(2), &Value::Null));

    let wrong = seen(guess(&table, 0, "10-15").unwrap());
    assert_eq!(wrong["last"]["line"][0]["lastMove"]["notation"], "8-11");
    assert!(wrong["last"]["text"].as_str().unwrap().starts_with("Red played 8-11, "));
    assert_eq!(seen(guess(&table, 0, "4-8").unwrap_err())["kind"], "stale");
    let table = table.restart();
    let end = seen(guess(&table, 1, "4-8").unwrap());
    assert_eq!(end["points"], wrong["points"].as_u64().unwrap() + 3);
    assert_eq!((&end["legalMoves"], &end["outcome"]), (&json!([]), &json!("Red won")));
    assert_eq!(seen(table.player().guessing.restart(game, Side::Red).unwrap()), opened);
}
