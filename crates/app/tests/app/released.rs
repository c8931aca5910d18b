//! What each release stored opens whole. Every later migration must pass these too.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use checkers_app::games::GameRef;
use checkers_app::{ReviewOf, Stop};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::backups::{assert_is_ben, assert_lived_in, backup_of, exported, restored};
use crate::games::record;
use crate::practice::{course, overview};
use crate::table::{FIRST_DAY, Table, seen, sent};

pub fn stored(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

pub fn copy_of(folder: &Path) -> TempDir {
    let copy = tempdir().unwrap();
    copy_into(folder, copy.path());
    copy
}

pub fn copy_into(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match (entry.path(), to.join(entry.file_name())) {
            (from, to) if from.is_dir() => copy_into(&from, &to),
            (from, to) => fs::write(to, fs::read(from).unwrap()).unwrap(),
        }
    }
}

#[test]
fn each_released_backup_opens_whole() {
    let mut later_players = 0;
    for file in fs::read_dir(stored("backups")).unwrap() {
        let table = restored(&fs::read(file.unwrap().path()).unwrap());
        assert_lived_in(&table);
        if let Some(ben) = table.app.players().all.get(1) {
            table.app.switch_player(ben.id).unwrap();
            assert_is_ben(&table);
            later_players += 1;
        }
    }
    assert!(later_players > 0);
}

#[test]
fn a_folder_of_format_1_opens_whole_and_so_does_a_backup_of_it() {
    let table = Table::within(copy_of(&stored("format-1")));
    let backup = backup_of(&table);
    assert_eq!(table.events(), []);
    for table in [table.restart(), restored(&backup)] {
        assert_games(&table);
        assert_progress(&table);
        assert_settings_and_draft(&table);
        assert_reviews(&table);
    }
}

