//! Backing up and restoring.

use std::fs;
use std::io::{Seek, Write};
use std::sync::atomic::Ordering;

use checkers_app::backups::Scope;
use checkers_app::games::GameRef;
use checkers_app::roster::{Picture, PlayerId};
use checkers_app::{CommandResult, Event, ReviewOf};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::practice::{overview, solve_by_hints, solve_unaided, start};
use crate::table::{DAY, LOOSE, START, Table, position, seen, sent};

pub fn solve_first_exercise(table: &Table) {
    start(table, json!({ "kind": "exercise", "lesson": "the-fork", "index": 0 }));
    solve_by_hints(table);
}

pub fn exercises_solved(table: &Table) -> u64 {
    seen(table.player().practice.lesson("the-fork").unwrap())["solved"].as_u64().unwrap()
}

/// Something of every feature.
pub fn lived_in() -> Table {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    table.review(ReviewOf::Play);
    table.new_game(json!({ "level": 3 }), Value::Null).unwrap();
    table.play("11-15");
    table.resign();
    table.new_game(json!({ "twoPlayers": true }), position(START)).unwrap();
    table.play("9-13 22-18 6-9");
    table.undo();
    table.change_settings(json!({ "board": "walnut", "sound": false }));
    solve_first_exercise(&table);
    solve_unaided(&table, &start(&table, json!({ "kind": "puzzle", "theme": null })));
    table.paste("[Black \"Zoë\"] 11-16 {Bristol} 23-18 (24-20) 1-0");
    table.edit(json!([{ "play": "12-16" }]));
    table
}

pub fn assert_lived_in(table: &Table) {
    let game = table.view();
    assert_eq!(game["frames"][2]["lastMove"]["notation"], "22-18");
    assert_eq!(game["canRedo"], true);
    assert_eq!(seen(table.player().progress.view())["games"]["points"][0]["level"], 3);
    let costliest = &seen(table.player().practice.mistakes())["costliest"][0];
    assert_eq!(costliest["lesson"]["name"], "look-at-the-reply");
    assert_eq!(table.settings()["board"], "walnut");
    assert_eq!(exercises_solved(table), 1);
    assert_eq!(overview(table)["solved"], 1);
    assert_eq!(table.all_games().as_array().unwrap().len(), 4);
    let pdn = exported(table, table.all_games());
    assert!(["Zoë", "Bristol", "24-20"].iter().all(|part| pdn.contains(part)));
    assert_eq!(table.explored(START).len(), 3);
    assert_eq!(table.study()["frame"]["lastMove"]["notation"], "12-16");
}

/// Adds Ben, who has made one move and chosen large text, and leaves him open.
pub fn add_ben(table: &Table) -> PlayerId {
    let ben = table.app.add_player("Ben", Picture::Owl).unwrap();
    table.app.switch_player(ben).unwrap();
    table.play("12-16");
    table.change_settings(json!({ "textSize": "largest" }));
    ben
}

pub fn assert_is_ben(table: &Table) {
    assert_eq!(seen(table.app.players().open)["picture"], "owl");
    assert_eq!(table.view()["frames"][1]["lastMove"]["notation"], "12-16");
    let settings = table.settings();
    assert_eq!([&settings["textSize"], &settings["board"]], ["largest", "tournament"]);
    assert_eq!((&table.view()["rating"]["value"], exercises_solved(table)), (&Value::Null, 0));
    assert_eq!(seen(table.player().practice.mistakes())["due"], 0);
}

pub fn exported(table: &Table, games: Value) -> String {
    table.player().games.export(&sent::<Vec<GameRef>>(games), drop).unwrap().unwrap()
}

pub fn backup_of(table: &Table) -> Vec<u8> {
    table.app.back_up(Scope::Everything, drop).unwrap().unwrap().bytes
}

pub fn preview(table: &Table, backup: &[u8]) -> CommandResult<Value> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(backup).and_then(|()| file.rewind()).unwrap();
    table.app.look_at_backup("a backup".into(), Ok(file), drop).map(seen)
}

/// Merges it with the choices that the app suggests, and says what was added.
pub fn restore(table: &Table, backup: &[u8]) -> CommandResult<Value> {
    preview(table, backup)?;
    table.app.merge_backup(&[], drop).map(seen)
}

pub fn restored(backup: &[u8]) -> Table {
    let table = Table::empty();
    restore(&table, backup).unwrap();
    table
}

fn kept(table: &Table) -> Vec<i64> {
    table.app.backups().kept.iter().map(|backup| backup.made_at).collect()
}

fn next_day(table: &Table) {
    table.clock.seconds.fetch_add(DAY, Ordering::Relaxed);
}

