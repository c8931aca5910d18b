//! Dates as they are found in games: partial, and in any order.

use chrono::{Month, NaiveDate};

/// Why a typed date is refused.
#[derive(Debug, PartialEq, Eq)]
pub enum DateError {
    Unreadable,
    Impossible(String),
    Ambiguous { typed: String, meanings: [DateSpan; 2] },
}

/// The days that a date may mean, each as YYYYMMDD: `1946` is the whole of that year.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateSpan {
    pub(super) first_day: u32,
    pub(super) last_day: u32,
}

impl DateSpan {
    /// Reads any text with a four-digit year. Where the day and month could be either way round,
    /// as in `01/02/1950`, only the year is taken.
    pub fn parse(text: &str) -> Option<DateSpan> {
        let parts: Vec<&str> = parts(text).take(8).collect();
        let (at, year) = parts.iter().enumerate().find_map(|(at, part)| Some((at, year(part)?)))?;
        let number = |at: usize| parts.get(at).and_then(|part| part.parse::<u32>().ok());
        let named_month = parts.iter().find_map(|part| english_month(part.get(..3)?));
        let (month, day) = match (named_month, at, number(0), number(1)) {
            (Some(month), 2, first, second) => (Some(month), first.or(second)),
            (Some(month), ..) => (Some(month), None),
            (None, 0, _, month) => (month, number(2)),
            (None, 1, month, _) => (month, None),
            (None, 2, Some(day), Some(month)) if day > 12 || day == month => {
                (Some(month), Some(day))
            }
            (None, 2, Some(month), Some(day)) if day > 12 => (Some(month), Some(day)),
            _ => (None, None),
        };
        let month = month.filter(|month| (1..=12).contains(month));
        Some(DateSpan::new(
            year,
            month,
            day.filter(|day| month.is_some() && (1..=31).contains(day)),
        ))
    }

    /// Reads a date that a person typed. Unlike [`DateSpan::parse`], it passes over nothing.
    /// `other_month` is asked about any word that is not a month in English.
    pub fn read_typed(
        text: &str,
        other_month: impl Fn(&str) -> Option<u32>,
    ) -> Result<DateSpan, DateError> {
        let mut parts: Vec<&str> = parts(text).collect();
        while parts.pop_if(|part| part.bytes().all(|byte| byte == b'?')).is_some() {}
        let at = parts.iter().position(|part| year(part).is_some()).ok_or(DateError::Unreadable)?;
        let year = year(parts.remove(at)).ok_or(DateError::Unreadable)?;
        let month_in = |part: &str| {
            let is_word = part.starts_with(char::is_alphabetic);
            is_word.then(|| english_month(part).or_else(|| other_month(part)))?
        };
        let named = parts.iter().position(|part| month_in(part).is_some());
        let named = named.and_then(|at| month_in(parts.remove(at)));
        let number = |part: &&str| {
            let endings = ["st", "nd", "rd", "th"];
            endings.iter().find_map(|it| part.strip_suffix(it)).unwrap_or(part).parse().ok()
        };
        let numbers: Option<Vec<u32>> = parts.iter().map(number).collect();
        let (month, day) = match (named, at, &numbers.ok_or(DateError::Unreadable)?[..]) {
            (month, _, []) => (month, None),
            (Some(month), _, &[day]) | (None, 0, &[month, day]) => (Some(month), Some(day)),
            (None, _, &[month]) => (Some(month), None),
            (None, 2, &[a @ 1..=12, b @ 1..=12]) if a != b => {
                let on = |day, month| DateSpan::new(year, Some(month), Some(day));
                let meanings = [on(a, b), on(b, a)];
                return Err(DateError::Ambiguous { typed: text.to_owned(), meanings });
            }
            (None, 2, &[a, b]) => (Some(a.min(b)), Some(a.max(b))),
            _ => return Err(DateError::Unreadable),
        };
        NaiveDate::from_ymd_opt(year.cast_signed(), month.unwrap_or(1), day.unwrap_or(1))
            .map(|_| DateSpan::new(year, month, day))
            .ok_or_else(|| DateError::Impossible(text.to_owned()))
    }

