//! The list of three-move ballots, with the book's view and the player's results in each.

use std::sync::Arc;

use checkers_engine::Book;
use checkers_pdn::{GameTree, NodeId};
use checkers_rules::openings::{self, BALLOTS, Ballot, NAMES};
use checkers_rules::{Game, Side, write_moves};
use checkers_words::{Language, Phrase, phrase};
use serde::Serialize;
use specta::Type;

use crate::archive::opening_results::OpeningResults;
use crate::data::Storage;
use crate::error::CommandResult;
use crate::results::Results;
use crate::views::Standing;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct BallotView {
    number: u8,
    moves: String,
    fen: String,
    name: Option<&'static str>,
    /// The named openings of free play that it passes through or leads to.
    related: Vec<&'static str>,
    verdict: Option<Phrase>,
    as_red: Results,
    as_white: Results,
}

pub struct Ballots {
    storage: Arc<Storage>,
}

impl Ballots {
    pub(crate) fn new(storage: Arc<Storage>) -> Ballots {
        Ballots { storage }
    }

    pub fn list(&self) -> Vec<BallotView> {
        let [as_red, as_white] = [Side::Red, Side::White]
            .map(|side| OpeningResults::read(&self.storage, side).by_ballot());
        let view = |ballot: &Ballot| BallotView {
            number: ballot.number,
            moves: write_moves(ballot.game.moves()),
            fen: ballot.game.position().to_string(),
            name: ballot.name.or_else(|| openings::name_of(ballot.game.positions())),
            related: related_to(ballot),
            verdict: Standing::of(ballot.game.position()).map(|standing| standing.words),
            as_red: as_red.get(&ballot.number).copied().unwrap_or_default(),
            as_white: as_white.get(&ballot.number).copied().unwrap_or_default(),
        };
        BALLOTS.iter().map(view).collect()
    }
}

fn related_to(ballot: &Ballot) -> Vec<&'static str> {
    let reaches = |game: &Game, end: &Game| game.positions().contains(end.position());
    let related = NAMES
        .iter()
        .filter(|it| reaches(&it.game, &ballot.game) || reaches(&ballot.game, &it.game));
    related.map(|opening| opening.name).collect()
}

/// A ballot with the book's lines from it, and the node at which they begin.
pub(crate) fn with_book_lines(
    ballot: &Ballot,
    language: Language,
) -> CommandResult<(GameTree, NodeId)> {
    /// The book's choices are all shown for this many plies, and then only its first.
    const BRANCHING_PLIES: usize = 3;
    let mut tree = GameTree::from(&ballot.game);
    let last = tree.main_line().last().unwrap_or(NodeId::ROOT);
    tree.set_tag("Event", &language.say(&phrase!("rehearsal-ballot", number = ballot.number)))?;
    if let Some(standing) = Standing::of(ballot.game.position()) {
        let verdict = phrase!("rehearsal-verdict", standing = standing.words);
        tree.set_comment(last, &language.say(&verdict))?;
    }
    let mut open_ends = vec![(last, 0)];
    while let Some((node, plies)) = open_ends.pop() {
        let sound =
            Book::built_in().moves(tree[node].position()).into_iter().filter(|m| m.is_sound);
        for known in sound.take(if plies < BRANCHING_PLIES { usize::MAX } else { 1 }) {
            open_ends.push((tree.add_move(node, known.mv)?, plies + 1));
        }
    }
    Ok((tree, last))
}
