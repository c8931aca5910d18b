//! Three devices are used at random, with restarts, failed writes and merges. `MODEL_SEEDS` and
//! `MODEL_STEPS` make a long run of it.

use std::collections::BTreeSet;
use std::fs;
use std::sync::atomic::Ordering;

use checkers_app::ReviewOf;
use checkers_app::games::GameRef;
use checkers_app::roster::Picture;
use rand::prelude::*;
use serde_json::{Value, json};

use super::dossier::{assert_same, dossiers, each, rows};
use crate::backups::{backup_of, exported, restore};
use crate::faults::{fill_the_disk, free_the_disk};
use crate::table::{LOOSE, RECORD, Table, position, run_sql, seen, sent};

/// Something that a player was shown as done: text that some game of theirs has from then on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    player: String,
    text: String,
}

struct Device {
    table: Table,
    promises: BTreeSet<Promise>,
    /// How wrong its clock is, in seconds.
    skew: i64,
}

struct World {
    devices: Vec<Device>,
    /// The games that someone has deleted, on any device, as text.
    deleted: String,
    random: StdRng,
    seconds: i64,
    history: Vec<String>,
}

#[test]
fn nothing_is_lost_each_cache_is_right_and_the_devices_converge() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    for seed in setting("MODEL_FIRST_SEED", 0)..setting("MODEL_SEEDS", 3) {
        let mut world = World::new(seed);
        (0..setting("MODEL_STEPS", 120)).for_each(|step| world.step(step));
        world.converge();
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("{}", self.history.join("\n"));
        }
    }
}

impl World {
    fn new(seed: u64) -> World {
        let device = |skew| {
            let table = Table::empty();
            // No two devices begin their first games in the same second.
            table.clock.seconds.store(skew, Ordering::Relaxed);
            table.new_game(json!({ "level": 1 }), Value::Null).unwrap();
            table.app.edit_player(table.app.players().open.id, "Ann", Picture::Fox).unwrap();
            Device { table, promises: BTreeSet::new(), skew }
        };
        World {
            devices: [60, 5_000, -90_000].map(device).into(),
            deleted: String::new(),
            random: StdRng::seed_from_u64(seed),
            seconds: 0,
            history: vec![format!("seed {seed}")],
        }
    }

    fn step(&mut self, step: u64) {
        self.seconds += *[1, 30, 600, 40_000].choose(&mut self.random).unwrap();
        let (here, there) = (self.random.random_range(0..3), self.random.random_range(0..3));
        let device = &mut self.devices[here];
        device.table.clock.seconds.store(self.seconds + device.skew, Ordering::Relaxed);
        let mut note = |deed: &str| self.history.push(format!("{step}: device {here}, {deed}"));
        match self.random.random_range(0..40) {
            0..3 => {
                note(&format!("merge from {there}"));
                self.merge(here, there);
            }
            3 => {
                note("check");
                self.check(here);
            }
            4 => {
                note("fill the disk");
                fill_the_disk(&device.table, self.random.random_range(0..4));
            }
            5..7 => {
                note("free the disk");
                free_the_disk(&device.table);
            }
            _ => {
                let (name, deed) = DEEDS.choose(&mut self.random).unwrap();
                note(name);
                let (table, random, deleted) = (&device.table, &mut self.random, &mut self.deleted);
                let text =
                    deed(&mut Visit { table, random, deleted, word: format!("word{step}x") });
                let player = table.app.players().open.name.to_string();
                device.promises.extend(text.map(|text| Promise { player, text }));
            }
        }
    }

    fn merge(&mut self, here: usize, there: usize) {
        free_the_disk(&self.devices[there].table);
        let backup = backup_of(&self.devices[there].table);
        if restore(&self.devices[here].table, &backup).is_ok() {
            let promises = self.devices[there].promises.clone();
            self.devices[here].promises.extend(promises);
        }
    }

