//! Quick, level games, and the slips that could have been made in them.

use checkers_engine::{Engine, Limits, Request};
use checkers_rules::{Game, Position};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::openings;

const NODES: u64 = 100;
/// Beyond this score a game has no more puzzles to give.
const DECIDED_POINTS: i32 = 250;
const SHUFFLING_PLIES: usize = 14;

/// Plays a game, and returns what each legal move would have led to at each turn, shuffled.
pub fn slips(engine: &mut Engine, rng: &mut impl Rng) -> Vec<Position> {
    let (mut game, mut slips) = (Game::new(openings::random(engine, rng)), Vec::new());
    while game.outcome().is_none() && game.quiet_plies() < SHUFFLING_PLIES {
        let (position, moves) = (*game.position(), game.position().legal_moves());
        let mut mv = moves[0];
        if moves.len() > 1 {
            let request = Request::new(Limits::nodes(NODES));
            let line = &engine.analyse(&game, &request, &false.into(), |_| {}).lines[0];
            if line.score.points().abs() > DECIDED_POINTS {
                break;
            }
            slips.extend(moves.iter().map(|&mv| position.play_unchecked(mv)));
            mv = line.moves[0];
        }
        game.play(mv).expect("the move is legal");
    }
    slips.shuffle(rng);
    slips
}
