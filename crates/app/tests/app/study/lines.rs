//! Lines that come from the engine or from a review.

use serde_json::json;

use super::{outline, with_an_imported_game};
use crate::table::{Table, sent};

#[test]
fn a_line_is_added_as_a_variation_in_one_step() {
    let table = with_an_imported_game();
    let before = outline(&table.study());
    let line = json!({ "add-line": { "moves": ["9-14", "22-17", "11-15"], "plies": 2 } });
    let view = table.edit(json!([line]));
    assert_eq!(outline(&view), "11-15 | >9-14 22-17 11-15 | 23-19 | >22-18");
    assert_eq!(view["frame"]["lastMove"]["notation"], "22-17");
    assert_eq!((&view["unsaved"], &view["nextNumber"]), (&json!(true), &json!(2)));
    assert_eq!(view["details"]["result"], "red-won");
    assert_eq!(outline(&table.edit(json!(["undo"]))), before);
}

#[test]
fn a_line_shares_the_moves_that_are_there_already() {
    let table = with_an_imported_game();
    let add = |moves| table.edit(json!([{ "step": "first" }, { "add-line": moves }]));
    let view = add(json!({ "moves": ["11-15", "22-18"], "plies": 1 }));
    assert_eq!((&view["unsaved"], &view["nextNumber"]), (&json!(false), &json!(1)));
    assert_eq!(view["frame"]["lastMove"]["notation"], "11-15");
    let view = add(json!({ "moves": ["11-15", "22-18", "15x22"], "plies": 0 }));
    assert_eq!(outline(&view), "11-15 23-19 | >22-18 15x22");
    assert!(view["parent"].is_null());
}

#[test]
fn a_line_with_a_bad_move_or_for_another_position_adds_nothing() {
    let table = with_an_imported_game();
    let (study, before) = (&table.player().study, outline(&table.study()));
    let line = |moves| sent(json!({ "add-line": { "moves": moves, "plies": 1 } }));
    assert!(study.edit(study.view().node, line(json!(["9-14", "9-13"]))).is_err());
    assert!(study.edit(study.view().node + 1, line(json!(["9-14"]))).is_err());
    assert_eq!(outline(&table.study()), before);
}

#[test]
fn a_visit_from_a_review_is_only_looking_and_leaves_the_game_as_it_was_played() {
    let table = with_an_imported_game();
    let visit = |ply: u32, moves| {
        table.edit(json!([{ "visit": { "ply": ply, "moves": moves } }]));
        table.study()
    };
    let view = visit(1, json!(["24-20", "8-11"]));
    assert_eq!(outline(&view), "11-15 23-19 | >22-18 | >24-20 8-11");
    assert_eq!(view["frame"]["lastMove"]["notation"], "8-11");
    assert_eq!(view["unsaved"], false);
    for view in [visit(1, json!(["23-19", "8-11"])), visit(99, json!([]))] {
        assert_eq!(view["frame"]["lastMove"]["notation"], "23-19");
        assert_eq!((&view["atEnd"], &view["details"]["result"]), (&json!(true), &json!("red-won")));
    }
}

#[test]
fn white_may_have_the_first_move_of_a_line() {
    let table = Table::empty();
    assert_eq!(table.open_study(json!({ "position": "W:WK32:BK1" }))["nextNumber"], 1);
    assert_eq!(table.edit(json!([{ "play": "32-28" }]))["nextNumber"], 2);
}
