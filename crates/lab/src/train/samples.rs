//! From games to positions with the result that the network should expect.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use checkers_endgames::{Tables, Value};
use checkers_engine::Score;
use checkers_rules::Position;

use crate::record::{self, Record};

/// The target of a position that the tables know to be won is at least this.
const LEAST_WIN: f32 = 0.96;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    /// For the side to move: 0 is a loss and 1 a win.
    pub target: f32,
}

/// The samples of every batch in these folders, in order.
pub fn load(folders: &[PathBuf], lambda: f32, tables: &Tables) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for folder in folders {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read {folder:?}"))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "games"));
        paths.sort();
        for path in paths {
            for record in record::read(&path)? {
                add_game(&record, lambda, tables, &mut samples);
            }
        }
    }
    Ok(samples)
}

/// Each target is the TD(λ) return: the position's own score, blended with the later ones, which
/// saw further. Positions with a capture pending are left out, since the search never judges them.
fn add_game(record: &Record, lambda: f32, tables: &Tables, samples: &mut Vec<Sample>) {
    let mut position = record.start;
    let mut played = Vec::with_capacity(record.plies.len());
    for ply in &record.plies {
        played.push((position, ply));
        position = position.play_unchecked(ply.mv);
    }
    let mut later: Option<f32> = None;
    for (position, ply) in played.into_iter().rev() {
        let own = Score::Estimate(ply.points.into()).expectation();
        let target = match later {
            Some(later) if position.count_moves() == 1 => later,
            Some(later) if !ply.explored => own + lambda * (later - own),
            _ => own,
        };
        // A win keeps the search's opinion where it can, since that says how near the end is.
        let target = match tables.value(&position) {
            Some(Value::Win) => target.max(LEAST_WIN),
            Some(Value::Draw) => 0.5,
            Some(Value::Loss) => target.min(1.0 - LEAST_WIN),
            None => target,
        };
        if !position.must_capture() {
            samples.push(Sample { position, target });
        }
        later = Some(1.0 - target);
    }
}
