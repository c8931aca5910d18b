use std::fs;

use checkers_app::games::GameRef;
use serde_json::json;

use super::{
    details, mistakes_after_review, outline, play, save, with_a_variation, with_an_imported_game,
};
use crate::table::{LOOSE, Table, seen, sent};

fn count_games(table: &Table) -> usize {
    table.all_games().as_array().unwrap().len()
}

#[test]
fn unsaved_work_outlives_the_app() {
    let table = with_a_variation();
    let before = table.edit(json!([{ "comment": "<b>Sharp</b>" }]));
    let after = table.restart().study();
    assert_eq!(outline(&after), outline(&before));
    for field in ["fen", "comment", "unsaved"] {
        assert_eq!(after[field], before[field]);
    }
}

#[test]
fn saving_twice_makes_one_game_that_the_explorer_counts() {
    let table = with_a_variation();
    for red in ["Ann", "Bea"] {
        assert_eq!(table.save_study(red)["unsaved"], false);
    }
    let games = table.all_games();
    assert_eq!(games.as_array().unwrap().len(), 1);
    table.open_study(json!("blank"));
    let view = table.open_study(json!({ "game": games[0] }));
    assert_eq!(view["title"], "Bea v White");
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    let rows = seen(table.player().games.explore(view["fen"].as_str().unwrap(), None).unwrap());
    assert_eq!((&rows[0]["notation"], &rows[0]["games"]), (&json!("11-15"), &json!(1)));
}

#[test]
fn a_draft_that_cannot_be_read_is_kept_and_the_player_told() {
    let table = with_a_variation().restart_after(
        "UPDATE facts SET value = replace(value, '8-11', '8-20') WHERE kind = 'draft'",
    );
    table.edit(json!([{ "play": "9-13" }]));
    assert!(table.has_told("study that you left open could not be read"));
    assert!(table.stored("draft")[0]["pdn"].as_str().unwrap().contains("8-20"));
}

#[test]
fn a_draft_never_saves_over_another_game_that_has_taken_its_number() {
    let table = Table::empty();
    table.paste("[Black \"Ann\"] 11-15 *");
    table.open_study(json!({ "game": 1 }));
    table.edit(json!([{ "play": "9-13" }]));
    table.app.delete_games(&[GameRef(1)]).unwrap();
    table.player().games.erase(&[GameRef(1)]).unwrap();
    let folder = table.quit();
    fs::remove_dir_all(folder.path().join("cache")).unwrap();
    let table = Table::within(folder);
    table.paste("[Black \"Bob\"] 10-14 *");
    table.save_study("Ann");
    let rows = seen(table.player().games.rows(&[GameRef(1), GameRef(2)]).unwrap());
    assert_eq!([&rows[0]["red"], &rows[1]["red"]], ["Bob", "Ann"]);
}

#[test]
fn a_draft_saves_over_its_own_game_after_a_restart() {
    let table = Table::empty();
    table.paste("[Black \"Ann\"] 11-15 *");
    table.open_study(json!({ "game": 1 }));
    table.edit(json!([{ "comment": "Mine" }]));
    let table = table.restart();
    table.save_study("Ann");
    assert_eq!(table.all_games(), json!([1]));
}

#[test]
fn only_what_was_saved_counts_as_saved() {
    let table = with_a_variation();
    assert_eq!(save(&table, json!({}), false)["inGames"], "saved");
    for (edit, unsaved) in [
        (json!("undo"), true),
        (json!("redo"), false),
        (json!({ "comment": "" }), false),
        (json!({ "comment": "New" }), true),
        (json!("undo"), false),
    ] {
        assert_eq!(table.edit(json!([edit]))["unsaved"], unsaved, "{edit}");
    }
}

#[test]
fn the_original_stays_and_a_changed_main_line_does_not_keep_its_result() {
    let table = with_an_imported_game();
    table.edit(json!([{ "step": "next" }, { "play": "22-18" }, "promote"]));
    save(&table, json!({ "event": "My idea" }), false);
    let [original, copy] = [1, 2].map(|game| table.open_study(json!({ "game": game })));
    assert_eq!(outline(&original), "11-15 23-19 | >22-18");
    assert_eq!(outline(&copy), "11-15 22-18 | >23-19");
    assert_eq!(
        [&original["details"]["result"], &copy["details"]["result"]],
        ["red-won", "unknown"]
    );
}

