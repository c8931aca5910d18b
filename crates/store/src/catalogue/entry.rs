//! A game's row in `games`: what the filters look at.

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Position, Side};
use rusqlite::{Connection, params};

use super::date::DateSpan;
use super::line::{LineHash, fnv};
use super::text::{fold, fold_all};
use crate::id::{CollectionId, GameKey};
use crate::outcome::Outcome;

/// Enough for the longest named opening.
const FIRST_PLIES: usize = 10;

/// What can change about a game without its being read again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub key: GameKey,
    /// Changes with the facts that its moves and notes come from.
    pub version: i64,
    /// What the list is ordered by.
    pub added: i64,
    pub collection: Option<CollectionId>,
    /// When it was deleted, in seconds since 1970.
    pub deletion: Option<i64>,
}

pub struct Entry<'a> {
    pub tree: &'a GameTree,
    /// A library game's.
    pub pdn: Option<&'a str>,
    /// All that its row says, with a mark for each of the app's labels.
    pub shown: Vec<String>,
    /// What Red and White are shown as, where that is a mark and not their tag.
    pub aliases: [String; 2],
    /// What either is called besides.
    pub nickname: Option<String>,
    /// A tag's value that would match too many searches to be of use.
    pub untelling: Option<&'a str>,
    pub openings: Vec<&'static str>,
    pub against: Option<Against>,
}

/// For a finished game against the computer.
pub struct Against {
    pub player: Side,
    pub assisted: bool,
    pub ballot: Option<u8>,
}

pub(super) fn fingerprint(pdn: &str) -> i64 {
    fnv(pdn.bytes())
}

/// Writes a game under `id`, or under a new id, which it returns.
pub(super) fn write(
    connection: &Connection,
    id: Option<i64>,
    place: &Place,
    entry: &Entry,
) -> rusqlite::Result<i64> {
    let Entry { tree, pdn, shown, aliases, nickname, untelling, openings, against } = entry;
    let tag = |name| tree.tag(name).unwrap_or_default();
    let date = DateSpan::parse(tag("Date")).or_else(|| DateSpan::year_in(tag("Event")));
    let values = tree.tags().filter(|(name, _)| *name != "Result").map(|(_, value)| value);
    let others = values.filter(|value| Some(*value) != *untelling).chain(openings.iter().copied());
    let others = others.filter(|text| shown.iter().all(|it| it != text)).chain(comments(tree));
    let is_usual_start = *tree.start() == Position::START;
    let against = against.as_ref().filter(|_| is_usual_start);
    let first_moves = tree.main_line().take(FIRST_PLIES).filter_map(|id| tree[id].mv());
    let players = [tag("Black").to_owned() + &aliases[0], tag("White").to_owned() + &aliases[1]];
    let sql =
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(sql)?.insert(params![
        id,
        place.key.game.0,
        place.key.sitting,
        place.version,
        place.added,
        place.collection.map(|collection| collection.0),
        place.deletion,
        Outcome::from(tree.result()) as u8,
        date.map(|date| date.first_day),
        date.map(|date| date.last_day),
        LineHash::of_tree(tree).0,
        pdn.map(fingerprint),
        (pdn.is_some() && !is_usual_start).then(|| tree.start().to_string()),
        against.map(|it| it.player == Side::Red),
        against.map(|it| it.assisted),
        against.and_then(|it| it.ballot),
        against.map(|_| first_moves.map(|mv| format!("{mv} ")).collect::<String>()),
        (!openings.is_empty()).then(|| openings.join("\n")),
        fold_all(players.iter().chain(nickname).map(String::as_str)),
        fold(tag("Event")),
        fold_all(shown.iter().map(String::as_str).chain(others)),
    ])
}

fn comments(tree: &GameTree) -> Vec<&str> {
    let mut comments = Vec::new();
    let mut unseen = vec![NodeId::ROOT];
    while let Some(id) = unseen.pop() {
        let texts = [tree[id].introduction(), tree[id].comment()];
        comments.extend(texts.into_iter().filter(|text| !text.is_empty()));
        unseen.extend(tree[id].children());
    }
    comments
}
