use serde_json::{Value, json};

use super::{details, outline, play, save, with_a_variation, with_an_imported_game};
use crate::table::{Table, seen, sent};

#[test]
fn variations_are_added_promoted_and_deleted() {
    let table = with_a_variation();
    let view = table.study();
    assert_eq!(outline(&view), "11-15 23-18 | >22-18 | 8-11");
    assert_eq!((&view["opening"], &view["inVariation"]), (&json!("Single Corner"), &json!(true)));
    assert_eq!(outline(&table.edit(json!(["promote"]))), "11-15 22-18 | >23-18 8-11");
    assert_eq!(outline(&table.edit(json!(["delete"]))), "11-15 23-18 8-11");
}

#[test]
fn a_bad_edit_is_refused_and_changes_nothing() {
    let table = with_a_variation();
    let before = table.study();
    for (at, edit, kind) in [
        ("node", json!({ "go": 999 }), "stale"),
        ("node", json!({ "play": "9-13" }), "refused"),
        ("parent", json!("delete"), "stale"),
    ] {
        let refusal = table.player().study.edit(sent(before[at].clone()), sent(edit)).map_err(seen);
        assert_eq!(refusal.unwrap_err()["kind"], kind);
    }
    assert_eq!(table.study(), before);
}

#[test]
fn the_editor_says_what_is_impossible() {
    let fen = |piece| {
        let pieces = [sent(json!({ "square": 30, "piece": piece }))];
        checkers_app::study::write_fen(&pieces, checkers_rules::Side::White).map_err(seen)
    };
    assert_eq!(fen("red-king").unwrap(), "W:W:BK30");
    assert!(fen("red-man").unwrap_err()["message"].as_str().unwrap().contains("crowning row"));
}

#[test]
fn a_step_sends_no_tree_and_a_change_does() {
    let table = with_a_variation();
    for step in [json!({ "step": "previous" }), json!({ "play": "23-18" }), json!({ "go": 0 })] {
        assert_eq!(table.edit(json!([step]))["tree"], Value::Null);
    }
    assert!(table.edit(json!([{ "play": "9-13" }]))["tree"].is_object());
}

#[test]
fn a_variation_nested_too_deep_to_be_read_back_is_refused_at_the_edit() {
    let table = Table::empty();
    table.open_study(json!({ "position": "B:WK27:BK6" }));
    let study = &table.player().study;
    let mut depth = 0;
    let refusal = loop {
        let (main, other) =
            [("6-2", "6-1"), ("27-31", "27-32"), ("1-5", "1-6"), ("32-28", "32-27")][depth % 4];
        table.edit(json!([{ "play": main }, { "step": "previous" }]));
        match study.edit(study.view().node, sent(json!({ "play": other }))) {
            Ok(_) => depth += 1,
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(depth, checkers_pdn::limits::NESTING);
    assert!(refusal.to_string().contains("nested variations"), "{refusal}");
    let before = outline(&table.study());
    assert_eq!(outline(&table.restart().study()), before);
}

#[test]
fn every_edit_is_undone_and_redone() {
    let table = with_an_imported_game();
    table.edit(json!([{ "step": "next" }, { "play": "22-18" }]));
    let state = || {
        let view = table.study();
        json!([view["tree"], view["details"], view["marks"], view["fen"], view["unsaved"]])
    };
    let mut states = vec![state()];
    for edit in [
        json!({ "introduction": "Better" }),
        json!({ "comment": "Bold" }),
        json!({ "draw": { "from": 15, "to": 22 } }),
        json!("clear-marks"),
        json!({ "describe": details(&table, json!({ "round": "3" })) }),
        json!("promote"),
        json!({ "play": "15x22" }),
        json!("delete"),
    ] {
        table.edit(json!([edit]));
        assert_ne!(states.last(), Some(&state()));
        states.push(state());
    }
    for earlier in states.iter().rev().skip(1) {
        table.edit(json!(["undo"]));
        assert_eq!(&state(), earlier);
    }
    assert_eq!(table.study()["canUndo"], false);
    for later in &states[1..] {
        table.edit(json!(["redo"]));
        assert_eq!(&state(), later);
    }
    assert_eq!(table.edit(json!(["undo", { "comment": "New" }]))["canRedo"], false);
}

#[test]
fn a_comment_is_kept_as_it_is_typed_and_undone_at_once() {
    let table = with_a_variation();
    table.edit(json!([{ "comment": "H" }, { "comment": "Ha" }, { "comment": "Half ty" }]));
    assert_eq!(table.edit(json!(["undo"]))["comment"], "");
    table.edit(json!(["redo"]));
    assert_eq!(table.restart().study()["comment"], "Half ty");
}

#[test]
fn a_variations_opening_comment_stays_before_it_and_can_be_edited() {
    let table = with_an_imported_game();
    assert_eq!(table.edit(json!([{ "step": "last" }]))["introduction"], Value::Null);
    let view = table.edit(json!([{ "step": "previous" }, { "play": "22-18" }]));
    assert_eq!([&view["introduction"], &view["comment"]], ["Or", "sharp"]);
    table.edit(json!([{ "introduction": "Bolder is" }, { "comment": "at once" }]));
    let shown = &table.restart().study()["tree"]["paragraphs"][1]["moves"][0];
    assert_eq!([&shown["introduction"], &shown["comment"]], ["Bolder is", "at once"]);
}

#[test]
fn a_game_found_by_position_opens_there() {
    let table = with_an_imported_game();
    let fen = table.edit(json!([{ "step": "next" }]))["fen"].take();
    let view = table.open_study(json!({ "found": { "game": 1, "fen": fen } }));
    assert_eq!(view["frame"]["lastMove"]["notation"], "11-15");
}

#[test]
fn marks_survive_a_new_comment_and_pdn_and_are_never_words() {
    let table = with_a_variation();
    let draw = |from: u8, to: u8| json!({ "draw": { "from": from, "to": to } });
    table.edit(json!([draw(15, 22), draw(9, 9), draw(1, 1), draw(1, 1), { "comment": "Take" }]));
    save(&table, json!({}), false);
    table.open_study(json!({ "game": 1 }));
    let view = play(&table, "11-15 22-18");
    let marks = json!({ "arrows": [{ "path": [15, 22], "tone": "advice" }], "squares": [9] });
    assert_eq!((&view["marks"], &view["comment"]), (&marks, &json!("Take")));
    assert!(!table.study()["tree"].to_string().contains('%'));
    let view = table.edit(json!(["clear-marks"]));
    assert_eq!((&view["marks"]["squares"], &view["comment"]), (&json!([]), &json!("Take")));
}
