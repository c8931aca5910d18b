use checkers_rules::{Game, MoveError, Outcome, Side};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    play(&mut game, moves);
    game
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play_past_draws(game.position().parse_move(text).unwrap()).unwrap();
    }
}

#[test]
fn a_blocked_side_loses_only_on_its_turn() {
    assert_eq!(game("B:WK32:B28", "").outcome(), Some(Outcome::NoMoves { winner: Side::White }));
    assert_eq!(game("B:W21:B14,17", "").outcome(), None);
}

#[test]
fn a_cornered_king_may_still_capture() {
    assert_eq!(game("W:WK29:BK25", "").outcome(), None);
    let won = game("W:WK29:BK25", "29x22");
    assert_eq!(won.outcome(), Some(Outcome::NoPieces { winner: Side::White }));
}

#[test]
fn undo_works_after_the_end() {
    let mut game = game("W:WK27:B28", "27-32");
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::White));
    game.undo();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.undo(), None);
}

#[test]
fn undo_restores_the_captured_and_removes_the_crown() {
    let mut game = game("B:W26:B22", "22x31");
    game.undo();
    assert_eq!(game.position().to_string(), "B:W26:B22");
}

#[test]
fn a_move_played_twice_is_refused_and_changes_nothing() {
    let mut game = game("B:W21-32:B1-12", "11-15");
    let before = game.clone();
    assert!(game.play(game.moves()[0]).is_err());
    assert_eq!(game, before);
}

#[test]
fn the_third_occurrence_draws() {
    let mut game = game("B:WK32:BK1", "1-5 32-28 5-1 28-32");
    assert_eq!((game.occurrences(), game.outcome()), (2, None));
    play(&mut game, "1-5 32-28 5-1 28-32");
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    let more = game.position().parse_move("1-5").unwrap();
    assert_eq!(game.play(more), Err(MoveError::GameOver));
    assert_eq!(game.play_past_draws(more), Ok(()));
}

#[test]
fn eighty_quiet_plies_draw_unless_a_man_moves() {
    let mut game = game("B:WK31,K32,29:BK1,K2", "");
    while game.outcome().is_none() {
        let (position, moves) = (*game.position(), game.position().legal_moves());
        let fresh_and_quiet = moves.iter().find(|&&mv| {
            let next = position.play_unchecked(mv);
            let own_half = (mv.from().row() < 3) == (mv.to().row() < 3) && mv.to().row() != 4;
            own_half && !position.is_irreversible(mv) && !game.positions().contains(&next)
        });
        game.play(*fresh_and_quiet.unwrap()).unwrap();
    }
    assert_eq!((game.moves().len(), game.outcome()), (80, Some(Outcome::FortyMoves)));
    game.undo();
    assert_eq!((game.quiet_plies(), game.outcome()), (79, None));
    play(&mut game, "29-25");
    assert_eq!((game.quiet_plies(), game.outcome()), (0, None));
}

#[test]
fn a_win_on_the_eightieth_ply_outranks_the_draw() {
    let mut game = game("B:WK17,K18,K21,K30:BK29", &"29-25 18-15 25-29 15-18 ".repeat(19));
    play(&mut game, "29-25 17-22 25-29 21-25");
    assert_eq!(game.quiet_plies(), 80);
    assert_eq!(game.outcome(), Some(Outcome::NoMoves { winner: Side::White }));
}
