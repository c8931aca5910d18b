//! Mastery, what is due and Today's ticks follow from the attempts and the latest reviews.

use std::sync::atomic::Ordering;
use std::sync::mpsc::sync_channel;

use checkers_app::{ReviewOf, Stop};
use checkers_rules::openings::BALLOTS;
use checkers_rules::write_moves;
use serde_json::{Value, json};

use super::with_and_without_restarts;
use crate::openings::{book_opening, finish, list, miss, position_in, practise, white_doctor};
use crate::practice::{after_a_blunder, kind, mistakes, solve_by_hints, start, try_move};
use crate::progress::{round, solve};
use crate::table::{LOOSE, Table, position, seen, sent};

fn ballot(number: u8) -> Value {
    let ballot = BALLOTS.iter().find(|ballot| ballot.number == number).unwrap();
    book_opening(&write_moves(ballot.game.moves()))
}

fn on_day(table: Table, day: i64) -> Table {
    table.clock.set(day, 12, 0);
    table
}

#[test]
fn a_ballot_keeps_its_mastery_and_its_due_positions_when_another_transposes_into_it() {
    with_and_without_restarts(|pause| {
        let mastery = |table: &Table| list(table)["chosen"][0]["red"]["mastery"].as_u64().unwrap();
        let due = |table: &Table| list(table)["positions"]["due"].as_u64().unwrap();
        let table = Table::empty();
        finish(&table, practise(&table, ballot(39), "red"));
        let table = on_day(pause(table), 2);
        let before = (mastery(&table), due(&table));
        assert!(before.0 > 0 && before.1 > 0);

        let table = on_day(table, 0);
        finish(&table, practise(&table, ballot(136), "red"));
        let known = table.stored("attempt");
        let is_shared =
            |it: &Value| known.iter().filter(|other| other["fen"] == it["fen"]).count() > 1;
        assert!(known.iter().any(is_shared), "the two ballots no longer meet");
        table.player().openings.choose(&sent(ballot(136)), false).unwrap();
        let table = on_day(pause(table), 2);
        assert_eq!((mastery(&table), due(&table)), before);
    });
}

#[test]
fn my_mistakes_drops_a_blunder_that_the_deeper_pass_withdraws() {
    let table = Table::with(LOOSE, json!({}));
    table.play("1-5");
    let ((sender, reports), stop) = (sync_channel(0), Stop::default());
    table
        .app
        .start_review(ReviewOf::Play, stop.clone(), move |it| sender.send(seen(it)).unwrap())
        .unwrap();
    reports.iter().find(|report| report["summary"].is_object()).unwrap();
    stop.store(true, Ordering::Relaxed);
    reports.iter().for_each(drop);
    // Which moves the quick pass gets wrong changes with the engine.
    let table = table.restart_after(
        "UPDATE facts SET value = json_set(value, '$.notes[0].label', 'blunder')
         WHERE kind = 'review' AND value NOT NULL",
    );
    assert_eq!(mistakes(&table), [1, 0, 0]);
    assert!(start(&table, kind("mistake")).is_object());

    assert_ne!(table.review(ReviewOf::Play).0[0]["label"], "blunder");
    assert_eq!((mistakes(&table), start(&table, kind("mistake"))), ([0, 0, 0], Value::Null));
    assert_eq!(mistakes(&table.restart()), [0, 0, 0]);
}

#[test]
fn a_blunder_stays_and_counts_once_when_the_game_is_reviewed_again_after_undo() {
    with_and_without_restarts(|pause| {
        let blunders = |table: &Table| {
            table.review(ReviewOf::Play);
            seen(table.player().practice.mistakes())["costliest"][0]["blunders"].take()
        };
        let table = after_a_blunder();
        table.resign();
        table.undo();
        table.play("1-5");
        let table = pause(table);
        assert_eq!((blunders(&table), mistakes(&table)), (json!(1), [1, 0, 0]));
        table.undo();
        table.play("14-17");
        table.reply().unwrap();
        assert_eq!((blunders(&table), mistakes(&table)), (json!(1), [1, 0, 0]));
    });
}

