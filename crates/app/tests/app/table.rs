//! An app with a data folder and a clock of its own. Views are compared as the page gets them.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicI64, AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use checkers_app::games::GameRef;
use checkers_app::play::Play;
use checkers_app::{App, Clock, CommandResult, Event, Player, ReviewOf, Stop, Surroundings};
use checkers_store::{PlayedGame, WrittenLine};
use checkers_words::{Language, Phrase};
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tempfile::{TempDir, tempdir};

pub const RECORD: &str = "record.sqlite";
pub const START: &str = "B:W21-32:B1-12";
/// Red loses a man for nothing with 14-17.
pub const LOOSE: &str = "B:W21,23,30,32:B1,3,12,14";
pub const DAY: i64 = 24 * 60 * 60;
/// The day that the test clock starts on.
pub const FIRST_DAY: u32 = 20_810;
/// No test takes nearly this long, even under an emulator.
pub const PATIENCE: Duration = Duration::from_secs(600);

type Waiting = Box<dyn FnOnce(&AtomicBool) + Send>;

/// Stands still until it is moved, and never makes the app wait.
#[derive(Default)]
pub struct TestClock {
    pub seconds: AtomicI64,
    /// Its stopwatch.
    pub milliseconds: AtomicU64,
    /// How far that moves at each reading. A long job reports only as it moves.
    pub pace: AtomicU64,
    /// The seconds that its time zone is ahead of UTC.
    pub offset: AtomicI32,
    /// Is run in place of the next wait, with the stop flag of the job that waits.
    pub next_wait: Mutex<Option<Waiting>>,
}

impl TestClock {
    /// 04:26:40 UTC on [`FIRST_DAY`].
    const START: i64 = 1_798_000_000;

    /// Sets it to a time of day in its zone, so many days after [`FIRST_DAY`].
    pub fn set(&self, days: i64, hour: i64, minute: i64) {
        let local = (i64::from(FIRST_DAY) + days) * DAY + (hour * 60 + minute) * 60;
        let time = local - i64::from(self.offset_at(local));
        self.seconds.store(time - TestClock::START, Ordering::Relaxed);
    }

    /// Moves it to a zone so many hours ahead of UTC, at the same moment.
    pub fn set_zone(&self, hours: i32) {
        self.offset.store(hours * 60 * 60, Ordering::Relaxed);
    }
}

impl Clock for TestClock {
    fn now(&self) -> i64 {
        TestClock::START + self.seconds.load(Ordering::Relaxed)
    }

    fn offset_at(&self, _: i64) -> i32 {
        self.offset.load(Ordering::Relaxed)
    }

    fn stopwatch(&self) -> Duration {
        let pace = self.pace.load(Ordering::Relaxed);
        Duration::from_millis(self.milliseconds.fetch_add(pace, Ordering::Relaxed))
    }

    fn wait_until(&self, _: Instant, stop: &AtomicBool) {
        let instead = self.next_wait.lock().take();
        instead.into_iter().for_each(|instead| instead(stop));
    }
}

pub struct Table {
    pub app: App,
    pub clock: Arc<TestClock>,
    events: Mutex<Receiver<Event>>,
    folder: Arc<TempDir>,
    _watchdog: Sender<()>,
}

impl Table {
    pub fn empty() -> Table {
        Table::within(tempdir().unwrap())
    }

    pub fn within(folder: impl Into<Arc<TempDir>>) -> Table {
        Table::speaking(folder, Vec::new)
    }

    /// On a system that has these languages.
    pub fn speaking(folder: impl Into<Arc<TempDir>>, languages: fn() -> Vec<String>) -> Table {
        let (folder, clock) = (folder.into(), Arc::new(TestClock::default()));
        let (sender, events) = channel();
        let surroundings = Surroundings::new(clock.clone(), move |event| _ = sender.send(event));
        let _watchdog = watchdog();
        let app = App::open(folder.path().to_owned(), surroundings.speaking(languages));
        Table { app, clock, events: Mutex::new(events), folder, _watchdog }
    }

    pub fn with(fen: &str, setup: Value) -> Table {
        let table = Table::empty();
        table.new_game(setup, position(fen)).unwrap();
        table
    }

    pub fn two_players(fen: &str) -> Table {
        Table::with(fen, json!({ "twoPlayers": true }))
    }

    /// Leaves the folder to be tampered with.
    pub fn quit(self) -> Arc<TempDir> {
        self.folder.clone()
    }

    pub fn restart(self) -> Table {
        Table::within(self.quit())
    }

