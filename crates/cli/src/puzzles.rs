use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use checkers_coach::puzzles::{self, Puzzle};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    fen: String,
    solution: Vec<String>,
    themes: Vec<&'static str>,
    rating: u16,
    goal: &'static str,
}

impl Row<'_> {
    fn new(puzzle: &Puzzle) -> Row<'_> {
        Row {
            id: &puzzle.id,
            fen: puzzle.position.to_string(),
            solution: puzzle.solution.iter().map(ToString::to_string).collect(),
            themes: puzzle.themes.iter().map(|theme| theme.name()).collect(),
            rating: puzzle.rating,
            goal: if puzzle.is_saving() { "draw" } else { "win" },
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    for row in puzzles::all().iter().map(Row::new) {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&row)?)?;
        } else {
            let Row { fen, goal, rating, .. } = &row;
            let (themes, solution) = (row.themes.join(","), row.solution.join(" "));
            writeln!(out, "{fen}\t{goal}\t{rating}\t{themes}\t{solution}")?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
