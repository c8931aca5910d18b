//! `checkers pdn check` and `checkers pdn tidy`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use checkers_pdn::{Cause, Fault, GameResult, GameTree, InputError, Reader, Warning};
use checkers_rules::Side;
use serde::Serialize;

/// Some games in the input were faulty.
const FAULTY: u8 = 1;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Report each faulty game with its line and cause
    Check {
        /// A PDN file, or - for standard input
        file: PathBuf,
        /// Print one JSON object for each game
        #[arg(long)]
        json: bool,
    },
    /// Print the sound games as PDN 3.0
    Tidy {
        /// A PDN file, or - for standard input
        file: PathBuf,
    },
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    let tally = match &args.action {
        Action::Check { file, json: true } => each_reading(file, |number, game, warnings| {
            writeln!(out, "{}", serde_json::to_string(&Verdict::new(number, game, warnings))?)
        })?,
        Action::Check { file, json: false } => {
            each_reading(file, |number, game, warnings| match game {
                Ok(_) => warn(&mut out, number, warnings),
                Err(fault) => writeln!(out, "{fault}"),
            })?
        }
        Action::Tidy { file } => each_reading(file, |number, game, warnings| match game {
            Ok(game) => writeln!(out, "{game}").and(warn(&mut io::stderr(), number, warnings)),
            Err(fault) => writeln!(io::stderr(), "{fault}"),
        })?,
    };
    if let Action::Check { json: false, .. } = args.action {
        writeln!(out, "{}", tally.summary())?;
    }
    out.flush()?;
    Ok(tally.exit_code())
}

fn warn(out: &mut impl Write, game: usize, warnings: &[Warning]) -> io::Result<()> {
    warnings.iter().try_for_each(|warning| writeln!(out, "game {game}, warning: {warning}"))
}

#[derive(Default)]
pub struct Tally {
    games: usize,
    faulty: usize,
    of_other_variants: usize,
}

/// Visits each game of a file, or of standard input for `-`, with its number. A file without a
/// game is an error.
pub fn each_game(
    file: &Path,
    mut visit: impl FnMut(usize, &Result<GameTree, Fault>) -> io::Result<()>,
) -> anyhow::Result<Tally> {
    each_reading(file, |number, game, _| visit(number, game))
}

/// As [`each_game`], with each game's warnings.
fn each_reading(
    file: &Path,
    mut visit: impl FnMut(usize, &Result<GameTree, Fault>, &[Warning]) -> io::Result<()>,
) -> anyhow::Result<Tally> {
    let name = if file == "-" { "standard input".into() } else { file.to_string_lossy() };
    let mut tally = Tally::default();
    let mut reader = open(file).with_context(|| format!("cannot read {name}"))?;
    while let Some(game) = reader.next() {
        tally.games += 1;
        if let Err(fault) = &game {
            tally.faulty += 1;
            tally.of_other_variants += usize::from(matches!(fault.cause(), Cause::OtherVariant(_)));
        }
        visit(tally.games, &game, &reader.doubts().warnings)?;
    }
    if tally.games == 0 {
        bail!("there is no game in {name}");
    }
    Ok(tally)
}

fn open(file: &Path) -> Result<Reader, InputError> {
    if file == "-" {
        return Reader::from_bytes(io::stdin().lock());
    }
    Reader::from_file(File::open(file)?)
}

impl Tally {
    pub fn exit_code(&self) -> ExitCode {
        if self.faulty > 0 { ExitCode::from(FAULTY) } else { ExitCode::SUCCESS }
    }

    fn summary(&self) -> String {
        let Tally { games, faulty, of_other_variants } = *self;
        let noun = if games == 1 { "game" } else { "games" };
        let counts = format!("{games} {noun}: {} sound, {faulty} faulty", games - faulty);
        if of_other_variants * 2 > games {
            format!("{counts}. The file looks like another kind of draughts.")
        } else {
            counts
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict<'a> {
    Sound {
        game: usize,
        ok: bool,
        plies: usize,
        final_fen: String,
        red: Option<&'a str>,
        white: Option<&'a str>,
        result: Option<String>,
        warnings: Vec<String>,
    },
    Faulty {
        game: usize,
        ok: bool,
        line: usize,
        error: String,
        #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
        move_number: Option<u32>,
    },
}

impl<'a> Verdict<'a> {
    fn new(game: usize, read: &'a Result<GameTree, Fault>, warnings: &[Warning]) -> Self {
        match read {
            Ok(tree) => Verdict::Sound {
                game,
                ok: true,
                plies: tree.main_line().filter_map(|id| tree[id].mv()).count(),
                final_fen: tree.final_position().to_string(),
                red: tree.player(Side::Red),
                white: tree.player(Side::White),
                result: match tree.result() {
                    GameResult::Unknown | GameResult::BothForfeit => None,
                    result => Some(result.to_string()),
                },
                warnings: warnings.iter().map(Warning::to_string).collect(),
            },
            Err(fault) => Verdict::Faulty {
                game,
                ok: false,
                line: fault.line(),
                error: fault.message(),
                move_number: fault.move_number(),
            },
        }
    }
}
