//! Nothing is lost when the disk, another program or a second copy of the app gets in the way.

use std::fs;

use checkers_app::backups::Scope;
use checkers_app::{Event, ReviewOf};
use checkers_words::phrase;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::backups::{
    add_ben, assert_is_ben, assert_lived_in, exercises_solved, exported, lived_in, restored,
    solve_first_exercise,
};
use crate::table::{LOOSE, RECORD, START, Table, position, run_sql, seen, sent};

#[test]
fn everything_is_saved_once_it_can_be() {
    let folder = tempdir().unwrap();
    fs::remove_dir(folder.path()).unwrap();
    fs::write(folder.path(), "a file where the folder should be").unwrap();
    let table = Table::within(folder);
    table.play("11-15");
    table.resign();
    table.new_game(json!({}), position(LOOSE)).unwrap();
    table.play("14-17");
    table.review(ReviewOf::Play);
    table.new_game(json!({}), Value::Null).unwrap();
    table.play("9-13");
    table.change_settings(json!({ "board": "walnut" }));
    solve_first_exercise(&table);
    assert!(table.has_told("cannot be written"));
    assert!(table.app.save_again().is_err());

    fs::remove_file(table.folder()).unwrap();
    table.app.save_again().unwrap();
    let table = table.restart();
    let first_moves = table.saved().into_iter().map(|game| game.line.moves()[0].to_string());
    assert!(first_moves.eq(["11-15", "14-17", "9-13"]));
    assert_eq!(table.view()["rating"]["value"], 670);
    assert_eq!(seen(table.player().practice.mistakes())["due"], 1);
    assert_eq!((&table.settings()["board"], exercises_solved(&table)), (&json!("walnut"), 1));
}

fn holding(database: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(RECORD), database).unwrap();
    folder
}

fn sound_database() -> Vec<u8> {
    let folder = Table::two_players(START).quit();
    fs::read(folder.path().join(RECORD)).unwrap()
}

#[test]
fn a_damaged_database_is_set_aside_and_the_player_told() {
    let mut overwritten = sound_database();
    overwritten[4096..].fill(7);
    for damaged in ["junk ".repeat(100).into_bytes(), overwritten] {
        let table = Table::within(holding(&damaged));
        assert!(table.has_told("The damaged file is kept in"));
        table.play("11-15");
        assert_eq!(table.saved().len(), 1);
        assert!(fs::read(table.file("damaged/1/record.sqlite")).unwrap() == damaged);
    }
}

#[test]
fn a_newer_database_is_left_as_it_is() {
    const USER_VERSION: usize = 63;
    let mut newer = sound_database();
    newer[USER_VERSION] = 200;
    let table = Table::within(holding(&newer));
    table.play("11-15");
    assert!(table.has_told("newer version"));
    assert!(fs::read(table.file(RECORD)).unwrap() == newer);
}

/// An app that started while another program held its database, and that program's connection.
fn started_while_locked() -> (Table, rusqlite::Connection) {
    let folder = lived_in().quit();
    let lock = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE";
    let other = run_sql(&folder.path().join(RECORD), lock);
    let table = Table::within(folder);
    let cause = phrase!("errors-data-locked");
    let mut events = table.events();
    events.dedup();
    assert_eq!(events, [Event::Unsaved { cause, is_unread: true }]);
    assert_eq!((table.plies(), &table.settings()["board"]), (0, &json!("tournament")));
    assert_eq!(table.study()["node"], 0);
    assert!(table.app.save_again().is_err());
    (table, other)
}

#[test]
fn data_that_was_locked_at_the_start_is_taken_up_when_it_can_be_read() {
    let (table, other) = started_while_locked();
    drop(other);
    table.app.save_again().unwrap();
    assert_eq!(table.events().last(), Some(&Event::Reloaded));
    assert_eq!(table.view()["rating"]["value"], 712);
    assert_lived_in(&table);
}

#[test]
fn what_is_done_meanwhile_is_kept_and_replaces_nothing() {
    for is_released_first in [false, true] {
        let (table, other) = started_while_locked();
        table.clock.set(0, 12, 0);
        let other = (!is_released_first).then_some(other);
        table.change_settings(json!({ "theme": "dark" }));
        let move_in_study = sent(json!({ "play": "10-14" }));
        table.player().study.edit(0, move_in_study).unwrap();
        table.play("11-16");
        drop(other);
        table.app.save_again().unwrap();

        let table = table.restart();
        let settings = table.settings();
        assert_eq!([&settings["board"], &settings["theme"]], ["walnut", "dark"]);
        let studies = table.study()["tree"].to_string() + &exported(&table, table.all_games());
        assert!(studies.contains("12-16") && studies.contains("10-14"), "{studies}");
        assert_eq!(table.app.players().all.len(), 1);
        assert_eq!((table.plies(), table.saved().len()), (1, 4));
        assert_eq!(table.view()["rating"]["value"], 712);
    }
}

