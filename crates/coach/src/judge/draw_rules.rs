//! Whether a table win can still be forced in a game with a history. The tables know nothing of
//! the positions that have already stood twice, or of the quiet moves already spent.

use std::collections::{HashMap, HashSet};

use checkers_endgames::{Tables, Value};
use checkers_rules::{Game, Move, Position};

/// The most positions tried in looking for a way round a repetition.
const NODES: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    FortyMoves,
    /// This reply makes a position stand for the third time.
    Repetition(Move),
    /// No win was found that avoids the positions that have stood twice.
    Circling,
}

/// The plies in which the next capture or man's move can be forced without a draw by rule. The
/// side to move is lost, according to the tables.
pub(crate) fn plies_to_progress(tables: &Tables, game: &Game) -> Result<u32, Obstacle> {
    let position = game.position();
    if game.occurrences() > 2 {
        return Err(Obstacle::Circling);
    }
    let twice = stood_twice(game);
    let replies = position.legal_moves();
    if let Some(&mv) = replies.iter().find(|&&mv| twice.contains(&position.play_unchecked(mv))) {
        return Err(Obstacle::Repetition(mv));
    }
    let left = Game::QUIET_PLY_LIMIT.saturating_sub(game.quiet_plies()) as u32;
    let distance = tables.distance(position).filter(|&d| d <= left).ok_or(Obstacle::FortyMoves)?;
    let nearest = twice.iter().filter_map(|position| tables.distance(position)).min();
    let Some(nearest) = nearest else { return Ok(distance) };
    let mut detour = Detour { tables: tables.clone(), twice, nearest, known: HashMap::new() };
    (distance..=left).find(|&plies| detour.loses(position, plies)).ok_or(Obstacle::Circling)
}

/// Of the winning moves, the one that makes progress soonest in spite of the draw rules.
pub(crate) fn quickest_win(tables: &Tables, game: &Game) -> Option<Move> {
    let plies = |mv| {
        let mut after = game.clone();
        after.play(mv).ok()?;
        let plies = plies_to_progress(tables, &after).ok()?;
        Some(if after.quiet_plies() == 0 { 0 } else { plies })
    };
    let ranked = tables.rank_moves(game.position())?;
    let wins = ranked.iter().filter(|choice| choice.value == Value::Win);
    let timed = wins.filter_map(|choice| Some((plies(choice.mv)?, choice.mv)));
    timed.min_by_key(|&(plies, _)| plies).map(|(_, mv)| mv)
}

/// The positions that would end the game if they stood again.
pub(crate) fn stood_twice(game: &Game) -> HashSet<Position> {
    let recent =
        game.positions().iter().rev().take(game.quiet_plies().min(Game::QUIET_PLY_LIMIT) + 1);
    let mut seen = HashSet::new();
    recent.copied().filter(|&position| !seen.insert(position)).collect()
}

struct Detour {
    tables: Tables,
    twice: HashSet<Position>,
    /// The least distance among `twice`. Direct play from there on can meet none of them.
    nearest: u32,
    known: HashMap<(Position, u32), bool>,
}

impl Detour {
    fn loses(&mut self, position: &Position, plies: u32) -> bool {
        position.legal_moves().iter().all(|&mv| {
            plies > 0
                && (position.is_irreversible(mv)
                    || self.wins(&position.play_unchecked(mv), plies - 1))
        })
    }

    fn wins(&mut self, position: &Position, plies: u32) -> bool {
        if let Some(&known) = self.known.get(&(*position, plies)) {
            return known;
        } else if self.known.len() >= NODES || self.twice.contains(position) {
            return false;
        }
        let wins = match self.tables.distance(position).filter(|&distance| distance <= plies) {
            None => false,
            Some(distance) if distance <= self.nearest => true,
            Some(_) => position.legal_moves().iter().any(|&mv| {
                let next = position.play_unchecked(mv);
                if self.tables.value(&next) != Some(Value::Loss) {
                    return false;
                }
                if position.is_irreversible(mv) {
                    return true;
                }
                let is_third_occurrence = self.twice.contains(&next);
                !is_third_occurrence && self.loses(&next, plies - 1)
            }),
        };
        self.known.insert((*position, plies), wins);
        wins
    }
}
