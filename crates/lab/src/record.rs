//! Files of self-play games: a header, then for each game its start, its length, and three bytes
//! a ply. Numbers are little-endian.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use checkers_rules::{Move, Position};

use crate::files;

const HEADER: &[u8] = b"checkers self-play 1\n";
const EXPLORED: u8 = 0x80;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub start: Position,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub mv: Move,
    /// The search's score before the move, for the side that makes it.
    pub points: i16,
    /// Whether the move was drawn at random, so that what follows says nothing about the score.
    pub explored: bool,
}

pub fn write(path: &Path, records: &[Record]) -> Result<()> {
    let mut bytes = HEADER.to_vec();
    for record in records {
        let fen = record.start.to_string();
        bytes.push(fen.len().try_into()?);
        bytes.extend(fen.bytes());
        bytes.extend(u16::try_from(record.plies.len())?.to_le_bytes());
        let mut position = record.start;
        for ply in &record.plies {
            let place = position.legal_moves().iter().position(|&mv| mv == ply.mv);
            let place = place.context("a move is not legal")? as u8;
            bytes.push(if ply.explored { place | EXPLORED } else { place });
            bytes.extend(ply.points.to_le_bytes());
            position = position.play_unchecked(ply.mv);
        }
    }
    files::write(path, &bytes)
}

pub fn read(path: &Path) -> Result<Vec<Record>> {
    let parse = || {
        let bytes = fs::read(path)?;
        let mut rest = bytes.strip_prefix(HEADER).context("it is not a self-play file")?;
        let mut records = Vec::new();
        while !rest.is_empty() {
            records.push(read_record(&mut rest)?);
        }
        anyhow::Ok(records)
    };
    parse().with_context(|| format!("cannot read {}", path.display()))
}

fn read_record(rest: &mut &[u8]) -> Result<Record> {
    let mut take = |count: usize| rest.split_off(..count).context("it is cut short");
    let fen_length = take(1)?[0].into();
    let start: Position = str::from_utf8(take(fen_length)?)?.parse()?;
    let length = u16::from_le_bytes(take(2)?.try_into()?);
    let (mut position, mut plies) = (start, Vec::with_capacity(length.into()));
    for _ in 0..length {
        let [choice, low, high] = take(3)?.try_into()?;
        let (moves, place) = (position.legal_moves(), usize::from(choice & !EXPLORED));
        ensure!(place < moves.len(), "a move is not legal");
        let points = i16::from_le_bytes([low, high]);
        plies.push(Ply { mv: moves[place], points, explored: choice & EXPLORED != 0 });
        position = position.play_unchecked(moves[place]);
    }
    Ok(Record { start, plies })
}
