//! A match between two players, in pairs of games that swap sides on one opening.

mod hub_client;
mod kinds;
mod pdn;
mod player;
mod statistics;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use checkers_endgames::{Tables, Value};
use checkers_hub::Message;
use checkers_rules::{Game, Outcome, Position, Side};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use self::player::Player;
use self::statistics::Tally;
use crate::{openings, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The player whose score is reported: 'engine nodes=5000', 'hub command=…', 'random' or
    /// 'counter'. See docs/lab.md
    first: Message,
    second: Message,
    /// Rounded up to whole pairs
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// A file with a FEN on each line [default: a few random moves]
    #[arg(long)]
    openings: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games at a time [default: one for each core]
    #[arg(long)]
    jobs: Option<usize>,
    /// Stop once the first player is shown to be nearer one of these Elo gains than the other
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Save time: call a game drawn after this many quiet plies, or in a table draw
    #[arg(long, value_name = "PLIES")]
    draw_after: Option<usize>,
    /// Write the games to this file
    #[arg(long)]
    pdn: Option<PathBuf>,
}

/// What a player spent on the moves where it had a choice.
#[derive(Clone, Default)]
struct Effort {
    times: Vec<Duration>,
    nodes: u64,
}

struct Results {
    tally: Tally,
    efforts: [Effort; 2],
    pdn: Option<File>,
}

pub fn run(args: &Args) -> Result<()> {
    let Results { tally, efforts, .. } = play_match(args)?;
    println!("{tally}");
    if let Some(&[low, high]) = args.sprt.as_deref() {
        println!("{}", tally.sprt(low, high));
    }
    for (player, mut effort) in [&args.first, &args.second].into_iter().zip(efforts) {
        effort.times.sort();
        let moves = effort.times.len();
        let Some(slow) = effort.times.get(moves * 99 / 100) else { continue };
        let total = effort.times.iter().sum::<Duration>().as_secs_f64();
        let (mean, speed) = (total * 1e3 / moves as f64, effort.nodes as f64 / total / 1e6);
        println!("{player}: {mean:.2} ms a move, 99% within {slow:.1?}, {speed:.1} M nodes/s");
    }
    Ok(())
}

/// The first player's score from random openings, for other commands.
pub fn score(players: [&str; 2], games: usize, seed: u64, trusts_tables: bool) -> Result<Tally> {
    let (first, second) = (players[0].parse()?, players[1].parse()?);
    let draw_after = trusts_tables.then_some(Game::QUIET_PLY_LIMIT);
    let (openings, jobs, sprt, pdn) = (None, None, None, None);
    let args = Args { first, second, games, openings, seed, jobs, sprt, draw_after, pdn };
    Ok(play_match(&args)?.tally)
}

fn play_match(args: &Args) -> Result<Results> {
    let starts = starts(args)?;
    let create = |path| File::create(path).with_context(|| format!("cannot write {path:?}"));
    let pdn = args.pdn.as_ref().map(create).transpose()?;
    let results = Mutex::new(Results { tally: Tally::default(), efforts: Default::default(), pdn });
    let (next_pair, bar) = (AtomicUsize::new(0), progress::bar(starts.len() as u64));
    let call_off = || next_pair.store(starts.len(), Ordering::Relaxed);

    let work = || -> Result<()> {
        let mut players = [kinds::create(&args.first)?, kinds::create(&args.second)?];
        loop {
            let pair = next_pair.fetch_add(1, Ordering::Relaxed);
            let Some(&start) = starts.get(pair) else { return Ok(()) };
            let (mut efforts, mut games) = (Default::default(), Vec::new());
            for side in [Side::Red, Side::White] {
                let seed = args.seed << 32 | (pair as u64) << 2 | (side as u64) << 1;
                players[0].new_game(seed)?;
                players[1].new_game(seed + 1)?;
                games.push((side, play(start, side, &mut players, &mut efforts, args)?));
            }
            let mut results = results.lock().expect("no holder panics");
            results.add(pair, &games, efforts, args)?;
            bar.set_message(results.tally.to_string());
            bar.inc(1);
            if let Some(&[low, high]) = args.sprt.as_deref()
                && results.tally.sprt(low, high).is_decided()
            {
                call_off();
            }
        }
    };
    std::thread::scope(|scope| {
        let jobs = 0..args.jobs.unwrap_or_else(rayon::current_num_threads).max(1);
        let jobs: Vec<_> =
            jobs.map(|_| scope.spawn(|| work().inspect_err(|_| call_off()))).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("no job panics"))
    })?;
    bar.finish_and_clear();
    Ok(results.into_inner().expect("no holder panics"))
}

