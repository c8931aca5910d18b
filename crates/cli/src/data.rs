//! `players`, `backup` and `merge`: the app's data folder, opened as the app opens it.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use checkers_app::backups::Scope;
use checkers_app::backups::views::{Additions, PlayerAdditions};
use checkers_app::{App, Event, PlayerSummary, Surroundings, SystemClock};

#[derive(clap::Args)]
pub struct PlayersArgs {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct FileArgs {
    /// The backup, whose name ends in .checkers-backup
    file: PathBuf,
}

pub fn players(args: &PlayersArgs) -> Result<ExitCode> {
    for player in with_app(|app| Ok(app.summaries()?))? {
        let line = if args.json { serde_json::to_string(&player)? } else { describe(&player) };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn backup(args: &FileArgs) -> Result<ExitCode> {
    let path = std::path::absolute(&args.file)?;
    let backup = with_app(|app| Ok(app.back_up(Scope::Everything, |_| {})?))?;
    let bytes = backup.context("the backup was cancelled")?.bytes;
    checkers_store::backup::put(&bytes, &path, path.parent().unwrap_or(Path::new("")))?;
    Ok(ExitCode::SUCCESS)
}

pub fn merge(args: &FileArgs) -> Result<ExitCode> {
    let name = args.file.display().to_string();
    let file = File::open(&args.file).with_context(|| format!("{name} cannot be read"))?;
    let added = with_app(|app| {
        app.look_at_backup(name.clone(), Ok(file), |_| {}).context(name)?;
        Ok(app.merge_backup(&[], |_| {})?)
    })?;
    for line in list(&added.context("the merge was cancelled")?) {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What the app would say in a notice, such as what a salvage recovered, goes to standard error.
fn with_app<T>(work: impl FnOnce(&App) -> Result<T>) -> Result<T> {
    let folder = checkers_store::data_dir()?;
    let tell = |event| {
        if let Event::Notice { text } = event {
            let _ = writeln!(io::stderr(), "{text}");
        }
    };
    let app = App::open(folder, Surroundings::new(Arc::new(SystemClock), tell));
    let done = app.check_data().map_err(Into::into).and_then(|()| work(&app));
    app.close();
    done
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn describe(player: &PlayerSummary) -> String {
    let rated = |what, rating: Option<u16>| rating.map(|rating| format!("{what} {rating}"));
    let facts = [
        Some(counted(player.games as usize, "game")),
        rated("rating", player.rating),
        rated("puzzle rating", player.puzzle_rating),
        Some(counted(player.exercises, "exercise")),
    ];
    format!("{}: {}", player.name, facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn list(added: &Additions) -> Vec<String> {
    let mut lines: Vec<String> = added.players.iter().map(describe_gains).collect();
    let games = [
        (added.library_games, "added to the library"),
        (added.annotated_games, "with new notes or details"),
        (added.deleted_games, "deleted, as in the backup"),
    ];
    let games = games.into_iter().filter(|&(count, _)| count > 0);
    lines.extend(games.map(|(count, what)| format!("{} {what}", counted(count as usize, "game"))));
    if added.round_robins > 0 {
        lines.push(format!("News of {}", counted(added.round_robins as usize, "round robin")));
    }
    let erased = added.erased_players.iter();
    lines.extend(erased.map(|player| format!("{}: deleted, as in the backup", player.name)));
    if lines.is_empty() {
        lines.push(if added.is_empty { "Nothing new" } else { "Small changes only" }.to_owned());
    }
    lines
}

fn describe_gains(gains: &PlayerAdditions) -> String {
    let counts = [
        (gains.games, "game"),
        (gains.games_played_on, "continued game"),
        (gains.attempts, "practice attempt"),
        (gains.reviews, "review"),
    ];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    let counts: Vec<String> = counts.map(|(count, what)| counted(count as usize, what)).collect();
    let what = if counts.is_empty() { "settings and progress".into() } else { counts.join(", ") };
    let status = match (gains.is_removed, gains.is_new) {
        (true, _) => " (removed)",
        (false, true) => " (new)",
        (false, false) => "",
    };
    format!("{}{status}: {what}", gains.profile.name)
}
