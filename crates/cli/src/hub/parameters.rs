//! What `set-param` can change.

use std::ops::RangeInclusive;

use checkers_engine::{Level, Options};
use checkers_hub::{Board, HubError, Message};

use crate::arguments;

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MIB: RangeInclusive<usize> = 1..=4096;
const BOARDS: [(&str, Board); 2] =
    [("standard", Board::Standard), ("pydraughts", Board::Pydraughts)];

#[derive(Clone, PartialEq)]
pub struct Parameters {
    pub level: Level,
    pub board: Board,
    pub seed: Option<u64>,
    pub resources: Resources,
}

/// The parameters that an engine is made with.
#[derive(Clone, Copy, PartialEq)]
pub struct Resources {
    threads: usize,
    hash_mib: usize,
    book: bool,
    tables: bool,
}

impl Default for Parameters {
    fn default() -> Parameters {
        let resources = Resources { threads: 1, hash_mib: 16, book: true, tables: true };
        Parameters { level: Level::FULL_STRENGTH, board: Board::Standard, seed: None, resources }
    }
}

impl Resources {
    pub fn options(self) -> Options {
        let Resources { threads, hash_mib, book, tables } = self;
        let tables = tables.then(crate::tables::best_available);
        Options { threads, hash_mib, book, tables, ..Options::default() }
    }
}

impl Parameters {
    pub fn declarations(&self) -> [Message; 7] {
        let declare = |name: &str, value: &dyn ToString, kind: &str| {
            Message::new("param")
                .with("name", name)
                .with("value", value.to_string())
                .with("type", kind)
        };
        let whole = |name, value: usize, range: RangeInclusive<usize>| {
            declare(name, &value, "int").with("min", range.start()).with("max", range.end())
        };
        let Resources { threads, hash_mib, book, tables } = self.resources;
        let seed = self.seed.map_or("random".to_owned(), |seed| seed.to_string());
        let (board, _) = BOARDS[usize::from(self.board == Board::Pydraughts)];
        [
            whole("level", self.level.number().into(), 1..=10),
            whole("threads", threads, THREADS),
            whole("hash", hash_mib, HASH_MIB),
            declare("book", &book, "bool"),
            declare("tables", &tables, "bool"),
            declare("seed", &seed, "string"),
            declare("board", &board, "enum").with("values", BOARDS.map(|(name, _)| name).join(" ")),
        ]
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), HubError> {
        let refuse = |expected: &str| HubError::value(name, value, expected);
        let whole = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refuse(&format!("from {} to {}", range.start(), range.end())))
        };
        let switch = || value.to_lowercase().parse().map_err(|_| refuse("true or false"));
        match name {
            "level" => self.level = arguments::level(value).map_err(|_| refuse("from 1 to 10"))?,
            "threads" => self.resources.threads = whole(THREADS)?,
            "hash" => self.resources.hash_mib = whole(HASH_MIB)?,
            "book" => self.resources.book = switch()?,
            "tables" => self.resources.tables = switch()?,
            "seed" if value == "random" => self.seed = None,
            "seed" => {
                let seed: i128 = value.parse().map_err(|_| refuse("an integer or random"))?;
                self.seed = Some(seed as u64);
            }
            "board" => {
                let board = BOARDS.into_iter().find(|&(name, _)| name == value);
                (_, self.board) = board.ok_or_else(|| refuse("standard or pydraughts"))?;
            }
            // Clients send other engines' parameters too, and the protocol says to ignore them.
            _ => {}
        }
        Ok(())
    }
}
