//! `checkers review`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use checkers_coach::{Idea, Label, MoveReview, accuracy, review_game, reviewer};
use checkers_engine::Options;
use checkers_pdn::{Annotation, GameTree, NodeId};
use checkers_rules::Side;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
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
    text: &'a str,
    idea: Option<Idea>,
    best_line: &'a [String],
    red_chances: f32,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let options = Options { tables: Some(crate::tables::best_available()), ..Options::default() };
    let tally = crate::pdn::each_game(&args.file, |number, game| {
        let tree = match game {
            Ok(tree) => tree,
            Err(fault) => return writeln!(io::stderr(), "{fault}"),
        };
        let reviews = review_main_line(tree, &options).map_err(io::Error::other)?;
        let mut out = io::stdout().lock();
        if args.json {
            let mut rows = reviews.iter().map(|(_, review)| Row::new(number, review));
            rows.try_for_each(|row| writeln!(out, "{}", serde_json::to_string(&row)?))
        } else {
            writeln!(out, "{}", annotate(tree.clone(), reviews).map_err(io::Error::other)?)
        }
    })?;
    Ok(tally.exit_code())
}

/// A position set up in mid-game begins a new stretch of play, and the plies count on.
fn review_main_line(
    tree: &GameTree,
    options: &Options,
) -> Result<Vec<(NodeId, MoveReview)>, checkers_coach::Error> {
    let (nodes, mut reviews) = (tree.main_line().collect::<Vec<_>>(), Vec::new());
    for stretch in nodes.split(|&id| tree[id].mv().is_none()) {
        let Some(game) = stretch.last().and_then(|&id| tree.game_to(id)) else { continue };
        for (&id, review) in stretch.iter().zip(review_game(options, &game, &false.into(), |_| {})?)
        {
            reviews.push((id, MoveReview { ply: reviews.len() + 1, ..review }));
        }
    }
    Ok(reviews)
}

impl Row<'_> {
    fn new(game: usize, review: &MoveReview) -> Row<'_> {
        let MoveReview { played, best, refutation, text, best_line, .. } = review;
        let &MoveReview { ply, label, idea, chances_after: red_chances, .. } = review;
        Row { game, ply, played, label, best, refutation, text, idea, best_line, red_chances }
    }
}

/// Adds the coach's notes, and keeps those that the game has.
fn annotate(mut tree: GameTree, reviews: Vec<(NodeId, MoveReview)>) -> anyhow::Result<GameTree> {
    let (nodes, reviews): (Vec<_>, Vec<_>) = reviews.into_iter().unzip();
    for (&id, review) in nodes.iter().zip(&reviews) {
        let mark = match review.label {
            Label::Blunder => Annotation::BLUNDER,
            Label::Mistake => Annotation::MISTAKE,
            Label::Inaccuracy => Annotation::DUBIOUS,
            _ if review.idea.is_some() => Annotation::GOOD,
            _ => continue,
        };
        if tree[id].annotations().iter().all(|other| other.glyph().is_none()) {
            tree.set_annotations(id, &[&[mark], tree[id].annotations()].concat())?;
        }
        add_comment(&mut tree, id, &review.text)?;
        if let Some(parent) = tree[id].parent().filter(|_| mark != Annotation::GOOD) {
            add_line(&mut tree, parent, &review.best_line)?;
        }
        // After the last move a variation would pass for the game's own continuation.
        if review.label.is_error() && Some(&id) != nodes.last() {
            let played_on = &reviews[review.ply..];
            let side_by_side = review.refutation.iter().zip(played_on);
            let shared = side_by_side.take_while(|&(shown, later)| *shown == later.played);
            if shared.count() < played_on.len() {
                add_line(&mut tree, id, &review.refutation)?;
            }
        }
    }
    let scores = [Side::Red, Side::White]
        .map(|side| accuracy(&reviews, side).map(|score| format!("{side} {score:.0}%")));
    let scores: Vec<_> = scores.into_iter().flatten().collect();
    if !scores.is_empty() {
        add_comment(&mut tree, NodeId::ROOT, &format!("Accuracy: {}.", scores.join(", ")))?;
    }
    if tree.tag("Annotator").is_none() {
        tree.set_tag("Annotator", &reviewer())?;
    }
    Ok(tree)
}

fn add_comment(tree: &mut GameTree, id: NodeId, text: &str) -> anyhow::Result<()> {
    let known = tree[id].comment();
    if !known.split_whitespace().collect::<Vec<_>>().join(" ").contains(text) {
        tree.set_comment(id, &format!("{known} {text}"))?;
    }
    Ok(())
}

fn add_line(tree: &mut GameTree, mut node: NodeId, moves: &[String]) -> anyhow::Result<()> {
    for text in moves {
        node = tree.add_move(node, tree[node].position().parse_move(text)?)?;
    }
    Ok(())
}
