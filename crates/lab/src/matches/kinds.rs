//! The kinds of player, each described by a line in the Hub protocol's syntax.

use anyhow::{Context, Result, bail};
use checkers_engine::{Engine, Level, Limits, Options};
use checkers_hub::Message;
use checkers_rules::{Game, Move, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::hub_client::HubClient;
use super::player::Player;
use crate::arguments;

pub fn create(description: &Message) -> Result<Box<dyn Player>> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(0);
    Ok(match description.command.as_str() {
        "engine" => Box::new(OwnEngine::new(description, rng)?),
        "hub" => Box::new(HubClient::start(description)?),
        "random" => Box::new(Counter { plies: 0, rng }),
        "counter" => Box::new(Counter { plies: 2, rng }),
        other => bail!("a player is engine, hub, random or counter, not {other}"),
    })
}

pub fn name(description: &Message) -> String {
    description.get("name").map_or_else(|| description.to_string(), str::to_owned)
}

/// This build's engine, with no process or clock between, so that matches can be repeated.
struct OwnEngine {
    engine: Engine,
    level: Level,
    limits: Limits,
    rng: Xoshiro256PlusPlus,
}

impl OwnEngine {
    fn new(description: &Message, rng: Xoshiro256PlusPlus) -> Result<OwnEngine> {
        let mut options = Options { threads: 1, hash_mib: 1, ..Options::default() };
        let (mut level, mut limits) = (Level::FULL_STRENGTH, Limits::default());
        for (name, value) in description.arguments() {
            let mut set = || {
                match name {
                    "name" => {}
                    "level" => level = Level::new(value.parse()?).context("it is not in 1-10")?,
                    "nodes" => limits.nodes = Some(value.parse()?),
                    "depth" => limits.depth = Some(value.parse()?),
                    "hash" => options.hash_mib = value.parse::<u16>()?.into(),
                    "book" => options.book = value.parse()?,
                    "tables" if !value.parse::<bool>()? => options.tables = None,
                    "tables" => {}
                    "evaluation" => options.evaluation = arguments::evaluation(value)?,
                    _ => bail!("there is no such setting"),
                }
                anyhow::Ok(())
            };
            set().with_context(|| format!("cannot use {name}={value}"))?;
        }
        if level == Level::FULL_STRENGTH && limits == Limits::default() {
            limits = level.usual_limits();
        }
        Ok(OwnEngine { engine: Engine::new(options), level, limits, rng })
    }
}

impl Player for OwnEngine {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.clear();
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, u64)> {
        let OwnEngine { engine, level, limits, rng } = self;
        let thought = engine.think(game, *level, *limits, rng, &false.into(), |_| {});
        Ok((thought.best_move().context("it found no move")?, thought.nodes))
    }
}

/// A yardstick for the lowest levels: it looks a fixed way ahead, counts pieces, and draws lots
/// between equal moves. With no plies, it moves at random.
struct Counter {
    plies: u32,
    rng: Xoshiro256PlusPlus,
}

fn count_ahead(position: &Position, plies: u32) -> i32 {
    const LOST: i32 = -100;
    if plies == 0 {
        let count = |side| position.pieces(side).len() as i32;
        return count(position.turn()) - count(position.turn().opponent());
    }
    let worth = |&mv: &Move| -count_ahead(&position.play_unchecked(mv), plies - 1);
    position.legal_moves().iter().map(worth).max().unwrap_or(LOST)
}

impl Player for Counter {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, u64)> {
        let mut moves = game.position().legal_moves();
        moves.shuffle(&mut self.rng);
        let worth = |&mv: &Move| {
            let deeper = self.plies.checked_sub(1)?;
            Some(-count_ahead(&game.position().play_unchecked(mv), deeper))
        };
        Ok((moves.iter().copied().max_by_key(worth).context("it has no move")?, 0))
    }
}
