use std::collections::HashSet;

use checkers_engine::book::{Assessment, Verdict};
use checkers_engine::{Book, Engine, Level, Limits, Options};
use checkers_rules::openings::{self, BALLOTS};
use checkers_rules::{Game, Position, Side};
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
            assert!(!moves.is_empty() && moves.is_sorted_by(|a, b| a.score >= b.score));
        }
    }
}

#[test]
fn every_ballot_has_a_main_line_of_twenty_plies_that_neither_side_loses() {
    for ballot in BALLOTS.iter() {
        let line: Vec<_> = Book::built_in().main_line(ballot.game.position()).collect();
        assert!(line.len() >= 20, "ballot {} has {} plies", ballot.number, line.len());
        assert!(line[..2].iter().all(|known| known.is_sound), "ballot {}", ballot.number);
    }
}

#[test]
fn the_ballots_that_players_fear_come_out_as_hard() {
    let assess = |moves| {
        let assessment =
            Assessment::of(Book::built_in(), openings::play(moves).unwrap().position());
        assessment.map(|it| (it.stronger, it.difficulty >= 4))
    };
    assert_eq!(assess("10-14 22-18 12-16"), Some((Some(Side::White), true)));
    assert_eq!(assess("9-14 23-18 14x23"), Some((Some(Side::Red), true)));
    assert_eq!(assess("11-15 23-19 8-11").map(|(_, is_hard)| is_hard), Some(false));
}

#[test]
fn knows_what_people_play_and_what_loses() {
    let verdict = |before, text: &str| {
        let moves = Book::built_in().moves(openings::play(before).unwrap().position());
        moves.iter().find(|known| known.mv.to_string() == text).map(|known| known.verdict)
    };
    assert!(verdict("9-13 23-19 11-16", "27-23").is_some());
    assert_eq!(verdict("", "11-16"), Some(Verdict::Sound));
    assert_eq!(verdict("11-15", "23-19"), Some(Verdict::Sound));
    assert_eq!(verdict("12-16 24-20", "16-19"), Some(Verdict::Losing));
}

#[test]
fn full_strength_plays_only_the_best_move_in_a_ballot() {
    let mut engine = Engine::new(Options { hash_mib: 1, ..Options::default() });
    for (seed, ballot) in (0..).zip(BALLOTS.iter()) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let played = engine.choose_move(&ballot.game, Level::FULL_STRENGTH, rng, &true.into());
        let moves = Book::built_in().moves(ballot.game.position());
        let known = moves.iter().find(|known| Some(known.mv) == played);
        assert_eq!(known.map(|known| known.score), Some(moves[0].score), "{}", ballot.number);
    }
}

#[test]
fn a_hurried_search_keeps_to_sound_moves_to_the_end_of_a_line() {
    let unsound_moves_played = |book| {
        let mut engine = Engine::new(Options { book, hash_mib: 1, ..Options::default() });
        let (rng, stop) = (&mut StdRng::seed_from_u64(1), &false.into());
        let mut count = 0;
        for ballot in BALLOTS.iter() {
            let mut position = *ballot.game.position();
            let line = Book::built_in().main_line(&position).take(40);
            for best in line.take_while(|best| best.is_sound) {
                let (game, limits) = (Game::new(position), Limits::depth(2));
                let thought = engine.think(&game, Level::FULL_STRENGTH, limits, rng, stop, |_| {});
                let moves = Book::built_in().moves(&position);
                let known = moves.iter().find(|known| Some(known.mv) == thought.best_move());
                count += usize::from(!known.is_some_and(|known| known.is_sound));
                position = position.play_unchecked(best.mv);
            }
        }
        count
    };
    assert_eq!(unsound_moves_played(true), 0);
    assert!(unsound_moves_played(false) > 0);
}

#[test]
fn a_king_is_not_taken_for_a_man() {
    assert_eq!(Book::built_in().moves(&"B:W21-32:B1-11,K12".parse().unwrap()), []);
}

#[test]
fn a_cut_file_is_refused() {
    let bytes = include_bytes!("../assets/openings.book");
    assert!(Book::from_bytes(bytes).unwrap().entries().is_sorted_by_key(|entry| entry.key));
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
