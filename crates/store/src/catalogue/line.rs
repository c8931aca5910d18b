//! Knowing a game by its moves.

use checkers_pdn::GameTree;
use checkers_rules::{Game, Position};
use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};

use super::visits::position_key;

/// A hash of the positions of a main line. It is stored, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub struct Line(i64);

impl Line {
    pub fn of_tree(tree: &GameTree) -> Line {
        Line::through(
            [tree.start()].into_iter().chain(tree.main_line().map(|id| tree[id].position())),
        )
    }

    pub fn of_game(game: &Game) -> Line {
        Line::through(game.positions().iter())
    }

    fn through<'a>(positions: impl Iterator<Item = &'a Position>) -> Line {
        let keys = positions.flat_map(|position| <[i64; 2]>::from(position_key(position)));
        Line(fnv(keys.flat_map(i64::to_le_bytes)))
    }
}

impl ToSql for Line {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Line {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Line> {
        value.as_i64().map(Line)
    }
}

/// FNV-1a, which unlike the standard library's hashers is the same in every release.
pub fn fnv(bytes: impl Iterator<Item = u8>) -> i64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.fold(0xCBF2_9CE4_8422_2325, mix).cast_signed()
}
