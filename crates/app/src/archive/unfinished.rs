//! A score sheet that was saved before all of it had been entered. Its moves do not reach its
//! result, so in Games it has none. Tags keep that and the unread text for when it is taken up.

use checkers_pdn::{EditError, GameResult, GameTree};

const RESULT: &str = "SheetResult";
const REST: &str = "SheetRest";

pub struct Unfinished {
    /// The text that is left to mend, if the sheet was pasted.
    pub rest: Option<String>,
}

impl Unfinished {
    pub fn is(tree: &GameTree) -> bool {
        tree.tag(RESULT).is_some()
    }

    /// The game as it is to be saved.
    pub fn put_away(&self, tree: &GameTree) -> Result<GameTree, EditError> {
        let mut saved = tree.clone();
        saved.set_result(GameResult::Unknown);
        saved.set_tag(RESULT, &tree.result().to_string())?;
        self.rest.iter().try_for_each(|rest| saved.set_tag(REST, rest))?;
        Ok(saved)
    }

    /// Returns a saved game to how it was being entered, unless it is finished.
    pub fn take_up(tree: &mut GameTree) -> Option<Unfinished> {
        let (result, rest) = (tree.tag(RESULT)?.to_owned(), tree.tag(REST).map(str::to_owned));
        tree.remove_tag(RESULT);
        tree.remove_tag(REST);
        // One that it has been given in Games since is the later word.
        if tree.result() == GameResult::Unknown {
            let _ = tree.set_tag("Result", &result);
        }
        Some(Unfinished { rest })
    }
}
