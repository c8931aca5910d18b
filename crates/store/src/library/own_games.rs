//! The played games, as the library shows them. They stay in the other database, and each
//! connection keeps a copy in memory, so following them never waits for an import.

use std::collections::BTreeMap;

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::{Move, Side};

use super::{GameRef, Library, entry};
use crate::{GameId, PlayedGame, Store, StoreError};

impl Library {
    /// Takes in any change to the played games. With none, it costs nothing.
    pub fn follow(&mut self, store: &Store) -> Result<(), StoreError> {
        let revision = Some(store.connection.total_changes());
        if revision == self.followed_revision {
            return Ok(());
        }
        let games = store.played_games()?.into_iter().filter(PlayedGame::has_player_move);
        let played: BTreeMap<GameId, PlayedGame> =
            games.filter_map(|game| Some((game.id?, game))).collect();

        let transaction = self.connection.unchecked_transaction()?;
        for &id in self.played.keys().filter(|id| !played.contains_key(id)) {
            transaction.execute("DELETE FROM own_games WHERE id = ?", [GameRef::played(id).0])?;
        }
        for (id, game) in played.iter().filter(|&(id, game)| self.played.get(id) != Some(game)) {
            let (id, tree) = (Some(GameRef::played(*id).0), self.tree_of(game)?);
            entry::write_searchable(&transaction, "own_games", id, Library::PLAYED, &tree)?;
        }
        transaction.commit()?;
        (self.played, self.followed_revision) = (played, revision);
        Ok(())
    }

    /// The record of a game, if it is a played one.
    pub fn played(&self, game: GameRef) -> Option<&PlayedGame> {
        self.played.get(&game.played_id()?)
    }

    /// The played games in which a person moved, oldest first.
    pub fn played_games(&self) -> impl Iterator<Item = &PlayedGame> {
        self.played.values()
    }

    /// A played game with its players, date and result as tags.
    pub fn tree_of(&self, game: &PlayedGame) -> Result<GameTree, StoreError> {
        let date: Option<String> = self
            .connection
            .prepare_cached("SELECT strftime('%Y.%m.%d', ?, 'unixepoch', 'localtime')")?
            .query_row([game.started_at], |row| row.get(0))?;
        let player = |side: Side| match game.computer {
            Some(computer) if computer.side == side => {
                format!("Computer, level {}", computer.level)
            }
            Some(_) => "You".to_owned(),
            None => side.to_string(),
        };

        let mut tree = GameTree::new(game.line.positions()[0]);
        for (name, value) in [
            ("Event", "Checkers Master".to_owned()),
            ("Date", date.unwrap_or_default()),
            ("Black", player(Side::Red)),
            ("White", player(Side::White)),
        ] {
            tree.set_tag(name, &value).map_err(StoreError::damaged)?;
        }
        tree.set_result(result(game));
        let played =
            moves_shown(game).iter().try_fold(NodeId::ROOT, |at, &mv| tree.add_move(at, mv));
        played.map_err(StoreError::damaged)?;
        Ok(tree)
    }
}

/// A finished game is shown whole, and an unfinished one without its undone moves.
pub fn moves_shown(game: &PlayedGame) -> &[Move] {
    let moves = game.line.moves();
    if game.ending.is_some() { moves } else { &moves[..game.current_ply] }
}

pub fn result(game: &PlayedGame) -> GameResult {
    game.ending.map_or(GameResult::Unknown, |ending| GameResult::from_winner(ending.winner))
}
