//! Where pasted text goes. A problem book has a collection of its own, as it would from a file.

use checkers_coach::problem::is_problem;
use checkers_pdn::{GameTree, Reader};

use crate::archive::books::Numbered;
use crate::archive::collections::{self, Title};
use crate::data::Storage;

/// Enough to tell what a text is, without reading a large one twice.
const GAMES_LOOKED_AT: usize = 200;
/// A book may have whole games too, but an archive with a stray set-up is no book.
const MOST_GAMES_TO_A_PROBLEM: usize = 10;

pub fn title(storage: &Storage, text: &str) -> Title {
    let read = Reader::from_text(text).into_iter().flatten().take(GAMES_LOOKED_AT);
    let games: Vec<GameTree> = read.flatten().collect();
    let problems = games.iter().filter(|game| is_problem(game.start()));
    let names: Vec<_> = problems.map(|problem| Numbered::of(problem)?.book).collect();
    match &names[..] {
        _ if games.len() > names.len() * MOST_GAMES_TO_A_PROBLEM => Title::Pasted,
        [Some(name), others @ ..] if others.iter().flatten().all(|other| other == name) => {
            Title::of(name, storage.language())
        }
        [] | [_] => Title::Pasted,
        _ => unnamed_book(storage),
    }
}

fn unnamed_book(storage: &Storage) -> Title {
    // If these cannot be read, the import fails next, and says why.
    let listed = collections::listed(storage).unwrap_or_default();
    let is_free = |title: &Title| listed.iter().all(|known| known.title != *title);
    (1..).map(Title::PastedBook).find(is_free).expect("the numbers never end")
}