    /// As PDN writes it: `1946.06.??`.
    pub fn tag(self) -> String {
        let part = |unit: u32| match [self.first_day, self.last_day].map(|day| day / unit % 100) {
            [first, last] if first == last => format!("{first:02}"),
            _ => "??".to_owned(),
        };
        format!("{}.{}.{}", self.first_day / 10_000, part(100), part(1))
    }

    pub fn is_before(self, other: DateSpan) -> bool {
        self.last_day < other.first_day
    }

    /// The year in an event's name, such as "US National 1946".
    pub(super) fn year_in(event: &str) -> Option<DateSpan> {
        let plausible = parts(event).filter_map(year).find(|year| (1700..2100).contains(year));
        plausible.map(|year| DateSpan::new(year, None, None))
    }

    fn new(year: u32, month: Option<u32>, day: Option<u32>) -> DateSpan {
        let day_or = |any_month, any_day| {
            year * 10_000 + month.unwrap_or(any_month) * 100 + day.unwrap_or(any_day)
        };
        DateSpan { first_day: day_or(1, 1), last_day: day_or(12, 31) }
    }
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '?').filter(|part| !part.is_empty())
}

/// As tags name it, in short or in full.
fn english_month(word: &str) -> Option<u32> {
    let name = if word.eq_ignore_ascii_case("sept") { "sep" } else { word };
    name.parse::<Month>().ok().map(|month| month.number_from_month())
}

fn year(part: &str) -> Option<u32> {
    part.parse().ok().filter(|&year| part.len() == 4 && year >= 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_means_every_day_that_it_could() {
        for (text, first_day, last_day) in [
            ("2011.04.03", 20110403, 20110403),
            ("1841-??-??", 18410101, 18411231),
            ("1841.??.07", 18410101, 18411231),
            ("1946-06", 19460601, 19460631),
            ("1-2 June 2002", 20020601, 20020631),
            ("March 5, 1950", 19500305, 19500305),
            ("13-01-1996", 19960113, 19960113),
            ("01/13/1996", 19960113, 19960113),
            ("01/02/1950", 19500101, 19501231),
        ] {
            assert_eq!(DateSpan::parse(text), Some(DateSpan { first_day, last_day }), "{text}");
        }
        assert_eq!(DateSpan::parse("????.??.??"), None);
    }

    #[test]
    fn a_typed_date_is_read_whole_or_refused() {
        let read = |text| DateSpan::read_typed(text, |_| None).map(DateSpan::tag);
        for text in ["1946-06-21", "21/6/1946", "6/21/1946", "21 Jun 1946", "June 21st, 1946"] {
            assert_eq!(read(text).unwrap(), "1946.06.21", "{text}");
        }
        for text in ["1946-06", "06/1946", "june 1946", "1946.06.??"] {
            assert_eq!(read(text).unwrap(), "1946.06.??", "{text}");
        }
        assert_eq!(read("1946").unwrap(), "1946.??.??");
        assert_eq!(read("7.7.1999").unwrap(), "1999.07.07");
        let meanings = ["1999.07.01", "1999.01.07"].map(|tag| DateSpan::parse(tag).unwrap());
        let typed = "01/07/1999".to_owned();
        assert_eq!(read("01/07/1999"), Err(DateError::Ambiguous { typed, meanings }));
        for text in ["1946-13-45", "1946-13", "1999-02-29", "31 April 1950", "13/13/1950"] {
            assert_eq!(read(text), Err(DateError::Impossible(text.to_owned())));
        }
        for text in ["June", "1/7/99", "about 1946", "1946-06-21-3", "1946.??.07", "1 1946 2"] {
            assert_eq!(read(text), Err(DateError::Unreadable), "{text}");
        }
    }
}