impl Results {
    fn add(
        &mut self,
        pair: usize,
        games: &[(Side, Game)],
        efforts: [Effort; 2],
        args: &Args,
    ) -> Result<()> {
        self.tally.add([0, 1].map(|index| {
            let (side, game) = &games[index];
            match game.outcome().and_then(Outcome::winner) {
                Some(winner) if winner == *side => 2,
                None => 1,
                Some(_) => 0,
            }
        }));
        for (total, effort) in self.efforts.iter_mut().zip(efforts) {
            total.times.extend(effort.times);
            total.nodes += effort.nodes;
        }
        if let Some(file) = &mut self.pdn {
            for (side, game) in games {
                let mut names = [&args.first, &args.second].map(kinds::name);
                names.rotate_left(*side as usize);
                file.write_all(pdn::write(game, pair + 1, names)?.as_bytes())?;
            }
        }
        Ok(())
    }
}

fn starts(args: &Args) -> Result<Vec<Position>> {
    let (pairs, mut rng) = (args.games.div_ceil(2), Xoshiro256PlusPlus::seed_from_u64(args.seed));
    let Some(path) = &args.openings else {
        let mut judge = openings::judge();
        return Ok((0..pairs).map(|_| openings::random(&mut judge, &mut rng)).collect());
    };
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let fens = text.lines().filter(|line| !line.trim().is_empty());
    let read = |fen: &str| fen.parse().with_context(|| format!("{path:?} holds {fen}"));
    let mut starts: Vec<Position> = fens.map(read).collect::<Result<_>>()?;
    ensure!(!starts.is_empty(), "{path:?} holds no position");
    starts.shuffle(&mut rng);
    Ok(starts.into_iter().cycle().take(pairs).collect())
}

/// Plays until the rules end the game, or `--draw-after` does.
fn play(
    start: Position,
    first_side: Side,
    players: &mut [Box<dyn Player>; 2],
    efforts: &mut [Effort; 2],
    args: &Args,
) -> Result<Game> {
    let (mut game, tables) = (Game::new(start), Tables::built_in());
    while game.outcome().is_none() {
        if args.draw_after.is_some_and(|plies| {
            game.quiet_plies() >= plies || tables.value(game.position()) == Some(Value::Draw)
        }) {
            break;
        }
        let mover = usize::from(game.position().turn() != first_side);
        let started = Instant::now();
        let (mv, nodes) = players[mover].choose(&game).with_context(|| {
            format!("{} failed at {}", [&args.first, &args.second][mover], game.position())
        })?;
        if game.position().legal_moves().len() > 1 {
            efforts[mover].times.push(started.elapsed());
            efforts[mover].nodes += nodes;
        }
        game.play(mv)?;
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Command;

    fn tally(args: &[&str]) -> Result<Tally> {
        let Command::Match(args) = Command::try_parse_from([&["lab", "match"], args].concat())?
        else {
            unreachable!()
        };
        Ok(play_match(&args)?.tally)
    }

    #[test]
    fn a_match_credits_the_stronger_player_on_any_number_of_cores() {
        let play = |jobs| tally(&["engine nodes=500", "random", "--games=10", "--jobs", jobs]);
        assert!(play("1").unwrap().to_string().starts_with("10-0-0"));
        let play = |jobs| tally(&["engine level=2", "counter", "--games=20", "--jobs", jobs]);
        assert_eq!(play("1").unwrap(), play("3").unwrap());
    }

    #[test]
    fn a_player_that_cannot_be_made_is_named() {
        for (player, cause) in [
            ("oracle", "oracle"),
            ("engine nodez=5", "nodez"),
            ("hub command=./no-such-engine depth=1", "no-such-engine"),
        ] {
            assert!(format!("{:#}", tally(&[player, "random"]).unwrap_err()).contains(cause));
        }
    }
}
