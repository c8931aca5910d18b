use checkers_rules::{Game, Piece, Position, Rank, Side, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn positions() -> impl Strategy<Value = Position> {
    let side = |red| if red { Side::Red } else { Side::White };
    let pieces = prop::collection::btree_map(1..=32u8, any::<(bool, bool)>(), 1..20);
    (any::<bool>(), pieces).prop_filter_map("too many pieces", move |(turn, pieces)| {
        let pieces = pieces.into_iter().map(|(number, (red, king))| {
            let (square, side) = (Square::new(number).unwrap(), side(red));
            let king = king || side.crowning_row().contains(square);
            (square, Piece { side, rank: if king { Rank::King } else { Rank::Man } })
        });
        Position::from_pieces(side(turn), pieces).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_move_reads_back_and_leaves_a_possible_position(position in positions()) {
        for &mv in position.legal_moves().iter() {
            prop_assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
            prop_assert_eq!(mv.is_capture(), position.must_capture());
            let next = position.play(mv).unwrap();
            prop_assert_eq!(next.occupied().len() + mv.captured().len(), position.occupied().len());
            prop_assert_eq!(next.to_string().parse(), Ok(next));
        }
    }

    #[test]
    fn a_games_counts_follow_from_its_moves_through_any_taking_back(
        steps in prop::collection::vec(0..10usize, 0..60),
    ) {
        let mut game = Game::new("B:WK32,29:BK1,4".parse().unwrap());
        for step in steps {
            let moves = game.position().legal_moves();
            if step >= 8 || moves.is_empty() {
                game.truncate(game.moves().len().saturating_sub(step % 3));
            } else {
                game.play_past_draws(moves[step % moves.len()]).unwrap();
            }
            let played = game.moves().iter().zip(game.positions());
            let quiet = played.rev().take_while(|&(&mv, before)| !before.is_irreversible(mv));
            prop_assert_eq!(game.quiet_plies(), quiet.count());
            let same = game.positions().iter().filter(|&earlier| earlier == game.position());
            prop_assert_eq!(game.occurrences(), same.count());
        }
        let mut replayed = Game::new(*game.start());
        game.moves().iter().for_each(|&mv| replayed.play_past_draws(mv).unwrap());
        prop_assert_eq!(game, replayed);
    }

    #[test]
    fn both_colours_have_the_same_game(position in positions()) {
        let perft = checkers_rules::perft;
        prop_assert_eq!(perft(&position, 3), perft(&position.swap_colours(), 3));
        prop_assert_eq!(position.count_moves() as usize, position.legal_moves().len());
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_position(text in "[BW?é]:[WB][K0-9,–-]{0,6}:[WB][K0-9,. -]{0,6}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
