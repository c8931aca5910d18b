use checkers_rules::Side;

use super::App;
use crate::printing;

impl App {
    /// The game in Study as a web page, with `bottom` nearest the reader in its diagrams.
    pub fn printable_study(&self, bottom: Side) -> String {
        self.player().study.with_game(|tree, _| printing::page(tree, bottom))
    }
}
