use checkers_app::{ReviewOf, Stop};
use checkers_engine::Book;
use checkers_rules::{Position, Side};
use serde_json::{Value, json};

use crate::practice::{solve_by_hints, start, try_move};
use crate::study::{outline, save};
use crate::table::{START, Table, seen, sent};

pub fn book_opening(moves: &str) -> Value {
    json!({ "moves": moves, "ownSide": null })
}

pub fn white_doctor() -> Value {
    book_opening("10-14 22-18 12-16")
}

pub fn practise(table: &Table, opening: Value, side: &str) -> Value {
    start(table, json!({ "kind": "opening", "opening": opening, "side": side }))
}

pub fn list(table: &Table) -> Value {
    seen(table.player().openings.list())
}

pub fn position_in(view: &Value) -> Position {
    view["opening"]["fen"].as_str().unwrap().parse().unwrap()
}

/// Plays the book's best moves to the end of the line, with no hint.
pub fn finish(table: &Table, mut view: Value) -> Value {
    while view["feedback"]["judgement"] != "solved" {
        let best = Book::built_in().moves(&position_in(&view))[0].mv;
        view = try_move(table, &json!(best.to_string()));
    }
    view
}

/// Goes along the line to the first position with a move that the book knows to lose, and plays it.
pub fn miss(table: &Table, mut view: Value) -> Value {
    loop {
        let moves = Book::built_in().moves(&position_in(&view));
        let losing = moves.iter().find(|known| known.score.points() < -80);
        view = try_move(table, &json!(losing.unwrap_or(&moves[0]).mv.to_string()));
        if losing.is_some() {
            assert_eq!(view["feedback"]["judgement"], "wrong");
            return view;
        }
    }
}

#[test]
fn every_ballot_and_named_opening_is_listed_with_its_standing_and_lines() {
    let table = Table::empty();
    let list = list(&table);
    assert_eq!(list["ballots"].as_array().unwrap().len(), 156);
    for row in ["ballots", "free"].iter().flat_map(|shelf| list[shelf].as_array().unwrap()) {
        assert!(row["standing"]["difficulty"].is_u64(), "{row}");
    }
    let view = seen(table.player().openings.view(&sent(white_doctor())).unwrap());
    assert_eq!(view["row"]["title"], "White Doctor");
    assert!(view["lines"][0]["frames"].as_array().unwrap().len() > 20);
    assert!(table.player().openings.view(&sent(book_opening("11-15 11-15"))).is_err());
}

#[test]
fn a_trap_is_shown_with_what_follows_it() {
    let table = Table::empty();
    let traps =
        seen(table.player().openings.traps(&sent(white_doctor()), Stop::default()).unwrap());
    let trap = &traps[0];
    let ply = trap["keyPly"].as_u64().unwrap() as usize;
    assert_eq!(trap["verdicts"][ply], "losing");
    assert!(trap["frames"].as_array().unwrap().len() > ply + 1);
    assert!(!trap["detail"].as_str().unwrap().contains("had a way"), "a missed chance");
}

#[test]
fn a_variation_of_a_variation_says_which() {
    let view = seen(Table::empty().player().openings.view(&sent(white_doctor())).unwrap());
    assert_eq!(view["lines"][1]["title"], "6… 30-26 instead");
    assert_eq!(view["lines"][2]["title"], "7… 27-23 instead, after 6… 30-26");
}

#[test]
fn only_the_move_that_falls_into_a_trap_is_marked_as_losing() {
    let table = Table::empty();
    let traps =
        seen(table.player().openings.traps(&sent(white_doctor()), Stop::default()).unwrap());
    assert!(traps[0].is_object());
    for trap in traps.as_array().unwrap() {
        let verdicts = trap["verdicts"].as_array().unwrap().iter().enumerate();
        let losing: Vec<_> = verdicts.filter(|(_, it)| *it == "losing").map(|it| it.0).collect();
        assert_eq!(losing, [trap["keyPly"].as_u64().unwrap() as usize], "{}", trap["title"]);
    }
}