    /// Restarts the device with no caches. It shows the same, and has kept every promise.
    fn check(&mut self, here: usize) -> Value {
        let Device { table, promises, skew } = self.devices.remove(here);
        let set_the_clock =
            |table: &Table| table.clock.seconds.store(self.seconds, Ordering::Relaxed);
        free_the_disk(&table);
        assert!(!table.app.has_unsaved_work());
        set_the_clock(&table);
        let (mut before, folder) = (dossiers(&table), table.quit());
        fs::remove_dir_all(folder.path().join("cache")).unwrap();
        let forget = "DELETE FROM facts WHERE kind IN ('standings', 'blunders')";
        run_sql(&folder.path().join(RECORD), forget);
        let table = Table::within(folder);
        set_the_clock(&table);
        let after = dossiers(&table);
        // A finished game gives way to a new one.
        for (name, dossier) in before.as_object_mut().unwrap() {
            if dossier["current_game"]["ending"].is_object() {
                dossier["current_game"] = after[name]["current_game"].clone();
            }
        }
        assert_same(&after, &before, "with the caches made afresh");
        for Promise { player, text } in &promises {
            let is_kept = after[player].to_string().contains(text) || self.deleted.contains(text);
            assert!(
                is_kept || awaiting_redo(&table).iter().any(|note| note.contains(text)),
                "device {here} has lost {player}'s {text}"
            );
        }
        self.devices.insert(here, Device { table, promises, skew });
        after
    }

    fn converge(&mut self) {
        self.history.push("converge".into());
        (0..3).for_each(|device| _ = self.check(device));
        // Opening a merged record may tidy it, as by saving a second draft to Games.
        for (here, there) in [(0, 1), (0, 2), (1, 0), (2, 0)].repeat(2) {
            self.merge(here, there);
            self.check(here);
        }
        let first = self.check(0);
        for device in 1..3 {
            assert_same(&self.check(device), &first, "on two devices");
            assert_eq!(self.devices[device].promises, self.devices[0].promises);
        }
    }
}

/// Undo takes a move's notes out of sight with it, and the record keeps them for Redo.
fn awaiting_redo(table: &Table) -> BTreeSet<String> {
    let sql = "SELECT note.value FROM facts AS note JOIN facts AS game
               ON game.kind = 'game' AND instr(game.key, note.key ->> 0)
               WHERE note.kind = 'revision' AND note.value NOT NULL
               AND game.value ->> 'ending' IS NULL
               AND game.value ->> 'current_ply' <= length(game.value ->> '$.line.moves')
                   - length(replace(game.value ->> '$.line.moves', ' ', ''))";
    let record = run_sql(&table.file(RECORD), "");
    let mut notes = record.prepare(sql).unwrap();
    notes.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

struct Visit<'a> {
    table: &'a Table,
    random: &'a mut StdRng,
    deleted: &'a mut String,
    /// One that nothing else has.
    word: String,
}

/// Does something, if it can be done now, and gives the text of any promise.
type Deed = fn(&mut Visit) -> Option<String>;

const DEEDS: &[(&str, Deed)] = &[
    ("play", |visit| visit.play(6)),
    ("play and finish", |visit| visit.play(4).or_else(|| visit.finish())),
    ("new game", |visit| visit.new_game()),
    ("undo", |visit| visit.table.attempt(|play, _| play.undo()).ok().and(None)),
    ("redo", |visit| visit.table.attempt(|play, _| play.redo()).ok().and(None)),
    ("resume", |visit| visit.table.app.resume_game(visit.game(Value::Null)?).ok().and(None)),
    ("blunder and review", |visit| visit.review()),
    ("import", |visit| visit.import()),
    ("annotate", |visit| visit.annotate()),
    ("draft", |visit| visit.draft()),
    ("arrange", |visit| visit.arrange()),
    ("delete", |visit| visit.delete()),
    ("practise", |visit| visit.practise()),
    ("settings", |visit| visit.change_a_setting()),
    ("change player", |visit| visit.change_player()),
];

