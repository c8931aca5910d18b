//! A text that needed a guess is shown before it is kept.

use std::fs::{self, File};

use checkers_app::reading;
use serde_json::{Value, json};

use crate::table::{Table, seen};

const CUTTING: &str = "From the Herald\nBob (W) v Ann (B)\n11-15 23-19 8-11 22 17 Drawn.";

fn offer(table: &Table, text: &str) -> Value {
    seen(table.player().games.import_text(text, drop).outcome)
}

fn shown(table: &Table, index: Option<usize>) -> Value {
    seen(table.player().games.show_unsure(index))["reading"].clone()
}

fn keep(table: &Table) -> Value {
    seen(table.player().games.keep_unsure(drop).unwrap().outcome)
}

#[test]
fn a_guess_is_shown_and_nothing_is_kept_until_the_player_agrees() {
    let table = Table::empty();
    let text = format!("[Event \"Clean\"] 9-13 *\n\n{CUTTING}");
    assert_eq!(offer(&table, &text)["kind"], "unsure");
    assert_eq!(table.all_games(), json!([]));

    let view = shown(&table, None);
    assert_eq!(
        (&view["games"], &view["index"], &view["text"]),
        (&json!(2), &json!(1), &json!(text))
    );
    let (game, read) = (&view["game"], &view["game"]["read"]);
    assert_eq!([&read["red"], &read["white"], &read["outcome"]], ["Ann", "Bob", "Drawn"]);
    assert_eq!(read["moves"], json!(["1. 11-15", "23-19", "2. 8-11", "22-17"]));
    assert_ne!(read["start"], read["end"]);
    assert_eq!(game["unread"], json!(["From the Herald"]));
    assert_eq!(game["warnings"], json!(["22 17 has no dash, and is read as a move."]));

    table.player().games.drop_unsure();
    assert_eq!((shown(&table, None), table.all_games()), (json!(null), json!([])));
    offer(&table, &text);
    assert_eq!(keep(&table)["added"], 2);
    assert!(table.player().games.keep_unsure(drop).is_err());
}

#[test]
fn the_mended_text_is_what_is_kept() {
    let table = Table::empty();
    offer(&table, &CUTTING.replace("22 17", "22-16"));
    let game = &shown(&table, None)["game"];
    assert_eq!(game["fault"]["line"], 3);
    assert_eq!(game["read"]["moves"].as_array().unwrap().len(), 3);

    let view = seen(table.player().games.mend_unsure("[Black \"Cy\"] 11-15 0-1", 0).unwrap());
    assert_eq!((&view["faulty"], &view["game"]["read"]["red"]), (&json!(0), &json!("Cy")));
    assert_eq!(keep(&table)["added"], 1);
    assert!(table.export(1).contains("[Black \"Cy\"]"));
}

#[test]
fn of_a_long_file_only_the_doubtful_games_are_shown_and_mended() {
    let table = Table::empty();
    let clean = |from: u32| {
        (from..from + 300).map(|n| format!("[Round \"{n}\"] 11-15 *\n")).collect::<String>()
    };
    let odd = |name: &str| format!("[Black \"{name}\"] 11-15 23 19 *\n");
    let text = [clean(0), odd("Ann"), clean(300), odd("Bob")].concat();
    fs::write(table.file("club.pdn"), text).unwrap();
    fs::write(table.file("other.pdn"), CUTTING).unwrap();
    let files =
        ["club.pdn", "other.pdn"].map(|name| (name.to_owned(), File::open(table.file(name))));
    table.player().games.import_files(files, drop);

    let view = shown(&table, None);
    assert_eq!([&view["games"], &view["shown"], &view["game"]["number"]], [602, 2, 301]);
    assert_eq!(view["text"].as_str().unwrap().trim(), odd("Ann").trim());
    for part in ["", "\n[Black \"Ann\"] 11-15 24-20 *"] {
        table.player().games.mend_unsure(part, 0).unwrap();
    }
    assert_eq!(shown(&table, Some(1))["game"]["read"]["red"], "Bob");
    assert_eq!(keep(&table)["added"], 602);
    assert!(table.export(301).contains("24-20"));
    assert_eq!(seen(table.player().games.show_unsure(None))["name"], "other.pdn");
}

#[test]
fn a_file_that_was_imported_without_its_title_is_not_doubled() {
    let table = Table::empty();
    let game = "[Event \"Cup\"]\n[Date \"1950\"]\n\n1. 11-15 23-19 1-0\n";
    assert_eq!(offer(&table, game)["added"], 1);
    for text in [
        format!("Club games\n\n{game}"),
        format!("% made by hand\n{game}"),
        game.replace("23-19", "% the usual reply\n23-19"),
        game.replace("\n\n", "\n[Date \"1951\"]\n\n"),
        format!("{game}\nThe end\n"),
    ] {
        assert_eq!(offer(&table, &text)["duplicates"], 1, "{text}");
    }
    assert_eq!(table.paste(&game.replace("23-19", "a fine move 23-19"))["added"], 1);

    let saved = "[Event \"KCheckers Game\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n1. 11-15 ";
    assert_eq!(offer(&table, &format!("{saved}*"))["added"], 1);
    assert_eq!(table.paste(&format!("{saved}1-0"))["duplicates"], 1);
}

#[test]
fn a_text_for_study_says_whether_it_needed_a_guess() {
    for (text, is_guessed) in [(CUTTING, true), ("1. 11-15 23-19 *", false)] {
        let view = seen(reading::preview(text, None).unwrap());
        assert_eq!((&view["isGuessed"], &view["text"]), (&json!(is_guessed), &json!(text)));
    }
}
