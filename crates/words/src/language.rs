//! The folders of `locales/`.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::phrase;
use crate::phrase::Phrase;

#[derive(rust_embed::Embed)]
#[folder = "../../locales"]
struct Locales;

/// A language's files, by their names without the extension. Each is parsed when first needed.
type Files = BTreeMap<String, OnceLock<Messages>>;
type Messages = FluentBundle<FluentResource>;

static FOLDERS: LazyLock<BTreeMap<String, Files>> = LazyLock::new(|| {
    let mut folders = BTreeMap::<String, Files>::new();
    for path in Locales::iter() {
        if let Some((code, file)) = path.strip_suffix(".ftl").and_then(|it| it.split_once('/')) {
            folders.entry(code.to_owned()).or_default().insert(file.to_owned(), OnceLock::new());
        }
    }
    folders
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        FOLDERS.keys().map(|code| Language(code))
    }

    pub fn english() -> Language {
        Language::of("en").expect("locales/en is part of the source")
    }

    /// The language for a tag such as `es`, `es-MX` or `fr_CA.UTF-8`, if there is one.
    pub fn of(tag: &str) -> Option<Language> {
        let tag = tag.replace('_', "-");
        let named = |name: &str| Language::all().find(|it| it.code().eq_ignore_ascii_case(name));
        let ends = tag.match_indices(['-', '.']).map(|(at, _)| at).chain([tag.len()]);
        ends.rev().find_map(|end| named(&tag[..end]))
    }

    /// The first of these tags that there is a language for, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let known = tags.into_iter().find_map(|tag| Language::of(tag.as_ref()));
        known.unwrap_or_else(Language::english)
    }

    /// The name of its folder.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// Each Fluent file's text, by its name without the extension.
    pub fn files(self) -> BTreeMap<String, String> {
        FOLDERS[self.0].keys().map(|file| (file.clone(), self.read(file))).collect()
    }

    fn read(self, file: &str) -> String {
        let found = Locales::get(&format!("{}/{file}.ftl", self.0));
        found.map(|it| String::from_utf8_lossy(&it.data).into_owned()).unwrap_or_default()
    }

    /// A fault in a translation is logged, and spoils only its own words.
    pub fn say(self, phrase: &Phrase) -> String {
        let mut faults = Vec::new();
        let words = self.word(phrase, &mut faults);
        faults.iter().for_each(|fault| log::error!("{fault}"));
        words
    }

    /// For tests: the words, or what is wrong with them.
    pub fn say_or_fail(self, phrase: &Phrase) -> Result<String, Vec<String>> {
        let mut faults = Vec::new();
        let words = self.word(phrase, &mut faults);
        if faults.is_empty() { Ok(words) } else { Err(faults) }
    }

    fn word(self, phrase: &Phrase, faults: &mut Vec<String>) -> String {
        match phrase {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Message { id, args } => self.format(id, args, faults),
            Phrase::Sentences { sentences } => {
                sentences.iter().map(|it| self.word(it, faults)).collect::<Vec<_>>().join(" ")
            }
            Phrase::List { list } => {
                let mut parts = list.iter().map(|it| self.word(it, faults)).collect::<Vec<_>>();
                let last = parts.pop().unwrap_or_default();
                if parts.is_empty() {
                    return last;
                }
                self.word(&phrase!("common-list", others = parts.join(", "), last), faults)
            }
            &Phrase::Date { year, month, day } => {
                let month = phrase!("common-month", month, year = year.to_string());
                let date = day.map(|day| phrase!("common-day", day, month = &month));
                self.word(&date.unwrap_or(month), faults)
            }
        }
    }

    fn format(self, id: &str, args: &BTreeMap<&str, Phrase>, faults: &mut Vec<String>) -> String {
        let messages = self.messages_with(id);
        let pattern = messages.and_then(|messages| messages.get_message(id)?.value());
        let Some((messages, pattern)) = messages.zip(pattern) else {
            faults.push(format!("{self:?} has no message {id}"));
            return id.to_owned();
        };
        let mut value = |argument: &Phrase| match argument {
            &Phrase::Number(number) => FluentValue::from(number),
            other => FluentValue::from(self.word(other, faults)),
        };
        let args = FluentArgs::from_iter(args.iter().map(|(&name, it)| (name, value(it))));
        let mut errors = Vec::new();
        let words = messages.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        faults.extend(errors.iter().map(|error| format!("{id} in {self:?}: {error}")));
        words
    }

    /// Those of the file that the id begins with.
    fn messages_with(self, id: &str) -> Option<&'static Messages> {
        let (file, _) = id.split_once('-')?;
        Some(FOLDERS[self.0].get(file)?.get_or_init(|| self.parse(file)))
    }

    /// A message that does not parse is left out, and reported when it is asked for.
    fn parse(self, file: &str) -> Messages {
        let mut messages = Messages::new_concurrent(Vec::from_iter(self.0.parse()));
        // The marks that isolate an argument would end up in files and in the terminal.
        messages.set_use_isolating(false);
        // Any file may use the terms of `common`.
        for text in ["common", file].map(|file| self.read(file)) {
            let file = FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed);
            messages.add_resource_overriding(file);
        }
        messages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_of_the_system_is_spoken() {
        for (tags, code) in [
            (&["es-MX", "en"][..], "es"),
            (&["de-CH", "fr_CH.UTF-8", "it"], "fr"),
            (&["IT"], "it"),
            (&["en-US", "es"], "en"),
            (&["est", "C", "", "-"], "en"),
            (&[], "en"),
        ] {
            assert_eq!(Language::first_of(tags).code(), code, "{tags:?}");
        }
    }

    #[test]
    fn every_file_parses() {
        for language in Language::all() {
            for (name, text) in language.files() {
                let errors = FluentResource::try_new(text).err().map(|(_, errors)| errors);
                assert_eq!(errors, None, "{language:?}/{name}.ftl");
            }
        }
    }

    #[test]
    fn lists_and_dates_are_worded() {
        let say = |phrase| Language::english().say_or_fail(&phrase).unwrap();
        let list = |parts: &[&str]| Phrase::list(parts.iter().copied().map(Phrase::from));
        assert_eq!(say(list(&["Ann"])), "Ann");
        assert_eq!(say(list(&["Ann", "Bo", "Cy"])), "Ann, Bo and Cy");
        assert_eq!(say(Phrase::Date { year: 1946, month: 3, day: Some(9) }), "9 Mar 1946");
        assert_eq!(say(Phrase::Date { year: 1946, month: 12, day: None }), "Dec 1946");
    }

    #[test]
    fn a_missing_message_or_argument_is_a_fault() {
        let fails = |id: &str| Language::english().say_or_fail(&Phrase::named(id.into())).is_err();
        assert!(fails("common-no-such-thing"));
        assert!(fails("common-list"));
        assert!(!fails("common-red"));
    }
}
