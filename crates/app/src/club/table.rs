//! All the players in one table: for the screen, for paper and for a spreadsheet.

use checkers_coach::course::{Lesson, lessons};
use checkers_store::StoreError;
use checkers_words::{Language, Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::paper::{self, Document, cell, heading, name_cell, table};
use crate::data::Storage;
use crate::day::{Day, DayPlayed};
use crate::history::attempts::{Attempts, Topic};
use crate::history::milestones::{Course, Milestones};
use crate::history::mistakes::Mistakes;
use crate::roster::{Profile, Roster};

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
    costs_most: Option<Phrase>,
}

/// By name.
pub fn rows(storage: &Storage) -> Result<Vec<PlayerRow>, StoreError> {
    let mut profiles = storage.read(Roster::read)?.all;
    let language = storage.language();
    profiles.sort_by_cached_key(|profile| language.say(&profile.name).to_lowercase());
    let row = |profile: Profile| {
        PlayerRow::read(&Storage::new(storage.database.clone(), profile.id), profile)
    };
    profiles.into_iter().map(row).collect()
}

fn columns() -> [Phrase; 7] {
    [
        phrase!("paper-player"),
        phrase!("paper-lessons-done"),
        phrase!("paper-game-rating"),
        phrase!("paper-puzzle-rating"),
        phrase!("paper-games"),
        phrase!("paper-last-played"),
        phrase!("paper-costs-most"),
    ]
}

fn file_name(today: Day, language: Language) -> String {
    format!("{}-{today}", language.say(&phrase!("paper-file-players")))
}

pub fn page(rows: &[PlayerRow], today: Day, language: Language) -> Document {
    let cells = |row: &PlayerRow| {
        name_cell(&row.profile.name, language) + &row.figures(language).map(cell).concat()
    };
    let title = language.say(&phrase!("paper-players"));
    let facts = [today.to_string().into(), phrase!("paper-course-length", count = lessons().len())];
    let body = heading(&title, &facts, language)
        + &table("players", columns(), rows.iter().map(cells), language);
    paper::page(file_name(today, language), &title, &body, language)
}

/// It begins with a byte order mark, without which Excel misreads any name beyond ASCII.
pub fn csv(rows: &[PlayerRow], today: Day, language: Language) -> Document {
    let (separator, months) = (language.say(&phrase!("paper-csv-separator")), months(language));
    let line = |row: &PlayerRow| {
        let [figures @ .., costs_most] = row.figures(language);
        let [name, costs_most] =
            [language.say(&row.profile.name), costs_most].map(|it| csv_text(&it, &months));
        [name, figures.join(&separator), costs_most].join(&separator) + "\r\n"
    };
    let head = columns().map(|title| language.say(&title)).join(&separator);
    let lines: String = rows.iter().map(line).collect();
    Document {
        name: file_name(today, language) + ".csv",
        text: format!("\u{FEFF}{head}\r\n{lines}"),
    }
}

/// How each month's name begins, in the languages that the player's spreadsheet may read.
fn months(language: Language) -> Vec<String> {
    let begins = |language: Language, month| {
        let date = language.say(&Phrase::Date { year: 2000, month, day: None });
        date.to_lowercase().chars().filter(|it| it.is_alphabetic()).take(3).collect()
    };
    (1..=12).flat_map(|month| [Language::english(), language].map(|it| begins(it, month))).collect()
}

/// Quotes alone do not keep a spreadsheet from running `=1+1`, or from reading `007` or `May 2` as
/// a number. An apostrophe before the text does.
fn csv_text(text: &str, months: &[String]) -> String {
    let lower = text.to_lowercase();
    let is_sign =
        |it: char| it.is_ascii_punctuation() || it.is_numeric() || "＝＋－＠−€£¥".contains(it);
    let may_be_a_date = months.iter().any(|month| lower.starts_with(month))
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
            costs_most: Mistakes::read(storage)
                .view()
                .costliest
                .first()
                .map(|idea| idea.title.clone()),
        })
    }

    /// For each column after the name. What there is none of is left empty.
    fn figures(&self, language: Language) -> [String; 6] {
        fn shown(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        [
            self.lessons_done.to_string(),
            shown(self.game_rating),
            shown(self.puzzle_rating),
            self.games.to_string(),
            shown(self.last_played),
            shown(self.costs_most.as_ref().map(|idea| language.say(idea))),
        ]
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let csv_text = |text| csv_text(text, &months(Language::english()));
    for name in ["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "May 2", "TRUE", "(5)"] {
        assert_eq!(csv_text(name), format!("\"'{name}\""));
    }
    for name in ["Ann", "Mary", "Player 2", "مريم", "🦊", "Ann, =1"] {
        assert_eq!(csv_text(name), format!("\"{name}\""));
    }
    assert_eq!(csv_text(r#"Ann","=1"#), r#""Ann"",""=1""#);
}

#[test]
fn a_name_is_not_taken_for_a_date_in_the_players_language() {
    let months = months(Language::of("es").unwrap());
    for name in ["Abril 2", "April 2"] {
        assert_eq!(csv_text(name, &months), format!("\"'{name}\""));
    }
}