fn column(rows: &Value, name: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

fn assert_games(table: &Table) {
    let (games, view) = (&table.player().games, table.view());
    assert_eq!((table.plies(), &view["computer"]["level"]), (8, &json!(4)));
    let all: Vec<GameRef> = sent(table.all_games());
    let rows = seen(games.rows(&all).unwrap());
    assert_eq!(column(&rows, "moves"), json!([4, 5, 4, 15, 1, 4, 1, 1, 24, 2, 1]));
    let (red, white, open) = ("red-won", "white-won", "unknown");
    let scores = json!([open, red, open, red, open, "drawn", open, white, white, red, white]);
    assert_eq!(column(&rows, "score"), scores);
    let pdn = exported(table, json!([all[9]]));
    assert!(["Åke", "{A note}", "(1... 23-19"].iter().all(|part| pdn.contains(part)));

    // Neither of these was in the catalogue that the release made.
    let found = |words| seen(games.search(sent(json!({ "words": words }))).unwrap());
    assert_eq!(found("ake red won"), json!([all[9]]));
    assert_eq!(found("steady"), json!([all[0]]));

    let record: Vec<[u8; 4]> = sent(record(table));
    assert!(record.iter().map(|[level, .., losses]| (*level, *losses)).eq([
        (2, 2),
        (3, 2),
        (6, 0)
    ]));
    let ballots = seen(table.player().ballots.list());
    let ballot = ballots.as_array().unwrap().iter().find(|ballot| ballot["number"] == 68).unwrap();
    assert_eq!(ballot["asWhite"]["losses"], 1);
    let points = seen(table.player().progress.view())["games"]["points"].take();
    assert_eq!(column(&points, "rating"), json!([670, 648, 631]));
    assert_eq!(view["rating"]["value"], 631);
    let rungs = seen(table.player().play.ladder())["rungs"].take();
    assert_eq!(column(&column(&rungs, "results"), "losses"), json!([0, 2, 2, 0, 0, 0, 0, 0, 0, 0]));
}

fn assert_progress(table: &Table) {
    let course = course(table);
    let solved: Vec<u64> = sent(column(&course["lessons"], "solved"));
    assert_eq!(solved.iter().filter(|&&steps| steps > 0).count(), 10);
    assert_eq!(solved.iter().sum::<u64>(), 34);
    let done: Vec<bool> = sent(column(&course["classics"], "done"));
    assert_eq!(done.iter().filter(|&&done| done).count(), 2);

    let seconds = table.clock.seconds.load(Ordering::Relaxed);
    table.clock.set(20_813 - i64::from(FIRST_DAY), 12, 0);
    let puzzles = overview(table);
    table.clock.seconds.store(seconds, Ordering::Relaxed);
    assert_eq!(puzzles["missed"]["due"], 4);
    assert_eq!([&puzzles["rating"], &puzzles["solved"]], [613, 4]);
    assert_eq!(puzzles["dailyDone"], true);

    // The first three mistakes come back on these days, and the fourth is learnt.
    for (days, due) in [(3, 0), (4, 1), (13, 1), (14, 2), (26, 2), (27, 3)] {
        table.clock.set(days, 12, 0);
        assert_eq!(seen(table.player().practice.mistakes())["due"], due, "after {days} days");
    }
    table.clock.seconds.store(seconds, Ordering::Relaxed);
    let shown = seen(table.player().practice.mistakes());
    assert_eq!([&shown["waiting"], &shown["learnt"]], [3, 1]);
}

fn assert_settings_and_draft(table: &Table) {
    let expected = json!({
        "board": "walnut", "theme": "dark", "squareNumbers": true, "textSize": "normal",
        "sound": true, "animation": "normal", "coachMode": false, "hasReadHelp": true,
        "oneTapMoves": false, "boardFlipped": false,
    });
    let settings = table.settings();
    assert!(expected.as_object().unwrap().iter().all(|(name, value)| settings[name] == *value));
    assert_eq!(table.view()["setup"]["level"], 4);
    let draft = table.study();
    assert_eq!(
        (&draft["frame"]["lastMove"]["notation"], &draft["unsaved"]),
        (&json!("11-15"), &json!(true))
    );
    assert_eq!(draft["comment"], "An unsaved note, with an accent: é");
}

/// Each is shown at once, with the marks that it was stored with, and names the same better move.
fn assert_reviews(table: &Table) {
    let old = stored("format-1/checkers.sqlite");
    let copy = tempfile::NamedTempFile::new().unwrap();
    fs::write(&copy, fs::read(old).unwrap()).unwrap();
    let old = rusqlite::Connection::open(&copy).unwrap();
    let mut query = old.prepare("SELECT start_fen, moves, notes FROM reviews").unwrap();
    let reviews = query.query_map([], |row| <(String, String, String)>::try_from(row)).unwrap();
    let reviews: Vec<_> = reviews.map(Result::unwrap).collect();
    assert_eq!(reviews.len(), 7);
    for (fen, moves, notes) in reviews {
        table.open_study(json!({ "position": fen }));
        table.edit(moves.split(' ').map(|mv| json!({ "play": mv })).collect());
        let notes: Value = serde_json::from_str(&notes).unwrap();
        let (sender, reports) = std::sync::mpsc::channel();
        let stop = Stop::default();
        table
            .app
            .start_review(ReviewOf::Study, stop.clone(), move |report| {
                let _ = sender.send(seen(report));
            })
            .unwrap();
        let shown: Value = reports.iter().map_while(|report| report.get("note").cloned()).collect();
        assert_eq!(column(&shown, "label"), column(&notes, "label"));
        for (shown, old) in shown.as_array().unwrap().iter().zip(notes.as_array().unwrap()) {
            let names_it = |note: &Value| {
                old["best"].as_str().is_some_and(|it| note["text"].as_str().unwrap().contains(it))
            };
            let is_advice = names_it(old) && old["best"] != old["move"];
            assert!(names_it(shown) || !is_advice, "{} for {}", shown["text"], old["text"]);
        }
        stop.store(true, Ordering::Relaxed);
    }
}
