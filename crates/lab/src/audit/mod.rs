//! Reviews games between the lower levels, counts the blunders that get a named idea, and has every
//! finding checked by code that shares nothing with the coach.

mod captions;
mod claims;
mod facts;
mod tactics;
mod wording;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use checkers_coach::{Effort, Judge, Label, MoveReview, Voice};
use checkers_endgames::BUILT_IN_PIECES;
use checkers_engine::{Engine, Level, Limits, Request};
use checkers_rules::{Game, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

pub use self::captions::check_what_is_shown;
pub use self::facts::can_force;
use crate::level_games::{engine, play_between};
use crate::progress;

/// Most moves are fine, so a quick search of each position picks those that are worth a review.
const SCREEN_NODES: u64 = 3_000;
const SUSPICIOUS_DROP: f32 = 0.15;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 500)]
    games: u64,
    /// The size of the judge's glance, if not the app's
    #[arg(long)]
    nodes: Option<u64>,
    /// Also review one in this many of the moves that look fine, to count what the screen misses
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print every review
    #[arg(long)]
    verbose: bool,
}

struct Case {
    position: Position,
    review: MoveReview,
    /// The moves that it stands for.
    weight: u32,
    verdict: Result<()>,
}

pub fn run(args: &Args) -> Result<()> {
    let bar = progress::bar(args.games);
    let audit = |engine: &mut Engine, number| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed << 32 | number);
        bar.inc(1);
        audit_game(&play(engine, &mut rng)?, engine, &mut rng, args)
    };
    let games: Result<Vec<_>> = (0..args.games).into_par_iter().map_init(engine, audit).collect();
    let cases: Vec<Case> = games?.into_iter().flatten().collect();
    bar.finish_and_clear();

    for Case { position, review, verdict, .. } in &cases {
        let MoveReview { label, idea, loss, played, refutation, best_line, .. } = review;
        let text = review.explain(position, &Voice::default()).text;
        let report = format!(
            "{label:?} {idea:?} {loss} {position} {played} {refutation:?} {best_line:?} {text}"
        );
        match verdict {
            Err(cause) => println!("FALSE ({cause:#}) {report}"),
            Ok(()) if args.verbose => println!("{report}"),
            Ok(()) => {}
        }
    }
    for label in [Label::Blunder, Label::Mistake] {
        count_ideas(&cases, label);
    }
    let false_claims = cases.iter().filter(|case| case.verdict.is_err()).count();
    println!("{} reviews checked, {false_claims} with a false claim", cases.len());
    ensure!(false_claims == 0, "the coach made a false claim");
    Ok(())
}

fn count_ideas(cases: &[Case], label: Label) {
    let cases: Vec<_> = cases.iter().filter(|case| case.review.label == label).collect();
    let named_share = |weight: fn(&Case) -> u32| {
        let named = cases.iter().filter(|case| case.review.idea.is_some());
        let all: u32 = cases.iter().map(|case| weight(case)).sum();
        100.0 * f64::from(named.map(|case| weight(case)).sum::<u32>()) / f64::from(all.max(1))
    };
    println!(
        "{label:?}: {} found, {:.1}% named; {:.1}% outside the tables; an estimated {:.1}% among \
         all moves, reviewed or not",
        cases.len(),
        named_share(|_| 1),
        named_share(|case| (case.position.occupied().len() > BUILT_IN_PIECES).into()),
        named_share(|case| case.weight),
    );
    let mut counts = BTreeMap::new();
    for idea in cases.iter().filter_map(|case| case.review.idea) {
        *counts.entry(idea).or_insert(0) += 1;
    }
    println!("  {counts:?}");
}

/// A game between two of levels 1–6.
fn play(engine: &mut Engine, rng: &mut impl Rng) -> Result<Game> {
    let levels = [(); 2].map(|()| Level::new(rng.random_range(1..=6)).expect("it is in 1-10"));
    play_between(levels, engine, rng)
}

fn audit_game(
    game: &Game,
    engine: &mut Engine,
    rng: &mut impl Rng,
    args: &Args,
) -> Result<Vec<Case>> {
    let never = &AtomicBool::new(false);
    let screen = |engine: &mut Engine, game: &Game| {
        let analysis =
            engine.analyse(game, &Request::new(Limits::nodes(SCREEN_NODES)), never, |_| {});
        analysis.score().map_or(0.0, |score| score.expectation())
    };
    engine.clear();
    let (mut after, mut cases) = (Game::new(*game.start()), Vec::new());
    let mut expected = screen(engine, &after);
    for &mv in game.moves() {
        let before = after.clone();
        after.play(mv)?;
        let for_opponent = screen(engine, &after);
        let is_suspicious = expected - (1.0 - for_opponent) >= SUSPICIOUS_DROP;
        expected = for_opponent;
        if is_suspicious || rng.random_ratio(1, args.sample) {
            let effort = args.nodes.map_or(Effort::USUAL, Effort::of);
            let mut judge = Judge::new(engine, &before, effort, never);
            let review = judge.review(mv)?;
            wording::check_hints(&mut judge, review.side)?;
            wording::check_review(before.position(), &review)?;
            cases.push(Case {
                position: *before.position(),
                weight: if is_suspicious { 1 } else { args.sample },
                verdict: claims::check(&before, &review, engine),
                review,
            });
        }
    }
    let reviews: Vec<_> = cases.iter().map(|case| case.review.clone()).collect();
    wording::check_stories(game, &reviews)?;
    Ok(cases)
}

#[test]
fn in_a_few_games_the_coach_makes_no_false_claim_and_speaks_every_language() {
    run(&Args { games: 4, nodes: Some(10_000), sample: 4, seed: 1, verbose: false }).unwrap();
}
