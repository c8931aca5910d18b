//! Nothing is lost: failed saves, damaged and newer databases, backups, and released formats.

use std::fs::{self, File};
use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use checkers_store::{StoreError, backup};
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::coach::{LOOSE, review};
use crate::practice::{overview, solve_by_hints, solve_unaided, start};
use crate::table::{START, Table, position};

fn solve_first_exercise(table: &Table) {
    start(table, json!({ "kind": "exercise", "lesson": "the-fork", "index": 0 }));
    solve_by_hints(table);
}

fn exercises_solved(table: &Table) -> u64 {
    table.answer("lesson", json!({ "name": "the-fork" }))["solved"].as_u64().unwrap()
}

/// Something in every table of both databases.
fn lived_in() -> Table {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    review(&table);
    table.answer("new_game", json!({ "setup": { "level": 3 } }));
    table.play("11-15");
    table.run("resign");
    table.answer("new_game", json!({ "setup": { "twoPlayers": true }, "start": position(START) }));
    table.play("9-13 22-18 6-9");
    table.run("undo");
    table.answer("save_settings", json!({ "settings": { "board": "walnut", "sound": false } }));
    solve_first_exercise(&table);
    solve_unaided(&table, &start(&table, json!({ "kind": "puzzle", "theme": null })));
    table.paste("[Black \"Zoë\"] 11-16 {Bristol} 23-18 (24-20) 1-0");
    table.answer("edit_study", json!({ "at": 0, "edit": { "play": "12-16" } }));
    table
}

fn assert_lived_in(table: &Table) {
    let game = table.view();
    assert_eq!(game["frames"][2]["lastMove"]["notation"], "22-18");
    assert_eq!(game["canRedo"], true);
    assert_eq!(table.saved().len(), 3);
    let store = checkers_store::Store::open(table.folder.path()).unwrap();
    assert_eq!(store.rated_games().unwrap()[0].level, 3);
    let notes = store.review(&table.saved()[0].line, checkers_coach::FORMAT).unwrap();
    let notes: Vec<checkers_coach::MoveReview> = notes.unwrap();
    assert_eq!(notes[0].label, checkers_coach::Label::Blunder);
    let costliest = &table.run("mistake_overview")["costliest"][0];
    assert_eq!(costliest["lesson"]["name"], "look-at-the-reply");
    assert_eq!(table.run("settings")["board"], "walnut");
    assert_eq!(exercises_solved(table), 1);
    assert_eq!(overview(table, 0)["solved"], 1);
    assert_eq!(table.all().as_array().unwrap().len(), 4);
    let pdn = table.answer("export_text", json!({ "chosen": [1], "progress": "__CHANNEL__:2" }));
    assert!(["Zoë", "Bristol", "24-20"].iter().all(|part| pdn.as_str().unwrap().contains(part)));
    assert_eq!(table.answer("explore", json!({ "fen": START })).as_array().unwrap().len(), 3);
    assert_eq!(table.run("current_study")["frame"]["lastMove"]["notation"], "12-16");
}

