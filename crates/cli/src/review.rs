//! `checkers review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use checkers_coach::{
    Idea, Label, MoveReview, Voice, annotate, decisive, review_deeply, review_game,
};
use checkers_engine::Options;
use checkers_pdn::GameTree;
use checkers_rules::Position;
use checkers_words::Language;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
    /// The language of the coach's notes, such as es or fr-CA
    #[arg(long, default_value = "en", value_parser = known_language)]
    language: Language,
}

fn known_language(tag: &str) -> Result<Language, String> {
    Language::of(tag).ok_or_else(|| {
        let known: Vec<_> = Language::all().map(Language::code).collect();
        format!("the languages are {}", known.join(", "))
    })
}

/// The fields that scripts may rely on, kept apart from the coach's own record.
#[derive(Serialize)]
struct Row<'a> {
    game: usize,
    ply: usize,
    #[serde(rename = "move")]
    played: &'a str,
    label: Label,
    best: &'a str,
    refutation: &'a [String],
    text: String,
    idea: Option<Idea>,
    best_line: &'a [String],
    red_chances: f32,
    decisive: bool,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let options = Options { tables: Some(crate::tables::best_available()), ..Options::default() };
    let tally = crate::pdn::each_game(&args.file, |number, game| {
        let tree = match game {
            Ok(tree) => tree,
            Err(fault) => return writeln!(io::stderr(), "{fault}"),
        };
        let (positions, reviews) = review_main_line(tree, &options).map_err(io::Error::other)?;
        let mut out = io::stdout().lock();
        if args.json {
            let decisive = decisive(&reviews, tree.result());
            let row = |(before, review)| Row::new(number, before, review, decisive, args.language);
            let mut rows = positions.iter().zip(&reviews).map(row);
            rows.try_for_each(|row| writeln!(out, "{}", serde_json::to_string(&row)?))
        } else {
            let mut tree = tree.clone();
            annotate(&mut tree, &reviews, args.language).map_err(io::Error::other)?;
            writeln!(out, "{tree}")
        }
    })?;
    Ok(tally.exit_code())
}

/// Each move's review, and the position that it was played in. A position set up in mid-game
/// begins a new stretch of play, and the plies count on.
fn review_main_line(
    tree: &GameTree,
    options: &Options,
) -> Result<(Vec<Position>, Vec<MoveReview>), checkers_coach::Error> {
    let (nodes, never) = (tree.main_line().collect::<Vec<_>>(), &false.into());
    let (mut positions, mut reviews) = (Vec::new(), Vec::new());
    for stretch in nodes.split(|&id| tree[id].mv().is_none()) {
        let Some(game) = stretch.last().and_then(|&id| tree.game_to(id)) else { continue };
        let quick = review_game(options, &game, never, |_| {})?;
        let deep = review_deeply(options, &game, &quick, never, |_| {})?;
        for (&before, review) in game.positions().iter().zip(deep) {
            positions.push(before);
            reviews.push(MoveReview { ply: reviews.len() + 1, ..review });
        }
    }
    Ok((positions, reviews))
}

impl<'a> Row<'a> {
    fn new(
        game: usize,
        before: &Position,
        review: &'a MoveReview,
        decisive: Option<usize>,
        language: Language,
    ) -> Self {
        let MoveReview { played, best, refutation, best_line, .. } = review;
        let &MoveReview { ply, label, idea, chances_after: red_chances, .. } = review;
        let text = language.say(&review.explain(before, &Voice::default()).text);
        let decisive = decisive == Some(ply);
        Row {
            game,
            ply,
            played,
            label,
            best,
            refutation,
            text,
            idea,
            best_line,
            red_chances,
            decisive,
        }
    }
}
