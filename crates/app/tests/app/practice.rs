use std::sync::atomic::Ordering;

use checkers_app::ReviewOf;
use serde_json::{Value, json};

use crate::table::{DAY, LOOSE, Table, seen, sent};

pub fn start(table: &Table, request: Value) -> Value {
    seen(table.player().practice.start_task(sent(request)).unwrap())
}

fn try_move(table: &Table, notation: &Value) -> Value {
    seen(table.player().practice.task_move(notation.as_str().unwrap()).unwrap())
}

pub fn course(table: &Table) -> Value {
    seen(table.player().practice.course())
}

pub fn solve_by_hints(table: &Table) -> Value {
    loop {
        let view = try_move(table, &seen(table.player().practice.task_hint().unwrap())["notation"]);
        match view["feedback"]["judgement"].as_str().unwrap() {
            "going" => continue,
            judgement => assert_eq!(judgement, "solved"),
        }
        return view;
    }
}

/// Plays the shipped solution of the puzzle in `view`.
pub fn solve_unaided(table: &Table, view: &Value) -> Value {
    let puzzles = checkers_coach::puzzles::all();
    let puzzle = puzzles.iter().find(|p| p.position.to_string() == view["startFen"]).unwrap();
    let mut views =
        puzzle.solution.iter().step_by(2).map(|mv| try_move(table, &json!(mv.to_string())));
    views.find(|view| view["feedback"]["judgement"] == "solved").unwrap()
}

pub fn overview(table: &Table, day: u32) -> Value {
    seen(table.player().practice.puzzles(day))
}

#[test]
fn lesson_progress_only_rises_and_survives_a_restart() {
    let table = Table::empty();
    let name = course(&table)["lessons"][0]["name"].clone();
    for index in [0, 1, 0] {
        start(&table, json!({ "kind": "exercise", "lesson": name, "index": index }));
        solve_by_hints(&table);
        assert!(table.player().practice.task_hint().is_err());
    }
    assert_eq!(course(&table.restart())["lessons"][0]["solved"], 2);
}

#[test]
fn every_lesson_and_drill_opens() {
    let table = Table::empty();
    let course = course(&table);
    for lesson in course["lessons"].as_array().unwrap() {
        let view = seen(table.player().practice.lesson(lesson["name"].as_str().unwrap()).unwrap());
        assert!(view["demo"].as_array().unwrap().len() > 1);
    }
    for (list, kind) in [("classics", "classic"), ("endless", "drill")] {
        for drill in course[list].as_array().unwrap() {
            let view = start(&table, json!({ "kind": kind, "name": drill["name"] }));
            assert_ne!(view["legalMoves"], json!([]));
        }
    }
    assert!(table.player().practice.lesson("none").is_err());
}

#[test]
fn the_puzzle_rating_follows_first_tries() {
    let table = Table::empty();
    let any = json!({ "kind": "puzzle", "theme": null });
    let first = start(&table, any.clone());
    assert!(solve_unaided(&table, &first)["news"].as_str().unwrap().contains("(+"));
    assert_ne!(start(&table, any)["startFen"], first["startFen"]);
    assert!(solve_by_hints(&table)["news"].as_str().unwrap().contains("(−"));
    assert_eq!(overview(&table, 0)["solved"], 1);
}

#[test]
fn the_daily_puzzle_changes_with_the_day_and_is_rated_once() {
    let table = Table::empty();
    let daily = |day| start(&table, json!({ "kind": "daily", "day": day }));
    let tomorrow = daily(20_001);
    let today = daily(20_000);
    assert_ne!(today["startFen"], tomorrow["startFen"]);
    solve_unaided(&table, &today);
    assert_eq!(
        [20_000, 20_001].map(|day| overview(&table, day)["dailyDone"].clone()),
        [true, false]
    );
    assert_eq!(solve_unaided(&table, &daily(20_000))["news"], Value::Null);
}

#[test]
fn a_blunder_comes_back_at_growing_intervals_until_it_is_learnt() {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    let better = table.review(ReviewOf::Play).0[0]["better"][0]["lastMove"]["notation"].clone();
    let costliest = &seen(table.player().practice.mistakes())["costliest"][0];
    assert_eq!(costliest["lesson"]["name"], "look-at-the-reply");

    for (days_later, slips, news) in [
        (0, false, "2 days"),
        (2, true, "tomorrow"),
        (1, false, "2 days"),
        (2, false, "7 days"),
        (7, false, "21 days"),
        (21, false, "learnt"),
    ] {
        table.clock.seconds.fetch_add(days_later * DAY, Ordering::Relaxed);
        start(&table, json!({ "kind": "mistake" }));
        if slips {
            assert_eq!(try_move(&table, &json!("14-17"))["feedback"]["judgement"], "wrong");
        }
        assert!(try_move(&table, &better)["news"].as_str().unwrap().contains(news), "{news}");
        assert_eq!(start(&table, json!({ "kind": "mistake" })), Value::Null);
    }
    table.review(ReviewOf::Play);
    assert_eq!(seen(table.player().practice.mistakes())["learnt"], 1);

    table.act(|play, _| play.rematch());
    table.play("14-17");
    table.review(ReviewOf::Play);
    let again = seen(table.player().practice.mistakes());
    assert_eq!([&again["due"], &again["learnt"], &again["costliest"][0]["blunders"]], [1, 0, 2]);
}
