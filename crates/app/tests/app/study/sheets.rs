use checkers_app::games::GameRef;
use serde_json::{Value, json};

use super::{
    details, mistakes_after_review, outline, play, save, with_a_variation, with_an_imported_game,
};
use crate::table::{LOOSE, Table, seen, sent};

#[test]
fn a_blank_sheet_keeps_its_result_and_side_while_the_moves_are_entered() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "" }));
    let head = details(&table, json!({ "result": "white-won", "mySide": "red", "round": "2" }));
    table.edit(json!([{ "describe": head }, { "play": "11-15" }, { "play": "23-18" }, "delete"]));
    play(&table, "23-19");
    save(&table, json!({}), false);
    assert_eq!(table.open_study(json!({ "game": 1 }))["details"], head);
}

#[test]
fn a_sheet_is_mended_over_a_restart_and_reviewed_as_ones_own() {
    let table = Table::empty();
    let sheet = format!("[FEN \"{LOOSE}\"] [Black \"Me\"] 1. 14-17 21x15 2. 1-7 23-19 0-1");
    let view = table.open_study(json!({ "sheet": sheet }));
    assert_eq!(view["frame"]["lastMove"]["notation"], "14-17");
    assert!(view["tree"]["mending"]["cause"].as_str().unwrap().contains("21x15"));
    table.edit(json!([{ "retype": "21x14 2. 1-7 23-19 0-1" }]));

    let table = table.restart();
    let view = table.edit(json!([{ "step": "first" }, "play-on"]));
    assert_eq!(outline(&view), "14-17 21x14");
    assert_eq!(view["tree"]["mending"]["rest"], "1-7 23-19 0-1");
    let view = table.edit(json!([{ "retype": "1-6 23-19 0-1" }, "play-on"]));
    assert_eq!(outline(&view), "14-17 21x14 1-6 23-19");
    assert!(view["tree"]["mending"].is_null());
    assert_eq!(save(&table, json!({ "mySide": "red" }), false)["details"]["result"], "white-won");
    table.open_study(json!({ "game": 1 }));
    assert_ne!(mistakes_after_review(&table), 0);
}

#[test]
fn an_earlier_slip_is_returned_to_the_text() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "1. 11-15 24-20! {Cross} 2. 8-11 18-14 1-0" }));
    let view = table.edit(json!([{ "step": "first" }, { "step": "next" }, "retype-from-here"]));
    let rest = view["tree"]["mending"]["rest"].as_str().unwrap().replace("24-20", "23-18");
    let view = table.edit(json!([{ "retype": rest }, "play-on"]));
    assert_eq!(outline(&view), "11-15 23-18! 8-11 18-14");
    assert_eq!(view["tree"]["paragraphs"][0]["moves"][1]["comment"], "Cross");
}

fn facts(view: &Value) -> [&Value; 2] {
    [&view["details"]["result"], &view["details"]["mySide"]]
}

fn first_row(table: &Table) -> Value {
    seen(table.player().games.rows(&[GameRef(1)]).unwrap())[0].take()
}

/// Red won, with the player as White.
fn entered(moves: &str) -> Table {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "" }));
    let head = details(&table, json!({ "result": "red-won", "mySide": "white" }));
    table.edit(json!([{ "describe": head }]));
    play(&table, moves);
    table
}

/// Promotes another second move.
fn promote(table: &Table, mv: &str) -> Value {
    table.edit(json!([{ "step": "first" }, { "step": "next" }, { "play": mv }, "promote"]))
}

#[test]
fn promoting_while_a_sheet_is_entered_corrects_it_and_its_later_moves_follow() {
    let table = entered("11-15 24-20 8-11 22-17");
    table.edit(json!([{ "comment": "Kept" }, { "step": "previous" }, { "play": "22-18" }]));
    let view = promote(&table, "23-19");
    assert_eq!(outline(&view), "11-15 23-19 | >24-20 | 8-11 22-17 | >22-18");
    assert_eq!(view["tree"]["paragraphs"][2]["moves"][1]["comment"], "Kept");
    assert_eq!(facts(&view), ["red-won", "white"]);
    assert_eq!(view["sheet"]["asks"], false);
    assert_eq!(facts(&table.edit(json!([{ "step": "last" }, { "play": "4-8" }]))), facts(&view));
}

#[test]
fn later_moves_that_no_longer_fit_are_left_to_mend() {
    let view = promote(&entered("11-15 24-20 8-11 20-16"), "23-19");
    assert_eq!(view["tree"]["mending"]["rest"], "20-16");
    assert_eq!(facts(&view), ["red-won", "white"]);
}

#[test]
fn promoting_in_a_saved_game_asks_and_a_correction_replaces_it() {
    let table = entered("11-15 24-20 8-11");
    save(&table, json!({}), false);
    table.open_study(json!({ "game": 1 }));
    let asked = promote(&table, "23-19")["sheet"].take();
    assert_eq!((&asked["asks"], &asked["lost"]["result"]), (&json!(true), &json!("red-won")));
    let declined = table.edit(json!(["keep-as-analysis"]));
    assert_eq!((&declined["sheet"]["asks"], facts(&declined)[1]), (&json!(false), &Value::Null));

    assert_eq!(table.edit(json!(["correct"]))["inGames"], "saved");
    let saved = save(&table, json!({}), true);
    assert_eq!(outline(&saved), "11-15 23-19 | >24-20 | 8-11");
    assert_eq!(
        (table.all_games(), &first_row(&table)["outcome"]),
        (json!([1]), &json!("You lost"))
    );
}

