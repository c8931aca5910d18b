use checkers_rules::Side;

use super::App;
use crate::error::CommandResult;
use crate::{OpeningRef, Stop, openings, printing};

impl App {
    /// The game in Study as a web page, with `bottom` nearest the reader in its diagrams.
    pub fn printable_study(&self, bottom: Side) -> String {
        let language = self.player().preferences.language();
        self.player().study.with_game(|tree, _| printing::page(tree, bottom, language))
    }

    /// An opening's lines and traps as a web page. The traps take a search.
    pub fn printable_opening(&self, opening: &OpeningRef) -> CommandResult<String> {
        let traps = self.player().openings.traps(opening, Stop::default())?;
        let language = self.player().preferences.language();
        let tree = openings::to_print(opening, &traps, language)?;
        Ok(printing::page(&tree, opening.own_side.unwrap_or(Side::Red), language))
    }
}
