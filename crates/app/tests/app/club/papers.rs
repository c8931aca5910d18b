use checkers_app::ReviewOf;
use checkers_coach::puzzles::{Theme, listings};
use checkers_rules::write_moves;
use checkers_words::Language;
use serde_json::{Value, json};

use super::{club, document};
use crate::backups::{backup_of, restore};
use crate::practice::{solve_by_hints, start};
use crate::printing::assert_worded;
use crate::table::{FIRST_DAY, LOOSE, position, seen, sent};

#[test]
fn the_table_has_what_each_player_did_on_either_device() {
    let (here, _) = club(&["Zoë", "=1+1"]);
    let (there, _) = club(&["<b>Ann</b>"]);
    there.new_game(json!({}), position(LOOSE)).unwrap();
    there.play("14-17");
    there.review(ReviewOf::Play);
    there.new_game(json!({}), Value::Null).unwrap();
    there.play("11-15");
    there.resign();
    let lesson = checkers_coach::course::lessons().iter().find(|it| it.name == "the-fork").unwrap();
    for index in 0..lesson.exercises.len() {
        start(&there, json!({ "kind": "exercise", "lesson": "the-fork", "index": index }));
        solve_by_hints(&there);
    }
    start(&there, json!({ "kind": "daily" }));
    solve_by_hints(&there);
    restore(&here, &backup_of(&there)).unwrap();

    let ann = seen(here.player().club.view().unwrap())["players"][0].take();
    let puzzles = seen(there.player().progress.view())["puzzles"]["best"].take();
    let costs_most = seen(there.player().practice.mistakes())["costliest"][0]["title"].take();
    assert!(puzzles.is_number() && costs_most.is_string() && ann["lastPlayed"] == FIRST_DAY);
    let lines = [
        "\u{FEFF}Player,Lessons done,Game rating,Puzzle rating,Games,Last played,Costs most",
        &format!(r#""'<b>Ann</b>",1,670,{puzzles},1,2026-12-23,{costs_most}"#),
        r#""'=1+1",0,,,0,,"""#,
        r#""Zoë",0,,,0,,"""#,
        "",
    ];
    assert_eq!(document(&here, json!({ "kind": "players-csv" })), lines.join("\r\n"));
    let page = document(&here, json!({ "kind": "players" }));
    assert!(
        page.contains("&lt;b&gt;Ann") && page.contains("<td>670</td>") && !page.contains("<b>")
    );
}

#[test]
fn puzzle_sheets_have_six_to_a_page_and_their_answers_after_the_last() {
    let (table, _) = club(&["Ann", "Ben"]);
    let order = |theme, pages| json!({ "kind": "puzzles", "theme": theme, "difficulty": "hard", "pages": pages });
    let html = document(&table, order("fork", 2));
    let (sheets, answers) = html.rsplit_once("</section>").unwrap();
    let pages: Vec<_> = sheets.split(r#"class="sheet""#).skip(1).collect();
    assert_eq!(pages.iter().map(|it| it.matches("<figure>").count()).collect::<Vec<_>>(), [6, 6]);
    let fens = sheets.split(r#"aria-label=""#).skip(1).map(|it| it.split('"').next().unwrap());
    for (number, fen) in (1..).zip(fens) {
        let puzzle = listings().iter().find(|it| it.fen == fen).unwrap().puzzle();
        let first = write_moves(&puzzle.solution[..1]);
        assert!(puzzle.themes.contains(&Theme::Fork));
        assert!(answers.contains(&format!("<tr><td>{number}</td><td>{first}</td>")), "{answers}");
    }
    for (theme, pages) in [("fork", 0), ("fork", 5), ("spoon", 1)] {
        assert!(table.player().club.document(sent(order(theme, pages))).is_err());
    }
}

#[test]
fn every_paper_is_worded_in_every_language() {
    let (table, players) = club(&["Ann", "Ben", "Cy"]);
    let plan = json!({ "name": "", "players": players, "clock": null });
    let id = table.player().club.begin_round_robin(sent(plan)).unwrap();
    let puzzles = |theme: Option<&str>, difficulty| json!({ "kind": "puzzles", "theme": theme, "difficulty": difficulty, "pages": 1 });
    let mut papers = vec![
        json!({ "kind": "players" }),
        json!({ "kind": "players-csv" }),
        json!({ "kind": "round-robin", "id": id }),
        puzzles(None, "easy"),
        puzzles(None, "medium"),
    ];
    papers.extend(Theme::ALL.map(|theme| puzzles(Some(theme.name()), "hard")));
    for language in Language::all() {
        table.change_settings(json!({ "language": language.code() }));
        for paper in &papers {
            let document = table.player().club.document(sent(paper.clone())).unwrap();
            assert_worded(&(document.text + &document.name), language);
        }
        let csv = document(&table, json!({ "kind": "players-csv" }));
        let cells: Vec<_> = csv.lines().map(|line| line.split([',', ';']).count()).collect();
        assert_eq!(cells, [7; 4], "{csv}");
    }
}

#[test]
fn players_with_one_picture_are_told_apart() {
    let (table, players) = club(&["Ann", "Ben", "Cy", "Di"]);
    let twins = || table.app.players().all.iter().map(|it| it.twin).collect::<Vec<_>>();
    assert_eq!(twins(), [0, 0, 1, 2]);
    table.app.remove_player(players[1]).unwrap();
    assert_eq!(twins(), [0, 0, 1]);
}
