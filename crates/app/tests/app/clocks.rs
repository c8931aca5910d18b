use std::sync::atomic::Ordering;

use checkers_app::{ReviewOf, Stop};
use serde_json::{Value, json};

use crate::table::{START, Table, position};

fn timed(clock: Value) -> Table {
    let table = Table::with(START, json!({ "twoPlayers": true, "clock": clock }));
    tick(&table, true);
    table
}

fn minute(increment: u32) -> Value {
    json!({ "seconds": 60, "increment": increment, "moves": null })
}

fn tick(table: &Table, is_in_sight: bool) -> Value {
    table.act(|play, _| play.tick_clock(is_in_sight))
}

fn pass(table: &Table, seconds: u64) {
    table.clock.milliseconds.fetch_add(seconds * 1000, Ordering::Relaxed);
}

/// With the board in sight all the while.
fn think(table: &Table, seconds: u64) -> Value {
    (0..seconds).fold(Value::Null, |_, _| {
        pass(table, 1);
        tick(table, true)
    })
}

fn seconds_left(table: &Table) -> [u64; 2] {
    ["red", "white"]
        .map(|side| table.view()["clock"][side]["milliseconds"].as_u64().unwrap() / 1000)
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_the_increment() {
    let table = timed(minute(3));
    think(&table, 90);
    assert_eq!(seconds_left(&table), [60, 60]);
    table.play("11-15");
    pass(&table, 8);
    assert_eq!(table.play("23-19")["clock"]["running"], "red");
    think(&table, 5);
    assert_eq!(seconds_left(&table), [58, 55]);
}

#[test]
fn a_period_brings_more_time_and_counts_its_moves() {
    let table = timed(json!({ "seconds": 60, "increment": 0, "moves": 2 }));
    assert_eq!(table.play("11-15 23-19")["clock"]["red"]["movesToGo"], 1);
    think(&table, 50);
    assert_eq!(table.play("8-11")["clock"]["red"]["movesToGo"], 2);
    assert_eq!(seconds_left(&table), [70, 60]);
}

#[test]
fn no_time_passes_out_of_sight_asleep_or_killed() {
    let table = timed(minute(0));
    table.play("11-15");
    think(&table, 4);
    pass(&table, 2);
    tick(&table, false);
    pass(&table, 7);
    tick(&table, true);
    pass(&table, 3600);
    tick(&table, true);
    assert_eq!(seconds_left(&table), [60, 54]);
    assert_eq!(table.saved()[0].timing.as_ref().unwrap().thinking, 6000);
    let table = table.restart();
    pass(&table, 9);
    tick(&table, true);
    assert_eq!(seconds_left(&table), [60, 54]);
}

#[test]
fn the_result_card_blames_the_clock_when_no_move_was_at_fault() {
    let table = Table::with(START, json!({ "clock": minute(0) }));
    table.play("11-15");
    table.reply().unwrap();
    think(&table, 62);
    let moment = table.act(|play, revision| play.moment(revision, Stop::default()));
    assert_eq!(moment["text"], "You ran out of time in a position that still holds.");
}

#[test]
fn a_loss_on_time_is_rated_told_and_exported_like_any_other() {
    let table = Table::with(START, json!({ "level": 2, "clock": minute(0) }));
    tick(&table, true);
    table.play("11-15");
    table.reply().unwrap();
    think(&table, 2);
    table.play_any();
    table.reply().unwrap();
    assert_eq!(think(&table, 57)["lost"], Value::Null);
    let lost = think(&table, 1)["lost"].take();
    assert_eq!(lost["ending"], json!({ "winner": "white", "reason": "time" }));
    assert_eq!((&lost["rating"]["change"], seconds_left(&table)), (&json!(-80), [0, 60]));

    let pdn = table.export(-1);
    for part in ["[TimeControl \"60\"]", "time forfeit", "{[%clk 0:00:58]}", "[Result \"0-1\"]"] {
        assert!(pdn.contains(part), "{pdn}");
    }
    let story = table.review(ReviewOf::Play).1["story"].take();
    assert!(story.as_str().unwrap().starts_with("You ran out of time"), "{story}");
    let study = table.open_study(json!("live"));
    assert_eq!((&study["comment"], &study["clock"]), (&json!(""), &json!("0:01:00")));
}

#[test]
fn a_move_that_comes_too_late_is_not_made() {
    let table = timed(minute(0));
    table.play("11-15");
    think(&table, 59);
    pass(&table, 2);
    assert_eq!(table.play("23-19")["ending"]["reason"], "time");
    assert_eq!(table.plies(), 1);
}

#[test]
fn undo_sets_the_clocks_back_and_notes_keep_the_times_that_stand() {
    let table = timed(minute(0));
    table.play("11-15");
    think(&table, 20);
    table.play("23-19");
    table.open_study(json!("live"));
    table.edit(json!([{ "comment": "Solid" }]));
    table.save_study("Ann");
    table.undo();
    assert_eq!(seconds_left(&table), [60, 60]);
    think(&table, 5);
    table.play("23-19 8-11");
    let pdn = table.export(-1);
    assert!(pdn.contains("23-19 {Solid [%clk 0:00:55]} 2. 8-11 {[%clk 0:01:00]}"), "{pdn}");
}

#[test]
fn a_clock_that_cannot_be_kept_is_refused_with_the_cause() {
    let table = Table::empty();
    for (seconds, increment, moves, cause) in
        [(0, 0, None, "some time"), (60, 301, None, "300 seconds"), (60, 0, Some(0), "period")]
    {
        let clock = json!({ "seconds": seconds, "increment": increment, "moves": moves });
        let error = table.new_game(json!({ "clock": clock }), position(START)).unwrap_err();
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn the_clock_runs_again_after_undo_from_a_loss_on_time() {
    let table = timed(minute(0));
    table.play("11-15 23-19");
    assert_eq!(think(&table, 60)["lost"]["ending"]["winner"], "white");
    assert_eq!(table.undo()["clock"]["running"], "white");
    think(&table, 5);
    assert_eq!(seconds_left(&table), [60, 55]);
    // Left alone, it goes back to how it ended, and is still one game with one winner.
    assert_eq!(think(&table, 55)["lost"]["ending"]["winner"], "white");
    assert_eq!((table.plies(), table.saved().len()), (2, 1));

    table.undo();
    think(&table, 7);
    table.play("22-18");
    think(&table, 3);
    assert_eq!((seconds_left(&table), table.saved().len()), ([57, 53], 2));
}

#[test]
fn resigning_or_a_draw_after_the_flag_leaves_the_loss_on_time() {
    let table = timed(minute(0));
    table.play("11-15");
    think(&table, 59);
    pass(&table, 2);
    assert_eq!(table.resign()["ending"]["reason"], "time");
    assert_eq!(table.attempt(|play, _| play.resign()).unwrap_err()["kind"], "stale");
    assert_eq!(table.attempt(|play, at| play.offer_draw(at)).unwrap_err()["kind"], "stale");
    assert_eq!(table.view()["ending"]["reason"], "time");
}