#[test]
fn going_on_from_the_end_asks_once_in_ones_own_game_and_never_in_anothers() {
    let table = entered("11-15 23-19");
    save(&table, json!({}), false);
    assert_eq!(play(&table, "8-11")["sheet"]["asks"], true);
    table.edit(json!(["correct"]));
    let view = play(&table, "22-17");
    assert_eq!((&view["sheet"]["asks"], &view["inGames"]), (&json!(false), &json!("saved")));
    assert_eq!(facts(&view), ["red-won", "white"]);

    let table = with_an_imported_game();
    assert_eq!(table.edit(json!([{ "step": "last" }, { "play": "8-11" }]))["sheet"]["asks"], false);
}

#[test]
fn a_sheet_that_is_left_for_later_has_no_result_until_it_is_finished() {
    let table = entered("11-15 23-19");
    table.player().study.save_for_later(sent(details(&table, json!({}))), false).unwrap();
    let row = first_row(&table);
    assert_eq!((&row["outcome"], &row["unfinished"]), (&Value::Null, &json!(true)));

    table.open_study(json!("blank"));
    let table = table.restart();
    table.open_study(json!({ "game": 1 }));
    assert_eq!(play(&table, "8-11 22-17")["inGames"], "saved");
    save(&table, json!({}), true);
    let row = first_row(&table);
    assert_eq!((&row["outcome"], &row["moves"]), (&json!("You lost"), &json!(2)));
    assert!(!table.export(1).contains("Sheet"));
}

#[test]
fn a_sheet_that_is_saved_half_mended_is_no_win_and_opens_to_be_mended() {
    let table = Table::empty();
    let rest = r#"23-14 {a "slip" [sic]} 8-11 1-0"#;
    table.open_study(json!({ "sheet": format!("[Result \"1-0\"] 11-15 {rest}") }));
    assert_eq!(save(&table, json!({ "mySide": "red" }), false)["unsaved"], false);
    assert_eq!(first_row(&table)["outcome"], Value::Null);

    table.open_study(json!("blank"));
    assert_eq!(table.open_study(json!({ "game": 1 }))["tree"]["mending"]["rest"], rest);
    play(&table, "23-19");
    save(&table, json!({}), true);
    assert_eq!((table.all_games(), &first_row(&table)["outcome"]), (json!([1]), &json!("You won")));
}

#[test]
fn stopping_keeps_the_unread_text() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "11-15 23-14 8-11" }));
    assert_eq!(table.edit(json!(["stop-mending"]))["comment"], "Not read: 23-14 8-11");
}

#[test]
fn the_right_move_on_the_board_takes_the_slips_place_or_fills_a_gap() {
    for (rest, moves) in [
        ("23-14 2. 8-11 22-17 3. 4-8 1-0", "23-19"),
        ("1... 23-14 8-11 22-17 4-8 1-0", "23-19"),
        ("23 - 91, 8-11 22-17 4-8 1-0", "23-19"),
        ("2319 8-11 22-17 4-8 1-0", "23-19"),
        ("23-14 8-21 22-17 4-8 1-0", "23-19 8-11"),
        ("8-11 22-17 4-8 1-0", "23-19"),
    ] {
        let table = Table::empty();
        table.open_study(json!({ "sheet": "11-15 23-14 1-0" }));
        table.edit(json!([{ "retype": rest }]));
        let view = play(&table, moves);
        assert_eq!(outline(&view), "11-15 23-19 8-11 22-17 4-8", "{rest}");
        assert_eq!((&view["tree"]["mending"], facts(&view)[0]), (&Value::Null, &json!("red-won")));
    }
}

#[test]
fn a_whole_line_that_the_sheet_skipped_is_filled_in() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "11-15 23-19 8-11 17-13 9-14 13-9 1-0" }));
    assert_eq!(play(&table, "22-17")["tree"]["mending"]["rest"], "17-13 9-14 13-9 1-0");
    assert_eq!(outline(&play(&table, "4-8")), "11-15 23-19 8-11 22-17 4-8 17-13 9-14 13-9");
}

#[test]
fn the_right_move_at_an_earlier_slip_replays_the_rest() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "1. 11-15 24-20 {Cross} 2. 8-11 (9-14) 18-14 1-0" }));
    let view = table.edit(json!([{ "step": "first" }, { "step": "next" }, { "play": "23-18" }]));
    assert_eq!(outline(&view), "11-15 23-18 8-11 | >9-14 | 18-14");
    assert_eq!(view["tree"]["paragraphs"][0]["moves"][1]["comment"], "Cross");
    assert_eq!(outline(&table.edit(json!(["undo"]))), "11-15 24-20 8-11 | >9-14");
}

#[test]
fn a_set_up_is_only_a_position_until_something_is_added() {
    for edit in [json!({ "comment": "Mine" }), json!({ "play": "14-17" })] {
        let table = Table::empty();
        assert_eq!(table.open_study(json!({ "set-up": LOOSE }))["sheet"]["isOnlyAPosition"], true);
        assert_eq!(table.edit(json!([edit]))["sheet"]["isOnlyAPosition"], false);
    }
}

#[test]
fn a_text_that_is_no_single_game_is_refused_with_its_cause() {
    let table = with_a_variation();
    for (sheet, cause) in [("Dear Ann", "no game"), ("11-15 * 9-13 *", "several games")] {
        let refusal = table.app.open_study(sent(json!({ "sheet": sheet }))).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
    assert_eq!(table.study()["unsaved"], true);
}

#[test]
fn a_saved_sheet_is_not_offered_for_replacing_by_another_line() {
    let table = Table::empty();
    table.open_study(json!({ "sheet": "11-15 23-19 1-0" }));
    save(&table, json!({}), false);
    assert_eq!(
        table.edit(json!([{ "step": "previous" }, { "play": "22-18" }]))["inGames"],
        "saved"
    );
    assert_eq!(table.edit(json!(["promote"]))["inGames"], "original");
}
