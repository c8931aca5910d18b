//! A text that needed a guess, while it waits for the player to see its reading.

use crate::archive::collections::Title;
use crate::reading::Reading;

pub struct Unsure {
    pub name: String,
    pub collection: Title,
    pub reading: Reading,
}
