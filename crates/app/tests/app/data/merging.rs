//! Bringing a backup in, and undoing that.

use std::cell::RefCell;
use std::sync::atomic::Ordering;

use checkers_app::Event;
use checkers_app::backups::Scope;
use checkers_app::roster::Picture;
use serde_json::{Value, json};

use super::dossier::{assert_same, dossiers, each};
use crate::backups::{
    add_ben, assert_is_ben, assert_lived_in, backup_of, exported, lived_in, preview, restore,
    restored,
};
use crate::faults::{fill_the_disk, free_the_disk};
use crate::table::{Table, seen, sent};

/// With a player who has lost one game, which began with `first_move`, and imported one.
fn device(name: &str, first_move: &str) -> Table {
    let table = Table::empty();
    // No two devices are first used in the same second.
    table.clock.seconds.store(first_move.replace('-', "").parse().unwrap(), Ordering::Relaxed);
    table.app.edit_player(table.app.players().open.id, name, Picture::Fox).unwrap();
    lose(&table, first_move);
    table.paste(&format!("[Event \"From {first_move}\"] {first_move} *"));
    table
}

fn lose(table: &Table, first_move: &str) {
    table.clock.seconds.fetch_add(60, Ordering::Relaxed);
    table.new_game(json!({}), Value::Null).unwrap();
    table.play(first_move);
    table.resign();
}

/// Each player's name, with the number of their games.
fn games(table: &Table) -> Value {
    let summaries = table.app.summaries().unwrap();
    let names = table.app.players().all.into_iter();
    let names = names.map(|player| player.given_name().unwrap_or("unnamed").to_owned());
    names.zip(summaries.into_iter().map(|player| player.games)).collect()
}

#[test]
fn another_devices_backup_adds_to_what_is_here_as_the_preview_says() {
    let (laptop, phone) = (device("Ann", "11-15"), device("Cy", "9-13"));
    let (before, backup) = (dossiers(&laptop), backup_of(&phone));
    let shown = preview(&laptop, &backup).unwrap();
    let cy = &shown["adds"]["players"][0];
    assert_eq!(json!([cy["profile"]["name"], cy["isNew"], cy["games"]]), json!(["Cy", true, 1]));
    assert_eq!(shown["adds"]["libraryGames"], 1);
    assert_eq!(shown["replaces"]["players"][0]["profile"]["name"], "Ann");
    assert_eq!(shown["questions"][0]["isInDoubt"], false);
    assert_same(&dossiers(&laptop), &before, "after a preview");

    assert_eq!(restore(&laptop, &backup).unwrap(), shown["adds"]);
    assert_eq!(games(&laptop), json!({ "Ann": 1, "Cy": 1 }));
    assert_eq!(laptop.app.players().open.name, "Ann");
    assert_eq!(each(&laptop.all_games()).count(), 3);
    assert_eq!(restore(&laptop, &backup).unwrap()["isEmpty"], true);
}

#[test]
fn the_player_says_whether_two_are_one() {
    let cases = [
        ("Ann", "Ann", None, json!({ "Ann": 2 })),
        ("Ann", "Ann", Some(false), json!({ "Ann": 1, "Ann 2": 1 })),
        ("Ann", "", None, json!({ "Ann": 1, "unnamed": 1 })),
        ("Ann", "", Some(true), json!({ "Ann": 2 })),
    ];
    for (here, there, are_one, expected) in cases {
        let (laptop, phone) = (device(here, "11-15"), device(there, "9-13"));
        let question = preview(&laptop, &backup_of(&phone)).unwrap()["questions"][0].take();
        assert_eq!(question["isInDoubt"], true);
        let answer = are_one.map(|are_one| {
            let same_as = are_one.then_some(&question["candidates"][0]["id"]);
            sent(json!({ "player": question["player"]["id"], "sameAs": same_as }))
        });
        laptop.app.merge_backup(answer.as_slice(), drop).unwrap();
        assert_eq!(games(&laptop), expected);
        // The other device learns the answer, and does not ask.
        assert_eq!(preview(&phone, &backup_of(&laptop)).unwrap()["questions"], json!([]));
        phone.app.merge_backup(&[], drop).unwrap();
        assert_eq!(games(&phone), expected);
    }
}

#[test]
fn the_order_of_merging_makes_no_difference() {
    let devices = [("Ann", "11-15"), ("Ann", "9-13"), ("Cy", "10-14")];
    let backups = devices.map(|(name, first_move)| backup_of(&device(name, first_move)));
    let merged = |order: &[usize]| {
        let table = Table::empty();
        order.iter().for_each(|&next| _ = restore(&table, &backups[next]).unwrap());
        dossiers(&table)
    };
    let first = merged(&[0, 1, 2]);
    assert_eq!(each(&first["Ann"]["progress"]["games"]["points"]).count(), 2);
    for order in [&[2, 1, 0][..], &[1, 0, 2], &[1, 2, 2, 0, 1, 0]] {
        assert_same(&merged(order), &first, &format!("in the order {order:?}"));
    }
}

