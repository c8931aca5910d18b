//! A search finds what the list shows.

use checkers_app::games::GameRef;
use serde_json::{Value, json};

use crate::table::{Table, position, seen, sent};

const GAMES: &str = r#"
[Black "Tinsley, M."] [White "Long, A."] [Date "1999.07.01"] 11-15 23-18 8-11 1-0
[Black "Long, A."] [White "Tinsley, M."] [Date "1999.01.07"] 11-15 22-18 1/2-1/2
[Black "Tinsley, M."] [White "Søren Łukasz"] [Event "Straße 1"] 9-13 {a long game} 0-1
[Event "England v Scotland"] [Date "1-2 June 2002"] 11-15 *
[Black "Иванов"] [Event "Cup · 10½"] [Date "1946.06.??"] 11-16 *
[FEN "W:W32:B1"] *
[Black "Black"] [White "White"] 10-14 *
12-16 *
"#;

fn search(table: &Table, filter: Value) -> Result<Vec<i64>, Value> {
    let found = table.player().games.search(sent(filter));
    found.map(|games| sent(seen(games))).map_err(|error| seen(error.message))
}

fn found(table: &Table, words: &str) -> Vec<i64> {
    search(table, json!({ "words": words })).unwrap()
}

/// The games above, a loss to level 1 as -1, and a win against level 10 as -2.
fn stocked() -> Table {
    let table = Table::empty();
    table.new_game(json!({ "level": 1 }), Value::Null).unwrap();
    table.play("11-15");
    table.resign();
    table.new_game(json!({ "level": 10 }), position("B:W14:B10")).unwrap();
    table.play("10x17");
    assert_eq!(table.paste(GAMES)["added"], 8);
    table
}

#[test]
fn words_find_their_games_and_no_others() {
    let table = stocked();
    for (words, games) in [
        ("Tinsley v Long", &[1, 2][..]),
        ("long vs. tinsley", &[1, 2]),
        ("Tinsley v", &[1, 2, 3]),
        ("England v Scotland", &[4]),
        ("level 1", &[-1]),
        ("Level 10", &[-2]),
        ("Beginner", &[-1]),
        ("You v Champion", &[-2]),
        ("Master", &[]),
        ("soren lukasz strasse", &[3]),
        ("SØREN", &[3]),
        ("ivanov", &[5]),
        ("ИВАНОВ", &[5]),
        ("you won", &[-2]),
        ("white won", &[-1, 3]),
        ("2 moves", &[1]),
        ("jul 199", &[1]),
    ] {
        assert_eq!(found(&table, words), games, "{words}");
    }
    assert_eq!(search(&table, json!({ "player": "Tinsley v Long" })), Ok(vec![1, 2]));
}

#[test]
fn whatever_a_row_shows_finds_it() {
    let table = stocked();
    let games = &table.player().games;
    table.edit_details(3, json!({ "mySide": "red" })).unwrap();
    assert_eq!(found(&table, "you lost"), [-1, 3]);

    let rows = seen(games.rows(&sent::<Vec<GameRef>>(table.all_games())).unwrap());
    let rows: Vec<Value> = sent(rows);
    let titles: Vec<&Value> = rows.iter().map(|row| &row["title"]).collect();
    assert_eq!(titles[..2], ["You v Level 10", "You v Level 1"]);
    assert_eq!(titles[6..], ["Иванов v White", "Position", "Red v White", "Untitled game"]);
    for row in &rows {
        let mut parts: Vec<String> = sent(row["details"].clone());
        parts.insert(0, sent(row["title"].clone()));
        parts.extend(row["outcome"].as_str().map(str::to_owned));
        let whole = parts.join(" · ");
        for text in whole.split(' ').chain(parts.iter().map(String::as_str)).chain([&*whole]) {
            assert!(found(&table, text).contains(&sent(row["game"].clone())), "{text} in {whole}");
        }
    }
}

#[test]
fn a_doubtful_date_gets_a_message() {
    let table = stocked();
    let on = |date| search(&table, json!({ "from": date, "until": date }));
    let ambiguous = "01/07/1999 could be 1 Jul 1999 or 7 Jan 1999, so write it one of those ways";
    assert_eq!(on("01/07/1999"), Err(json!(ambiguous)));
    assert_eq!((on("1 Jul 1999"), on("7 Jan 1999")), (Ok(vec![1]), Ok(vec![2])));
    assert_eq!(on("1946-13-45"), Err(json!("1946-13-45 is not a date in the calendar")));
    let backwards = search(&table, json!({ "from": "2000", "until": "1999" }));
    assert_eq!(backwards, Err(json!("From is later than Until")));
}

#[test]
fn an_opening_finds_the_games_that_the_explorer_gives_that_name() {
    let table = stocked();
    table.open_study(json!("blank"));
    for (mv, name, games) in
        [("11-15", "Old Faithful", vec![-1, 1, 2, 4]), ("23-18", "Cross", vec![1])]
    {
        let view = table.edit(json!([{ "play": mv }]));
        assert_eq!(view["opening"], name);
        assert_eq!(search(&table, json!({ "fen": view["fen"] })).unwrap(), games);
        assert_eq!(search(&table, json!({ "opening": name })).unwrap(), games);
    }
}

#[test]
fn each_filter_narrows_the_list() {
    let table = Table::empty();
    table.paste(
        r#"[Event "US National 1946"] [Black "Tinsley"] [White "O’Müller"] 11-15 23-18 8-11 1-0
           [Event "Club"] [Date "1950.06.21"] [Black "Long"] [White "Tinsley"] 11-15 22-18 1/2-1/2
           11-16 0-1"#,
    );
    for (filter, games) in [
        (json!({ "player": "TINS" }), &[1, 2][..]),
        (json!({ "player": "o'muller tinsley" }), &[1]),
        (json!({ "event": "club" }), &[2]),
        (json!({ "result": "drawn" }), &[2]),
        (json!({ "from": "1947" }), &[2]),
        (json!({ "until": "1950-05" }), &[1]),
        (json!({ "opening": "Cross" }), &[1]),
        (json!({ "order": "newest" }), &[2, 1, 3]),
        (json!({ "order": "oldest" }), &[1, 2, 3]),
        (json!({ "fen": "W:W21-32:B1-10,12,16" }), &[3]),
    ] {
        assert_eq!(search(&table, filter.clone()).unwrap(), games, "{filter}");
    }
    let openings: Vec<String> =
        sent(seen(table.player().games.library().unwrap())["openings"].take());
    assert!(openings.contains(&"Cross".to_owned()));
}

#[test]
fn markup_quotes_and_sql_are_plain_text() {
    let table = stocked();
    table.paste(
        r#"[Event "<b>100%</b>"] [Black "x'); DROP TABLE games;--"] 11-16 {a "quiet_move"} *"#,
    );
    for words in ["%", "_", "<b>", "'); DROP TABLE games;--", "\"quiet_move\""] {
        assert_eq!(found(&table, words), [9], "{words}");
    }
}
