//! The positions are in the tables or plainly tactical, so that any good evaluation agrees.

use std::sync::atomic::AtomicBool;

use checkers_coach::{
    ArrowKind, Error, Idea, Label, MoveReview, accuracy, hint, review_game, review_move,
    review_move_within, try_again, turning_points,
};
use checkers_engine::{Engine, Options};
use checkers_rules::{Game, Move, MoveError, Position, Side};

const SHOT_WAITING: &str = "B:W21-27,29-32:B1-5,7,8,11,12,14,15";
const SHOT_READY: &str = "W:W21-27,29-32:B1-5,7,8,11,14,15,16";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play(mv(&game, text)).unwrap();
    }
    game
}

fn mv(game: &Game, text: &str) -> Move {
    game.position().parse_move(text).unwrap()
}

/// The review of the last of the moves.
fn review(fen: &str, moves: &str) -> MoveReview {
    let mut game = game(fen, moves);
    let last = game.undo().unwrap();
    review_move(&mut Engine::default(), &game, last, &false.into()).unwrap()
}

#[test]
fn a_shot_is_explained_drawn_and_warned_of() {
    let review = review(SHOT_WAITING, "12-16");
    let account = "12-16 allows a two-for-one: White plays 23-18, gives up the man on 18 and \
                   takes two back.";
    assert!(review.text.starts_with(account), "{}", review.text);
    assert!(review.label.is_error() && review.chances_after < review.chances_before);
    assert_eq!(review.refutation, ["23-18", "14x23", "26x19x12"]);
    assert_eq!(review.warning.unwrap(), "White now has a two-for-one.");
    let threats = review.arrows.iter().filter(|arrow| arrow.kind == ArrowKind::Threat);
    assert!(threats.map(|arrow| &arrow.path[..]).eq([&[23, 18][..], &[26, 19, 12]]));
}

#[test]
fn errors_are_named() {
    for (fen, moves, idea) in [
        ("W:WK28:BK27", "28-24", Idea::PieceLeft),
        ("W:WK1,K15:BK14,28", "1-6", Idea::Breeches),
        ("B:WK20:BK15", "15-10", Idea::Squeeze),
        ("B:WK11:BK14", "14-17", Idea::ThrownWin),
        ("B:WK27:BK17", "17-22", Idea::ThrownDraw),
        (SHOT_READY, "22-17", Idea::MissedShot),
    ] {
        let review = review(fen, moves);
        assert_eq!(review.idea, Some(idea), "{}", review.text);
        assert!(review.label.is_error() && !review.refutation.is_empty(), "{fen}");
    }
}

#[test]
fn good_moves_are_labelled_and_praised() {
    for (fen, moves, label, idea) in [
        ("B:W21-32:B1-12", "11-15", Label::Book, None),
        ("B:W21-32:B1-12", "11-15 22-18 15x22", Label::Forced, None),
        (SHOT_READY, "23-18", Label::Best, Some(Idea::Shot)),
        ("B:WK7:BK17", "17-14", Label::Best, Some(Idea::OnlyMove)),
    ] {
        let review = review(fen, moves);
        assert_eq!((review.label, review.idea, review.warning), (label, idea, None), "{moves}");
    }
}

#[test]
fn a_repetition_that_ends_a_won_game_is_a_blunder() {
    let review = review("W:WK14,K23:BK1", "23-19 1-5 19-23 5-1 23-19 1-5 19-23 5-1");
    assert!(review.label <= Label::Good, "the loser is glad of it");
    let review = self::review("B:WK14,K23:BK1", "1-5 23-19 5-1 19-23 1-5 23-19 5-1 19-23");
    assert_eq!(review.label, Label::Blunder);
    assert!(review.text.starts_with("19-23 draws the game by repetition."), "{}", review.text);
}