    pub fn second_copy(&self) -> Table {
        Table::within(self.folder.clone())
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn player(&self) -> Arc<Player> {
        self.app.player()
    }

    /// What the app has said unasked since the last look.
    pub fn events(&self) -> Vec<Event> {
        self.events.lock().try_iter().collect()
    }

    pub fn has_told(&self, words: &str) -> bool {
        self.events().iter().any(|event| seen(event).to_string().contains(words))
    }

    pub fn view(&self) -> Value {
        seen(self.player().play.view())
    }

    /// Does something on Play that must succeed, given the game's revision.
    pub fn act<T: Serialize>(&self, act: impl FnOnce(&Play, u32) -> CommandResult<T>) -> Value {
        self.attempt(act).unwrap()
    }

    pub fn attempt<T: Serialize>(
        &self,
        act: impl FnOnce(&Play, u32) -> CommandResult<T>,
    ) -> Result<Value, Value> {
        let play = &self.player().play;
        act(play, play.view().revision).map(seen).map_err(seen)
    }

    pub fn new_game(&self, setup: Value, start: Value) -> Result<Value, Value> {
        self.attempt(|play, _| play.new_game(sent(setup), sent(start)))
    }

    pub fn try_move(&self, notation: &str) -> Result<Value, Value> {
        self.attempt(|play, revision| play.play_move(revision, notation))
    }

    pub fn play(&self, moves: &str) -> Value {
        moves.split(' ').fold(Value::Null, |_, notation| self.try_move(notation).unwrap())
    }

    pub fn play_any(&self) -> Value {
        self.play(self.view()["legalMoves"][0]["notation"].as_str().unwrap())
    }

    pub fn reply(&self) -> Result<Value, Value> {
        self.attempt(|play, revision| play.computer_move(revision, Duration::ZERO, Stop::default()))
    }

    pub fn resign(&self) -> Value {
        self.act(|play, _| play.resign())
    }

    pub fn undo(&self) -> Value {
        self.act(|play, _| play.undo())
    }

    pub fn plies(&self) -> usize {
        self.view()["frames"].as_array().unwrap().len() - 1
    }

    pub fn settings(&self) -> Value {
        seen(self.player().preferences.settings())
    }

    pub fn change_settings(&self, changes: Value) {
        self.player().preferences.change(sent(changes)).unwrap();
    }

    /// The notes by ply, and the summary.
    pub fn review(&self, of: ReviewOf) -> (Vec<Value>, Value) {
        let (sender, reports) = channel();
        self.app
            .start_review(of, Stop::default(), move |report| sender.send(seen(report)).unwrap())
            .unwrap();
        let mut reports: Vec<Value> = reports.into_iter().collect();
        let summary = reports.pop().unwrap()["summary"].take();
        let mut notes: Vec<Value> = reports.iter_mut().map(|each| each["note"].take()).collect();
        // The deeper pass's notes come later, and replace the quick ones.
        notes.retain(Value::is_object);
        notes.reverse();
        notes.sort_by_key(|note| note["ply"].as_u64());
        notes.dedup_by_key(|note| note["ply"].as_u64());
        (notes, summary)
    }

    /// Agrees to any guess.
    pub fn paste(&self, text: &str) -> Value {
        let games = &self.player().games;
        match games.import_text(text, drop).outcome {
            checkers_app::games::ImportOutcome::Unsure => {
                seen(games.keep_unsure(drop).unwrap().outcome)
            }
            outcome => seen(outcome),
        }
    }

    pub fn all_games(&self) -> Value {
        seen(self.player().games.search(Default::default()).unwrap())
    }

    pub fn found(&self, filter: Value) -> Value {
        seen(self.player().games.search(sent(filter)).unwrap())
    }

    /// As PDN, on one line.
    pub fn export(&self, game: i64) -> String {
        self.player().games.export(&[GameRef(game)], drop).unwrap().unwrap().replace('\n', " ")
    }

    /// Changes some of a game's details in Games.
    pub fn edit_details(&self, game: i64, changes: Value) -> CommandResult<()> {
        let (games, game) = (&self.player().games, GameRef(game));
        let details = seen(games.details(game).unwrap())["details"].take();
        games.edit_details(game, sent(changed(details, changes)))
    }

    /// The explorer's rows that any game played.
    pub fn explored(&self, fen: &str) -> Vec<Value> {
        let rows = self.player().games.explore(fen, None).unwrap().into_iter().map(seen);
        rows.filter(|row| row["games"] != 0).collect()
    }

    pub fn study(&self) -> Value {
        seen(self.player().study.view())
    }

    pub fn open_study(&self, subject: Value) -> Value {
        seen(self.app.open_study(sent(subject)).unwrap())
    }

    /// Makes each of a list of edits, and gives the last answer.
    pub fn edit(&self, edits: Value) -> Value {
        let study = &self.player().study;
        let apply = |_, edit: Value| seen(study.edit(study.view().node, sent(edit)).unwrap());
        sent::<Vec<Value>>(edits).into_iter().fold(Value::Null, apply)
    }

    pub fn save_study(&self, red: &str) -> Value {
        let mut details = self.study()["details"].take();
        (details["event"], details["red"]) = (json!("Club night"), json!(red));
        seen(self.player().study.save(sent(details), true).unwrap())
    }

    /// The values of one kind that have reached the disk, in the order of their keys.
    pub fn stored(&self, kind: &str) -> Vec<Value> {
        let record = run_sql(&self.file(RECORD), "");
        let sql = "SELECT value FROM facts WHERE kind = ? AND value NOT NULL ORDER BY key";
        let mut query = record.prepare(sql).unwrap();
        let values = query.query_map([kind], |row| row.get::<_, String>(0)).unwrap();
        values.map(|it| serde_json::from_str(&it.unwrap()).unwrap()).collect()
    }

    /// Restarts, with some SQL run on the record meanwhile.
    pub fn restart_after(self, sql: &str) -> Table {
        let folder = self.quit();
        assert_ne!(run_sql(&folder.path().join(RECORD), sql).total_changes(), 0, "{sql}");
        Table::within(folder)
    }

    /// The played games that have reached the disk, the oldest first.
    pub fn saved(&self) -> Vec<PlayedGame> {
        let written = self.stored("game").into_iter().map(sent::<PlayedGame<WrittenLine>>);
        written.map(|game| game.replay().unwrap()).collect()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.app.close();
    }
}

/// Ends the whole run, naming the test, unless the sender is dropped in time.
fn watchdog() -> Sender<()> {
    let (sender, receiver) = channel();
    let test = std::thread::current();
    std::thread::spawn(move || {
        if receiver.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let hung = format!("{} has hung\n", test.name().unwrap_or("a test"));
            let _ = std::io::Write::write_all(&mut std::io::stderr(), hung.as_bytes());
            std::process::abort();
        }
    });
    sender
}