impl Visit<'_> {
    fn pick(&mut self, list: &Value) -> Option<Value> {
        each(list).choose(self.random).cloned()
    }

    fn game(&mut self, list: Value) -> Option<GameRef> {
        self.pick(&super::dossier::listed(self.table, list)).map(sent)
    }

    fn play(&mut self, plies: usize) -> Option<String> {
        for _ in 0..plies {
            let view = self.table.view();
            if view["computerToMove"] == true {
                self.table.reply().unwrap();
            } else {
                self.table.play(self.pick(&view["legalMoves"])?["notation"].as_str()?);
            }
        }
        None
    }

    /// The promise is the final position.
    fn finish(&mut self) -> Option<String> {
        self.table.attempt(|play, _| play.resign()).ok()?;
        Some(each(&self.table.view()["frames"]).last()?["pieces"].to_string())
    }

    fn new_game(&mut self) -> Option<String> {
        let players = self.table.app.players();
        let guest = players.all.iter().find(|it| it.id != players.open.id).map(|it| it.id);
        let setups =
            json!([{ "level": 1 }, { "twoPlayers": true }, { "twoPlayers": true, "guest": guest }]);
        self.table.new_game(self.pick(&setups)?, Value::Null).unwrap();
        self.play(2)
    }

    fn review(&mut self) -> Option<String> {
        self.table.new_game(json!({ "level": 1 }), position(LOOSE)).unwrap();
        self.table.play("14-17");
        self.table.review(ReviewOf::Play);
        self.table.app.keep_review(ReviewOf::Play).ok().and(None)
    }

    fn import(&mut self) -> Option<String> {
        let outcome = self.table.paste(&format!("[Site \"{}\"] 11-15 23-19 8-11 1-0", self.word));
        (outcome["kind"] != "failed").then(|| self.word.clone())
    }

    /// Adds to a note, on any game.
    fn annotate(&mut self) -> Option<String> {
        self.save_the_draft()?;
        self.table.open_study(json!({ "game": self.game(Value::Null)? }));
        self.draft();
        self.save_the_draft().map(|()| self.word.clone())
    }

    fn draft(&mut self) -> Option<String> {
        if self.table.study()["node"] == 0 {
            let mv = self.pick(&self.table.study()["legalMoves"])?;
            self.table.edit(json!([{ "play": mv["notation"] }]));
        }
        let note = format!("{} {}", self.table.study()["comment"].as_str()?, self.word);
        self.table.edit(json!([{ "comment": note.trim() }]));
        Some(self.word.clone())
    }

    fn save_the_draft(&mut self) -> Option<()> {
        let mut study = self.table.study();
        if study["unsaved"] == true {
            let details = sent(study["details"].take());
            self.table.player().study.save(details, self.random.random()).ok()?;
        }
        Some(())
    }

    fn arrange(&mut self) -> Option<String> {
        let (games, game) = (&self.table.player().games, self.game(Value::Null)?);
        let _ = match self.random.random_range(0..5) {
            0 | 1 => games.star(&[game], self.random.random_bool(0.7)),
            2 => games
                .make_collection(&self.word)
                .and_then(|id| games.move_games(&[game], sent(json!(id)))),
            3 => games.restore(&[self.game(json!("deleted"))?]),
            _ => {
                let mut details = seen(games.details(game).unwrap())["details"].take();
                details["round"] = json!(self.random.random_range(1..9).to_string());
                games.edit_details(game, sent(details))
            }
        };
        None
    }

    fn delete(&mut self) -> Option<String> {
        let game = self.game(Value::Null)?;
        *self.deleted += &exported(self.table, json!([game]));
        *self.deleted += &rows(self.table, json!([game])).to_string();
        let hidden = awaiting_redo(self.table);
        self.table.app.delete_games(&[game]).unwrap();
        let games = &self.table.player().games;
        let _ = match self.random.random_range(0..4) {
            0 => games.undo_delete(),
            1 => games.erase(&[game]),
            _ => Ok(()),
        };
        // Erasing a game takes its hidden notes too, which no export shows.
        for note in hidden.difference(&awaiting_redo(self.table)) {
            println!("erased with its game: {note}");
            *self.deleted += note;
        }
        None
    }

    fn practise(&mut self) -> Option<String> {
        let opening = json!({ "moves": "11-15", "ownSide": null });
        let requests = json!([
            { "kind": "puzzle", "theme": null }, { "kind": "daily" }, { "kind": "streak" },
            { "kind": "missed-puzzle" }, { "kind": "mistake" }, { "kind": "opening-position" },
            { "kind": "exercise", "lesson": "the-fork", "index": self.random.random_range(0..3) },
            { "kind": "opening", "opening": opening, "side": "white" },
        ]);
        let player = self.table.player();
        player.openings.choose(&sent(opening), self.random.random_bool(0.8)).unwrap();
        let mut view = seen(player.practice.start_task(sent(self.pick(&requests)?)).unwrap()?);
        for _ in 0..3 {
            let mv = match self.random.random_bool(0.3) {
                true => seen(player.practice.task_hint().ok()?),
                false => self.pick(&view["legalMoves"])?,
            };
            view = seen(player.practice.task_move(mv["notation"].as_str()?).ok()?);
        }
        None
    }

    fn change_a_setting(&mut self) -> Option<String> {
        let name = *["sound", "squareNumbers", "oneTapMoves"].choose(self.random)?;
        self.table.change_settings(json!({ name: self.random.random::<bool>() }));
        None
    }

    fn change_player(&mut self) -> Option<String> {
        let _ = self.table.app.add_player("Ben", Picture::Owl);
        let id = self.table.app.players().all.choose(self.random)?.id;
        self.table.app.switch_player(id).unwrap();
        None
    }
}
