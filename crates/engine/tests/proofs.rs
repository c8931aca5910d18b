//! What is called proved must be so, under the draw rules too.

use checkers_endgames::{Tables, Value};
use checkers_engine::{Engine, Limits, Line, Options, Request, Score};
use checkers_rules::{Game, Move, Piece, Position, Rank, Side, SquareSet};
use rand::rngs::StdRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Gould's, with six pieces and so beyond the built-in tables. The six-piece tables agree.
const DRAWN: &str = "B:W22,24,28:B7,8,14";
const WON: &str = "B:WK8,12,13:BK1,3,6";

fn game(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

fn lines(engine: &mut Engine, game: &Game, lines: usize, nodes: u64) -> Vec<Line> {
    let request = Request { lines, ..Request::new(Limits::nodes(nodes)) };
    engine.analyse(game, &request, &false.into(), |_| {}).lines
}

fn score(engine: &mut Engine, game: &Game) -> Score {
    lines(engine, game, 1, 600_000)[0].score
}

fn six_pieces() -> Tables {
    let dir = std::env::var_os("CHECKERS_DATA_DIR").expect("CHECKERS_DATA_DIR is not set");
    let (tables, _) = Tables::open(dir.as_ref());
    assert!(tables.max_pieces() >= 6);
    tables
}

#[test]
fn a_draw_and_a_long_win_are_proved_beyond_the_tables() {
    assert_eq!(score(&mut Engine::default(), &game(DRAWN)), Score::TableDraw);
    assert_eq!(score(&mut Engine::default(), &game(WON)), Score::TableWin);
}

#[test]
fn a_draw_is_proved_only_of_the_move_that_keeps_it() {
    let lines = lines(&mut Engine::default(), &game(DRAWN), 3, 2_000_000);
    assert_eq!(lines[0].score, Score::TableDraw);
    assert!(lines[1..].iter().all(|other| other.score <= Score::Estimate(0)), "{lines:?}");
}

#[test]
fn a_level_position_that_nobody_can_force_to_an_end_is_only_an_estimate() {
    let score = score(&mut Engine::default(), &game("B:WK29,K30,K31,K32:BK1,K2,K3,K4"));
    assert!(!score.is_proved(), "{score:?}");
}

#[test]
fn a_remembered_win_is_not_trusted_when_the_forty_moves_would_cut_it_short() {
    const PLIES_LEFT: usize = 12;
    let (mut game, tables) = (game("W:WK6,K9:BK32"), Tables::built_in());
    // Both sides dawdle, by the quiet move that is farthest from a win.
    while game.quiet_plies() < Game::QUIET_PLY_LIMIT - PLIES_LEFT {
        let dawdling = |&mv: &Move| {
            let next = game.position().play_unchecked(mv);
            let is_new = game.earlier_occurrences(&next) == 0;
            (
                !next.must_capture(),
                tables.value(&next) != Some(Value::Draw),
                is_new,
                tables.distance(&next),
            )
        };
        let mv = game.position().legal_moves().iter().copied().max_by_key(dawdling);
        game.play(mv.unwrap()).unwrap();
    }
    assert!(tables.distance(game.position()).unwrap() as usize > PLIES_LEFT);
    let engine = &mut Engine::new(Options { tables: None, ..Options::default() });
    assert!(score(engine, &Game::new(*game.position())) > Score::TableWin);
    assert!(!score(engine, &game).is_proved());
}

#[test]
#[ignore = "needs six-piece tables in the folder that CHECKERS_DATA_DIR names"]
fn a_win_that_takes_over_forty_moves_is_a_draw_when_a_capture_leads_to_it() {
    let engine = &mut Engine::new(Options { tables: Some(six_pieces()), ..Options::default() });
    let too_slow = game("B:WK1,K3,29:BK2,K20,K22");
    assert_eq!(score(engine, &too_slow), Score::TableDraw);

    let before = game("W:WK3,K10,29:BK2,6,K20,K22");
    assert_eq!(before.position().exchange()[0].to_string(), "10x1");
    assert!(score(engine, &before) > Score::TableLoss);
}

#[test]
#[ignore = "needs six-piece tables in the folder that CHECKERS_DATA_DIR names"]
fn what_is_proved_with_five_pieces_agrees_with_the_tables_of_six() {
    let (tables, mut rng) = (six_pieces(), StdRng::seed_from_u64(1));
    let mut proved = [0; 3];
    for _ in 0..500 {
        let mut squares = SquareSet::from_bits(!0).sample(&mut rng, 6);
        squares.shuffle(&mut rng);
        let sides = [Side::Red, Side::White].into_iter().cycle();
        let pieces = squares.into_iter().zip(sides).map(|(square, side)| {
            (
                square,
                Piece { side, rank: if rng.random_bool(0.3) { Rank::King } else { Rank::Man } },
            )
        });
        let position = Position::from_pieces(Side::Red, pieces).ok();
        let Some(position) = position.filter(|it| it.count_moves() > 0) else { continue };
        let Line { score, moves } =
            lines(&mut Engine::default(), &Game::new(position), 1, 300_000).remove(0);
        let value = match score {
            Score::Estimate(_) => continue,
            Score::TableDraw => Value::Draw,
            _ if score.points() > 0 => Value::Win,
            _ => Value::Loss,
        };
        assert_eq!(tables.value(&position), Some(value), "{position}");
        assert_eq!(tables.value(&position.play_unchecked(moves[0])), Some(-value), "{position}");
        proved[value as usize] += 1;
    }
    println!("losses, draws and wins that were proved: {proved:?}");
    assert!(proved.iter().all(|&count| count > 0));
}
