//! Puzzles as text: a line each, with the FEN, the moves, the rating and the themes between tabs.
//! A retired one has a last column that says so.

use std::fmt;

use checkers_rules::{Game, Position, write_moves};

use super::Puzzle;
use crate::tactics::variation::Variation;

pub(super) const RETIRED: &str = "\tretired";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadPuzzle {
    line: usize,
    cause: String,
}

/// The puzzles in a text. A line that starts with `#` is a comment.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, BadPuzzle> {
    let read =
        |(row, line)| parse_row(row).map_err(|cause| BadPuzzle { line, cause: cause.to_string() });
    rows(text).map(read).collect()
}

/// Each with its line's number.
pub(super) fn rows(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().zip(1..).filter(|(row, _)| !row.starts_with('#'))
}

/// The themes are read from the moves. Their column is there for a listing.
pub(super) fn parse_row(row: &str) -> Result<Puzzle, Box<dyn std::error::Error>> {
    let [fen, moves, rating, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
        return Err("expected a FEN, moves and a rating".into());
    };
    let position: Position = fen.parse()?;
    let mut game = Game::new(position);
    for mv in moves.split(' ') {
        game.play(game.position().parse_move(mv)?)?;
    }
    let puzzle = Puzzle::new(&Variation::new(&position, game.moves()), rating.parse()?);
    Ok(Puzzle { is_retired: row.ends_with(RETIRED), ..puzzle })
}

/// The row that [`parse`] reads.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { position, rating, .. } = self;
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        write!(
            f,
            "{position}\t{}\t{rating}\t{}",
            write_moves(&self.line().moves),
            themes.join(",")
        )?;
        f.write_str(if self.is_retired { RETIRED } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_row_is_named() {
        for row in ["", "B:W32:B1\t1-5", "B:W32:B1\t\t900", "B:W32:B1\t1-9\t900", "B\t1-5\t900"] {
            assert_eq!(parse(&format!("# comment\n{row}\n")).unwrap_err().line, 2, "{row}");
        }
    }
}
