use std::sync::atomic::AtomicBool;

use checkers_coach::drills::{Drill, Goal};
use checkers_coach::problem::{Problem, SetAside};
use checkers_coach::{Guess, Task, Verdict};
use checkers_engine::Engine;
use checkers_rules::{Game, Position};

static RUNNING: AtomicBool = AtomicBool::new(false);

/// White gives a man to take two. It has eight pieces, so no table holds it.
const SHOT: &str = "W:W22,24,27,32:B7,10,15,20";

fn set(fen: &str, text: &str) -> Result<Problem, SetAside> {
    let tree = format!("[FEN \"{fen}\"]\n{text}").parse().unwrap();
    Problem::set(&mut Engine::default(), &tree, &RUNNING).unwrap()
}

fn judge(fen: &str, goal: Goal, text: &str) -> Verdict {
    let start: Position = fen.parse().unwrap();
    let (game, mv) = (Game::new(start), start.parse_move(text).unwrap());
    Drill::problem(start, goal).judge(&mut Engine::default(), &game, mv, &RUNNING).unwrap()
}

#[test]
fn a_printed_result_is_checked_and_a_wrong_one_is_corrected() {
    let sound = set(SHOT, "27-23 20x27 23-18 0-1").unwrap();
    assert_eq!((sound.goal, sound.correction, sound.flaw), (Goal::Win, None, None));

    let drawn = set("W:WK11,21,22:BK3,K23", "0-1").unwrap();
    assert_eq!(drawn.goal, Goal::Hold);
    assert_eq!(
        drawn.correction.unwrap(),
        "The book gives this as a win for White, but it is a draw."
    );
    assert_eq!(
        set("W:WK6,K9:BK15", "1/2-1/2").unwrap().correction.unwrap(),
        "The book gives this as a draw, but it is a win for White."
    );
    assert_eq!(
        set("W:WK6,K9:BK15", "1-0").unwrap().correction.unwrap(),
        "The book gives this as a win for Red, but it is a win for White."
    );
}

#[test]
fn a_printed_line_that_goes_wrong_is_named() {
    let flaw = set("B:WK9,21:BK1,K10", "10-6 1-0").unwrap().flaw.unwrap().to_string();
    assert!(flaw.starts_with("The printed solution goes wrong with 10-6."), "{flaw}");
}

#[test]
fn where_the_side_to_move_loses_its_defence_is_played_first() {
    let problem = set("B:WK26,K27:B21,K25", "0-1").unwrap();
    assert!(problem.defence.is_some() && problem.correction.is_none());
}

#[test]
fn what_cannot_be_judged_is_set_aside_with_its_reason() {
    let level = "B:W21-28:B5-12";
    assert_eq!(set(level, "1-0").unwrap_err(), SetAside::UnconfirmedWin);
    assert_eq!(set(level, "*").unwrap_err(), SetAside::NoTask);
    assert_eq!(set("B:WK32:B28", "0-1").unwrap_err(), SetAside::Over);
}

#[test]
fn past_the_tables_a_move_is_refused_only_when_it_lets_the_result_go() {
    assert!(matches!(judge(SHOT, Goal::Win, "27-23"), Verdict::Going { .. }));
    let Verdict::Wrong { text, refutation } = judge(SHOT, Goal::Win, "22-17") else { panic!() };
    assert_eq!(text, "The win is gone: Red can now hold the draw.");
    assert!(!refutation.is_empty());

    let fifth_position = "B:W19,20,21,22,23:B6,11,12,13,14";
    assert!(matches!(judge(fifth_position, Goal::Hold, "13-17"), Verdict::Going { .. }));
    assert!(matches!(judge(fifth_position, Goal::Hold, "6-10"), Verdict::Wrong { .. }));
}

#[test]
fn a_result_that_is_already_gone_is_never_called_solved() {
    let Verdict::Wrong { text, .. } = judge("B:WK32:BK1", Goal::Win, "1-5") else { panic!() };
    assert!(text.to_string().contains("earlier move"), "{text}");
}

#[test]
fn a_guess_scores_by_how_good_it_is_and_not_only_by_matching() {
    let game = Game::new("B:W21,23,30,32:B1,3,12,14".parse().unwrap());
    let points = |guess: &str, played: &str| {
        let [guess, played] = [guess, played].map(|it| game.position().parse_move(it).unwrap());
        Guess::score(&mut Engine::default(), &game, guess, played, &RUNNING).unwrap().points
    };
    assert_eq!([points("3-7", "3-7"), points("14-17", "3-7"), points("14-17", "14-17")], [3, 0, 1]);
    assert!(points("3-7", "14-17") >= 2);
}
