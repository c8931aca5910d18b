//! Putting two devices together, beside importing as many games.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, Instant};

use checkers_app::backups::Scope;
use checkers_app::{App, Progress};

use crate::device::{self, Habits};
use crate::measure::{import, open, peak_memory, timed};

/// Both devices have this many games, all different, of one player.
pub fn two_devices(games: usize, habits: Habits) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let [here, there] = [("here", 1), ("there", 2)].map(|(name, seed)| {
        device::fill(&path(name), games, habits, seed);
        let app = open(&path(name));
        app.keep_house().unwrap();
        app
    });
    fs::write(path("backup"), there.back_up(Scope::Everything, drop).unwrap().unwrap().bytes)
        .unwrap();
    let all = there.player().games.search(Default::default()).unwrap();
    fs::write(path("games"), there.player().games.export(&all, drop).unwrap().unwrap()).unwrap();
    there.close();

    let importer = open(&path("importer"));
    let (imported, importing) = import(&importer, &path("games"));
    importer.close();
    println!("importing {imported} games: {importing:.2?}");

    let (mut looking, mut merging, mut silence) = Default::default();
    let memory = peak_memory(|| (looking, merging, silence) = merge(&here, &path("backup")));
    assert_eq!(here.summaries().unwrap()[0].games as usize, 2 * games);
    let (all, ratio) = (looking + merging, (looking + merging).div_duration_f64(importing));
    println!(
        "merging as many: {all:.2?}, {ratio:.2} times as long, of which {looking:.2?} to look"
    );
    println!("  longest wait for progress or Cancel: {silence:.0?}; peak memory: {memory}");
    here.close();
}

/// The times to look at it and to merge it, and the longest with no rise in the progress. Cancel
/// is heard at least as often.
fn merge(app: &App, backup: &Path) -> (Duration, Duration, Duration) {
    let (last, longest) = (Cell::new((Instant::now(), 0.0)), Cell::new(Duration::ZERO));
    let rise_to = |share| {
        let (since, _) = last.replace((Instant::now(), share));
        longest.set(longest.get().max(since.elapsed()));
    };
    let report = |Progress { share, .. }| {
        if share > last.get().1 {
            rise_to(share);
        }
    };
    let look = || app.look_at_backup(String::new(), File::open(backup), report);
    let looking = timed(|| look().unwrap().unwrap());
    rise_to(0.0);
    // Whatever the merge left for these screens to do is part of its cost.
    let merging = timed(|| {
        app.merge_backup(&[], report).unwrap().unwrap();
        (app.player().play.view(), app.player().games.explore("B:W21:B1", None).unwrap())
    });
    rise_to(0.0);
    (looking, merging, longest.get())
}
