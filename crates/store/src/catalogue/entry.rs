//! A game's row in `games`: what the filters look at.

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::{Position, openings};
use rusqlite::{Connection, params};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{CollectionId, DateSpan};
use crate::StoreError;

pub const RED_WON: u8 = 1;
pub const DRAWN: u8 = 2;
pub const WHITE_WON: u8 = 3;

pub fn result_code(result: GameResult) -> u8 {
    match result {
        GameResult::Unknown | GameResult::BothForfeit => 0,
        GameResult::RedWins => RED_WON,
        GameResult::Draw => DRAWN,
        GameResult::WhiteWins => WHITE_WON,
    }
}

/// Writes a game under `id`, or under a new id, which it returns.
pub fn write(
    connection: &Connection,
    id: Option<i64>,
    collection: CollectionId,
    tree: &GameTree,
) -> Result<i64, StoreError> {
    let tag = |name| tree.tag(name).unwrap_or_default();
    let date = DateSpan::parse(tag("Date")).or_else(|| DateSpan::year_in(tag("Event")));
    let line = std::iter::once(NodeId::ROOT).chain(tree.main_line());
    let positions: Vec<Position> = line.map(|id| *tree[id].position()).collect();
    let opening = openings::name_of(&positions);
    let values = tree.tags().filter(|(name, _)| *name != "Result").map(|(_, value)| value);

    let sql = "INSERT INTO games VALUES (?, ?, NULL, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(sql)?.execute(params![
        id,
        collection,
        result_code(tree.result()),
        date.map(|date| date.first_day),
        date.map(|date| date.last_day),
        opening,
        fold_all([tag("Black"), tag("White")]),
        fold(tag("Event")),
        fold_all(values.chain(opening).chain(comments(tree))),
    ])?;
    Ok(connection.last_insert_rowid())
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

/// A text as it is searched, so that "o'muller" finds "O’Müller".
pub fn fold(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    let straighten = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    };
    letters.map(straighten).collect()
}

fn fold_all<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts.into_iter().map(fold).collect::<Vec<_>>().join("\n")
}