#[test]
fn another_try_is_judged_without_giving_the_answer() {
    let (game, original) = (game("B:WK27:BK17", ""), review("B:WK27:BK17", "17-22"));
    let judge = |text: &str| {
        try_again(&mut Engine::default(), &game, &original, mv(&game, text), &false.into()).unwrap()
    };
    assert!(judge(&original.best).is_good_enough);
    for wrong in ["17-22", "17-21"].map(judge) {
        assert!(!wrong.is_good_enough && !wrong.text.contains(&original.best), "{}", wrong.text);
    }
}

#[test]
fn a_hint_gives_the_idea_without_the_piece() {
    let hint = |fen| hint(&mut Engine::default(), &game(fen, ""), &false.into());
    // With fewer men there is no longer shot for the engine to prefer.
    let shot = hint("W:W22,23,26,30,31:B1,10,14,15,16").unwrap();
    assert_eq!(shot.text, "Look for a two-for-one: give something up to take more back.");
    assert_eq!(format!("{:?}", shot.line), "[23-18, 14x23, 26x19x12]");
    assert_eq!(hint("B:WK32:B28"), Err(Error::Move(MoveError::GameOver)));
}

#[test]
fn a_game_is_reviewed_like_its_moves_and_summed_up() {
    let (fen, moves) = (SHOT_WAITING, "12-16 23-18 14x23 26x19x12");
    let mut seen = Vec::new();
    let on_review = |review: &MoveReview| seen.push(review.ply);
    let reviews = review_game(&Options::default(), &game(fen, moves), &false.into(), on_review);
    let reviews = reviews.unwrap();
    seen.sort();
    assert_eq!(seen, [1, 2, 3, 4]);
    assert_eq!(reviews[1].text, review(fen, "12-16 23-18").text);
    assert_eq!(turning_points(&reviews), [1]);
    assert!(accuracy(&reviews, Side::Red).unwrap() < 30.0, "the forced capture is left out");
    assert_eq!(accuracy(&reviews[..2], Side::White), Some(100.0));
    assert_eq!(accuracy(&reviews[2..3], Side::Red), None);
}

#[test]
fn a_review_can_be_stopped() {
    let mut game = Game::default();
    while game.outcome().is_none() {
        game.play(game.position().legal_moves()[0]).unwrap();
    }
    let stop = AtomicBool::new(true);
    let reviews =
        review_game(&Options::default(), &game, &stop, |_| panic!("nothing was finished"));
    assert_eq!(reviews, Err(Error::Stopped));
}

#[test]
fn every_line_is_legal_in_games_of_arbitrary_moves() {
    let replay = |start: Position, line: &[String]| {
        line.iter().fold(start, |at, text| at.play(at.parse_move(text).unwrap()).unwrap())
    };
    let mut engine = Engine::new(Options { hash_mib: 1, ..Options::default() });
    for seed in 1..4 {
        let mut game = Game::default();
        while game.outcome().is_none() {
            let (before, moves) = (*game.position(), game.position().legal_moves());
            let mv = moves[(before.occupied().bits() as usize / 7 * seed) % moves.len()];
            let review = review_move_within(&mut engine, &game, mv, 500, &false.into()).unwrap();
            game.play(mv).unwrap();
            replay(before, &review.best_line);
            replay(*game.position(), &review.refutation);
            assert_eq!(review.best_line[0], review.best);
            assert_eq!(review.label >= Label::Inaccuracy, !review.refutation.is_empty());
        }
    }
}

#[test]
fn a_review_of_the_first_format_is_read_and_written_unchanged() {
    let stored = r#"{"ply":3,"side":"white","move":"1-6","label":"blunder","chances_before":0.5,"chances_after":1.0,"loss":0.5,"best":"1-5","best_line":["1-5"],"refutation":["14-10","6-9","10x19"],"text":"…","idea":"trapped-piece","arrows":[{"kind":"threat","path":[14,10]}],"warning":null}"#;
    let review: MoveReview = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_string(&review).unwrap(), stored);
}
