//! How the app's answers grow with what a player has stored.
//!
//! `cargo bench -p checkers-app --bench growth`, or with `-- games`, `merge`, `practice` or `study`
//! only that part.

mod device;
#[path = "../measure/mod.rs"]
mod measure;
mod merging;

use std::path::Path;
use std::time::Duration;

use checkers_app::practice::TaskRequest;
use checkers_app::study::Edit;
use checkers_app::{App, Subject};
use checkers_rules::Position;
use serde_json::json;

use self::device::Habits;
use self::measure::{open, timed};

const FEW: usize = 3_000;
const MANY: usize = 30_000;
const ROWS_IN_SIGHT: usize = 20;
const ROUNDS: usize = 21;

type Look = (&'static str, fn(&App));

const PLAYERS_PAGE: Look =
    ("the player's page, with Today", |app| drop(app.player().progress.view()));

fn main() {
    let part = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let is_wanted = |name| part.as_ref().is_none_or(|part| part == name);
    if is_wanted("games") {
        played_games();
    }
    if is_wanted("merge") {
        merging::two_devices(MANY, Habits::Plays);
    }
    if is_wanted("practice") {
        practice();
        merging::two_devices(MANY, Habits::PlaysAndPractises);
    }
    if is_wanted("study") {
        [500, 50_000].into_iter().for_each(study_steps);
    }
}

fn played_games() {
    heading("played games");
    let folders = devices(Habits::Plays);
    let folders = folders.each_ref().map(|folder| folder.path());
    row("the first start, with no cache", folders.map(|folder| start_and_close(folder)[0]));
    let apps = folders.map(open);
    let first = apps.each_ref().map(|app| beside_moves(app, || timed(|| open_games(app))));
    row("opening Games with no cache", first.map(|(time, _)| time));
    row("  the slowest move meanwhile", first.map(|(_, slowest)| slowest));
    daily_backup(&apps);
    apps.iter().for_each(App::close);

    compare("start-up", &folders, |folder| start_and_close(folder)[0]);
    compare("closing", &folders, |folder| start_and_close(folder)[1]);
    let apps = folders.map(open);
    row("opening Games after a start", apps.each_ref().map(|app| timed(|| open_games(app))));
    compare("a move", &apps, make_a_move);
    compare("ending a game", &apps, |app| {
        make_a_move(app);
        timed(|| app.player().play.resign().unwrap())
    });
    let looks: [Look; 4] = [
        PLAYERS_PAGE,
        ("an explorer step from the start", |app| {
            app.player().games.explore(&Position::START.to_string(), None).unwrap();
        }),
        ("the list of ballots", |app| drop(app.player().ballots.list())),
        ("opening Games", open_games),
    ];
    for look in looks {
        after_a_move(&apps, look);
        let meanwhile = |app| beside_moves(app, || (0..ROUNDS).for_each(|_| look.1(app))).1;
        row("  the slowest move meanwhile", apps.each_ref().map(meanwhile));
    }
    apps.iter().for_each(App::close);
}

fn practice() {
    heading("with a tenth reviewed and practised");
    let folders = devices(Habits::PlaysAndPractises);
    let apps = folders.each_ref().map(|folder| open(folder.path()));
    row("the player's page, with no cache", apps.each_ref().map(|it| timed(|| PLAYERS_PAGE.1(it))));
    let due = apps[0].player().practice.today();
    assert!(due.mistakes_due * due.missed_puzzles_due * due.opening_positions_due > 0, "{due:?}");
    let looks: [Look; 4] = [
        PLAYERS_PAGE,
        ("My mistakes", |app| drop(app.player().practice.mistakes())),
        ("opening Puzzles", |app| drop(app.player().practice.puzzles())),
        ("the next puzzle", |app| {
            app.player().practice.start_task(TaskRequest::Puzzle { theme: None }).unwrap().unwrap();
        }),
    ];
    looks.into_iter().for_each(|look| after_a_move(&apps, look));
    apps.iter().for_each(open_games);
    daily_backup(&apps);
    apps.iter().for_each(App::close);
}

fn study_steps(moves: usize) {
    let folder = tempfile::tempdir().unwrap();
    let app = open(folder.path());
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(moves / 4);
    app.player().games.import_text(&format!("[FEN \"B:WK32:BK1\"] {shuffle} *"), drop);
    let game = app.player().games.search(Default::default()).unwrap()[0];
    app.open_study(Subject::Game(game)).unwrap();
    let step = |name| {
        let edit: Edit = serde_json::from_value(json!({ "step": name })).unwrap();
        serde_json::to_vec(&app.player().study.edit(0, edit).unwrap()).unwrap().len()
    };
    let bytes = step("last");
    let time = median((0..ROUNDS).map(|_| timed(|| step("previous"))));
    println!("a step at the end of a study of {moves} moves: {time:.1?}, and {bytes} bytes");
    app.close();
}

fn devices(habits: Habits) -> [tempfile::TempDir; 2] {
    [FEW, MANY].map(|games| {
        let folder = tempfile::tempdir().unwrap();
        device::fill(folder.path(), games, habits, 1);
        folder
    })
}

/// Start-up lasts until the first screen has all that it asks for.
fn start_and_close(folder: &Path) -> [Duration; 2] {
    let mut started = None;
    let start = timed(|| {
        let app = started.insert(open(folder));
        let player = app.player();
        (app.players(), player.play.view(), player.play.ladder(), player.preferences.settings())
    });
    let app = started.unwrap();
    make_a_move(&app);
    [start, timed(|| app.close())]
}

fn daily_backup(apps: &[App; 2]) {
    let back_up = |app| beside_moves(app, || timed(|| App::keep_house(app).unwrap()));
    let times = apps.each_ref().map(back_up);
    assert!(apps.iter().all(|app| app.backups().kept.len() == 1));
    row("the daily backup", times.map(|(time, _)| time));
    row("  the slowest move meanwhile", times.map(|(_, slowest)| slowest));
}

/// What the screen asks for as it opens.
fn open_games(app: &App) {
    let games = &app.player().games;
    games.library().unwrap();
    let found = games.search(Default::default()).unwrap();
    games.rows(&found[..ROWS_IN_SIGHT]).unwrap();
}

fn make_a_move(app: &App) -> Duration {
    let play = &app.player().play;
    let revision = play.rematch().unwrap().revision;
    timed(|| play.play_move(revision, "11-15").unwrap())
}

fn after_a_move(apps: &[App; 2], (name, look): Look) {
    compare(name, apps, |app| {
        make_a_move(app);
        timed(|| look(app))
    });
}

/// Runs `work` beside a player who moves every few milliseconds, and gives their slowest move.
fn beside_moves<T: Send>(app: &App, work: impl FnOnce() -> T + Send) -> (T, Duration) {
    std::thread::scope(|scope| {
        let worker = scope.spawn(work);
        let mut slowest = make_a_move(app);
        while !worker.is_finished() {
            std::thread::sleep(Duration::from_millis(20));
            slowest = slowest.max(make_a_move(app));
        }
        (worker.join().unwrap(), slowest)
    })
}

/// Gives medians. The two take turns, so that whatever else the machine does slows both.
fn compare<T>(name: &str, both: &[T; 2], time: impl Fn(&T) -> Duration) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| both.each_ref().map(&time)).collect();
    row(name, [0, 1].map(|side| median(rounds.iter().map(|round| round[side]))));
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2]
}

fn heading(name: &str) {
    println!("{name:36} {FEW:>9} {MANY:>9}  ratio");
}

fn row(name: &str, [few, many]: [Duration; 2]) {
    println!("  {name:34} {few:>9.1?} {many:>9.1?} {:>6.2}", many.div_duration_f64(few));
}
