use std::collections::HashSet;

use checkers_engine::{Book, Engine, Level, Limits, Options};
use checkers_rules::{Game, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;

#[test]
fn knows_every_position_of_the_first_three_plies() {
    let mut positions = vec![Position::START];
    for _ in 0..3 {
        let after = |at: &Position| -> Vec<Position> {
            at.legal_moves().iter().map(|&mv| at.play_unchecked(mv)).collect()
        };
        positions = positions.iter().flat_map(after).collect();
        for position in &positions {
            let moves = Book::built_in().moves(position);
            assert!(moves[0].is_sound && moves.is_sorted_by(|a, b| a.score >= b.score));
        }
    }
}

#[test]
fn a_king_takes_a_position_out_of_the_book() {
    assert_eq!(Book::built_in().moves(&"B:W21-32:B1-11,K12".parse().unwrap()), []);
}

#[test]
fn a_cut_file_is_refused() {
    let bytes = Book::built_in().to_bytes();
    assert_eq!(Book::from_bytes(&bytes).as_ref(), Ok(Book::built_in()));
    assert!(Book::from_bytes(&bytes[..bytes.len() - 1]).is_err());
}

#[test]
fn full_strength_varies_among_sound_moves_unless_the_book_is_off() {
    let first_moves = |book| -> HashSet<_> {
        let mut engine = Engine::new(Options { book, hash_mib: 1, ..Options::default() });
        let first_move = |seed| {
            engine.clear();
            let (game, rng) = (Game::default(), &mut StdRng::seed_from_u64(seed));
            engine.think(
                &game,
                Level::FULL_STRENGTH,
                Limits::nodes(999),
                rng,
                &false.into(),
                |_| {},
            )
        };
        (0..30).map(first_move).map(|thought| thought.best_move().unwrap()).collect()
    };
    let (played, known) = (first_moves(true), Book::built_in().moves(&Position::START));
    assert!(played.len() > 1);
    assert!(played.iter().all(|&mv| known.iter().any(|choice| choice.mv == mv && choice.is_sound)));
    assert_eq!(first_moves(false).len(), 1);
}
