use std::sync::atomic::Ordering;

use checkers_app::games::GameRef;
use checkers_app::play::Play;
use checkers_app::{ReviewOf, Stop};
use serde_json::{Value, json};

use crate::table::{LOOSE, START, Table, seen};

#[test]
fn a_hint_has_an_idea_a_move_and_a_line() {
    let hint = Table::with("B:W14,15,23,32:B1,10", json!({})).act(Play::hint);
    assert_eq!(hint["best"]["notation"], "10x19x26");
    assert_eq!(hint["line"][0]["lastMove"], hint["best"]);
    assert!(!hint["idea"].as_str().unwrap().contains(char::is_numeric));
}

#[test]
fn coach_mode_warns_of_a_blunder_only() {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    assert_eq!(
        table.act(Play::check_last_move)["arrows"],
        json!([{ "path": [21, 14], "tone": "threat" }])
    );
    assert!(table.saved()[0].assisted);

    let table = Table::empty();
    table.play("11-15");
    assert_eq!(table.act(Play::check_last_move), Value::Null);
    assert!(!table.saved()[0].assisted);
}

#[test]
fn a_review_finds_the_turning_point_and_is_saved() {
    let table = Table::two_players(LOOSE);
    table.play("14-17 21x14");
    let (notes, summary) = table.review(ReviewOf::Play);
    assert_eq!((&notes[0]["label"], &notes[1]["label"]), (&json!("blunder"), &json!("forced")));
    assert_eq!(notes[0]["refutation"][0]["lastMove"]["notation"], "21x14");
    assert_eq!(summary["turningPoints"], json!([1]));
    assert_eq!(notes[0]["headline"], "Red left a man where White could jump it.");
    assert_eq!(notes[0]["steps"][1]["arrows"], json!([{ "path": [21, 14], "tone": "threat" }]));
    assert_eq!(notes[0]["betterSteps"][1]["frame"], notes[0]["better"][0]);
    assert_eq!((&summary["decisive"], &summary["isFinal"]), (&json!(1), &json!(true)));

    let table = table.restart_after(
        "UPDATE facts SET value = json_set(value, '$.notes[0].label', 'mistake')
         WHERE kind = 'review' AND value NOT NULL",
    );
    assert_eq!(table.review(ReviewOf::Play).0[0]["label"], "mistake");
}

#[test]
fn trying_again_accepts_the_better_move_and_refutes_the_same_one() {
    let table = Table::two_players(LOOSE);
    table.play("14-17");
    let better = table.review(ReviewOf::Play).0[0]["better"][0]["lastMove"]["notation"].clone();
    let review = &table.player().review;
    let attempt = |notation: Value| {
        seen(review.try_again(1, notation.as_str().unwrap(), Stop::default()).unwrap())
    };
    assert_eq!(attempt(better)["isGoodEnough"], true);
    assert_eq!(attempt(json!("14-17"))["line"][1]["lastMove"]["notation"], "21x14");
    assert!(review.try_again(0, "14-17", Stop::default()).is_err());
}

#[test]
fn only_an_unaided_game_changes_the_rating() {
    let mut table = Table::with(START, json!({}));
    table.play("11-15");
    let rating = table.resign()["rating"].clone();
    assert_eq!(rating["change"], -80);

    table = table.restart();
    table.act(Play::hint);
    table.play("11-15");
    let unchanged =
        json!({ "value": rating["value"], "change": null, "unrated": "help", "isSettled": false });
    assert_eq!(table.resign()["rating"], unchanged);
}

#[test]
fn every_way_to_see_the_best_move_in_an_unfinished_game_counts_as_help() {
    let ways: [fn(&Table); 5] = [
        |table| _ = table.open_study(json!("live")),
        |table| _ = table.open_study(json!({ "game": -1 })),
        |table| _ = table.review(ReviewOf::Play),
        |table| {
            table.open_study(json!({ "position": table.saved()[0].line.position().to_string() }));
            table.app.start_analysis(Stop::default(), drop);
        },
        |table| {
            table.act(|play, _| play.rematch());
            table.open_study(json!({ "game": -1 }));
            table.app.resume_game(GameRef(-1)).unwrap();
        },
    ];
    for (index, look) in ways.into_iter().enumerate() {
        let table = Table::empty();
        table.play("11-15");
        table.reply().unwrap();
        look(&table);
        assert_eq!(table.restart().resign()["rating"]["value"], Value::Null, "way {index}");
    }
}

#[test]
fn studying_something_else_or_the_finished_game_is_no_help() {
    let table = Table::empty();
    table.app.start_analysis(Stop::default(), drop);
    table.play("11-15");
    table.app.start_analysis(Stop::default(), drop);
    assert_eq!(table.resign()["rating"]["change"], -80);
    table.open_study(json!("live"));
    assert!(!table.saved()[0].assisted);
}

#[test]
fn ones_own_game_in_study_gives_its_mistakes_after_a_restart_too() {
    for subject in [json!("live"), json!({ "game": -1 })] {
        let table = Table::with(LOOSE, json!({}));
        table.play("14-17");
        table.open_study(subject);
        let table = table.restart();
        table.review(ReviewOf::Study);
        assert_eq!(seen(table.player().practice.mistakes())["due"], 1);
    }
}

#[test]
fn a_move_that_was_only_tried_in_study_is_no_mistake_of_the_players() {
    let table = Table::with(LOOSE, json!({}));
    table.play("1-6");
    table.open_study(json!("live"));
    table.edit(json!(["delete", { "play": "14-17" }]));
    assert_eq!(table.review(ReviewOf::Study).0[0]["label"], "blunder");
    assert_eq!(seen(table.player().practice.mistakes())["due"], 0);
}

#[test]
fn stopping_the_deeper_pass_keeps_the_quick_review_and_the_next_look_finishes_it() {
    let table = Table::two_players(LOOSE);
    table.play("14-17 21x14");
    let (sender, reports) = std::sync::mpsc::sync_channel(0);
    let stop = Stop::default();
    table
        .app
        .start_review(ReviewOf::Play, stop.clone(), move |report| {
            sender.send(seen(report)).unwrap()
        })
        .unwrap();
    let quick = reports.iter().find(|report| report["summary"].is_object()).unwrap();
    stop.store(true, Ordering::Relaxed);
    assert_eq!(quick["summary"]["isFinal"], false);
    assert!(reports.iter().all(|report| report["progress"]["share"].is_number()));
    assert!(table.player().review.try_again(1, "14-17", Stop::default()).is_ok());
    assert_eq!(table.review(ReviewOf::Play).1["isFinal"], true);
}

#[test]
fn a_review_whose_job_fails_says_so() {
    let table = Table::empty();
    table.play("11-15");
    let (sender, reports) = std::sync::mpsc::channel();
    table
        .app
        .start_review(ReviewOf::Play, Stop::default(), move |report| match seen(report) {
            report if report["note"].is_object() => panic!("in the job"),
            report => sender.send(report).unwrap(),
        })
        .unwrap();
    assert!(reports.recv().unwrap()["failed"].as_str().unwrap().contains("errors.log"));
}
