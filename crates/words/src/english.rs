//! A phrase is in English wherever no language is asked for: the log, the terminal and tests.

use std::fmt;

use crate::language::Language;
use crate::phrase::Phrase;

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&Language::english().say(self))
    }
}

impl PartialEq<&str> for Phrase {
    fn eq(&self, english: &&str) -> bool {
        Language::english().say(self) == *english
    }
}
