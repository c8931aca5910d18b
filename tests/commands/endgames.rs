use std::fs;

use serde_json::{Value, json};

use crate::table::{CHANNEL, Table};

#[test]
fn the_computer_offers_a_dead_draw_once_and_always_accepts_one() {
    let table = Table::with("B:WK32:BK1", json!({ "level": 5 }));
    for (mv, is_offered) in [("1-5", true), ("5-1", false)] {
        table.play(mv);
        assert_eq!(table.run("computer_move")["computerOffersDraw"], is_offered);
    }
    assert_eq!(table.run("offer_draw")["ending"]["reason"], "agreement");
}

#[test]
fn a_table_build_reports_progress_and_can_be_paused() {
    let table = Table::empty();
    let build = table.app.send("build_tables", json!({ "progress": CHANNEL }));
    assert_eq!(table.reports.recv().unwrap(), 0.0);
    table.run("pause_tables");
    assert_eq!(build.recv().unwrap(), Ok(Value::Null));
    assert!(table.run("tables_status")["built"].as_f64().unwrap() < 1.0);
}

#[test]
fn a_damaged_table_is_reported() {
    let table = Table::empty();
    let tables = table.folder.path().join("endgames");
    fs::create_dir(&tables).unwrap();
    fs::write(tables.join("3k0m-3k0m.tables"), "junk").unwrap();
    assert!(table.run("tables_status")["damage"][0].as_str().unwrap().contains("3k0m-3k0m"));
}
