//! All that the app shows of each player, in the shape of `stored/format-2/facts.json`. It leaves
//! out the numbers and ids by which one device's page names things.

use checkers_app::games::GameRef;
use serde_json::{Map, Value, json};

use crate::backups::exported;
use crate::practice::{course, overview};
use crate::table::{Table, seen, sent};

/// By name. The open player is open again afterwards.
pub fn dossiers(table: &Table) -> Value {
    let players = table.app.players();
    let mut all = Map::new();
    // Opening Study may put a second device's draft in the library, which is everyone's.
    for player in &players.all {
        table.app.switch_player(player.id).unwrap();
        table.study();
    }
    for player in players.all {
        table.app.switch_player(player.id).unwrap();
        let mut dossier = dossier(table);
        dossier["picture"] = seen(player.picture);
        all.insert(player.name.to_string(), dossier);
    }
    table.app.switch_player(players.open.id).unwrap();
    all.into()
}

pub fn listed(table: &Table, list: Value) -> Value {
    seen(table.player().games.search(sent(json!({ "collection": list }))).unwrap())
}

pub fn rows(table: &Table, games: Value) -> Value {
    seen(table.player().games.rows(&sent::<Vec<GameRef>>(games)).unwrap())
}

pub fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn dossier(table: &Table) -> Value {
    let (player, course, mut game) = (table.player(), course(table), table.view());
    let moves = each(&game["frames"]).skip(1).map(|it| it["lastMove"]["notation"].clone());
    game["moves"] = moves.collect();
    let mut puzzles = overview(table);
    puzzles["themes_solved"] = by_name(&puzzles["themes"], "solved", |it| it["solved"].clone());
    let mut openings = seen(player.openings.list());
    openings["ballots"].take();
    let mut library = seen(player.games.library().unwrap());
    let collections = each(&library["collections"]);
    let contents = collections.map(|it| exported(table, listed(table, it["id"].clone()))).collect();
    library["contents"] = contents;
    let lessons = each(&course["lessons"]).chain(each(&course["studies"])).cloned().collect();
    let begun = each(&course["endless"]).filter(|it| it["isBegun"] == true);
    let books = seen(player.problems.books().unwrap());
    let mut dossier = json!({
        "settings": table.settings(),
        "current_game": game,
        "ladder": seen(player.play.ladder()),
        "progress": seen(player.progress.view()),
        "library": library,
        "my_games": rows(table, listed(table, json!("mine"))),
        "my_games_pdn": exported(table, listed(table, json!("mine"))),
        "starred": rows(table, listed(table, json!("starred"))),
        "recently_deleted": rows(table, listed(table, json!("deleted"))),
        "puzzles": puzzles,
        "mistakes": seen(player.practice.mistakes()),
        "lessons_solved": by_name(&lessons, "solved", |it| json!([it["solved"], it["exercises"]])),
        "classics": by_name(&course["classics"], "name", Value::clone),
        "endless_begun": begun.map(|it| it["name"].clone()).collect::<Value>(),
        "openings": openings,
        "problem_books": each(&books).map(book).collect::<Value>(),
        "study_draft": table.study(),
        "study_desk": seen(player.study.desk()),
    });
    let subtitle: Vec<String> = sent(dossier["study_draft"]["subtitle"].take());
    dossier["study_draft"]["subtitle"] = subtitle.join(" · ").into();
    // Study's Undo lasts only while the player stays open.
    for name in ["canUndo", "canRedo"] {
        dossier["study_draft"][name].take();
    }
    forget_ids(&mut dossier);
    dossier
}

/// Leaves out the rows whose `count` is 0.
fn by_name(rows: &Value, count: &str, value: impl Fn(&Value) -> Value) -> Value {
    let rows = each(rows).filter(|row| row[count] != 0);
    rows.map(|row| (row["name"].as_str().unwrap(), value(row))).collect()
}

fn book(book: &Value) -> Value {
    let places = |state: &str| -> Value {
        let problems = (1..).zip(each(&book["problems"]));
        problems.filter(|(_, it)| it["state"] == state).map(|(place, _)| place).collect()
    };
    json!({
        "name": book["name"],
        "problems": each(&book["problems"]).count(),
        "solved": places("solved"),
        "set-aside": places("set-aside"),
    })
}

pub fn forget_ids(value: &mut Value) {
    let is_id = |name: &str, value: &Value| match name {
        "player" | "guest" => value.is_number() || value.as_str().is_some_and(|it| it.len() == 36),
        _ => ["id", "game", "revision", "node", "parent"].contains(&name),
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(forget_ids),
        Value::Object(fields) => {
            fields.retain(|name, value| !is_id(name, value));
            fields.values_mut().for_each(forget_ids);
        }
        _ => {}
    }
}

/// Each place where `found` does not have what is `expected`. It may have more fields.
pub fn shortfalls(found: &Value, expected: &Value, path: &str) -> Vec<String> {
    let within = |found, expected, step| shortfalls(found, expected, &format!("{path}/{step}"));
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().flat_map(|(name, it)| within(&found[name], it, name.clone())).collect()
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            let pairs = found.iter().zip(expected).enumerate();
            pairs.flat_map(|(place, (found, it))| within(found, it, place.to_string())).collect()
        }
        _ if found == expected => Vec::new(),
        _ => vec![format!("{path}:\n  found    {found}\n  expected {expected}")],
    }
}

#[track_caller]
pub fn assert_same(found: &Value, expected: &Value, what: &str) {
    assert!(found == expected, "{what}\n{}", {
        let missing = shortfalls(found, expected, "");
        if missing.is_empty() { shortfalls(expected, found, "extra") } else { missing }.join("\n")
    });
}
