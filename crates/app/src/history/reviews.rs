//! The coach's notes on a game. They are found by its moves, so they serve a played game and an
//! imported one alike, and an edited game is never shown another's. These names are stored, so they
//! never change.

use checkers_coach::MoveReview;
use checkers_rules::{Game, Side};
use checkers_store::catalogue::LineHash;
use checkers_store::{Change, Facts, GameId, Id, Stamp, StoreError, WrittenLine, fact};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct Review {
    pub line: WrittenLine,
    /// The program that made the notes.
    pub reviewer: String,
    pub notes: Vec<MoveReview>,
}

/// Each has a key of its own, so that no quick pass on another device replaces a deep one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pass {
    Quick,
    Deep,
}

/// The latest review of a game of the player's own. The first way that the game went is keyed by
/// [`Whose::key`].
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
pub struct Reviewed {
    pub line: LineHash,
    pub side: Side,
    pub whose: Whose,
    /// When the game was first reviewed, which is when its blunders fell due.
    pub since: Stamp,
}

/// Why a game is the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whose {
    /// Against the computer, or by message.
    Played(GameId),
    /// For as long as the player says so.
    Claimed(GameId),
    /// On a score sheet that is not in Games.
    Entered,
}

fact!(Review, Review, (LineHash, Pass));
fact!(Reviewed, Reviewed, Id);

impl Whose {
    /// Copies of a game that was played elsewhere are one game.
    pub fn key(self, line: LineHash) -> Id {
        match self {
            Whose::Played(game) => game.0,
            Whose::Claimed(_) | Whose::Entered => Id::of(&serde_json::json!(line).to_string()),
        }
    }
}

impl Review {
    /// The deepest.
    pub fn of(facts: Facts, line: LineHash) -> Result<Option<Review>, StoreError> {
        let passes = facts.under::<Review>(&line)?;
        Ok(passes.into_iter().max_by_key(|review| review.key.1).map(|review| review.fact))
    }

    /// The note on the move that followed `so_far`, when a played game was first reviewed.
    pub fn note_after(
        facts: Facts,
        game: GameId,
        so_far: &Game,
    ) -> Result<Option<MoveReview>, StoreError> {
        let Some(reviewed) = facts.get::<Reviewed>(&game.0)? else { return Ok(None) };
        let review = Review::of(facts, reviewed.line)?;
        let review = review.filter(|review| WrittenLine::of(so_far).begins(&review.line));
        Ok(review.and_then(|review| review.notes.into_iter().nth(so_far.moves().len())))
    }

    pub fn keyed(
        game: &Game,
        reviewer: String,
        notes: Vec<MoveReview>,
    ) -> ((LineHash, Pass), Review) {
        let pass = if notes.iter().all(MoveReview::is_final) { Pass::Deep } else { Pass::Quick };
        ((LineHash::of_game(game), pass), Review { line: WrittenLine::of(game), reviewer, notes })
    }

    pub fn save(change: &mut Change, game: &Game, notes: &[MoveReview]) {
        let (key, review) = Review::keyed(game, checkers_coach::reviewer(), notes.to_vec());
        change.put(&key, &review);
        if key.1 == Pass::Deep {
            change.withdraw::<Review>(&(key.0, Pass::Quick));
        }
    }
}

impl Reviewed {
    /// What the record is to hold once a game has been reviewed, unless it has that already.
    pub fn of(
        facts: Facts,
        game: &Game,
        side: Side,
        whose: Whose,
        now: Stamp,
    ) -> Result<Option<(Id, Reviewed)>, StoreError> {
        let line = LineHash::of_game(game);
        let since = facts.get::<Reviewed>(&whose.key(line))?.map_or(now, |first| first.since);
        let (key, reviewed) =
            (key_of_way(facts, game, whose)?, Reviewed { line, side, whose, since });
        Ok((facts.get(&key)? != Some(reviewed)).then_some((key, reviewed)))
    }
}

/// A game that has gone on keeps its key. One that went another way after Undo gets a new one,
/// since the moves of the first way were made all the same.
fn key_of_way(facts: Facts, game: &Game, whose: Whose) -> Result<Id, StoreError> {
    let (line, written) = (LineHash::of_game(game), WrittenLine::of(game));
    let first = whose.key(line);
    if facts.get::<Reviewed>(&first)?.is_none_or(|known| known.line == line) {
        return Ok(first);
    }
    for way in facts.all::<Reviewed>()?.into_iter().filter(|way| way.fact.whose == whose) {
        let old = Review::of(facts, way.fact.line)?.map(|review| review.line);
        if old.is_none_or(|old| old.begins(&written) || written.begins(&old)) {
            return Ok(way.key);
        }
    }
    Ok(Id::of(&serde_json::json!([first, line]).to_string()))
}