#[test]
fn a_missed_position_comes_back_the_next_day_and_the_rest_later() {
    let table = Table::empty();
    let missed = miss(&table, practise(&table, white_doctor(), "red"));
    let table = table.restart();
    let resumed = practise(&table, white_doctor(), "red");
    assert_eq!(position_in(&resumed), position_in(&missed));
    assert_eq!(finish(&table, resumed)["news"], "What you missed comes back tomorrow.");
    assert_eq!(list(&table)["chosen"][0]["title"], "White Doctor");
    assert_eq!(list(&table)["positions"]["due"], 0);

    table.clock.set(1, 7, 0);
    let round = seen(table.player().progress.view())["round"].take();
    assert_eq!(round[1]["activity"], json!({ "kind": "openings", "count": 1 }));
    let due = start(&table, json!({ "kind": "opening-position" }));
    assert_eq!(position_in(&due), position_in(&missed));
    assert_eq!(finish(&table, due)["news"], "It comes back in 2 days.");
    assert_eq!(seen(table.player().progress.view())["round"][1]["isDone"], true);
    table.clock.set(2, 7, 0);
    assert!(list(&table)["positions"]["due"].as_u64() > Some(1));
}

#[test]
fn mastery_grows_by_colour_and_not_by_cramming() {
    let table = Table::empty();
    let opening = json!({ "moves": "11-15 23-19 8-11", "ownSide": "red" });
    let mastery = || ["red", "white"].map(|side| list(&table)["chosen"][0][side]["mastery"].take());
    let go_over = || {
        practise(&table, opening.clone(), "red");
        try_move(&table, &json!("11-15"));
        try_move(&table, &json!("8-11"));
    };
    for (day, expected) in [(0, 33), (0, 33), (2, 66), (3, 66), (9, 100)] {
        table.clock.set(day, 12, 0);
        go_over();
        assert_eq!(mastery(), [expected, 0], "day {day}");
    }
}

#[test]
fn an_opening_that_is_dropped_rests_and_keeps_what_was_learnt() {
    let table = Table::empty();
    practise(&table, white_doctor(), "white");
    solve_by_hints(&table);
    table.clock.set(1, 12, 0);
    let due = list(&table)["positions"]["due"].take();
    assert_ne!(due, 0);
    for (is_chosen, expected) in [(false, json!(0)), (true, due)] {
        table.player().openings.choose(&sent(white_doctor()), is_chosen).unwrap();
        assert_eq!(list(&table)["positions"]["due"], expected);
    }
}

#[test]
fn a_line_from_study_becomes_an_opening_or_is_refused_with_the_cause() {
    let table = Table::empty();
    let refusal = |side| table.app.add_study_line(side).unwrap_err().message.to_string();
    table.edit(json!([{ "play": "11-15" }]));
    assert_eq!(refusal(Side::White), "White has no move to learn in this line");
    table.edit(json!([{ "play": "23-18" }, { "play": "8-11" }, { "step": "previous" }]));
    table.app.add_study_line(Side::White).unwrap();
    let line = json!({ "moves": "11-15 23-18", "ownSide": "white" });
    assert_eq!(list(&table)["chosen"][0]["opening"], line);

    table.open_study(json!({ "position": "B:W21-31:B1-12" }));
    table.edit(json!([{ "play": "11-15" }]));
    assert!(refusal(Side::Red).contains("usual starting position"));
}

#[test]
fn results_count_for_each_opening_that_a_game_began_with() {
    let table = Table::empty();
    table.play("11-15");
    table.resign();
    let losses = |moves| {
        let view = seen(table.player().openings.view(&sent(book_opening(moves))).unwrap());
        ["red", "white"].map(|side| view["row"][side]["results"]["losses"].clone())
    };
    assert_eq!(
        (losses("11-15"), losses("11-16")),
        ([1, 0].map(Value::from), [0, 0].map(Value::from))
    );
}

#[test]
fn entered_games_count_once_in_their_ballot_by_any_order_of_moves() {
    let table = Table::empty();
    let enter = |sheet: &str, side: Value| {
        table.open_study(json!({ "sheet": sheet }));
        save(&table, json!({ "mySide": side }), false);
    };
    enter("12-16 22-18 10-14 1-0", json!("white"));
    enter("10-14 22-18 12-16 *", json!("red"));
    enter("10-14 22-18 12-16 0-1", Value::Null);
    enter("10-14 22-18 12-16 24-20 1-0", json!("red"));
    table.edit(json!([{ "comment": "A copy" }]));
    save(&table, json!({}), false);

    let results =
        |wins, losses| json!({ "wins": wins, "draws": 0, "losses": losses, "assistedWins": 0 });
    let row = |opening| seen(table.player().openings.view(&sent(opening)).unwrap())["row"].take();
    let ballot = row(white_doctor());
    assert_eq!(
        [&ballot["red"]["results"], &ballot["white"]["results"]],
        [&results(1, 0), &results(0, 1)]
    );
    assert_eq!(row(book_opening("10-14"))["red"]["results"], results(1, 0));
    let listed = seen(table.player().ballots.list());
    let listed = listed.as_array().unwrap().iter().find(|it| it["number"] == ballot["number"]);
    assert_eq!(listed.unwrap()["asRed"], results(1, 0));

    table.app.delete_games(&sent::<Vec<_>>(table.all_games())).unwrap();
    assert_eq!(row(white_doctor())["red"]["results"], results(0, 0));
}

