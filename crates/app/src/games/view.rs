//! The library as the Games screen draws it.

use std::collections::BTreeSet;

use checkers_engine::BookMove;
use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::{Position, Side};
use checkers_store::catalogue::{Continuation, GameRef};
use checkers_store::{Outcome, PlayedGame};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::filter::GameList;
use crate::archive::caption::Caption;
use crate::archive::unfinished::Unfinished;
use crate::names::player_named;
use crate::views::{BookVerdict, Frame, Marks, known_tag};

/// A row carries no more of a name than this, however long the tag is.
const LONGEST_NAME: usize = 200;

#[derive(Debug, Serialize, Type)]
pub struct LibraryView {
    /// A game may be in My games and in a collection too, and counts once here.
    pub(super) total: u32,
    pub(super) starred: u32,
    pub(super) deleted: u32,
    /// The player's own games first, even when there are none.
    pub(super) collections: Vec<ListRow>,
    pub(super) openings: BTreeSet<String>,
}

#[derive(Debug, Serialize, Type)]
pub struct ListRow {
    pub(super) id: GameList,
    pub(super) name: Phrase,
    pub(super) games: u32,
}

#[derive(Debug, Serialize, Type)]
pub struct GameRow {
    game: GameRef,
    title: Phrase,
    details: Vec<Phrase>,
    /// The result in words, if there is one.
    outcome: Option<Phrase>,
    red: Phrase,
    white: Phrase,
    score: Outcome,
    /// Whole moves, as they are numbered.
    moves: u32,
    /// Where the game ended, or for a problem where it starts.
    picture: Frame,
    /// The player's side, in a game of their own.
    player: Option<Side>,
    starred: bool,
    /// Whether it was saved beside the game that it began as.
    copy: bool,
    /// Its comments, variations and marked moves.
    notes: u32,
    /// Whether it is a score sheet with more to enter.
    unfinished: bool,
    /// Whether it is an imported problem, which opens with its answer hidden.
    solvable: bool,
    /// Whether it is an imported game with moves to guess.
    guessable: bool,
    /// Whether it was played here and is unfinished.
    resumable: bool,
    /// Why it cannot be opened, if it cannot. The other fields are then blank.
    damage: Option<Phrase>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ExplorerRow {
    notation: String,
    book: Option<BookVerdict>,
    games: u32,
    red_wins: u32,
    draws: u32,
    white_wins: u32,
}

impl ExplorerRow {
    /// The moves of the games, the commonest first, and then the rest of the book's, best first.
    pub(super) fn all(played: &[Continuation], book: &[BookMove]) -> Vec<ExplorerRow> {
        let is_unplayed = |known: &&BookMove| played.iter().all(|next| next.mv != known.mv);
        let unplayed = book.iter().filter(is_unplayed).map(|known| Continuation {
            mv: known.mv,
            games: 0,
            red_wins: 0,
            draws: 0,
            white_wins: 0,
        });
        let row = |Continuation { mv, games, red_wins, draws, white_wins }| {
            let book = book.iter().find(|known| known.mv == mv).map(BookVerdict::from);
            ExplorerRow { notation: mv.to_string(), book, games, red_wins, draws, white_wins }
        };
        played.iter().copied().chain(unplayed).map(row).collect()
    }
}

/// A game as it is read for its row.
#[derive(Default)]
pub(super) struct Listed {
    pub tree: GameTree,
    pub played: Option<PlayedGame>,
    pub claim: Option<Side>,
    pub is_problem: bool,
    pub is_copy: bool,
    pub is_starred: bool,
    pub is_deleted: bool,
}

impl GameRow {
    pub(super) fn damaged(game: GameRef, cause: Phrase) -> GameRow {
        let (title, details) = (phrase!("rows-unreadable"), vec![cause.clone()]);
        GameRow { title, details, damage: Some(cause), ..GameRow::new(game, &Listed::default()) }
    }

    pub(super) fn new(game: GameRef, listed: &Listed) -> GameRow {
        let (tree, played) = (&listed.tree, listed.played.as_ref());
        let Caption { title, details, .. } = Caption::new(tree, played);
        let claim = listed.claim.map(Caption::claim);
        let player = played.and_then(PlayedGame::player).or(listed.claim);
        let is_set_up = played.is_none() && *tree.start() != Position::START;
        let notes = count_notes(tree);
        let has_moves = tree.main_line().next().is_some();
        // A bare FEN asks nothing, and has no answer to hide.
        let is_bare = tree.result() == GameResult::Unknown && !has_moves && notes == 0;
        let has_a_task = !is_bare || known_tag(tree, "Event").is_some();
        let pictured = if is_set_up { tree.start() } else { tree.final_position() };
        let name = |tag| {
            let name = known_tag(tree, tag).unwrap_or_default();
            player_named(&name.chars().take(LONGEST_NAME).collect::<String>())
        };
        GameRow {
            game,
            title,
            details: claim.into_iter().chain(details).collect(),
            outcome: Caption::outcome(tree.result().into(), player),
            red: name("Black"),
            white: name("White"),
            score: tree.result().into(),
            moves: tree.main_line().last().map_or(0, |last| tree[last].move_number()),
            picture: Frame::new(pictured, None),
            player,
            starred: listed.is_starred,
            copy: listed.is_copy,
            notes,
            unfinished: Unfinished::is(tree),
            solvable: listed.is_problem && has_a_task,
            guessable: played.is_none() && has_moves,
            resumable: !listed.is_deleted && played.is_some_and(|game| game.ending.is_none()),
            damage: None,
        }
    }
}

/// A time on the clock is no note.
fn count_notes(tree: &GameTree) -> u32 {
    let (mut notes, mut unseen) = (0, vec![NodeId::ROOT]);
    while let Some(id) = unseen.pop() {
        let (node, (marks, words)) = (&tree[id], Marks::split(tree[id].comment()));
        let is_drawn_on = !marks.arrows.is_empty() || !marks.squares.is_empty();
        notes += u32::from(!words.is_empty() || is_drawn_on || !node.annotations().is_empty());
        notes += node.children().len().saturating_sub(1) as u32;
        unseen.extend(node.children());
    }
    notes
}
