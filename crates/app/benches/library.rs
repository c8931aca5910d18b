//! Times importing and searching a collection, and one ten times as large.
//!
//! `cargo bench -p checkers-app --bench library -- /full/path/games.pdn`

mod measure;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use checkers_pdn::{GameTree, NodeId, Reader};
use rand::prelude::*;
use serde_json::{Value, json};

use self::measure::{open, peak_memory, timed};

fn main() {
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let file = file.expect("name a PDN file");
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let sample = write_tenfold(file.as_ref(), &path("larger.pdn"));

    let memory = peak_memory(|| {
        let small = import(file.as_ref(), &path("small"));
        let large = import(&path("larger.pdn"), &path("large"));
        println!("the larger import took {:.1} times as long", large.div_duration_f64(small));
    });
    println!("peak memory over both: {memory}");

    let app = open(&path("large"));
    let (games, line) = (&app.player().games, sample.to_game());
    let search = |filter: Value| games.search(serde_json::from_value(filter).unwrap()).unwrap();
    let slowest = |name: &str, step: &dyn Fn(&str)| {
        let times = line.positions().iter().map(|at| timed(|| step(&at.to_string())));
        let (count, time) = (times.len(), times.max().unwrap());
        println!("{name}: at most {time:.1?} over the {count} positions of a game");
    };
    println!("opening Games: {:.1?}", timed(|| (games.library().unwrap(), search(json!({})))));
    slowest("explorer step", &|fen| drop(games.explore(fen, None).unwrap()));
    let by_player = || serde_json::from_value(json!({ "player": "a", "side": "red" })).unwrap();
    slowest("the same for one player", &|fen| drop(games.explore(fen, by_player()).unwrap()));
    slowest("position search", &|fen| drop(search(json!({ "fen": fen }))));
    let by_words = timed(|| search(json!({ "words": "archive 77" })));
    let by_date = timed(|| search(json!({ "order": "newest" })));
    println!("search by words: {by_words:.1?}; every game by date: {by_date:.1?}");
    app.close();
}

fn import(file: &Path, folder: &Path) -> Duration {
    let app = open(folder);
    let (added, time) = measure::import(&app, file);
    app.close();
    println!("imported {added} games in {time:.2?}, into {} MB", bytes_in(folder) / 1_000_000);
    time
}

fn bytes_in(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| bytes_in(&entry.unwrap().path())).sum(),
        Err(_) => path.metadata().unwrap().len(),
    }
}

/// Writes each game and nine as long that leave it after twelve plies, by random moves, so that
/// their positions are new as well as their tags. Returns the first game.
fn write_tenfold(file: &Path, larger: &Path) -> GameTree {
    let games = || Reader::from_bytes(File::open(file).unwrap()).unwrap().flatten();
    let mut out = BufWriter::new(File::create(larger).unwrap());
    let mut random = StdRng::seed_from_u64(1);
    for round in 0..10 {
        for mut game in games() {
            let line: Vec<NodeId> = game.main_line().collect();
            if let Some(&[mut last, next]) = line.get(11..13).filter(|_| round > 0) {
                game.delete(next).unwrap();
                for _ in 12..line.len() {
                    let moves = game[last].position().legal_moves();
                    let Some(&mv) = moves.choose(&mut random) else { break };
                    last = game.add_move(last, mv).unwrap();
                }
            }
            game.set_tag("Round", &round.to_string()).unwrap();
            writeln!(out, "{game}").unwrap();
        }
    }
    games().next().expect("the file has a sound game")
}
