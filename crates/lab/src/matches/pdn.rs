use checkers_rules::{Game, Side};

const MOVES_IN_A_LINE: usize = 8;

/// A game as PDN. `names` are Red's and White's.
pub fn write(game: &Game, round: usize, names: [String; 2]) -> String {
    let result = match super::winner(game) {
        Some(Side::Red) => "1-0",
        Some(Side::White) => "0-1",
        None => "1/2-1/2",
    };
    let start = game.positions()[0];
    let [red, white] = names.map(|name| name.replace(['"', '\\'], "'"));
    let mut text = format!(
        "[Round \"{round}\"]\n[Black \"{red}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n\
         [GameType \"21\"]\n[FEN \"{start}\"]\n"
    );
    for (index, mv) in game.moves().iter().enumerate() {
        let ply = index + start.turn() as usize;
        text.push(if index % MOVES_IN_A_LINE == 0 { '\n' } else { ' ' });
        text += &match (ply % 2, index) {
            (0, _) => format!("{}. {mv}", ply / 2 + 1),
            (_, 0) => format!("1... {mv}"),
            _ => mv.to_string(),
        };
    }
    text + " *\n\n"
}

#[test]
fn numbers_a_game_that_white_begins() {
    let mut game = Game::new("W:W22:B14".parse().unwrap());
    for mv in ["22-17", "14x21"] {
        game.play(game.position().parse_move(mv).unwrap()).unwrap();
    }
    let text = write(&game, 1, ["a \"b\"".into(), "c".into()]);
    assert!(text.contains("[Black \"a 'b'\"]\n[White \"c\"]\n[Result \"1-0\"]"), "{text}");
    assert!(text.ends_with("\n1... 22-17 2. 14x21 *\n\n"), "{text}");
}
