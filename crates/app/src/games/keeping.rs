//! Opening a game to work on it, and keeping the work.

use checkers_pdn::{GameResult, GameTree};
use checkers_rules::{Game, Side};
use checkers_store::catalogue::{GameRef, Line};
use checkers_store::library::{Edition, Library};
use checkers_store::{GameId, PlayedGame, StoreError};
use serde::{Deserialize, Serialize};

use super::Games;
use crate::error::CommandResult;

#[derive(Debug)]
pub struct Opened {
    pub tree: GameTree,
    pub origin: Origin,
    /// The side that the player had, in a game of their own.
    pub my_side: Option<Side>,
}

/// A game as it was when it was opened or kept. Once that game is gone, or has been changed from
/// elsewhere, this names none. It is stored, so its names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Origin {
    source: Source,
    /// Nothing, for an origin that is made from an [`Edition`] alone.
    line: Option<Line>,
    /// The result that belongs to `line`, and to no other.
    result: Option<Decided>,
    #[serde(skip)]
    is_result_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Source {
    Library(Edition),
    Played { id: GameId, started_at: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Decided {
    Red,
    White,
    Draw,
    Forfeit,
}

impl Decided {
    fn of(tree: &GameTree) -> Option<Decided> {
        match tree.result() {
            GameResult::RedWins => Some(Decided::Red),
            GameResult::WhiteWins => Some(Decided::White),
            GameResult::Draw => Some(Decided::Draw),
            GameResult::BothForfeit => Some(Decided::Forfeit),
            GameResult::Unknown => None,
        }
    }
}

impl Origin {
    /// Nothing, for a game that has not been saved yet.
    pub fn of_played(game: &PlayedGame) -> Option<Origin> {
        let source = Source::Played { id: game.id?, started_at: game.started_at };
        Some(Origin::new(source, &game.tree()))
    }

    pub fn game(self) -> GameRef {
        match self.source {
            Source::Library(edition) => edition.game,
            Source::Played { id, .. } => GameRef::played(id),
        }
    }

    /// For [`Games::keep`], when the player has chosen the tree's result for its present moves. The
    /// tree alone cannot show that, if they chose the result that it had before.
    pub fn with_result_set_anew(self) -> Origin {
        Origin { is_result_new: true, ..self }
    }

    fn new(source: Source, tree: &GameTree) -> Origin {
        Origin {
            source,
            line: Some(Line::of_tree(tree)),
            result: Decided::of(tree),
            is_result_new: false,
        }
    }
}

impl From<Edition> for Origin {
    fn from(edition: Edition) -> Origin {
        Origin { source: Source::Library(edition), line: None, result: None, is_result_new: false }
    }
}

impl Games {
    /// A game of either kind, with all its notes.
    pub fn open(&self, game: GameRef) -> CommandResult<Opened> {
        Ok(self.read(game)?)
    }

    /// Saves a copy, unless it is to `replace` a library game that is still as it was. A played game
    /// is never replaced: with its main line unchanged it takes the tree's notes, and otherwise a
    /// copy is saved, which is not one of the player's own. `my_side` says whether any other is.
    /// A tree that the library holds already is not saved twice.
    pub fn keep(
        &self,
        tree: &GameTree,
        origin: Option<Origin>,
        replace: bool,
        my_side: Option<Side>,
    ) -> CommandResult<Origin> {
        Ok(self.write(tree, origin, replace, my_side)?)
    }

    /// The player's side in a game with exactly these moves, which they played or claimed.
    pub fn side_in(&self, game: &Game) -> Option<Side> {
        let own = self.own_along(Line::of_game(game));
        own.inspect_err(|error| log::warn!("the player's games could not be read: {error}"))
            .ok()?
            .find_map(|own| own.my_side)
    }

    pub(super) fn read(&self, game: GameRef) -> Result<Opened, StoreError> {
        let (tree, source, player) = match game.played_id() {
            Some(id) => {
                let record = self.played(game)?;
                let tree = self.storage.store.read(|store| store.annotated(&record))?;
                (tree, Source::Played { id, started_at: record.started_at }, record.player())
            }
            None => {
                let (tree, edition) = self.library_game(game)?;
                (tree, Source::Library(edition), None)
            }
        };
        let my_side = if player.is_some() { player } else { self.claim_on(game)? };
        Ok(Opened { origin: Origin::new(source, &tree), tree, my_side })
    }

    pub(super) fn write(
        &self,
        tree: &GameTree,
        origin: Option<Origin>,
        replace: bool,
        my_side: Option<Side>,
    ) -> Result<Origin, StoreError> {
        let line = Line::of_tree(tree);
        if let Some(record) = self.played_game_behind(tree, origin)? {
            self.storage.write(|store| store.annotate(&record, tree))?;
            let id = record.id.ok_or(StoreError::NoSuchGame)?;
            if record.computer.is_none() {
                self.claim(GameRef::played(id), my_side.map(|side| (side, line)))?;
            }
            return Ok(Origin::new(Source::Played { id, started_at: record.started_at }, tree));
        }

        let original = origin.and_then(|origin| self.still_there(origin));
        let before = origin.filter(|origin| origin.line.is_some()).or(original);
        let mut tree = tree.clone();
        let is_inherited = |it: Origin| it.result.is_some() && it.result == Decided::of(&tree);
        let is_new = origin.is_some_and(|origin| origin.is_result_new);
        let outlived = before.filter(|it| it.line != Some(line) && is_inherited(*it) && !is_new);
        if outlived.is_some() {
            let outcome = tree.to_game().outcome().map(|outcome| outcome.winner());
            tree.set_result(outcome.map_or(GameResult::Unknown, GameResult::from_winner));
        }
        let (over, my_side) = match origin.map(|origin| origin.source) {
            Some(Source::Played { .. }) => (None, None),
            Some(Source::Library(edition)) => (replace.then_some(edition), my_side),
            None => (None, my_side),
        };
        let save = |library: &mut Library| match library.edition_of(&tree)? {
            Some(same) if over.is_none_or(|over| over == same) => Ok(same),
            _ => library.save(&tree, over),
        };
        let edition = self.storage.library.write_unless_importing(save)?;
        // The player had one game, so its annotated copy takes its place among their own.
        let same_game =
            original.filter(|it| it.line == Some(line) && it.game().played_id().is_none());
        if let Some(original) = same_game.filter(|_| my_side.is_some()) {
            self.claim(original.game(), None)?;
        }
        if my_side.is_some() || origin.is_some_and(|origin| origin.game() == edition.game) {
            self.claim(edition.game, my_side.map(|side| (side, line)))?;
        }
        // The caller's tree still has a result that was dropped, and may be kept again.
        let source = Source::Library(edition);
        Ok(outlived.map_or_else(|| Origin::new(source, &tree), |it| Origin { source, ..it }))
    }

    /// The games along a line that the player has played or claimed, each read when it is reached.
    pub(super) fn own_along(&self, line: Line) -> Result<impl Iterator<Item = Opened>, StoreError> {
        let library = self.library_id()?;
        let (played, claims) = self.storage.read_catalogued(|store| {
            Ok((store.played_along(line)?, store.claims(library, Some(line))?))
        })?;
        let claimed = claims.into_iter().map(|(game, _)| game);
        let games = played.into_iter().map(GameRef::played).chain(claimed);
        Ok(games
            .filter_map(|game| self.read(game).ok())
            .filter(move |it| it.origin.line == Some(line)))
    }

    /// The origin with its line and result as they are stored, if it still names a game.
    fn still_there(&self, origin: Origin) -> Option<Origin> {
        self.read(origin.game()).ok().map(|it| it.origin).filter(|it| it.source == origin.source)
    }

    /// The played game whose moves are the tree's main line. It may have gone on since it was opened.
    fn played_game_behind(
        &self,
        tree: &GameTree,
        origin: Option<Origin>,
    ) -> Result<Option<PlayedGame>, StoreError> {
        let Some(Origin { source: Source::Played { id, started_at }, line: opened, .. }) = origin
        else {
            return Ok(None);
        };
        let record = match self.played(GameRef::played(id)) {
            Err(StoreError::NoSuchGame | StoreError::DamagedRecord(_)) => return Ok(None),
            record => record?,
        };
        let (line, mut now) = (Line::of_tree(tree), record.tree().to_game());
        if opened == Some(line) {
            now.truncate(tree.main_line().count());
        }
        let is_listed = record.has_player_move();
        Ok((is_listed && record.started_at == started_at && Line::of_game(&now) == line)
            .then_some(record))
    }
}
