//! Dates as they are found in games: partial, and in any order.

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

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
        let named_month = parts.iter().find_map(|part| {
            let start = part.get(..3)?;
            MONTHS.iter().zip(1..).find(|(name, _)| name.eq_ignore_ascii_case(start))
        });
        let (month, day) = match (named_month, at, number(0), number(1)) {
            (Some((_, month)), 2, first, second) => (Some(month), first.or(second)),
            (Some((_, month)), ..) => (Some(month), None),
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
}
