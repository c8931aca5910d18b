use anyhow::Result;
use checkers_pdn::{GameResult, GameTree};
use checkers_rules::{Game, Outcome};

/// A game as PDN. `names` are Red's and White's.
pub fn write(game: &Game, round: usize, [red, white]: [String; 2]) -> Result<String> {
    let mut tree = GameTree::from(game);
    for (tag, value) in [("Round", round.to_string()), ("Black", red), ("White", white)] {
        tree.set_tag(tag, &value)?;
    }
    tree.set_result(GameResult::from_winner(game.outcome().and_then(Outcome::winner)));
    Ok(format!("{tree}\n"))
}

#[test]
fn a_game_is_read_back_with_its_players_and_result() {
    let mut game = Game::new("W:W22:B14".parse().unwrap());
    for mv in ["22-17", "14x21"] {
        game.play(game.position().parse_move(mv).unwrap()).unwrap();
    }
    let text = write(&game, 1, ["a \"b\"".into(), "c".into()]).unwrap();
    let read = checkers_pdn::Reader::from_text(&text).unwrap().next().unwrap().unwrap();
    assert_eq!((read.tag("Black"), read.result()), (Some("a \"b\""), GameResult::RedWins));
    assert_eq!(read.to_game(), game);
}
