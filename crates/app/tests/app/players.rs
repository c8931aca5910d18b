//! Several players on one device.

use std::fs;

use checkers_app::games::GameRef;
use checkers_app::roster::{Picture, PlayerId};
use checkers_app::{ErrorKind, Event};
use serde_json::{Value, json};

use crate::backups::{add_ben, assert_is_ben, assert_lived_in, backup_of, lived_in, preview};
use crate::guests::{ann_and_ben, score};
use crate::table::{RECORD, Table, run_sql, seen, sent};

fn first(table: &Table) -> PlayerId {
    table.app.players().all[0].id
}

fn names(table: &Table) -> Vec<String> {
    table.app.players().all.into_iter().map(|player| player.name.to_string()).collect()
}

fn open(table: &Table) -> PlayerId {
    table.app.players().open.id
}

fn assert_both(table: &Table, ben: PlayerId) {
    table.app.switch_player(first(table)).unwrap();
    assert_lived_in(table);
    table.app.switch_player(ben).unwrap();
    assert_is_ben(table);
}

#[test]
fn nobody_has_to_make_a_profile() {
    let table = Table::empty();
    table.play("11-15");
    let you =
        json!({ "id": open(&table), "name": "You", "isNamed": false, "picture": "fox", "twin": 0 });
    assert_eq!(seen(table.app.players()), json!({ "open": you, "all": [you], "removed": [] }));
    assert!(table.stored("name").is_empty());
    assert_eq!(table.app.remove_player(first(&table)).unwrap_err().kind, ErrorKind::Refused);
}

#[test]
fn players_stay_apart_through_a_restart_and_share_the_library() {
    let table = lived_in();
    let ben = add_ben(&table);
    assert_eq!(table.events(), [Event::Reloaded]);
    assert_eq!(table.all_games(), json!([-1, 1]));
    let table = table.restart();
    assert_is_ben(&table);
    assert_both(&table, ben);
}

#[test]
fn a_move_or_a_reply_from_before_a_switch_reaches_nobody() {
    let table = Table::empty();
    table.play("11-15");
    let (before, revision) = (table.player(), table.player().play.view().revision);
    table.app.switch_player(table.app.add_player("", Picture::Cat).unwrap()).unwrap();
    let late = table.attempt(|play, _| play.play_move(revision, "9-13"));
    assert_eq!(late.unwrap_err()["kind"], "stale");
    before.play.computer_move(revision, Default::default(), Default::default()).unwrap();
    assert_eq!(table.plies(), 0);
    table.app.switch_player(first(&table)).unwrap();
    assert_eq!((table.plies(), &table.view()["computerToMove"]), (1, &json!(true)));
}

#[test]
fn a_name_is_tidied_and_is_refused_only_if_it_is_too_long_or_taken() {
    let table = Table::empty();
    let add = |name: &str| table.app.add_player(name, Picture::Dog).map_err(|error| error.message);
    let family = "👨‍👩‍👧";
    let kept = ["<b>\"Al\" & 'Bo'</b>", family, "مريم", "../../x", &"W".repeat(30)];
    for name in [" Zoë \n\t Ng ", "", " \u{200B}\u{200D}\0", "\u{202E}Cy"].iter().chain(&kept) {
        add(name).unwrap();
    }
    let tidied = ["Player 1", "Zoë Ng", "Player 3", "Player 4", "Cy"];
    assert_eq!(names(&table), [tidied, kept].concat());
    for taken in ["ZOË  NG", "c\u{200B}y", "player 3"] {
        assert_eq!(add(taken).unwrap_err(), "another player has that name");
    }
    assert_eq!(add(&"W".repeat(31)).unwrap_err(), "a name can have 30 letters");
    table.app.edit_player(first(&table), "ann", Picture::Frog).unwrap();
    table.app.edit_player(first(&table), "Ann", Picture::Frog).unwrap();
    assert_eq!(names(&table.restart())[0], "Ann");
}

#[test]
fn a_removed_player_comes_back_whole_and_changes_nobody_else() {
    for removes_the_open_one in [false, true] {
        let table = lived_in();
        let (ann, ben) = (open(&table), add_ben(&table));
        let (gone, left) = if removes_the_open_one { (ben, ann) } else { (ann, ben) };
        table.app.remove_player(gone).unwrap();
        assert_eq!(table.app.switch_player(gone).unwrap_err().kind, ErrorKind::Stale);
        let table = table.restart();
        assert_eq!((names(&table).len(), open(&table)), (1, left));
        table.change_settings(json!({ "theme": "dark" }));

        assert_eq!(table.app.players().removed[0].id, gone);
        table.app.bring_back_player(gone).unwrap();
        assert_eq!(table.settings()["theme"], "dark");
        assert!(table.app.players().removed.is_empty());
        assert_both(&table, ben);
    }
}

