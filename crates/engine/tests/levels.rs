use checkers_engine::{Engine, Level, Limits};
use checkers_rules::{Game, Outcome, Side};
use rand::SeedableRng;
use rand::rngs::StdRng;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn play_out(mut game: Game, red: Level, white: Level, seed: u64) -> Game {
    let (mut engine, mut rng) = (Engine::default(), StdRng::seed_from_u64(seed));
    while game.outcome().is_none() {
        let level = if game.position().turn() == Side::Red { red } else { white };
        let limits = Limits::nodes(50_000);
        let thought = engine.think(&game, level, limits, &mut rng, &false.into(), |_| {});
        game.play(thought.best_move().unwrap()).unwrap();
    }
    game
}

fn winner(game: &Game) -> Option<Side> {
    game.outcome().and_then(Outcome::winner)
}

#[test]
fn there_are_ten_levels() {
    assert!(Level::all().map(Level::number).eq(1..=10));
    assert_eq!((Level::new(0), Level::new(11)), (None, None));
}

#[test]
fn every_level_moves_when_it_can_even_if_already_stopped() {
    let (mut engine, mut rng) = (Engine::default(), StdRng::seed_from_u64(0));
    let blocked = Game::new("B:WK32:B28".parse().unwrap());
    for level in Level::all() {
        assert!(engine.choose_move(&Game::default(), level, &mut rng, &true.into()).is_some());
        assert_eq!(engine.choose_move(&blocked, level, &mut rng, &false.into()), None);
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_seed_does_not() {
    let game = |seed| play_out(Game::default(), level(3), level(4), seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn a_level_outscores_the_one_two_below() {
    for weaker in 1..=4 {
        let games = (0..10).map(|s| play_out(Game::default(), level(weaker), level(weaker + 2), s));
        let wins = games.filter(|game| winner(game) == Some(Side::White)).count();
        assert!(wins >= 6, "level {} won {wins} of 10", weaker + 2);
    }
}

#[test]
fn from_level_five_two_kings_beat_one() {
    for white in Level::all().skip(4) {
        let ending = Game::new("W:WK6,K9:BK15".parse().unwrap());
        let game = play_out(ending, Level::FULL_STRENGTH, white, white.number().into());
        assert_eq!(winner(&game), Some(Side::White), "{white:?}");
    }
}

#[test]
fn a_draw_is_accepted_when_worse_or_in_a_level_ending() {
    let accepts = |fen: &str, side| {
        Engine::default().accepts_draw(&Game::new(fen.parse().unwrap()), side, &false.into())
    };
    for turn in ["B", "W"] {
        for side in [Side::Red, Side::White] {
            assert!(!accepts(&format!("{turn}:W21-32:B1-12"), side));
            assert!(accepts(&format!("{turn}:WK32,K27:BK1,K6"), side));
            assert_eq!(accepts(&format!("{turn}:W21-32:B1-9"), side), side == Side::Red);
        }
    }
}