#[test]
fn a_setting_that_cannot_be_understood_costs_no_other() {
    let folder = lived_in().quit();
    let sql = "UPDATE facts SET value = replace(value, 'walnut', 'marble')";
    run_sql(&folder.path().join(RECORD), sql);
    let table = Table::within(folder);
    table.change_settings(json!({ "theme": "dark" }));
    assert_eq!(table.settings()["sound"], false);
    let left = "SELECT count(*) FROM facts WHERE value LIKE '%marble%'";
    assert_eq!(run_sql(&table.file(RECORD), "").query_row(left, [], |row| row.get(0)), Ok(1));
    assert!(table.player().preferences.change(sent(json!({ "sound": 3 }))).is_err());
}

#[test]
fn a_second_copy_says_so_and_touches_nothing_until_the_first_has_gone() {
    let first = Table::two_players(START);
    let second = first.second_copy();
    assert!(second.has_told("another Checkers Master is open"));
    first.play("11-15 22-18");
    first.resign();
    second.clock.set(1, 12, 0);
    second.new_game(json!({}), Value::Null).unwrap();
    second.play("9-13");
    assert!(
        second.app.save_again().is_err() && second.app.back_up(Scope::Everything, drop).is_err()
    );
    assert_eq!(second.paste("11-15 *")["kind"], "failed");
    let plies = |table: &Table| table.saved().iter().map(|g| g.current_ply).collect::<Vec<_>>();
    assert_eq!(plies(&first), [2]);
    drop(first);
    second.app.save_again().unwrap();
    assert_eq!(plies(&second), [2, 1]);
}

#[test]
#[cfg(unix)]
fn a_link_to_the_folder_is_the_same_folder() {
    let (first, link) = (Table::empty(), tempdir().unwrap());
    fs::remove_dir(link.path()).unwrap();
    std::os::unix::fs::symlink(first.folder(), link.path()).unwrap();
    assert!(Table::within(link).has_told("another Checkers Master is open"));
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nothing delete an open database")]
fn whatever_is_deleted_while_the_app_runs_is_saved_again() {
    let deletions: [fn(&Table); 3] = [
        |table| fs::remove_dir_all(table.folder()).unwrap(),
        |table| fs::remove_file(table.file(RECORD)).unwrap(),
        |table| {
            fs::write(table.file("other"), sound_database()).unwrap();
            fs::rename(table.file("other"), table.file(RECORD)).unwrap();
        },
    ];
    for delete in deletions {
        // After a restart, so that the library has not been asked for.
        let table = lived_in();
        let (first, ben) = (table.app.players().open.id, add_ben(&table));
        table.app.switch_player(first).unwrap();
        let table = table.restart();
        table.change_settings(json!({ "theme": "dark" }));
        delete(&table);
        table.change_settings(json!({ "theme": "light" }));
        assert!(table.has_told("has been saved again"));
        assert!(table.second_copy().has_told("another Checkers Master is open"));
        let table = table.restart();
        assert_lived_in(&table);
        table.app.switch_player(ben).unwrap();
        assert_is_ben(&table);
    }
}

#[test]
fn work_that_cannot_be_saved_is_asked_about_and_can_be_backed_up_elsewhere() {
    let table = lived_in();
    assert!(!table.app.has_unsaved_work());
    fill_the_disk(&table, 0);
    table.play("10-14");
    assert!(table.has_told("the disk is full") && table.app.has_unsaved_work());
    let rescued = restored(&table.app.back_up(Scope::Rescue, drop).unwrap().unwrap().bytes);
    assert_ne!(table.app.backup_name(Scope::Rescue), table.app.backup_name(Scope::Everything));
    assert_eq!((rescued.plies(), rescued.saved().len()), (3, 3));
    free_the_disk(&table);
    assert!(!table.app.has_unsaved_work());
    assert_eq!(table.restart().plies(), 3);
}

#[test]
fn what_a_kill_left_in_scratch_is_removed_at_the_next_start() {
    let folder = lived_in().quit();
    let left = folder.path().join("scratch/half-a-restore");
    fs::create_dir_all(&left).unwrap();
    let _table = Table::within(folder);
    assert!(!left.exists());
}

/// Has every write fail after so many more rows.
pub fn fill_the_disk(table: &Table, room: u32) {
    let (record, last) = (run_sql(&table.file(RECORD), ""), "SELECT max(row) FROM facts");
    let limit = room + record.query_row(last, [], |row| row.get::<_, u32>(0)).unwrap();
    let fail = "SELECT RAISE(ABORT, 'the disk is full')";
    let sql = format!(
        "CREATE TRIGGER IF NOT EXISTS filled AFTER INSERT ON facts WHEN new.row > {limit}
         BEGIN {fail}; END"
    );
    record.execute_batch(&sql).unwrap();
}

pub fn free_the_disk(table: &Table) {
    run_sql(&table.file(RECORD), "DROP TRIGGER IF EXISTS filled");
}
