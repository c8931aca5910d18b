//! Damage costs only the rows that it touched, and the newest backup supplies those.

use std::fs;
use std::path::Path;

use checkers_app::Event;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::dossier::{assert_same, dossiers, each};
use crate::backups::{add_ben, assert_lived_in, backup_of, lived_in, restored};
use crate::released::{copy_of, stored};
use crate::table::{RECORD, Table, run_sql};

const PAGE: usize = 4096;

/// Three players' real data, with a backup of it all.
fn real_profile() -> std::sync::Arc<TempDir> {
    let table = Table::within(copy_of(&stored("format-2/folder")));
    table.app.keep_house().unwrap();
    let folder = table.quit();
    for unneeded in ["backups/before-upgrade-1", "cache"] {
        fs::remove_dir_all(folder.path().join(unneeded)).unwrap();
    }
    folder
}

fn damaged(folder: &Path, damage: impl FnOnce(&mut Vec<u8>)) -> TempDir {
    let copy = copy_of(folder);
    let mut bytes = fs::read(copy.path().join(RECORD)).unwrap();
    damage(&mut bytes);
    fs::write(copy.path().join(RECORD), bytes).unwrap();
    copy
}

/// Those of the kinds that `condition` picks, as they are stored.
fn facts(folder: &Path, condition: &str) -> Vec<String> {
    let sql = format!(
        "SELECT player || kind || key || value FROM facts WHERE value NOT NULL AND {condition}
         ORDER BY 1"
    );
    let record = run_sql(&folder.join(RECORD), "");
    let mut query = record.prepare(&sql).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn with_any_one_page_zeroed_nearly_every_game_survives_and_with_a_backup_everything() {
    const GAMES: &str = "kind IN ('game', 'library-game')";
    const ALL: &str = "kind NOT IN ('epoch', 'open-player', 'standings', 'blunders')";
    let whole = real_profile();
    let (games, all) = (facts(whole.path(), GAMES), facts(whole.path(), ALL));
    let pages = fs::read(whole.path().join(RECORD)).unwrap().len() / PAGE;
    let mut survivors = Vec::new();
    for (page, has_backup) in (0..pages).flat_map(|page| [(page, false), (page, true)]) {
        let folder = damaged(whole.path(), |bytes| bytes[page * PAGE..][..PAGE].fill(0));
        if !has_backup {
            fs::remove_dir_all(folder.path().join("backups")).unwrap();
        }
        let table = Table::within(folder);
        table.app.check_data().unwrap();
        if has_backup {
            assert!(facts(table.folder(), ALL) == all, "page {page}");
            continue;
        }
        let left = facts(table.folder(), GAMES);
        assert!(left.iter().all(|game| games.contains(game)), "page {page}");
        assert!(left == games || table.has_told("Not recovered: "), "page {page}");
        // Whatever is missing, every screen still answers.
        if page % 8 == 0 {
            dossiers(&table);
        }
        survivors.push(left.len() as f64 / games.len() as f64);
    }
    let mean = survivors.iter().sum::<f64>() / pages as f64;
    let worst = survivors.iter().copied().fold(1.0, f64::min);
    println!(
        "{pages} pages, {} games: {mean:.3} survive on average, {worst:.3} at worst",
        games.len()
    );
    assert!(mean >= 0.9 && worst < 1.0);
}

#[test]
fn no_backup_is_made_of_damage_that_nothing_has_met_yet() {
    let family = lived_in();
    let (first, ben) = (family.app.players().open.id, add_ben(&family));
    family.app.switch_player(first).unwrap();
    backup_of(&family);
    let (before, whole) = (dossiers(&family), family.quit());
    for page in 1..fs::read(whole.path().join(RECORD)).unwrap().len() / PAGE {
        let folder = damaged(whole.path(), |bytes| bytes[page * PAGE..][..PAGE].fill(0));
        let table = Table::within(folder);
        let backup = backup_of(&table);
        table.app.remove_player(ben).and_then(|()| table.app.bring_back_player(ben)).unwrap();
        assert_same(&dossiers(&table), &before, &format!("page {page}"));
        assert_same(&dossiers(&restored(&backup)), &before, &format!("the backup, page {page}"));
    }
}

#[test]
fn a_record_that_is_gone_or_wiped_comes_back_from_the_newest_backup_and_the_player_is_told() {
    let table = lived_in();
    table.app.keep_house().unwrap();
    let whole = table.quit();
    let gone = copy_of(whole.path());
    fs::remove_file(gone.path().join(RECORD)).unwrap();
    let (emptied, wiped) =
        (damaged(whole.path(), Vec::clear), damaged(whole.path(), |it| it.fill(7)));
    for folder in [gone, emptied, wiped] {
        let table = Table::within(folder);
        let Event::Notice { text } = &table.events()[0] else { panic!("no notice") };
        let text = text.to_string();
        assert!(
            text.contains("4 games, 1 review") && text.contains("Anything newer is lost"),
            "{text}"
        );
        assert_lived_in(&table);
    }
}

#[test]
fn a_damaged_catalogue_is_made_again_without_a_word() {
    let table = lived_in();
    let (before, folder) = (dossiers(&table), table.quit());
    for file in fs::read_dir(folder.path().join("cache")).unwrap() {
        let path = file.unwrap().path();
        let mut bytes = fs::read(&path).unwrap();
        bytes[PAGE..].fill(7);
        fs::write(path, bytes).unwrap();
    }
    let table = Table::within(folder);
    assert_same(&dossiers(&table), &before, "after the damage");
    assert_eq!(
        (each(&table.all_games()).count(), json!(table.events())),
        (4, Value::Array(vec![]))
    );
}
