//! Telling the player what has been put right.

use checkers_store::{Kind, Repair, Salvaged};
use checkers_words::{Phrase, phrase};
use chrono::{DateTime, Local};

use crate::dates;
use crate::surroundings::{Event, Surroundings};

pub fn tell(surroundings: &Surroundings, repair: Repair) {
    match repair {
        Repair::Salvaged(salvaged) => {
            surroundings.tell(of_salvage(&salvaged));
            surroundings.send(Event::Reloaded);
        }
        Repair::PutBack { kept: None } => surroundings.tell(phrase!("record-file-deleted")),
        Repair::PutBack { kept: Some(kept) } => {
            surroundings.tell(phrase!("record-file-replaced", path = kept.display().to_string()));
        }
    }
}

fn of_salvage(Salvaged { kept, backup_made_at, whole, from_backup, lost }: &Salvaged) -> Phrase {
    let made = backup_made_at.and_then(|time| DateTime::from_timestamp(time, 0));
    let made = made.map(|it| dates::shown(&it.with_timezone(&Local).format("%F").to_string()));
    // With nothing left of the file, there is no telling what it held.
    let is_known = !whole.is_empty();
    let sentences = [
        Some(if kept.is_some() { phrase!("record-damaged") } else { phrase!("record-missing") }),
        tally(whole).map(|things| phrase!("record-recovered", things)),
        made.as_ref()
            .zip(tally(from_backup))
            .map(|(date, things)| phrase!("record-from-backup", date, things)),
        match tally(lost) {
            Some(things) => Some(phrase!("record-not-recovered", things)),
            None if !is_known && made.is_some() => Some(phrase!("record-newer-lost")),
            None if !is_known => Some(phrase!("record-nothing-recovered")),
            None => None,
        },
        kept.as_ref().map(|it| phrase!("record-damaged-kept", path = it.display().to_string())),
    ];
    Phrase::sentences(sentences.into_iter().flatten())
}

fn tally(kinds: &[Kind]) -> Option<Phrase> {
    let games = kinds.iter().filter(|it| matches!(it, Kind::Game | Kind::LibraryGame)).count();
    let reviews = kinds.iter().filter(|it| matches!(it, Kind::Review)).count();
    let others = kinds.len() - games - reviews;
    let parts = [
        (games > 0).then(|| phrase!("record-games", count = games)),
        (reviews > 0).then(|| phrase!("record-reviews", count = reviews)),
        (others > 0).then(|| phrase!("record-others", count = others)),
    ];
    (!kinds.is_empty()).then(|| Phrase::list(parts.into_iter().flatten()))
}
