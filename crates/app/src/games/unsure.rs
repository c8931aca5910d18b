//! A text that needed a guess, while it waits for the player to see its reading.

use checkers_words::Phrase;

use crate::archive::collections::Title;
use crate::reading::Reading;

pub struct Unsure {
    pub name: Phrase,
    pub collection: Title,
    pub reading: Reading,
}
