//! A game's row in `games`: what the filters look at.

use checkers_pdn::{GameResult, GameTree, NodeId};
use rusqlite::{Connection, params};

use super::CollectionId;
use super::caption::Caption;
use super::date::DateSpan;
use super::text::{fold, fold_all};
use crate::StoreError;
use crate::played_game::PlayedGame;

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

/// Writes a game under `id`, or under a new id, which it returns. A row that is there already
/// keeps its collection and its deletion.
pub fn write(
    connection: &Connection,
    id: Option<i64>,
    collection: CollectionId,
    tree: &GameTree,
    played: Option<&PlayedGame>,
) -> Result<i64, StoreError> {
    let tag = |name| tree.tag(name).unwrap_or_default();
    let date = DateSpan::parse(tag("Date")).or_else(|| DateSpan::year_in(tag("Event")));
    let Caption { title, details, level, openings } = &Caption::new(tree, played);
    // Every played game has this event, which would make each a match for the level Master.
    let is_telling = |value: &&str| played.is_none() || *value != PlayedGame::EVENT;
    let values = tree.tags().filter(|(name, _)| *name != "Result").map(|(_, value)| value);
    let outcome = |side| Caption::outcome(tree.result(), side);
    let outcomes =
        [outcome(None), played.and_then(PlayedGame::player).and_then(|it| outcome(Some(it)))];
    let shown = [title].into_iter().chain(details).map(String::as_str);
    let shown: Vec<&str> = shown.chain(outcomes.into_iter().flatten()).collect();
    let others = values.filter(is_telling).chain(openings.iter().copied());
    let others = others.filter(|text| !shown.contains(text)).chain(comments(tree));

    let sql = "INSERT INTO games
                   (id, collection, result, first_day, last_day, opening, players, event, words)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
               ON CONFLICT DO UPDATE SET opening = ?6, players = ?7, event = ?8, words = ?9";
    connection.prepare_cached(sql)?.execute(params![
        id,
        collection,
        result_code(tree.result()),
        date.map(|date| date.first_day),
        date.map(|date| date.last_day),
        (!openings.is_empty()).then(|| openings.join("\n")),
        fold_all([tag("Black"), tag("White")].into_iter().chain(*level)),
        fold(tag("Event")),
        fold_all(shown.iter().copied().chain(others)),
    ])?;
    Ok(id.unwrap_or_else(|| connection.last_insert_rowid()))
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