#[test]
fn my_mistakes_accepts_the_moves_that_review_accepts() {
    let table = after_a_blunder();
    let moves: Vec<Value> = sent(start(&table, kind("mistake"))["legalMoves"].take());
    let mut verdicts = Vec::new();
    for (day, mv) in (1..).zip(&moves) {
        let notation = mv["notation"].as_str().unwrap();
        let retry = table.player().review.try_again(1, notation, Stop::default()).unwrap();
        table.clock.set(day * 25, 12, 0);
        start(&table, kind("mistake"));
        // A hint keeps it from being learnt before the last move has been tried.
        table.player().practice.task_hint().unwrap();
        let is_accepted = try_move(&table, &mv["notation"])["feedback"]["judgement"] == "solved";
        assert_eq!(seen(retry)["isGoodEnough"], is_accepted, "{notation}");
        verdicts.push(is_accepted);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_step_of_today_can_be_finished_and_stays_so_when_a_game_is_reviewed() {
    with_and_without_restarts(|pause| {
        let review_a_blunder = |table: &Table, fen| {
            table.new_game(json!({}), position(fen)).unwrap();
            table.play("14-17");
            table.review(ReviewOf::Play);
        };
        let table = after_a_blunder();
        solve(&table, kind("daily"));
        review_a_blunder(&table, "B:W21,23,30,32:B1,4,12,14");
        let table = pause(table);
        assert_eq!((round(&table).as_str(), mistakes(&table)[0]), ("+daily mistakes lesson", 2));
        solve(&table, kind("mistake"));
        assert_eq!(round(&table), "+daily +mistakes lesson");
        review_a_blunder(&table, LOOSE);
        assert_eq!(round(&pause(table)), "+daily +mistakes lesson");
    });
}

/// One position of the White Doctor is due, on day 1.
fn with_a_missed_position() -> Table {
    let table = Table::empty();
    let missed = miss(&table, practise(&table, white_doctor(), "red"));
    finish(&table, missed);
    on_day(table, 1)
}

#[test]
fn unstarring_an_opening_ticks_no_step_and_unticks_none() {
    with_and_without_restarts(|pause| {
        let table = with_a_missed_position();
        let choose = |table: Table, is_chosen| {
            table.player().openings.choose(&sent(white_doctor()), is_chosen).unwrap();
            on_day(pause(table), 1)
        };
        solve(&table, kind("daily"));
        assert_eq!(round(&table), "+daily openings lesson");
        let table = choose(table, false);
        assert_eq!(round(&table), "+daily lesson");

        let table = choose(table, true);
        solve(&table, kind("opening-position"));
        assert_eq!(round(&choose(table, false)), "+daily +openings lesson");
    });
}

#[test]
fn a_position_that_is_left_and_met_in_practice_is_put_off_once() {
    with_and_without_restarts(|pause| {
        let table = Table::empty();
        let line = json!({ "moves": "11-15", "ownSide": "red" });
        practise(&table, line.clone(), "red");
        solve_by_hints(&table);
        let table = on_day(table, 1);
        let opened = start(&table, kind("opening-position"));
        let table = on_day(pause(table), 1);
        assert_eq!(position_in(&practise(&table, line, "red")), position_in(&opened));
        try_move(&table, &json!("11-15"));
        let table = on_day(pause(table), 1);
        assert_eq!(start(&table, kind("opening-position")), Value::Null);
        for (day, due) in [(2, 0), (3, 1)] {
            table.clock.set(day, 12, 0);
            assert_eq!(list(&table)["positions"]["due"], due, "day {day}");
        }
    });
}

#[test]
fn tomorrow_is_promised_only_when_something_is_then_due() {
    let line = json!({ "moves": "11-15 22-18 15x22 25x18 8-11", "ownSide": "red" });
    // The second move is forced, so there is nothing to learn in it.
    for (hinted, is_promised) in [("15x22", false), ("8-11", true)] {
        let table = Table::empty();
        practise(&table, line.clone(), "red");
        let mut view = Value::Null;
        for mv in ["11-15", "15x22", "8-11"] {
            if mv == hinted {
                table.player().practice.task_hint().unwrap();
            }
            view = try_move(&table, &json!(mv));
        }
        assert_eq!(view["feedback"]["judgement"], "solved");
        assert_eq!(view["news"].to_string().contains("tomorrow"), is_promised);
        assert_eq!(list(&on_day(table.restart(), 1))["positions"]["due"], u32::from(is_promised));
    }
}
