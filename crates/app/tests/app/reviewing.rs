//! Where a review starts, and several games reviewed together.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, sync_channel};

use checkers_app::games::GameRef;
use checkers_app::{ReviewOf, Stop};
use serde_json::{Value, json};

use crate::table::{LOOSE, Table, seen, sent};

/// White loses a man for nothing with 19-16.
const WHITE_LOOSE: &str = "W:W19,21,30,32:B1,3,10,12";

/// Ann leaves a man to be taken, twice as Red and once as White. Her opponents make no mistake.
fn with_anns_games() -> Table {
    let table = Table::empty();
    table.paste(&format!(
        r#"[Black "Ann"] [White "Bob"] [FEN "{LOOSE}"] 14-17 21x14 0-1
           [Black "Ann"] [White "Cy"] [FEN "B:W21,23,30,31:B1,3,12,14"] 14-17 21x14 0-1
           [Black "Bob"] [White "Ann"] [FEN "{WHITE_LOOSE}"] 19-16 12x19 1-0"#
    ));
    table
}

/// Each report waits to be taken.
fn start(table: &Table, games: Value) -> (Value, Stop, Receiver<Value>) {
    let (stop, (sender, reports)) = (Stop::default(), sync_channel(0));
    let (games, report) = (sent::<Vec<GameRef>>(games), move |it| _ = sender.send(seen(it)));
    let selection = table.player().review.start_together(&games, stop.clone(), report);
    (seen(selection.unwrap()), stop, reports)
}

fn findings(reports: &Receiver<Value>) -> impl Iterator<Item = Value> {
    reports.iter().map(|mut report| report["findings"].take()).filter(Value::is_object)
}

fn picked(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}

#[test]
fn the_summary_says_what_a_persons_mistakes_have_in_common() {
    let table = with_anns_games();
    let last = findings(&start(&table, json!([1, 2, 3])).2).last().unwrap();
    assert_eq!(picked(&last, &["reviewed", "finished"]), json!([3, 3]));
    let people = last["people"].as_array().unwrap().iter();
    assert_eq!(
        people.map(|it| picked(it, &["who", "mistakes"])).collect::<Value>(),
        json!([[{ "named": "Ann" }, 3], [{ "named": "Bob" }, 0], ["both-sides", 3]])
    );
    let (ann, kind) = (&last["people"][0], &last["people"][0]["kinds"][0]);
    assert_eq!(ann["stages"], json!({ "opening": 0, "middle": 0, "ending": 3 }));
    assert_eq!(
        picked(kind, &["title", "mistakes", "games"]),
        json!(["A piece left to be taken", 3, 3])
    );
    assert_eq!(kind["lesson"]["name"], "look-at-the-reply");
    // Each example is that very move in its game's own review.
    assert_eq!(kind["examples"].as_array().unwrap().len(), 3);
    for example in kind["examples"].as_array().unwrap() {
        let (notes, _) = table.review(ReviewOf::Game(sent(example["game"].clone())));
        assert_eq!(picked(example, &["ply", "label"]), picked(&notes[0], &["ply", "label"]));
    }
    assert_eq!(seen(table.player().practice.mistakes())["due"], 0);
}

#[test]
fn the_players_own_games_come_first_and_feed_my_mistakes() {
    let table = with_anns_games();
    table.edit_details(3, json!({ "mySide": "white" })).unwrap();
    table.new_game(json!({}), crate::table::position(LOOSE)).unwrap();
    table.play("14-17");
    table.resign();
    let last = findings(&start(&table, json!([-1, 1, 2, 3])).2).last().unwrap();
    let you = &last["people"][0];
    assert_eq!(picked(you, &["who", "mistakes", "blunders"]), json!(["you", 2, 2]));
    assert_eq!(you["games"].as_array().unwrap().len(), 2);
    assert_eq!(seen(table.player().practice.mistakes())["due"], 2);
}

#[test]
fn progress_rises_through_each_pass() {
    let table = with_anns_games();
    let reports: Vec<Value> = start(&table, json!([1, 2, 3])).2.iter().collect();
    let quick = reports.iter().take_while(|report| report["findings"]["reviewed"] != 3);
    let shares: Vec<f64> = quick.filter_map(|it| it["progress"]["share"].as_f64()).collect();
    assert_eq!(shares, [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|plies| plies / 6.0));
}

