//! Something to say, in no language yet.

use std::collections::BTreeMap;

use serde::Serialize;

/// A message with its arguments: `phrase!("games-deleted", count = 3)`. A bare name stands for
/// the variable of that name. The id is a literal, so that a test can check it.
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::Message {
            id: $id.into(),
            args: [$((stringify!($name), $crate::phrase!(@value $name $($value)?))),*].into(),
        }
    };
    (@value $name:ident) => { $crate::Phrase::from($name) };
    (@value $name:ident $value:expr) => { $crate::Phrase::from($value) };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(untagged)]
pub enum Phrase {
    /// The same in every language: a name, a move, or a key that a message selects by.
    Verbatim(String),
    Number(i64),
    Message {
        id: String,
        args: BTreeMap<&'static str, Phrase>,
    },
    /// Whole sentences, one after another.
    Sentences {
        sentences: Vec<Phrase>,
    },
    /// As in "this, that and the other".
    List {
        list: Vec<Phrase>,
    },
    /// A month, or a day of it.
    Date {
        year: u32,
        month: u32,
        day: Option<u32>,
    },
}

impl Phrase {
    /// For the course, whose ids follow from its data. Anything else uses [`phrase!`].
    pub fn named(id: String) -> Phrase {
        Phrase::Message { id, args: BTreeMap::new() }
    }

    /// Those that are empty are left out.
    pub fn sentences(all: impl IntoIterator<Item = Phrase>) -> Phrase {
        let said = all.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>();
        match <[Phrase; 1]>::try_from(said) {
            Ok([only]) => only,
            Err(none) if none.is_empty() => Phrase::default(),
            Err(sentences) => Phrase::Sentences { sentences },
        }
    }

    pub fn list(all: impl IntoIterator<Item = Phrase>) -> Phrase {
        Phrase::List { list: all.into_iter().collect() }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Phrase::Verbatim(text) if text.is_empty())
    }
}

impl Default for Phrase {
    fn default() -> Phrase {
        Phrase::Verbatim(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        Phrase::Verbatim(text.to_owned())
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Phrase {
        Phrase::Verbatim(text.clone())
    }
}

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Phrase {
        phrase.clone()
    }
}

/// A message selects by `[yes]` and `[no]`.
impl From<bool> for Phrase {
    fn from(is_so: bool) -> Phrase {
        Phrase::from(if is_so { "yes" } else { "no" })
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Phrase {
            fn from(number: $number) -> Phrase {
                Phrase::Number(number as i64)
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64);

#[test]
fn empty_sentences_are_left_out() {
    let [nothing, one, two] = ["", "One.", "Two."].map(Phrase::from);
    assert!(Phrase::sentences([nothing.clone(), nothing.clone()]).is_empty());
    assert_eq!(Phrase::sentences([nothing.clone(), one.clone()]), one);
    let both = Phrase::sentences([one.clone(), nothing, two.clone()]);
    assert_eq!(both, Phrase::Sentences { sentences: vec![one, two] });
}
