//! All the players in one table: for the screen, for paper and for a spreadsheet.

use checkers_coach::course::{Lesson, lessons};
use checkers_store::StoreError;
use serde::Serialize;
use specta::Type;

use super::paper::{self, Document, cell, heading, name_cell, table};
use crate::data::Storage;
use crate::day::{Day, DayPlayed};
use crate::history::attempts::{Attempts, Topic};
use crate::history::milestones::{Course, Milestones};
use crate::history::mistakes::Mistakes;
use crate::roster::{Profile, Roster};

const COLUMNS: [&str; 7] = [
    "Player",
    "Lessons done",
    "Game rating",
    "Puzzle rating",
    "Games",
    "Last played",
    "Costs most",
];

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct PlayerRow {
    profile: Profile,
    lessons_done: usize,
    game_rating: Option<u16>,
    puzzle_rating: Option<u16>,
    games: u32,
    last_played: Option<Day>,
    /// The idea behind the reviewed blunders that have cost them most.
    costs_most: Option<&'static str>,
}

/// By name.
pub fn rows(storage: &Storage) -> Result<Vec<PlayerRow>, StoreError> {
    let mut profiles = storage.read(Roster::read)?.all;
    profiles.sort_by_cached_key(|profile| profile.name.to_lowercase());
    let row = |profile: Profile| {
        PlayerRow::read(&Storage::new(storage.database.clone(), profile.id), profile)
    };
    profiles.into_iter().map(row).collect()
}

pub fn page(rows: &[PlayerRow], today: Day) -> Document {
    let cells = |row: &PlayerRow| name_cell(&row.profile.name) + &row.figures().map(cell).concat();
    let facts = format!("{today} · The course has {} lessons.", lessons().len());
    let body = heading("Players", &facts) + &table("players", COLUMNS, rows.iter().map(cells));
    paper::page(format!("players-{today}"), "Players", &body)
}

/// It begins with a byte order mark, without which Excel misreads any name beyond ASCII.
pub fn csv(rows: &[PlayerRow], today: Day) -> Document {
    let line = |row: &PlayerRow| {
        let [figures @ .., costs_most] = row.figures();
        let (name, costs_most) = (csv_text(&row.profile.name), csv_text(&costs_most));
        format!("{name},{},{costs_most}\r\n", figures.join(","))
    };
    let lines: String = rows.iter().map(line).collect();
    let text = format!("\u{FEFF}{}\r\n{lines}", COLUMNS.join(","));
    Document { name: format!("players-{today}.csv"), text }
}

/// Quotes alone do not keep a spreadsheet from running `=1+1`, or from reading `007` or `May 2` as
/// a number. An apostrophe before the text does.
fn csv_text(text: &str) -> String {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let lower = text.to_lowercase();
    let is_sign =
        |it: char| it.is_ascii_punctuation() || it.is_numeric() || "＝＋－＠−€£¥".contains(it);
    let may_be_a_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.ends_with(|it: char| it.is_ascii_digit());
    let is_misread =
        text.starts_with(is_sign) || may_be_a_date || matches!(&*lower, "true" | "false");
    format!("\"{}{}\"", if is_misread { "'" } else { "" }, text.replace('"', "\"\""))
}

impl PlayerRow {
    fn read(storage: &Storage, profile: Profile) -> Result<PlayerRow, StoreError> {
        let (done, puzzles, days) = storage.read(|facts| {
            let puzzles = Attempts::read(facts, Topic::Puzzles)?;
            Ok((Milestones::read(facts)?, puzzles, facts.keys::<DayPlayed>()?))
        })?;
        let is_done = |it: &&Lesson| done.steps(&Course::Lesson(it.name.clone())) >= it.steps();
        let (standings, today) = (storage.standings(), storage.today());
        Ok(PlayerRow {
            profile,
            lessons_done: lessons().iter().filter(is_done).count(),
            game_rating: standings.rating.value(),
            puzzle_rating: puzzles.rating(None).value(),
            games: standings.games(),
            last_played: days.into_iter().map(|(day, _)| day).filter(|&day| day <= today).max(),
            costs_most: Mistakes::read(storage).view().costliest.first().map(|idea| idea.title),
        })
    }

    /// For each column after the name. What there is none of is left empty.
    fn figures(&self) -> [String; 6] {
        fn shown(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        [
            self.lessons_done.to_string(),
            shown(self.game_rating),
            shown(self.puzzle_rating),
            self.games.to_string(),
            shown(self.last_played),
            shown(self.costs_most),
        ]
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    for name in ["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "May 2", "TRUE", "(5)"] {
        assert_eq!(csv_text(name), format!("\"'{name}\""));
    }
    for name in ["Ann", "Mary", "Player 2", "مريم", "🦊", "Ann, =1"] {
        assert_eq!(csv_text(name), format!("\"{name}\""));
    }
    assert_eq!(csv_text(r#"Ann","=1"#), r#""Ann"",""=1""#);
}
