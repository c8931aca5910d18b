//! Plays games with random slips, and checks that the coach's features agree about their moves.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use checkers_coach::drills::{Drill, Goal};
use checkers_coach::{Effort, Hint, Judge, Label, MoveReview, Proved, Task, Verdict, Voice};
use checkers_endgames::BUILT_IN_PIECES;
use checkers_engine::{Engine, Limits, Request};
use checkers_rules::{Game, Move, Piece, Position, Rank, Side, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;

use crate::audit::{can_force, check_what_is_shown};
use crate::level_games::engine;
use crate::progress;

const PLAYING_NODES: u64 = 300;
const SLIPS_ONE_IN: u32 = 8;
const LOPSIDED_ONE_IN: u64 = 3;
const LONGEST_GAME: usize = 120;
static RUNNING: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The size of the judge's glance, if not the app's
    #[arg(long)]
    nodes: Option<u64>,
    /// How many moves of each game to ask about, slips first
    #[arg(long, default_value_t = 2)]
    moves: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Each feature has an engine with a past of its own, as in the app.
struct Features {
    engines: [Engine; 2],
    effort: Effort,
}

pub fn run(args: &Args) -> Result<()> {
    let (bar, effort) = (progress::bar(args.games), args.nodes.map_or(Effort::USUAL, Effort::of));
    let features = || Features { engines: [engine(), engine()], effort };
    let check_game = |features: &mut Features, number: u64| -> Result<Vec<Result<bool>>> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(args.seed << 32 | number);
        let is_lopsided = number.is_multiple_of(LOPSIDED_ONE_IN);
        let start = if is_lopsided { lopsided_ending(rng) } else { Position::START };
        let (game, plies) = play(start, &mut features.engines[0], rng)?;
        bar.inc(1);
        let check = |ply: usize| {
            let mut before = game.clone();
            before.truncate(ply);
            let (position, mv) = (game.positions()[ply], game.moves()[ply]);
            let report =
                |fault: &anyhow::Error| println!("game {number}, {mv} in {position}: {fault:#}");
            features.check(&before, mv).inspect_err(report)
        };
        Ok(plies.into_iter().take(args.moves).map(check).collect())
    };
    let games: Result<Vec<_>> =
        (0..args.games).into_par_iter().map_init(features, check_game).collect();
    let checks: Vec<_> = games?.into_iter().flatten().collect();
    bar.finish_and_clear();
    let warnings = checks.iter().filter(|check| matches!(check, Ok(true))).count();
    let faults = checks.iter().filter(|check| check.is_err()).count();
    println!("{} moves and as many hints, {warnings} warnings, {faults} faults", checks.len());
    ensure!(faults == 0, "the coach's features disagree");
    Ok(())
}

/// The game, and the plies that had a choice in a random order, with slips and others by turns.
fn play(start: Position, engine: &mut Engine, rng: &mut impl Rng) -> Result<(Game, Vec<usize>)> {
    let (mut game, mut plies) = (Game::new(start), [Vec::new(), Vec::new()]);
    engine.clear();
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let (moves, is_slip) = (game.position().legal_moves(), rng.random_ratio(1, SLIPS_ONE_IN));
        let request = Request::new(Limits::nodes(PLAYING_NODES));
        let mv = match is_slip {
            true => moves.choose(rng).copied(),
            false => engine.analyse(&game, &request, &RUNNING, |_| {}).best_move(),
        };
        plies[usize::from(!is_slip)].extend((moves.len() > 1).then_some(game.moves().len()));
        game.play(mv.context("a game without an outcome has a move")?)?;
    }
    plies.iter_mut().for_each(|plies| plies.shuffle(rng));
    let mut numbered: Vec<_> = plies.iter().flat_map(|plies| plies.iter().enumerate()).collect();
    numbered.sort_by_key(|&(turn, _)| turn);
    Ok((game, numbered.into_iter().map(|(_, &ply)| ply).collect()))
}

/// Three to seven pieces against one to three.
fn lopsided_ending(rng: &mut impl Rng) -> Position {
    let mut squares: Vec<_> = (1..=32).filter_map(Square::new).collect();
    let (many, few) = (rng.random_range(3..=7), rng.random_range(1..=3));
    loop {
        squares.shuffle(rng);
        let turn = if rng.random() { Side::Red } else { Side::White };
        let place = |(index, &square): (usize, &Square)| {
            let side = if index < many { Side::Red } else { Side::White };
            let is_king = side.crowning_row().contains(square) || rng.random_ratio(1, 3);
            (square, Piece { side, rank: if is_king { Rank::King } else { Rank::Man } })
        };
        let pieces: Vec<_> = squares.iter().take(many + few).enumerate().map(place).collect();
        match Position::from_pieces(turn, pieces) {
            Ok(position) if position.count_moves() > 0 => return position,
            _ => {}
        }
    }
}