/// `SAVE_SAMPLE` names a file for the backup, to add to `tests/stored` when the format changes.
#[test]
fn a_backup_holds_everything() {
    let family = lived_in();
    let ben = add_ben(&family);
    let bytes = backup_of(&family);
    let table = restored(&bytes);
    assert_eq!((table.events(), table.app.players().all.len()), (vec![Event::Reloaded], 2));
    assert_lived_in(&table);
    table.app.switch_player(ben).unwrap();
    assert_is_ben(&table);
    if let Some(path) = std::env::var_os("SAVE_SAMPLE") {
        fs::write(path, bytes).unwrap();
    }
}

#[test]
fn a_backup_is_one_moment_however_much_is_written_meanwhile() {
    let table = Table::two_players(START);
    table.paste("11-15 *");
    table.clock.pace.store(1000, Ordering::Relaxed);
    let write = |_| _ = table.paste("[Round \"late\"] 9-13 *");
    let backup = table.app.back_up(Scope::Everything, write).unwrap().unwrap();
    let count = |table: &Table| table.all_games().as_array().unwrap().len();
    assert_eq!((count(&table), count(&restored(&backup.bytes))), (2, 1));
}

#[test]
fn a_cut_or_altered_backup_is_refused() {
    let (whole, table) = (backup_of(&lived_in()), Table::empty());
    // Any other byte might be altered and yet unpack to the same contents.
    let (mut altered, checksum) = (whole.clone(), whole.len() - 8);
    altered[checksum] ^= 0xFF;
    let cut = (0..=20).map(|step| &whole[..step * (whole.len() - 1) / 20]);
    for bytes in cut.chain([&altered[..], b"11-15 *"]) {
        let refusal = restore(&table, bytes).unwrap_err().to_string();
        assert!(refusal.contains("not a whole Checkers Master backup"), "{refusal}");
    }
    assert_eq!(table.all_games(), json!([]));
}

#[test]
fn everything_is_said_to_be_saved_only_while_it_is() {
    let deeds: [fn(&Table); 3] = [
        |table| _ = table.play_any(),
        |table| _ = table.app.add_player("Ben", Picture::Owl),
        |table| _ = table.paste("9-14 *"),
    ];
    let table = lived_in();
    for deed in deeds {
        let backup = table.app.back_up(Scope::Everything, drop).unwrap().unwrap();
        table.app.note_backed_up(&backup, "all");
        table.player().progress.view();
        assert_eq!(table.app.backups().saved_as.as_deref(), Some("all"));
        deed(&table);
        assert_eq!(table.app.backups().saved_as, None);
    }
}

#[test]
fn a_backup_is_made_at_most_daily_and_only_of_something_new() {
    let table = Table::empty();
    table.app.keep_house().unwrap();
    assert_eq!(kept(&table).len(), 0);
    let table = lived_in().restart();
    assert_eq!(kept(&table).len(), 0);
    table.app.keep_house().unwrap();
    table.paste("9-14 *");
    table.app.keep_house().unwrap();
    assert_eq!(kept(&table).len(), 1);
    for _ in 0..2 {
        next_day(&table);
        table.app.keep_house().unwrap();
        assert_eq!(kept(&table).len(), 2);
    }
    let oldest = table.app.backups().kept[1].number;
    let preview = seen(table.app.look_at_kept(oldest, drop).unwrap());
    assert_eq!(preview["replaces"]["libraryGames"], 1);
    table.app.replace_with_backup(drop).unwrap();
    assert_lived_in(&table);
}

#[test]
fn backups_are_thinned_with_age() {
    let table = Table::empty();
    for day in 0..120 {
        next_day(&table);
        table.change_settings(json!({ "sound": day % 2 == 1 }));
        table.app.keep_house().unwrap();
    }
    let times = kept(&table);
    let ages: Vec<i64> = times.iter().map(|time| (times[0] - time) / DAY).collect();
    assert!(ages.starts_with(&[0, 1, 2, 3, 4, 5, 6]), "{ages:?}");
    assert!(ages.len() <= 17 && ages.last() > Some(&75), "{ages:?}");
    assert!(ages.iter().filter(|age| (7..35).contains(*age)).count() >= 3, "{ages:?}");
}

#[test]
fn a_shared_folder_keeps_two_computers_in_step() {
    let (laptop, desktop, folder) = (lived_in(), Table::empty(), tempdir().unwrap());
    let take_what_is_offered = |table: &Table| {
        table.app.keep_house().unwrap();
        assert!(table.events().contains(&Event::BackupFound));
        let [found] = &table.app.found_backups().unwrap()[..] else { panic!("not one backup") };
        table.app.look_at_found(&found.name, drop).unwrap();
        table.app.merge_backup(&[], drop).unwrap();
        assert!(table.app.found_backups().unwrap().is_empty());
    };
    for table in [&laptop, &desktop] {
        table.app.share_through(Some(folder.path().to_owned())).unwrap();
    }
    assert!(laptop.app.found_backups().unwrap().is_empty());
    take_what_is_offered(&desktop);
    assert_lived_in(&desktop);
    desktop.play_any();
    drop(desktop);
    take_what_is_offered(&laptop);
    assert_eq!((laptop.plies(), laptop.saved().len()), (3, 3));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
