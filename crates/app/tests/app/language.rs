//! Each player reads the app in their own language.

use checkers_app::Worded;
use checkers_app::games::GameRef;
use checkers_app::play::LevelView;
use checkers_app::roster::Picture;
use checkers_pdn::Reader;
use checkers_words::{Language, Phrase};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::table::{Table, seen_in};

/// Each has a fault or a warning.
const BAD_TEXTS: &[&str] = &[
    "1. 11-15 24-15 *",
    "1. 13-17 *",
    "1. 11-15 22-18 2. 9-13 *",
    "[Event \"x\"] 1. 11-15 22-99 *",
    "[FEN \"B:W6,7,14,15,22,23:BK2\"] 1. 2x18 *",
    "[FEN \"B:W6,7,14,15,22:BK2\"] 1. 2x25 *",
    "[FEN \"nonsense\"] *",
    "[FEN \"X:W21:B1\"] *",
    "[FEN \"B:Wx:B1\"] *",
    "[FEN \"B:W:B\"] *",
    "[FEN \"B:W19-32:B1\"] *",
    "[FEN \"B:W21:B21\"] *",
    "[FEN \"B:W1:B5\"] *",
    "[Event \"x\"] 1. 11-15 {never closed",
    "[Event \"x\"] 1. 22-18 *",
    "[Variant \"Frisian\"] 1. 11-15 *",
    "[GameType \"20\"] 1. 32-28 *",
    "[GameType \"41\"] *",
    "[GameType \"77\"] *",
    "[Event \"x\"] 1. 32-28 19-23 2. 37-32 *",
    "[White \"a\"] [Black \"b\"] 1. c3-d4 f6-g5 *",
    "(;GM[40]SZ[8];B[11-15])",
    "Black: 1, 2. White: 21, 22.",
    "[Result \"1-0\"] 1. 11-15 0-1",
    "[Result \"0-1\"] [FEN \"B:W14:B10\"] 1. 10x17 0-1",
    "Smith v Jones\n11 15, 23 19, 8 11",
    "1. 11-15 23-19 (better is 22-18) and then 24-20 was thought of 2. 8-11 *",
];

fn in_french_system() -> Table {
    Table::speaking(tempdir().unwrap(), || vec!["de-CH".into(), "fr-CH".into()])
}

fn spoken(table: &Table) -> &'static str {
    table.player().preferences.language().code()
}

fn choose(table: &Table, code: impl Into<Value>) {
    table.change_settings(json!({ "language": code.into() }));
}

#[test]
fn the_system_is_followed_until_the_player_chooses() {
    assert_eq!(spoken(&Table::empty()), "en");
    let table = in_french_system();
    assert_eq!(spoken(&table), "fr");
    choose(&table, "it");
    assert_eq!(spoken(&table), "it");
    choose(&table, Value::Null);
    assert_eq!(spoken(&table), "fr");
}

#[test]
fn a_language_that_this_version_lacks_gives_way_to_the_systems() {
    let table = in_french_system();
    choose(&table, "tlh");
    assert_eq!(spoken(&table), "fr");
}

#[test]
fn a_choice_is_the_players_own_and_is_kept() {
    let table = in_french_system();
    let other = table.app.add_player("Ann", Picture::Owl).unwrap();
    choose(&table, "es");
    let table = table.restart();
    assert_eq!(spoken(&table), "es");
    table.app.switch_player(other).unwrap();
    assert_eq!((spoken(&table), &table.settings()["language"]), ("en", &Value::Null));
}

#[test]
fn a_new_player_starts_in_the_language_of_whoever_added_them() {
    let table = in_french_system();
    choose(&table, "es");
    table.app.switch_player(table.app.add_player("Ana", Picture::Owl).unwrap()).unwrap();
    assert_eq!(spoken(&table), "es");
}

#[test]
fn a_search_finds_each_part_of_a_row_in_the_language_of_the_moment() {
    let table = Table::empty();
    table.new_game(json!({ "level": 3 }), Value::Null).unwrap();
    table.play("11-15");
    table.resign();
    table.paste("[Date \"1946.08.21\"] 9-13 22-18 13-17 1-0\n\n[FEN \"W:W32:B1\"] *");
    for language in Language::all() {
        choose(&table, language.code());
        for game in [-1, 1, 2] {
            let row = &seen_in(language, table.player().games.rows(&[GameRef(game)]).unwrap())[0];
            let details = row["details"].as_array().unwrap();
            for words in details.iter().chain([&row["title"], &row["outcome"]]) {
                if words.is_string() {
                    assert_eq!(table.found(json!({ "words": words })), json!([game]), "{words}");
                }
            }
        }
        let level = &seen_in(language, LevelView::all())[2]["name"];
        assert_eq!(table.found(json!({ "player": level })), json!([-1]), "{level}");
        assert!(table.export(-1).contains(r#"[Black "You"] [White "Computer, level 3"]"#));
    }
}

#[test]
fn no_two_levels_have_the_same_name() {
    for language in Language::all() {
        let levels = seen_in(language, LevelView::all());
        let names = levels.as_array().unwrap().iter().map(|it| it["name"].to_string());
        assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), 10, "{language:?}");
    }
}

#[test]
fn every_fault_and_warning_is_worded_in_every_language() {
    let check = |phrase: Phrase, english: String| {
        assert!(matches!(phrase, Phrase::Message { .. }), "{english}");
        assert_eq!(phrase.to_string(), english);
        Language::all().for_each(|language| _ = language.say_or_fail(&phrase).unwrap());
    };
    let too_deep = "(".repeat(1000);
    for text in BAD_TEXTS.iter().copied().chain([too_deep.as_str()]) {
        let (mut reader, mut remarks) = (Reader::from_text(text).unwrap(), 0);
        while let Some(game) = reader.next() {
            let fault = game.err().map(|it| (it.phrase(), it.message()));
            let warnings = reader.doubts().warnings.iter().map(|it| (it.phrase(), it.to_string()));
            for (phrase, english) in warnings.chain(fault) {
                check(phrase, english);
                remarks += 1;
            }
        }
        assert_ne!(remarks, 0, "{text}");
    }
}
