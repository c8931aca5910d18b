//! Positions in which the coach's features once disagreed, or said what was not so.

use std::sync::atomic::AtomicBool;

use checkers_coach::drills::{Drill, Goal};
use checkers_coach::{
    Effort, Explanation, Hint, Judge, Label, MoveReview, Task, Verdict, Voice, puzzles,
    review_game, review_move, try_again,
};
use checkers_engine::{Engine, Options};
use checkers_rules::{Game, Position, Side};

static RUNNING: AtomicBool = AtomicBool::new(false);

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn hint(fen: &str) -> Hint {
    let (engine, game) = (&mut Engine::default(), Game::new(position(fen)));
    Judge::new(engine, &game, Effort::USUAL, &RUNNING).hint(&Voice::default()).unwrap()
}

fn review(fen: &str, text: &str) -> MoveReview {
    let mv = position(fen).parse_move(text).unwrap();
    review_move(&mut Engine::default(), &Game::new(position(fen)), mv, &RUNNING).unwrap()
}

fn explained(fen: &str, text: &str) -> Explanation {
    review(fen, text).explain(&position(fen), &Voice::to_side(position(fen).turn()))
}

fn verdict(task: &impl Task, text: &str) -> Verdict {
    let mv = task.start().parse_move(text).unwrap();
    task.judge(&mut Engine::default(), &Game::new(task.start()), mv, &RUNNING).unwrap()
}

const LOST: &str = "W:WK11,28:B10,13,17,19,20,K26";
const SEVEN_AGAINST_ONE: &str = "B:W11:B2,6,12,17,K23,24,K29";

#[test]
fn the_move_that_hint_gives_is_the_best_and_is_not_warned_of() {
    for fen in [LOST, SEVEN_AGAINST_ONE, "B:WK10,15,25,27,30,31:B2,4,13,17,28"] {
        let review = review(fen, &hint(fen).mv.to_string());
        assert_eq!(review.label, Label::Best, "{fen}");
        assert_eq!(review.caution(&position(fen), &Voice::default()), None, "{fen}");
    }
}

#[test]
fn a_hint_promises_nothing_that_is_not_forced_and_keeps_a_large_lead() {
    assert!(!hint(LOST).text.to_string().contains("back"), "{:?}", hint(LOST));
    let hint = hint(SEVEN_AGAINST_ONE);
    let end = hint.line.iter().fold(position(SEVEN_AGAINST_ONE), |at, &mv| at.play(mv).unwrap());
    assert!(end.lead(Side::Red) >= 6, "{hint:?}");
}

#[test]
fn a_gift_that_keeps_the_win_is_pointed_out_alike_everywhere_and_is_never_wrong() {
    let (fen, gift) = ("B:WK23:BK1,K2,K3,K14", "14-18");
    let (start, review) = (position(fen), review(fen, gift));
    assert!(review.label == Label::Inaccuracy && review.is_proved(), "{review:?}");
    let warning = review.caution(&start, &Voice::default()).unwrap();
    assert_eq!(warning.text, "That still wins, but White can now jump a king.");
    assert!(matches!(verdict(&Drill::problem(start, Goal::Win), gift), Verdict::Going { .. }));
}

#[test]
fn a_second_win_solves_a_puzzle() {
    let row = include_str!("../data/puzzles.tsv")
        .lines()
        .find(|row| row.starts_with("W:W19,23,27,30,31:B11,12,16,20,21\t"));
    let verdict = verdict(&puzzles::parse(row.unwrap()).unwrap()[0], "19-15");
    assert!(matches!(verdict, Verdict::Solved { .. }), "{verdict:?}");
}

#[test]
fn a_caption_is_of_its_own_line() {
    let shown = explained("B:W14,17,32:B1,7,8", "1-5");
    assert!(!shown.better_steps.is_empty());
    assert!(
        shown.better_steps.iter().all(|step| !step.caption.to_string().contains("edge")),
        "{shown:?}"
    );
}

#[test]
fn a_move_is_not_blamed_for_what_the_better_one_does_too() {
    let fen = "B:W15,18,19,21,23,26,29:B1,2,3,4,8,9,12";
    let (review, shown) = (review(fen, "1-6"), explained(fen, "1-6"));
    let is_off_the_back_row =
        |mv: &String| ["1", "2", "3", "4"].contains(&mv.split(['-', 'x']).next().unwrap());
    assert!(review.best_line.iter().any(is_off_the_back_row), "{review:?}");
    let mut captions =
        shown.steps.iter().chain(&shown.better_steps).map(|step| step.caption.to_string());
    assert!(captions.all(|caption| !caption.contains("back row")), "{shown:?}");
}

#[test]
fn every_warning_shows_something_on_the_board() {
    let fen = "B:WK7,13,21,24:B4,5,K18,23";
    assert!(review(fen, "23-27").caution(&position(fen), &Voice::default()).is_some());
    for mv in position(fen).legal_moves().iter() {
        let warning = explained(fen, &mv.to_string()).warning;
        assert!(warning.is_none_or(|it| !it.lit.is_empty() || !it.arrows.is_empty()), "{mv}");
    }
}

#[test]
fn a_review_says_of_each_move_what_coach_mode_does() {
    let mut game = Game::new(position("B:W18,21,23,24,26,27,29,30,32:B1,2,3,5,7,9,10,11,12"));
    for text in ["11-16", "24-20", "10-14", "20x11"] {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    let mut notes = review_game(&Options::default(), &game, &RUNNING, |_| {}).unwrap();
    let engine = &mut Engine::default();
    while let Some(mv) = game.undo() {
        assert_eq!(review_move(engine, &game, mv, &RUNNING).ok(), notes.pop());
    }
}

#[test]
fn a_deeper_answer_is_not_replaced_by_a_shallower_one() {
    let fen = "B:W21,23,30,32:B1,3,12,14";
    let (game, quick) = (Game::new(position(fen)), review(fen, "14-17"));
    let best = if quick.best == "3-7" { "1-6" } else { "3-7" };
    let deep = MoveReview { best: best.into(), is_provisional: false, ..quick };
    let (engine, voice) = (&mut Engine::default(), &Voice::default());
    let judge = &mut Judge::new(engine, &game, Effort::of(2_000), &RUNNING);
    judge.heed(&deep);
    let advised = judge.hint(voice).unwrap().mv;
    assert_eq!(advised.to_string(), best);
    let retry = try_again(engine, &game, &deep, advised, voice, &RUNNING).unwrap();
    assert!(retry.is_good_enough && retry.review.label == Label::Best, "{retry:?}");
}