fn backup_of(folder: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    backup::make(folder, |_| Continue(())).unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

fn restore(backup: impl Read, folder: &Path) -> Result<PathBuf, StoreError> {
    backup::unpack(backup, 0, folder, |_| Continue(()))?.restore(|_| Continue(()))
}

fn restored(backup: impl Read) -> Table {
    let folder = tempdir().unwrap();
    restore(backup, folder.path()).unwrap();
    Table::within(folder)
}

/// `SAVE_SAMPLE` names a file for the backup, to add to `tests/stored` when the format changes.
#[test]
fn a_backup_holds_everything() {
    let bytes = backup_of(lived_in().folder.path());
    assert_lived_in(&restored(&bytes[..]));
    if let Some(path) = std::env::var_os("SAVE_SAMPLE") {
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn what_each_release_stored_opens_whole() {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored")).unwrap();
    let tables: Vec<_> = samples.map(|file| File::open(file.unwrap().path()).unwrap()).collect();
    assert!(!tables.is_empty());
    tables.into_iter().for_each(|sample| assert_lived_in(&restored(sample)));
}

#[test]
fn restoring_keeps_the_data_that_it_replaces() {
    let table = lived_in();
    let nothing = backup_of(tempdir().unwrap().path());
    let kept = restore(&nothing[..], table.folder.path()).unwrap();
    assert_eq!(table.saved(), []);
    assert_lived_in(&restored(File::open(kept).unwrap()));
}

#[test]
fn a_restore_that_is_cancelled_at_any_point_changes_nothing() {
    let table = lived_in();
    let (folder, nothing) = (table.folder.path(), backup_of(tempdir().unwrap().path()));
    let files = || fs::read_dir(folder).unwrap().count();
    let files_before = files();
    for reports in 0.. {
        let mut shares = Vec::new();
        let mut watch = |share: f64| {
            shares.push(share);
            if shares.len() > reports { Break(()) } else { Continue(()) }
        };
        let unpacked = backup::unpack(&nothing[..], nothing.len() as u64, folder, &mut watch);
        match unpacked.and_then(|unpacked| unpacked.restore(|share| watch(1.0 + share))) {
            Err(StoreError::Cancelled) => {
                assert_eq!((table.saved().len(), files()), (3, files_before))
            }
            finished => {
                assert!(reports > 2 && shares.is_sorted(), "{shares:?}");
                return assert_lived_in(&restored(File::open(finished.unwrap()).unwrap()));
            }
        }
    }
}

#[test]
fn a_large_backup_is_one_moment_however_much_is_written_meanwhile() {
    let table = Table::two_players(START);
    let game = |round| format!("[Round \"{round}\"] 11-15 {{{}}} *", "x".repeat(500_000));
    table.paste(&(0..6).map(game).collect::<String>());
    let mut written = 0;
    let made = backup::make(table.folder.path(), |share| {
        if share < 0.1 {
            written += 1;
            assert!(written < 10, "the copy keeps starting again");
            table.paste(&format!("[Round \"late {written}\"] 9-13 *"));
        }
        Continue(())
    });
    assert!(written > 0);
    assert_eq!(restored(made.unwrap()).all().as_array().unwrap().len(), 6);
}

#[test]
fn a_cut_or_altered_backup_is_refused() {
    let table = Table::empty();
    table.play("11-15");
    let whole = backup_of(table.folder.path());
    // Any other byte might be altered and yet unpack to the same contents.
    let (mut altered, checksum) = (whole.clone(), whole.len() - 8);
    altered[checksum] ^= 0xFF;
    let cut = (0..=20).map(|step| &whole[..step * (whole.len() - 1) / 20]);
    for bytes in cut.chain([&altered[..], b"11-15 *"]) {
        let refusal = restore(bytes, table.folder.path()).err();
        assert!(matches!(refusal, Some(StoreError::NoBackup(_))), "{}: {refusal:?}", bytes.len());
    }
    assert_eq!(table.saved().len(), 1);
}

#[test]
fn everything_is_saved_once_it_can_be() {
    let folder = tempdir().unwrap();
    fs::remove_dir(folder.path()).unwrap();
    fs::write(folder.path(), "a file where the folder should be").unwrap();
    let table = Table::within(folder);
    table.play("11-15");
    table.run("resign");
    table.answer("new_game", json!({ "setup": {}, "start": position(LOOSE) }));
    table.play("14-17");
    review(&table);
    table.answer("new_game", json!({ "setup": {} }));
    table.play("9-13");
    table.answer("save_settings", json!({ "settings": { "board": "walnut" } }));
    solve_first_exercise(&table);
    assert!(table.event()["cause"].as_str().unwrap().contains("cannot be written"));
    assert!(table.call("save_again", json!({})).is_err());

    fs::remove_file(table.folder.path()).unwrap();
    table.run("save_again");
    let table = table.restart();
    let first_moves = table.saved().into_iter().map(|game| game.line.moves()[0].to_string());
    assert!(first_moves.eq(["11-15", "14-17", "9-13"]));
    assert_eq!(table.view()["rating"]["value"], 670);
    assert_eq!(table.run("mistake_overview")["due"], 1);
    assert_eq!((&table.run("settings")["board"], exercises_solved(&table)), (&json!("walnut"), 1));
}

fn holding(database: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("checkers.sqlite"), database).unwrap();
    folder
}

fn sound_database() -> Vec<u8> {
    let folder = tempdir().unwrap();
    drop(checkers_store::Store::open(folder.path()).unwrap());
    fs::read(folder.path().join("checkers.sqlite")).unwrap()
}

#[test]
fn a_damaged_database_is_set_aside_and_the_player_told() {
    let mut overwritten = sound_database();
    overwritten[4096..].fill(7);
    for damaged in ["junk ".repeat(100).into_bytes(), overwritten] {
        let table = Table::within(holding(&damaged));
        assert!(table.event()["text"].as_str().unwrap().contains("damaged-1"));
        table.play("11-15");
        assert_eq!(table.saved().len(), 1);
        assert!(
            fs::read(table.folder.path().join("damaged-1/checkers.sqlite")).unwrap() == damaged
        );
    }
}

#[test]
fn a_newer_database_is_left_as_it_is() {
    const USER_VERSION: usize = 63;
    let mut newer = sound_database();
    newer[USER_VERSION] = 200;
    let table = Table::within(holding(&newer));
    table.play("11-15");
    assert!(table.event()["cause"].as_str().unwrap().contains("newer version"));
    assert!(fs::read(table.folder.path().join("checkers.sqlite")).unwrap() == newer);
}
