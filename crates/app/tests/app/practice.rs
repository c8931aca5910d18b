use std::sync::atomic::Ordering;

use checkers_app::ReviewOf;
use checkers_coach::puzzles::{Puzzle, Theme, listings};
use serde_json::{Value, json};

use crate::table::{DAY, LOOSE, Table, seen, sent};

pub fn start(table: &Table, request: Value) -> Value {
    seen(table.player().practice.start_task(sent(request)).unwrap())
}

pub fn try_move(table: &Table, notation: &Value) -> Value {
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

fn puzzle_in(view: &Value) -> Puzzle {
    listings().iter().find(|listing| listing.fen == view["startFen"]).unwrap().puzzle()
}

/// Makes a wrong first move in the puzzle in `view`.
fn miss(table: &Table, view: &Value) -> Value {
    let Puzzle { position, solution, .. } = puzzle_in(view);
    let leads_elsewhere = |mv: &&_| position.play(**mv) != position.play(solution[0]);
    let wrong = position.legal_moves().iter().find(leads_elsewhere).unwrap().to_string();
    let view = try_move(table, &json!(wrong));
    assert_eq!(view["feedback"]["judgement"], "wrong");
    view
}

pub fn kind(name: &str) -> Value {
    json!({ "kind": name })
}

/// Those that are due, waiting and learnt.
pub fn mistakes(table: &Table) -> [u64; 3] {
    let view = seen(table.player().practice.mistakes());
    ["due", "waiting", "learnt"].map(|count| view[count].as_u64().unwrap())
}

/// With one reviewed blunder, which is due.
pub fn after_a_blunder() -> Table {
    let table = Table::with(LOOSE, json!({}));
    table.play("14-17");
    table.review(ReviewOf::Play);
    table
}

/// Plays the shipped solution of the puzzle in `view`.
pub fn solve_unaided(table: &Table, view: &Value) -> Value {
    let puzzle = puzzle_in(view);
    let mut views =
        puzzle.solution.iter().step_by(2).map(|mv| try_move(table, &json!(mv.to_string())));
    views.find(|view| view["feedback"]["judgement"] == "solved").unwrap()
}

pub fn overview(table: &Table) -> Value {
    seen(table.player().practice.puzzles())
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
fn a_classic_endings_drills_are_done_in_any_order_and_each_counts_once() {
    let table = Table::empty();
    for _ in 0..2 {
        start(&table, json!({ "kind": "exercise", "lesson": "third-position", "index": 2 }));
        solve_by_hints(&table);
    }
    let lesson = seen(table.restart().player().practice.lesson("third-position").unwrap());
    assert_eq!([0, 1, 2].map(|index| &lesson["drills"][index]["isDone"]), [false, false, true]);
    assert_eq!(lesson["solved"], 1);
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
fn a_newcomers_puzzles_are_wins_and_no_points_are_shown_lost_until_the_rating_settles() {
    let table = Table::empty();
    for number in 1..=21 {
        // A fifth of the easy traps are for a draw.
        let puzzle = start(&table, json!({ "kind": "puzzle", "theme": "trap" }));
        assert!(puzzle["instruction"].as_str().unwrap().ends_with("and win."), "{number}");
        let news = solve_by_hints(&table)["news"].take();
        assert_eq!(news.as_str().unwrap().contains("(−"), number == 21, "{number}: {news}");
    }
}

#[test]
fn the_puzzle_rating_follows_first_tries() {
    let table = Table::empty();
    let any = json!({ "kind": "puzzle", "theme": null });
    let first = start(&table, any.clone());
    assert!(solve_unaided(&table, &first)["news"].as_str().unwrap().contains("(+"));
    assert_ne!(start(&table, any)["startFen"], first["startFen"]);
    assert_eq!(solve_by_hints(&table)["news"], "It will come back.");
    assert_eq!(overview(&table)["solved"], 1);
    assert_eq!(overview(&table)["themes"].as_array().unwrap().len(), Theme::ALL.len());
}

#[test]
fn the_daily_puzzle_changes_at_the_players_midnight_and_is_rated_once() {
    let table = Table::empty();
    table.clock.set_zone(-8);
    table.clock.set(0, 23, 50);
    let today = start(&table, kind("daily"));
    assert_eq!(overview(&table)["daily"], today["scene"]["frame"]);
    solve_unaided(&table, &today);
    let again = start(&table, kind("daily"));
    assert_eq!([&again["startFen"], &again["hintCost"]], [&today["startFen"], &Value::Null]);
    assert_eq!(solve_unaided(&table, &again)["news"], Value::Null);
    miss(&table, &start(&table, kind("daily")));
    assert!(table.player().practice.today().daily_done);

    table.clock.set(1, 0, 10);
    assert_eq!(overview(&table)["dailyDone"], false);
    let tomorrow = start(&table, kind("daily"));
    assert_ne!(tomorrow["startFen"], today["startFen"]);
    assert_eq!(tomorrow["hintCost"], "costs rating");
}

#[test]
fn every_kind_of_task_is_as_it_was_left_after_another_task_and_a_restart() {
    let mut table = after_a_blunder();
    for request in [
        json!({ "kind": "exercise", "lesson": "two-kings-against-one", "index": 3 }),
        json!({ "kind": "classic", "name": "first-position" }),
        json!({ "kind": "drill", "name": "win-three-kings-against-two" }),
        json!({ "kind": "puzzle", "theme": "three-for-two" }),
        kind("daily"),
        kind("mistake"),
    ] {
        start(&table, request.clone());
        let hint = |table: &Table| seen(table.player().practice.task_hint().unwrap());
        if request != kind("mistake") && request != kind("daily") {
            assert_eq!(
                try_move(&table, &hint(&table)["notation"])["feedback"]["judgement"],
                "going"
            );
        }
        let given = hint(&table);
        let left = start(&table, request.clone());
        assert_eq!([&left["hint"], &left["hintCost"]], [&given, &Value::Null], "{request}");

        start(&table, kind("streak"));
        table = table.restart();
        assert_eq!(start(&table, request.clone()), left, "{request}");
        solve_by_hints(&table);
        assert_ne!(start(&table, request), left);
    }
}

#[test]
fn a_rated_miss_is_charged_once_and_an_untouched_puzzle_cannot_be_swapped() {
    let any = json!({ "kind": "puzzle", "theme": null });
    let table = Table::empty();
    let first = start(&table, any.clone());
    assert_eq!(first["hintCost"], "costs rating");
    let table = table.restart();
    assert_eq!(start(&table, any.clone()), first);
    assert!(table.player().practice.restart_task().is_err());
    miss(&table, &first);
    let charged = overview(&table);
    assert_eq!(charged["isBegun"], true);

    let table = table.restart();
    miss(&table, &start(&table, any));
    let news = solve_unaided(&table, &first)["news"].take();
    assert_eq!(news, "It will come back.");
    assert_eq!(overview(&table)["rating"], charged["rating"]);
    assert_eq!(table.stored("attempt").len(), 1);
}

#[test]
fn a_drill_can_be_started_again_and_a_damaged_attempt_starts_afresh() {
    let (table, request) = (Table::empty(), json!({ "kind": "classic", "name": "first-position" }));
    let fresh = start(&table, request.clone());
    let is_begun = |table: &Table| course(table)["classics"][6]["isBegun"].take();
    let move_on =
        || try_move(&table, &seen(table.player().practice.task_hint().unwrap())["notation"]);
    move_on();
    assert_eq!(is_begun(&table), true);
    assert_eq!(seen(table.player().practice.restart_task().unwrap()), fresh);
    assert_eq!(is_begun(&table), false);

    move_on();
    let table = table.restart_after(
        "UPDATE facts SET value = json_set(value, '$.moves[1]', '1-32') WHERE kind = 'bookmark'",
    );
    assert_eq!(start(&table, request), fresh);
}

#[test]
fn a_missed_puzzle_comes_back_the_next_day_and_leaves_the_rating_alone() {
    let table = Table::empty();
    let missed = start(&table, json!({ "kind": "puzzle", "theme": null }));
    miss(&table, &missed);
    assert_eq!(start(&table, kind("missed-puzzle")), Value::Null);
    let before = overview(&table);
    assert_eq!(before["missed"], json!({ "due": 0, "waiting": 1, "learnt": 0 }));

    table.clock.set(1, 6, 0);
    assert_eq!(table.player().practice.today().missed_puzzles_due, 1);
    let back = start(&table, kind("missed-puzzle"));
    assert_eq!([&back["startFen"], &back["othersDue"]], [&missed["startFen"], &json!(0)]);
    assert_eq!(solve_unaided(&table, &back)["news"], "It comes back in 2 days.");
    assert_eq!(overview(&table)["rating"], before["rating"]);
}

#[test]
fn a_streak_climbs_until_the_first_miss_and_the_best_run_is_kept() {
    let mut table = Table::empty();
    let mut ratings = Vec::new();
    for length in 0..60 {
        if length == 5 {
            table = table.restart();
        }
        let view = start(&table, kind("streak"));
        ratings.push(puzzle_in(&view).rating);
        assert_eq!(view["streak"]["length"], length);
        assert_eq!(solve_unaided(&table, &view)["streak"]["best"], length + 1);
    }
    assert!(ratings[..20].is_sorted_by(|a, b| a < b), "{ratings:?}");
    assert!(ratings[0] < 600 && ratings[20..].iter().all(|&it| it >= 1400), "{ratings:?}");

    let last = miss(&table, &start(&table, kind("streak")));
    assert_eq!([&last["hasSlipped"], &last["streak"]["length"]], [&json!(true), &json!(60)]);
    let table = table.restart();
    let view = start(&table, kind("streak"));
    assert!(puzzle_in(&view).rating < 600);
    assert_eq!(solve_unaided(&table, &view)["streak"], json!({ "length": 1, "best": 60 }));
    let after = overview(&table);
    assert_eq!([&after["rating"], &after["missed"]["waiting"]], [&Value::Null, &json!(1)]);
}

#[test]
fn a_mistake_missed_in_the_evening_is_due_the_next_morning_in_any_zone() {
    for (zone, then) in [(0, 0), (-8, -8), (13, 13), (1, -5), (-5, 1)] {
        let table = after_a_blunder();
        table.clock.set_zone(zone);
        table.clock.set(2, 21, 30);
        start(&table, kind("mistake"));
        let wrong = try_move(&table, &json!("14-17"));
        assert!(!wrong["feedback"]["text"].as_str().unwrap().contains(char::is_numeric));
        table.clock.set_zone(then);
        table.clock.set(2, 23, 59);
        assert_eq!(mistakes(&table), [0, 1, 0], "{zone} {then}");
        table.clock.set(3, 0, 1);
        assert_eq!(mistakes(&table), [1, 0, 0], "{zone} {then}");
        assert_eq!(start(&table, kind("mistake"))["hintCost"], "counts as a miss");
    }
}

#[test]
fn a_clock_that_was_wrong_leaves_nothing_waiting_for_years() {
    for wrong_by_days in [3_650, -3_650] {
        let table = Table::with(LOOSE, json!({}));
        table.clock.set(wrong_by_days, 12, 0);
        table.play("14-17");
        table.review(ReviewOf::Play);
        start(&table, kind("mistake"));
        solve_by_hints(&table);
        assert_eq!(mistakes(&table), [0, 1, 0]);
        table.clock.set(0, 12, 0);
        assert_eq!(mistakes(&table), [1, 0, 0]);
    }
}

#[test]
fn a_removed_mistake_stays_removed_until_it_is_made_again() {
    let table = after_a_blunder();
    let view = start(&table, kind("mistake"));
    assert_eq!(view["scene"]["arrows"][0]["path"], json!([14, 17]));
    assert!(table.player().practice.remove_task().unwrap().is_none());
    assert!(table.player().practice.remove_task().is_err());

    let table = table.restart();
    table.review(ReviewOf::Play);
    assert_eq!(mistakes(&table), [0, 0, 0]);
    assert_eq!(seen(table.player().practice.mistakes())["costliest"], json!([]));
    assert_eq!(start(&table, kind("mistake")), Value::Null);

    table.act(|play, _| play.rematch());
    table.play("14-17");
    table.review(ReviewOf::Play);
    assert_eq!(mistakes(&table), [1, 0, 0]);
}

#[test]
fn finding_squares_comes_before_the_exercises_on_reading_moves() {
    let (table, name) = (Table::empty(), "reading-moves");
    let practice = &table.player().practice;
    let solved = || seen(practice.lesson(name).unwrap())["solved"].take();
    practice.finish_hunt(name, 0).unwrap();
    assert_eq!(solved(), 1);
    assert!(practice.finish_hunt(name, 2).is_err() && practice.finish_hunt("moving", 0).is_err());
    let view = start(&table, json!({ "kind": "exercise", "lesson": name, "index": 0 }));
    assert_eq!(view["usesNumbers"], true);
    solve_by_hints(&table);
    assert_eq!(solved(), 3);
    assert_eq!(seen(practice.today())["nextLesson"]["name"], "controls");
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

#[test]
fn a_winning_drill_that_is_taken_up_again_says_how_it_stands() {
    let (table, request) = (Table::empty(), json!({ "kind": "classic", "name": "first-position" }));
    start(&table, request.clone());
    let hint = seen(table.player().practice.task_hint().unwrap());
    assert_eq!(try_move(&table, &hint["notation"])["progress"], "Still winning. Keep going.");
    assert_eq!(start(&table.restart(), request)["progress"], "Still winning. Keep going.");
}

#[test]
fn a_drill_names_the_tables_that_would_hold_its_position() {
    let table = Table::empty();
    let lessons = ["third-position", "second-position", "fourth-position", "fifth-position"];
    let past_tables = |lesson| {
        start(&table, json!({ "kind": "exercise", "lesson": lesson, "index": 0 }))["pastTables"]
            .take()
    };
    let expected = json!([null, "six-pieces", "seven-pieces", "more-pieces"]);
    assert_eq!(json!(lessons.map(past_tables)), expected);
}