#[test]
fn cancelling_keeps_what_is_done_and_the_next_start_carries_on() {
    let table = with_anns_games();
    let (_, stop, reports) = start(&table, json!([1, 2, 3]));
    findings(&reports).find(|it| it["reviewed"] == 1).unwrap();
    stop.store(true, Ordering::Relaxed);
    let rest: Vec<Value> = reports.iter().collect();
    assert!(rest.iter().all(|it| it["failed"].is_null() && it["findings"]["reviewed"] != 3));

    let table = table.restart();
    let (_, _, reports) = start(&table, json!([1, 2, 3]));
    let all: Vec<Value> = findings(&reports).collect();
    assert_ne!(all[0]["reviewed"], 0);
    assert_eq!(all.last().unwrap()["finished"], 3);
    assert_eq!(start(&table, json!([1, 2, 3])).2.iter().count(), 1);
}

#[test]
fn a_game_in_play_is_left_out_and_stays_rated_as_are_copies_and_bare_positions() {
    let table = Table::empty();
    table.play("11-15");
    table.paste(&format!(
        r#"[Black "Ann"] [FEN "{LOOSE}"] 14-17 0-1
           [Black "Ann"] [FEN "{LOOSE}"] 14-17 {{Oh dear}} 0-1
           [Event "A position"] [FEN "{LOOSE}"] *"#
    ));
    let (selection, _, reports) = start(&table, json!([-1, 1, 2, 3, 99]));
    assert_eq!(selection, json!({ "games": 1, "unfinished": 1, "othersLeftOut": 3 }));
    assert_eq!(findings(&reports).last().unwrap()["people"][0]["mistakes"], 1);
    assert!(!table.saved()[0].assisted);

    table.review(ReviewOf::Game(GameRef(-1)));
    assert!(table.saved()[0].assisted);
}

#[test]
fn too_many_games_or_a_missing_one_is_refused() {
    let table = Table::empty();
    let too_many: Vec<GameRef> = (1..=201).map(GameRef).collect();
    let refusal = table.player().review.start_together(&too_many, Stop::default(), drop);
    assert!(refusal.unwrap_err().message.to_string().contains("at most 200 games"));
    assert!(table.app.start_review(ReviewOf::Game(GameRef(1)), Stop::default(), drop).is_err());
}

#[test]
fn the_notes_on_a_game_from_games_are_kept_in_it() {
    let table = with_anns_games();
    table.review(ReviewOf::Game(GameRef(1)));
    table.app.keep_review(ReviewOf::Game(GameRef(1))).unwrap();
    assert!(table.export(1).contains("14-17??"), "{}", table.export(1));
    assert_eq!(table.all_games(), json!([1, 2, 3]));
}

#[test]
fn the_summary_points_at_the_move_that_the_story_names() {
    let table = Table::empty();
    for (pdn, ply, words) in [
        (format!(r#"[FEN "{LOOSE}"] 14-17 21x14 0-1"#), json!(1), "decided on move 1."),
        (format!(r#"[FEN "{WHITE_LOOSE}"] 32-27 1-5 19-16 12x19 1-0"#), json!(3), "on move 2."),
        (r#"[FEN "B:WK21:BK14,K1"] 14-17 21x14 1/2-1/2"#.into(), json!(1), "until move 1."),
        ("11-15 23-19 1/2-1/2".into(), Value::Null, "no real mistake"),
    ] {
        table.open_study(json!({ "sheet": pdn }));
        let (_, summary) = table.review(ReviewOf::Study);
        assert!(summary["story"].as_str().unwrap().contains(words), "{summary}");
        assert_eq!(summary["storyPly"], ply, "{summary}");
    }
}

#[test]
fn a_wrong_try_has_captioned_steps_of_its_own() {
    let table = Table::two_players(LOOSE);
    table.play("14-17");
    table.review(ReviewOf::Play);
    let retry = seen(table.player().review.try_again(1, "14-18", Stop::default()).unwrap());
    let steps = retry["steps"].as_array().unwrap();
    assert!(steps.iter().all(|step| step["caption"] != ""));
    assert_eq!(steps.last().unwrap()["frame"]["lastMove"]["notation"], "23x14");
}