#[test]
fn a_result_goes_and_comes_back_with_its_line_over_a_restart_too() {
    for (change, back) in [
        (json!([{ "play": "8-11" }]), json!(["delete"])),
        (json!(["delete"]), json!([{ "play": "23-19" }, "promote"])),
    ] {
        let table = with_an_imported_game();
        table.edit(json!([{ "step": "last" }]));
        assert_eq!(table.edit(change)["details"]["result"], "unknown");
        assert_eq!(table.restart().edit(back)["details"]["result"], "red-won");
    }
}

#[test]
fn details_are_edited_later_and_a_date_that_was_not_touched_stays() {
    let table = with_an_imported_game();
    save(&table, json!({ "white": "Bea", "result": "drawn" }), true);
    assert_eq!(count_games(&table), 1);
    let details = &table.open_study(json!({ "game": 1 }))["details"];
    assert_eq!(
        [&details["white"], &details["result"], &details["date"]],
        ["Bea", "drawn", "June 1946"]
    );
}

#[test]
fn a_bad_date_gets_a_message_and_saves_nothing() {
    let table = with_a_variation();
    for date in ["1946-13-45", "01/07/1999", "2023-02-29", "soon"] {
        let typed = sent(details(&table, json!({ "date": date })));
        let refusal = table.player().study.save(typed, false).map_err(seen).unwrap_err();
        assert_eq!(refusal["kind"], "input", "{date}");
    }
    assert_eq!(count_games(&table), 0);
    for (typed, tag) in [("2024-2-29", "2024.02.29"), ("1946", "1946.??.??"), (" ", "")] {
        assert_eq!(save(&table, json!({ "date": typed }), true)["details"]["date"], tag);
    }
}

#[test]
fn a_set_up_is_work_and_a_position_from_elsewhere_is_not() {
    let table = Table::empty();
    assert_eq!(table.open_study(json!({ "position": LOOSE }))["unsaved"], false);
    table.open_study(json!({ "set-up": LOOSE }));
    assert_eq!(table.restart().study()["unsaved"], true);
}

#[test]
fn engine_off_and_a_half_made_set_up_outlive_the_app() {
    let table = Table::empty();
    assert_eq!(seen(table.player().study.desk())["engineOn"], true);
    let impossible = [json!({ "square": 30, "piece": "red-man" })];
    let set_up = json!({ "pieces": impossible, "turn": "white", "isPutAside": false });
    let desk = json!({ "engineOn": false, "bottom": "white", "setUp": set_up });
    table.player().study.keep_desk(sent(desk.clone()));
    assert_eq!(seen(table.restart().player().study.desk()), desk);
}

#[test]
fn the_place_outlives_the_app_without_the_draft_being_written_again() {
    let mut table = with_a_variation();
    let draft = |table: &Table| table.stored("draft");
    let written = draft(&table);
    for steps in [json!([{ "step": "first" }, { "step": "last" }]), json!([{ "step": "first" }])] {
        let fen = table.edit(steps)["fen"].take();
        table = table.restart();
        assert_eq!((&table.study()["fen"], &draft(&table)), (&fen, &written));
    }
    let fen = play(&table, "9-13")["fen"].take();
    assert_eq!(table.restart().study()["fen"], fen);
}

#[test]
fn clicking_through_the_explorer_is_no_work_and_hides_none() {
    let table = Table::empty();
    let view = table.edit(json!([{ "explore": "11-15" }, { "explore": "23-19" }]));
    assert_eq!((outline(&view).as_str(), &view["unsaved"]), ("11-15 23-19", &json!(false)));
    assert_eq!(table.edit(json!([{ "play": "8-11" }, { "explore": "22-17" }]))["unsaved"], true);
}

#[test]
fn a_line_tried_afterwards_gives_no_mistakes() {
    let table = Table::with(LOOSE, json!({}));
    table.play("1-5");
    table.open_study(json!("live"));
    table.edit(json!([{ "step": "first" }, { "play": "14-17" }, "promote"]));
    let table = table.restart();
    assert_eq!(mistakes_after_review(&table), 0);
    assert_eq!(table.edit(json!(["delete"]))["details"]["mySide"], "red");
}

#[test]
fn ones_own_game_saved_twice_is_one_game_with_its_notes() {
    let table = Table::empty();
    table.play("11-15");
    for comment in ["First", "Second"] {
        assert_eq!(table.open_study(json!("live"))["inGames"], "played");
        table.edit(json!([{ "comment": comment }]));
        save(&table, json!({}), false);
        assert_eq!(table.open_study(json!("live"))["comment"], comment);
    }
    assert_eq!(count_games(&table), 1);
}