#[test]
fn an_opening_goes_to_study_and_to_print_with_its_lines_and_traps() {
    let table = Table::empty();
    let page = seen(table.player().openings.view(&sent(white_doctor())).unwrap());
    let moves = "10-14 22-18 12-16 21-17";
    let view = table
        .open_study(json!({ "opening": { "opening": white_doctor(), "moves": moves, "ply": 3 } }));
    assert_eq!((&view["fen"], &view["unsaved"]), (&page["fen"], &json!(false)));
    assert!(["!", "?", ">21-17"].iter().all(|mark| outline(&view).contains(mark)));

    let printed = table.app.printable_opening(&sent(white_doctor())).unwrap();
    assert!(printed.contains(&format!("<h1>Ballot {}: White Doctor</h1>", page["row"]["number"])));
    assert!(printed.contains("2. 12-16</span>: White to move</figcaption>"));
    let traps =
        seen(table.player().openings.traps(&sent(white_doctor()), Stop::default()).unwrap());
    let (trap, text) = (&traps[0], |value: &Value| value.as_str().unwrap().to_owned());
    let answer = &trap["frames"][trap["keyPly"].as_u64().unwrap() as usize + 1]["lastMove"];
    let is_answered = |after_the_reason: &str| {
        after_the_reason.split("</span>").next().unwrap().ends_with(&text(&answer["notation"]))
    };
    assert!(printed.split(&text(&trap["detail"])).skip(1).any(is_answered));
}

#[test]
fn every_opening_can_be_studied_and_each_of_free_play_is_found_among_the_ballots() {
    let table = Table::empty();
    let (list, ballots) = (list(&table), seen(table.player().ballots.list()));
    for row in ["ballots", "free"].iter().flat_map(|shelf| list[shelf].as_array().unwrap()) {
        let opening =
            json!({ "opening": row["opening"], "moves": row["opening"]["moves"], "ply": 99 });
        let comment = table.open_study(json!({ "opening": opening }))["comment"].take();
        assert!(comment.as_str().unwrap().contains("verdict"), "{row}");
    }
    let related =
        ballots.as_array().unwrap().iter().flat_map(|it| it["related"].as_array().unwrap());
    let related: Vec<&Value> = related.collect();
    for row in list["free"].as_array().unwrap() {
        assert!(related.contains(&&row["name"]), "{}", row["title"]);
    }
}

#[test]
fn with_no_games_the_explorer_has_the_books_moves_and_verdicts() {
    let rows = seen(Table::empty().player().games.explore(START, None).unwrap());
    assert_eq!(rows.as_array().unwrap().len(), 7);
    assert_eq!((&rows[0]["book"], &rows[0]["games"]), (&json!("sound"), &json!(0)));
}

#[test]
fn review_says_where_the_book_was_left_and_offers_that_line() {
    let table = Table::two_players(START);
    table.play("12-16 24-20 8-12 28-24 16-19");
    let exit =
        seen(table.app.start_review(ReviewOf::Play, Stop::default(), drop).unwrap())["bookExit"]
            .take();
    assert_eq!(exit["text"], "Red left the opening book on move 3");
    assert_eq!(exit["opening"], book_opening("12-16 24-20 8-12 28-24"));
    assert!(practise(&table, exit["opening"].clone(), "red").is_object());

    let casual = Table::with(START, json!({ "level": 2 }));
    casual.play("9-13");
    casual.reply().unwrap();
    assert_eq!(
        seen(casual.app.start_review(ReviewOf::Play, Stop::default(), drop).unwrap())["bookExit"],
        Value::Null
    );
}
