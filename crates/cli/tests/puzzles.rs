mod common;

use checkers_rules::Game;
use serde_json::Value;

#[test]
fn every_puzzle_is_printed_with_a_legal_solution() {
    let json = common::stdout(&["puzzles", "--json"]);
    assert_eq!(json.lines().count(), checkers_coach::puzzles::all().len());
    for (line, plain) in json.lines().zip(common::stdout(&["puzzles"]).lines()) {
        let row: Value = serde_json::from_str(line).unwrap();
        let fen = row["fen"].as_str().unwrap();
        assert!(plain.starts_with(fen), "{plain}");
        assert!(row["id"].is_string() && row["themes"][0].is_string(), "{line}");
        assert!(row["rating"].is_u64(), "{line}");
        assert!(row["goal"] == "win" || row["goal"] == "draw", "{line}");
        let mut game = Game::new(fen.parse().unwrap());
        for mv in row["solution"].as_array().unwrap() {
            game.play(game.position().parse_move(mv.as_str().unwrap()).unwrap()).unwrap();
        }
        assert_eq!(game.moves().len() % 2, 1, "{line}");
    }
}
