//! Nothing is lost when the disk, another program or a second copy of the app gets in the way.

use std::fs;

use checkers_app::games::GameRef;
use checkers_app::{Event, ReviewOf};
use checkers_store::{Database, Store};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::backups::{assert_lived_in, exercises_solved, lived_in, solve_first_exercise};
use crate::study::outline;
use crate::table::{LOOSE, START, Table, position, run_sql, seen, sent};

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
    fs::write(folder.path().join("checkers.sqlite"), database).unwrap();
    folder
}

fn sound_database() -> Vec<u8> {
    let folder = tempdir().unwrap();
    drop(Store::open(folder.path()).unwrap());
    fs::read(folder.path().join("checkers.sqlite")).unwrap()
}

#[test]
fn a_damaged_database_is_set_aside_and_the_player_told() {
    let mut overwritten = sound_database();
    overwritten[4096..].fill(7);
    for damaged in ["junk ".repeat(100).into_bytes(), overwritten] {
        let table = Table::within(holding(&damaged));
        assert!(table.has_told("damaged-1"));
        table.play("11-15");
        assert_eq!(table.saved().len(), 1);
        assert!(fs::read(table.file("damaged-1/checkers.sqlite")).unwrap() == damaged);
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
    assert!(fs::read(table.file("checkers.sqlite")).unwrap() == newer);
}

/// An app that started while another program held its database, and that program's connection.
fn started_while_locked() -> (Table, rusqlite::Connection) {
    let folder = lived_in().quit();
    let lock = "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE";
    let other = run_sql(&folder.path().join("checkers.sqlite"), lock);
    let table = Table::within(folder);
    let cause = "another program has locked the saved data".to_owned();
    assert_eq!(table.events(), [Event::Unsaved { cause, is_unread: true }]);
    assert_eq!((table.plies(), &table.settings()["board"]), (0, &json!("tournament")));
    assert_eq!(outline(&table.study()), "");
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
        let other = (!is_released_first).then_some(other);
        table.change_settings(json!({ "theme": "dark" }));
        let move_in_study = sent(json!({ "play": "10-14" }));
        table.player().study.edit(0, move_in_study).unwrap();
        table.play("11-16");
        drop(other);
        table.app.save_again().unwrap();
        assert!(table.has_told("Your earlier study is back"));

        let table = table.restart();
        let settings = table.settings();
        assert_eq!([&settings["board"], &settings["theme"]], ["walnut", "dark"]);
        assert_eq!(outline(&table.study()), "12-16");
        assert_eq!(outline(&table.open_study(json!({ "game": 2 }))), "10-14");
        assert_eq!((table.plies(), table.saved().len()), (1, 4));
        assert_eq!(table.view()["rating"]["value"], 712);
    }
}

#[test]
fn a_setting_that_cannot_be_understood_costs_no_other() {
    let folder = lived_in().quit();
    let sql = "UPDATE settings SET value = replace(value, 'walnut', 'marble')";
    run_sql(&folder.path().join("checkers.sqlite"), sql);
    let table = Table::within(folder);
    table.change_settings(json!({ "theme": "dark" }));
    assert_eq!(table.settings()["sound"], false);
    let stored: Value = table.store().setting("preferences").unwrap().unwrap();
    assert_eq!(stored, json!({ "board": "marble", "sound": false, "theme": "dark" }));
    assert!(table.player().preferences.change(sent(json!({ "sound": 3 }))).is_err());
}

#[test]
fn a_second_copy_says_so_and_touches_nothing_until_the_first_has_gone() {
    let first = Table::two_players(START);
    let second = first.second_copy();
    assert!(second.has_told("another Checkers Master is open"));
    first.play("11-15 22-18");
    first.resign();
    second.new_game(json!({}), Value::Null).unwrap();
    second.play("9-13");
    assert!(second.app.save_again().is_err() && second.app.back_up(drop).is_err());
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
        |table| fs::remove_file(table.file("checkers.sqlite")).unwrap(),
        |table| {
            fs::write(table.file("other"), sound_database()).unwrap();
            fs::rename(table.file("other"), table.file("checkers.sqlite")).unwrap();
        },
    ];
    for delete in deletions {
        // After a restart, so that the library has not been asked for.
        let table = lived_in().restart();
        table.change_settings(json!({ "theme": "dark" }));
        delete(&table);
        table.change_settings(json!({ "theme": "light" }));
        assert!(table.has_told("has been saved again"));
        assert!(table.second_copy().has_told("another Checkers Master is open"));
        assert_lived_in(&table.restart());
    }
}

#[test]
fn no_game_is_written_over_another_once_the_database_has_been_replaced() {
    let table = Table::two_players(START);
    for first_move in ["9-13", "9-14", "10-14"] {
        table.act(|play, _| play.rematch());
        table.play(first_move);
    }
    let oldest: GameRef = sent(table.all_games()[2].take());
    table.app.delete_games(&[oldest]).unwrap();
    let damage = "PRAGMA writable_schema = ON;
                  UPDATE sqlite_schema SET rootpage = 2 WHERE name = 'progress';
                  PRAGMA schema_version = 99";
    run_sql(&table.file("checkers.sqlite"), damage);
    table.app.back_up(drop).unwrap();
    assert!(table.has_told("were damaged"));
    table.player().games.undo_delete().unwrap();
    let first_moves = table.saved().into_iter().map(|game| game.line.moves()[0].to_string());
    assert!(first_moves.eq(["10-14", "9-13"]));
}