/// With each phrase in English.
pub fn seen(view: impl Serialize) -> Value {
    seen_in(Language::english(), view)
}

pub fn seen_in(language: Language, view: impl Serialize) -> Value {
    worded(language, serde_json::to_value(view).unwrap())
}

fn worded(language: Language, value: Value) -> Value {
    match (phrase_in(&value), value) {
        (Some(phrase), Value::Object(_)) => language.say_or_fail(&phrase).unwrap().into(),
        (_, Value::Object(fields)) => {
            fields.into_iter().map(|(name, it)| (name, worded(language, it))).collect()
        }
        (_, Value::Array(all)) => all.into_iter().map(|it| worded(language, it)).collect(),
        (_, plain) => plain,
    }
}

fn phrase_in(value: &Value) -> Option<Phrase> {
    let Some(fields) = value.as_object() else {
        return value.as_str().map(Phrase::from).or(value.as_i64().map(Phrase::from));
    };
    let has_only = |names: &[&str]| {
        fields.len() == names.len() && names.iter().all(|&it| fields.contains_key(it))
    };
    let all = |name| value[name].as_array()?.iter().map(phrase_in).collect::<Option<Vec<_>>>();
    let number = |name| Some(value[name].as_u64()? as u32);
    if has_only(&["id", "args"]) {
        let argument = |(name, it): (&String, _)| Some((&*name.clone().leak(), phrase_in(it)?));
        let args = value["args"].as_object()?.iter().map(argument).collect::<Option<_>>()?;
        Some(Phrase::Message { id: value["id"].as_str()?.to_owned(), args })
    } else if has_only(&["sentences"]) {
        all("sentences").map(Phrase::sentences)
    } else if has_only(&["list"]) {
        all("list").map(Phrase::list)
    } else if has_only(&["year", "month", "day"]) {
        Some(Phrase::Date { year: number("year")?, month: number("month")?, day: number("day") })
    } else {
        None
    }
}

pub fn sent<T: DeserializeOwned>(request: Value) -> T {
    serde_json::from_value(request).unwrap()
}

/// An object, with some of its fields changed.
pub fn changed(mut object: Value, changes: Value) -> Value {
    object.as_object_mut().unwrap().extend(sent::<Map<_, _>>(changes));
    object
}

pub fn position(fen: &str) -> Value {
    json!({ "kind": "position", "fen": fen })
}

/// As another program would.
pub fn run_sql(database: &Path, sql: &str) -> rusqlite::Connection {
    let connection = rusqlite::Connection::open(database).unwrap();
    connection.execute_batch(sql).unwrap();
    connection
}