#[test]
fn a_game_that_went_on_in_two_ways_is_kept_in_both_and_notes_from_both_meet() {
    let laptop = Table::two_players(crate::table::START);
    laptop.paste("[Event \"Shared\"] 9-13 22-18 *");
    laptop.play("11-15");
    let phone = restored(&backup_of(&laptop));
    for (table, reply, ply, note) in [(&laptop, "22-18", 1, "Quiet"), (&phone, "23-19", 2, "Bold")]
    {
        table.play(reply);
        table.open_study(json!({ "game": table.all_games()[1] }));
        table.edit(json!([{ "go": ply }, { "comment": note }]));
        table.player().study.save(sent(table.study()["details"].take()), true).unwrap();
    }
    restore(&laptop, &backup_of(&phone)).unwrap();
    let pdn = exported(&laptop, laptop.all_games());
    assert_eq!(each(&laptop.all_games()).count(), 3, "{pdn}");
    assert!(["11-15 22-18", "11-15 23-19", "{Quiet}", "{Bold}"].iter().all(|it| pdn.contains(it)));
}

#[test]
fn one_player_can_be_sent_alone() {
    let family = lived_in();
    let ben = add_ben(&family);
    let table = restored(&family.app.back_up(Scope::Player(ben), drop).unwrap().unwrap().bytes);
    assert_is_ben(&table);
    assert_eq!((games(&table), each(&table.all_games()).count()), (json!({ "Ben": 1 }), 1));
    assert_eq!(
        family.app.backup_name(Scope::Player(ben)),
        "checkers-Ben-2026-12-23.checkers-backup"
    );
}

#[test]
fn a_removed_players_newer_games_stay_in_reach_after_an_older_backup() {
    let table = lived_in();
    let ben = add_ben(&table);
    let older = backup_of(&table);
    lose(&table, "9-14");
    table.app.remove_player(ben).unwrap();
    restore(&table, &older).unwrap();
    table.app.bring_back_player(ben).unwrap();
    assert_eq!(games(&table), json!({ "unnamed": 3, "Ben": 2 }));
}

#[test]
fn a_merge_or_a_replacement_can_be_undone_after_a_restart_and_later_work_stays() {
    let backup = backup_of(&device("Cy", "9-13"));
    for is_replacement in [false, true] {
        let table = lived_in();
        let before = dossiers(&table);
        assert_eq!(table.app.backups().restored_at, None);
        preview(&table, &backup).unwrap();
        if is_replacement {
            table.app.replace_with_backup(drop).unwrap();
            assert_eq!(games(&table), json!({ "Cy": 1 }));
        } else {
            table.app.merge_backup(&[], drop).unwrap();
        }
        let table = table.restart();
        assert!(table.app.backups().restored_at.is_some());
        table.app.undo_restore(drop).unwrap();
        assert_same(&dossiers(&table), &before, "after Undo");
        assert!(table.app.undo_restore(drop).is_err());

        restore(&table, &backup).unwrap();
        lose(&table, "10-15");
        table.app.undo_restore(drop).unwrap();
        assert_eq!(games(&table), json!({ "unnamed": 4 }));
    }
}

#[test]
fn a_restore_onto_a_disk_that_fills_changes_nothing() {
    let (table, backup) = (lived_in(), backup_of(&device("Cy", "9-13")));
    let before = dossiers(&table);
    for room in [0, 1, 5] {
        fill_the_disk(&table, room);
        assert!(restore(&table, &backup).is_err());
        assert!(table.app.replace_with_backup(drop).is_err());
        free_the_disk(&table);
        assert_same(&dossiers(&table), &before, "after a failure");
    }
    assert_lived_in(&table.restart());
}

#[test]
fn a_merge_that_is_cancelled_changes_nothing() {
    let (table, backup) = (lived_in(), backup_of(&device("Cy", "9-13")));
    let (before, shares) = (dossiers(&table), RefCell::new(Vec::new()));
    preview(&table, &backup).unwrap();
    table.clock.pace.store(1000, Ordering::Relaxed);
    assert!(table.app.merge_backup(&[], |_| table.app.cancel_backup()).unwrap().is_none());
    assert_same(&dossiers(&table), &before, "after Cancel");
    assert_eq!(table.app.backups().restored_at, None);
    table.app.merge_backup(&[], |progress| shares.borrow_mut().push(progress.share)).unwrap();
    assert!(shares.borrow().is_sorted() && !shares.borrow().is_empty());
    assert_eq!(games(&table), json!({ "unnamed": 3, "Cy": 1 }));
}

#[test]
fn a_request_from_before_a_restore_is_stale_and_writes_nothing() {
    let table = Table::empty();
    let (before, revision) = (table.player(), table.player().play.view().revision);
    restore(&table, &backup_of(&Table::empty())).unwrap();
    let late = table.attempt(|play, _| play.play_move(revision, "11-15"));
    assert_eq!(late.unwrap_err()["kind"], "stale");
    before.play.play_move(revision, "11-15").unwrap();
    assert_eq!((table.saved(), table.events()), (vec![], vec![Event::Reloaded]));
}

#[test]
fn a_player_who_is_brought_back_renames_nobody() {
    let table = lived_in();
    let (first, ben) = (table.app.players().open.id, add_ben(&table));
    table.app.remove_player(ben).unwrap();
    table.app.edit_player(first, "Ben", Picture::Fox).unwrap();
    table.app.bring_back_player(ben).unwrap();
    assert_eq!(seen(table.app.players())["open"]["name"], "Ben");
    assert_eq!(games(&table), json!({ "Ben": 3, "Ben 2": 1 }));
}