#[test]
fn only_a_removed_player_can_be_deleted_for_good_and_it_changes_nobody_else() {
    let table = lived_in();
    let ben = add_ben(&table);
    assert_eq!(table.app.erase_player(ben).unwrap_err().kind, ErrorKind::Stale);
    table.app.remove_player(ben).unwrap();
    table.app.erase_player(ben).unwrap();
    let table = table.restart();
    assert_eq!((names(&table).len(), table.app.players().removed), (1, vec![]));
    assert!(table.app.bring_back_player(ben).is_err() && table.stored("name").is_empty());
    assert_lived_in(&table);
}

#[test]
fn a_backup_from_before_players_joins_the_player_whose_it_is_and_no_other() {
    let table = Table::empty();
    let ann = open(&table);
    table.app.edit_player(ann, "Ann", Picture::Deer).unwrap();
    let ben = add_ben(&table);
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/backups/0.1.0.checkers-backup");
    let question = preview(&table, &fs::read(old).unwrap()).unwrap()["questions"][0].take();
    assert_eq!(question["isInDoubt"], true);
    let answer = sent(json!({ "player": question["player"]["id"], "sameAs": ann }));
    table.app.merge_backup(&[answer], drop).unwrap().unwrap();
    assert_eq!(names(&table), ["Ann", "Ben"]);
    assert_both(&table, ben);
}

#[test]
fn namesakes_from_two_devices_both_stay_if_they_are_two_people() {
    let (here, there) = (Table::empty(), Table::empty());
    let ben = add_ben(&here);
    there.clock.set(1, 12, 0);
    let namesake = open(&there);
    there.app.edit_player(namesake, "ben", Picture::Cat).unwrap();
    preview(&here, &backup_of(&there)).unwrap();
    let answer = sent(json!({ "player": namesake, "sameAs": null }));
    here.app.merge_backup(&[answer], drop).unwrap().unwrap();
    let name_of = |id| here.app.players().all.into_iter().find(|it| it.id == id).unwrap().name;
    assert_eq!((name_of(ben), name_of(namesake), open(&here)), ("Ben".into(), "ben 2".into(), ben));
}

#[test]
fn a_star_is_one_players_alone() {
    let table = Table::empty();
    let ben = add_ben(&table);
    table.paste("11-15 *");
    table.player().games.star(&[GameRef(1)], true).unwrap();
    for (player, starred) in [(first(&table), json!([])), (ben, json!([1]))] {
        table.app.switch_player(player).unwrap();
        assert_eq!(table.found(json!({ "collection": "starred" })), starred);
    }
}

#[test]
fn a_score_outlasts_an_older_backup_and_a_removal_and_goes_back_only_with_its_games() {
    let (table, ann, ben) = ann_and_ben();
    let second_mover_resigns = || {
        table.play("11-15");
        table.resign();
        table.act(|play, _| play.rematch());
    };
    second_mover_resigns();
    let early = backup_of(&table);
    second_mover_resigns();
    preview(&table, &early).unwrap();
    table.app.merge_backup(&[], drop).unwrap().unwrap();
    table.app.remove_player(ben).unwrap();
    table.app.bring_back_player(ben).unwrap();
    assert_eq!(score(&table, ben), [1, 0, 1]);

    preview(&table, &early).unwrap();
    assert!(table.app.replace_with_backup(drop).unwrap());
    assert_eq!(score(&table, ben), [0, 0, 1]);
    table.app.switch_player(ben).unwrap();
    assert_eq!(score(&table, ann), [1, 0, 0]);
}

#[test]
fn the_players_of_a_locked_record_are_taken_up_when_it_can_be_read() {
    let table = Table::empty();
    add_ben(&table);
    let (record, folder) = (table.file(RECORD), table.quit());
    let other = run_sql(&record, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    let table = Table::within(folder);
    assert!(table.has_told("another program has locked"));
    assert_eq!(names(&table), ["You"]);
    assert!(table.app.save_again().is_err() && table.app.add_player("", Picture::Cat).is_err());
    drop(other);
    table.app.save_again().unwrap();
    assert_eq!(names(&table), ["Player 1", "Ben"]);
    assert_is_ben(&table);
}

#[test]
fn what_could_not_be_saved_outlasts_a_switch() {
    let table = Table::empty();
    table.play("9-13");
    let ben = add_ben(&table);
    let other = run_sql(&table.file(RECORD), "BEGIN IMMEDIATE");
    table.app.switch_player(first(&table)).unwrap();
    table.new_game(json!({}), Value::Null).unwrap();
    table.play("10-14");
    for id in [ben, first(&table)] {
        table.app.switch_player(id).unwrap();
    }
    assert_eq!(table.plies(), 1);
    table.app.switch_player(ben).unwrap();
    assert!(table.app.save_again().is_err() && table.app.has_unsaved_work());
    drop(other);
    table.app.save_again().unwrap();
    let first_moves = table.saved().into_iter().map(|game| game.line.moves()[0].to_string());
    assert!(first_moves.eq(["9-13", "12-16", "10-14"]));
    assert_is_ben(&table);
}