impl Features {
    fn judge<'a>(&'a mut self, feature: usize, game: &Game) -> Judge<'a> {
        Judge::new(&mut self.engines[feature], game, self.effort, &RUNNING)
    }

    /// Returns whether the coach warns of the move.
    fn check(&mut self, game: &Game, mv: Move) -> Result<bool> {
        let (position, voice) = (game.position(), &Voice::default());
        let hint = self.judge(0, game).hint(voice)?;
        check_promise(position, &hint)
            .with_context(|| format!("{:?}: {}", hint.line, hint.text))?;
        let hinted = self.judge(1, game).review(hint.mv)?;
        ensure!(hinted.label <= Label::Best, "Hint's {} is {:?}", hint.mv, hinted.label);
        ensure!(hinted.caution(position, voice).is_none(), "Hint's {} is warned of", hint.mv);
        self.check_drill(game, hint.mv, &hinted)?;
        if mv == hint.mv {
            return Ok(false);
        }

        let review = self.judge(0, game).review(mv)?;
        let (label, warning) = (review.label, review.caution(position, voice));
        ensure!(warning.is_some() || label < Label::Blunder, "a blunder is not warned of");
        ensure!(warning.is_none() || label >= Label::Inaccuracy, "{label:?} is warned of");
        ensure!(
            label <= Label::Best || review.best == hinted.played,
            "Hint and review advise differently"
        );
        check_what_is_shown(position, &review).with_context(|| format!("{review:?}"))?;
        self.check_drill(game, mv, &review)?;

        let retry = self.judge(1, game).try_again(&hinted, mv, voice)?;
        let is_right = label <= Label::Good || review.finding.played == Some(Proved::Win);
        ensure!(retry.review == review, "Try again makes {label:?} {:?}", retry.review.label);
        ensure!(retry.is_good_enough == is_right, "Try again says of {label:?}: {}", retry.text);
        Ok(warning.is_some())
    }

    /// In the tables, where its greater effort makes no difference.
    fn check_drill(&mut self, game: &Game, mv: Move, review: &MoveReview) -> Result<()> {
        let (position, mut start) = (*game.position(), game.clone());
        let goal = match review.finding.best {
            _ if position.occupied().len() > BUILT_IN_PIECES => return Ok(()),
            Some(Proved::Win) => Goal::Win,
            Some(Proved::Draw) => Goal::Hold,
            _ => return Ok(()),
        };
        start.truncate(game.moves().len() % 2);
        let drill = Drill::problem(*start.position(), goal);
        let verdict = drill.judge(&mut self.engines[1], game, mv, &RUNNING)?;
        let is_refused = matches!(verdict, Verdict::Wrong { .. });
        ensure!(is_refused == review.label.is_error(), "{mv} is {:?}: {verdict:?}", review.label);
        Ok(())
    }
}

/// A hint wins back what it says that it does, and says so when it gives pieces away.
fn check_promise(start: &Position, Hint { text, line, .. }: &Hint) -> Result<()> {
    let (side, lead) = (start.turn(), start.lead(start.turn()));
    let text = text.to_string();
    if text.contains("win it all back") {
        ensure!(can_force(&start.play(line[0])?, side, lead, 3), "it cannot be won back");
    }
    let end = line.iter().try_fold(*start, |at, &mv| at.play(mv))?;
    let is_said = ["give up", "Let it go", "loses something", "only one move", "must capture"];
    let is_kept = end.lead(side) >= lead || end.must_capture();
    ensure!(is_kept || is_said.iter().any(|words| text.contains(words)), "a loss goes unsaid");
    let is_far_ahead = lead >= 3 && start.count_moves() > 1 && !start.must_capture();
    ensure!(!is_far_ahead || end.lead(side) >= lead - 2, "it gives most of its lead away");
    Ok(())
}

#[test]
fn the_features_agree_in_a_short_run() {
    run(&Args { games: 40, nodes: Some(2_000), moves: 4, seed: 1 }).unwrap();
}
