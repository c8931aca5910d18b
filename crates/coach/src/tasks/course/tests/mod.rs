mod claims;
mod classics;
mod words;

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use checkers_endgames::{Tables, Value};
use checkers_engine::{Engine, Limits, Request};
use checkers_rules::{Game, Move, Position, Side, Square};
use checkers_words::Phrase;
use serde::Deserialize;
use serde::de::value::{self, U32Deserializer};

use super::exercise::{Goal, LONGEST_TEXT};
use super::race::Target;
use super::{Exercise, Lesson, Stage, all_lessons, data, lessons};
use crate::tasks::tests::assert_names_the_cost;
use crate::{Idea, Task, Verdict};

static RUNNING: AtomicBool = AtomicBool::new(false);

fn exercises() -> impl Iterator<Item = (String, &'static Exercise)> {
    lessons().iter().flat_map(|lesson| {
        lesson.exercises.iter().zip(1..).map(|(it, n)| (format!("{} {n}", lesson.name), it))
    })
}

fn with_claims() -> impl Iterator<Item = (&'static Lesson, data::WrittenLesson)> {
    all_lessons().iter().zip(Stage::ALL.into_iter().flat_map(|stage| data::written(stage).unwrap()))
}

fn built_in(position: &Position) -> Value {
    Tables::built_in().value(position).unwrap()
}

/// Any figure but a count of moves.
fn names_a_square(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && !["40-move", "40 moves", "Still holding", "No fault found:"]
            .iter()
            .any(|count| text.contains(count))
}

/// Judges a move, and checks that the verdict's text fits and is true, and that its moves can be
/// played.
fn judge(engine: &mut Engine, exercise: &Exercise, game: &Game, mv: Move) -> (Verdict, Game) {
    let verdict = exercise.judge(engine, game, mv, &RUNNING).unwrap();
    let (text, line) = match &verdict {
        Verdict::Going { text, reply } => (text, std::slice::from_ref(reply)),
        Verdict::Solved { text, line } | Verdict::Wrong { text, refutation: line } => {
            (text, &line[..])
        }
    };
    let english = text.to_string();
    assert!((1..=LONGEST_TEXT).contains(&english.len()), "{text}");
    words::assert_is_said_in_every_language(text);
    assert!(
        matches!(exercise.goal, Goal::Target(Target::Play(_))) || !names_a_square(&english),
        "{text}"
    );
    if let Verdict::Wrong { .. } = verdict {
        assert_names_the_cost(game.position(), mv, text, line);
    }
    let mut after = game.clone();
    [&[mv], line].concat().into_iter().for_each(|mv| after.play(mv).unwrap());
    (verdict, after)
}

/// Plays `first` and then the hints. It is `None` if `first` is wrong.
fn solve(engine: &mut Engine, exercise: &Exercise, game: &Game, first: Move) -> Option<Game> {
    let (mut verdict, mut game) = judge(engine, exercise, game, first);
    while let Verdict::Going { .. } = verdict {
        assert!(game.moves().len() < 200, "the hints go nowhere from {}", exercise.start);
        let hint = exercise.answer(engine, &game, &RUNNING).unwrap();
        (verdict, game) = judge(engine, exercise, &game, hint);
        assert!(!matches!(verdict, Verdict::Wrong { .. }), "{hint} from {}", exercise.start);
    }
    matches!(verdict, Verdict::Solved { .. }).then_some(game)
}

/// The game that each accepted first move leads to.
fn solutions(engine: &mut Engine, exercise: &Exercise) -> Vec<Game> {
    let (game, moves) = (Game::new(exercise.start), exercise.start.legal_moves());
    moves.iter().filter_map(|&mv| solve(engine, exercise, &game, mv)).collect()
}

#[test]
fn the_course_covers_the_curriculum() {
    let count = |stage| all_lessons().iter().filter(|lesson| lesson.stage == stage).count();
    assert_eq!(Stage::ALL.map(count), [9, 4, 4, 4, 7]);
    let names: HashSet<_> = all_lessons().iter().map(|lesson| &lesson.name).collect();
    assert_eq!(names.len(), all_lessons().len());
    for Lesson { name, stage, demo, cover, exercises, .. } in all_lessons() {
        let fewest = match stage {
            Stage::Beginner | Stage::Advanced => 5,
            Stage::Basics | Stage::Endings => 3,
            Stage::Classics => 2,
        };
        assert!(name.chars().all(|c| c.is_ascii_lowercase() || c == '-'), "{name}");
        assert!(exercises.len() >= fewest, "{name}");
        assert!(demo.steps[0].moves.is_empty(), "{name}");
        assert!(demo.steps.iter().any(|step| !step.arrows.is_empty()), "{name}");
        assert!(*cover < demo.steps.len(), "{name}");
        let mut starts = exercises.iter().map(Task::start).chain([demo.start]);
        assert!(starts.all(|start| start.turn() == Side::Red), "{name}");
    }
}

#[test]
fn every_idea_has_its_lesson() {
    // The ideas are counted off by the variant index that serde gives them, so none is missed.
    let nth = |n: u32| Idea::deserialize(U32Deserializer::<value::Error>::new(n)).ok();
    let ideas: Vec<_> = (0..).map_while(nth).collect();
    assert!(ideas.contains(&Idea::OnlyMove));
    for idea in ideas {
        assert!(lessons().iter().any(|lesson| lesson.name == idea.lesson()), "{idea:?}");
    }
}

#[test]
fn the_texts_fit_a_phone() {
    for Lesson { text, demo, exercises, .. } in all_lessons() {
        assert!((2..=3).contains(&text.to_string().matches(['.', '!', '?']).count()), "{text}");
        let steps = demo.steps.iter().map(|step| &step.text);
        for text in steps.chain(exercises.iter().map(|it| &it.ask)).chain([text]) {
            assert!(text.to_string().len() <= LONGEST_TEXT, "{text}");
        }
    }
}

#[test]
fn the_board_does_the_pointing_in_every_lesson_but_the_one_on_numbers() {
    let (numbered, plain): (Vec<_>, Vec<_>) =
        all_lessons().iter().partition(|it| it.uses_numbers());
    assert_eq!(Vec::from_iter(numbered.iter().map(|lesson| &lesson.name)), ["reading-moves"]);
    for Lesson { text, demo, exercises, .. } in plain {
        let steps = demo.steps.iter().map(|step| (&step.text, &step.lit[..]));
        let asks = exercises.iter().map(|it| (&it.ask, &it.lit[..]));
        let others = exercises.iter().flat_map(|it| it.tip.iter().chain([&it.done])).chain([text]);
        for (text, lit) in steps.chain(asks).chain(others.map(|text| (text, &[][..]))) {
            let text = text.to_string();
            assert!(!names_a_square(&text), "{text}");
            assert_eq!(text.contains(" lit "), !lit.is_empty(), "{text}");
        }
    }
}

/// A legal move for the piece's owner, or a step that only a pending capture rules out.
fn is_possible(position: &Position, path: &[u8]) -> bool {
    let from = Square::new(path[0]).unwrap();
    let piece = position.piece_at(from).unwrap();
    let position = if piece.side == position.turn() { *position } else { position.pass() };
    let has_path = |mv: &Move| mv.path().map(Square::number).eq(path.iter().copied());
    let alone = Position::from_pieces(piece.side, [(from, piece)]).unwrap();
    let is_free = |mv: &&Move| !position.occupied().contains(mv.to());
    position.legal_moves().iter().chain(alone.legal_moves().iter().filter(is_free)).any(has_path)
}

fn demo_faults(
    lesson: &Lesson,
    written: &data::WrittenLesson,
    oracle: claims::Oracle,
) -> Vec<String> {
    let (Lesson { name, demo, .. }, mut faults) = (lesson, Vec::new());
    let mut game = Game::new(demo.start);
    for (step, written) in demo.steps.iter().zip(&written.demo) {
        step.moves.iter().for_each(|&mv| game.play(mv).unwrap());
        let at = game.position();
        let arrows = step.arrows.iter().filter(|arrow| !is_possible(at, &arrow.path));
        faults.extend(arrows.map(|arrow| format!("{name}: {arrow:?} in {at}")));
        let claims = written.claims.iter().filter(|claim| !claims::holds(claim, at, oracle));
        faults.extend(claims.map(|claim| format!("{name}: {claim} in {at}")));
    }
    faults
}

#[test]
fn every_demonstration_is_legal_and_says_what_is_true() {
    let on_the_path = with_claims().take(lessons().len());
    let faults: Vec<_> = on_the_path
        .flat_map(|(lesson, written)| demo_faults(lesson, &written, &built_in))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_exercise_can_be_solved_and_failed_and_says_what_is_true() {
    let (engine, mut faults) = (&mut Engine::default(), Vec::new());
    let written = with_claims().flat_map(|(_, written)| written.exercise);
    for ((name, exercise), written) in exercises().zip(written) {
        let (start, solved) = (exercise.start, solutions(engine, exercise));
        if !solved.iter().any(|game| game.moves().starts_with(&exercise.line)) {
            faults.push(format!("{name}: its answer is not accepted"));
        }
        let gain = |game: &Game| game.position().lead(Side::Red) - start.lead(Side::Red);
        let least_gain = solved.iter().map(gain).min();
        match exercise.goal {
            Goal::WinAPiece if least_gain < Some(1) => faults.push(format!("{name}: wins nothing")),
            Goal::Habit(_) if least_gain < Some(0) => faults.push(format!("{name}: loses a piece")),
            _ => {}
        }
        let choices = start.legal_moves().len();
        if solved.len() == choices && !(start.must_capture() && choices == 1) {
            faults.push(format!("{name}: no move is wrong"));
        }
        let holds = |claim: &&String| match claim.split_once(' ') {
            Some(("then", rest)) => {
                solved.iter().all(|game| claims::holds(rest, game.position(), &built_in))
            }
            Some(("solutions", count)) => count.parse() == Ok(solved.len()),
            _ => claims::holds(claim, &start, &built_in),
        };
        let untrue = written.claims.iter().filter(|claim| !holds(claim));
        faults.extend(untrue.map(|claim| format!("{name}: {claim}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The prover counts only pieces, so it could accept a move that wins one and loses the game. The
/// margin is wide, so that the test does not depend on the engine's weights.
#[test]
fn the_engine_finds_no_accepted_strategy_move_ruinous() {
    const MARGIN: f32 = 0.3;
    let (engine, mut faults) = (&mut Engine::default(), Vec::new());
    for (name, exercise) in exercises() {
        if !matches!(exercise.goal, Goal::Habit(_) | Goal::WinAPiece) {
            continue;
        }
        let (game, accepted) = (Game::new(exercise.start), solutions(engine, exercise));
        let mut worth = |only| {
            let request = Request { only, ..Request::new(Limits::nodes(30_000)) };
            engine.analyse(&game, &request, &RUNNING, |_| {}).score().unwrap().expectation()
        };
        let best = worth(Vec::new());
        let moves = accepted.iter().map(|game| game.moves()[0]);
        let ruinous = moves.filter(|&mv| worth(vec![mv]) < best - MARGIN);
        faults.extend(ruinous.map(|mv| format!("{name}: {mv}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_player_who_leaves_the_written_answer_can_always_finish() {
    let engine = &mut Engine::default();
    for (_, exercise) in exercises() {
        let mut game = Game::new(exercise.start);
        for pair in exercise.line.chunks_exact(2).take(2) {
            pair.iter().for_each(|&mv| game.play(mv).unwrap());
            let moves = game.position().legal_moves();
            let solved = moves.iter().filter_map(|&mv| solve(engine, exercise, &game, mv));
            assert!(solved.count() > 0 || game.moves() == exercise.line, "{}", exercise.start);
        }
    }
}

#[test]
fn a_wrong_move_is_answered_on_the_board() {
    let wrong = |fen: &str, goal: Goal, mv| {
        let (start, text) = (fen.parse::<Position>().unwrap(), Phrase::default());
        let (ask, done, line) = (text.clone(), text, Vec::new());
        let exercise =
            Exercise { start, ask, lit: Vec::new(), goal, moves: 2, line, tip: None, done };
        let mv = start.parse_move(mv).unwrap();
        match judge(&mut Engine::default(), &exercise, &Game::new(start), mv).0 {
            Verdict::Wrong { text, refutation } => (text.to_string(), refutation[0].to_string()),
            other => panic!("{other:?}"),
        }
    };
    let (text, reply) = wrong("B:W21,23,30,32:B1,3,12,14", Goal::WinAPiece, "14-17");
    assert_eq!((&*text, &*reply), ("That lets White take a man for nothing.", "21x14"));
    let (text, reply) = wrong("B:W29:B1,22", Goal::Target(Target::Crown), "22-25");
    assert_eq!(text, "That lets White take a man for nothing. The win is gone.");
    assert_eq!(reply, "29x22");
    let (text, reply) = wrong("B:WK2:BK1,K15", Goal::Target(Target::Finish), "1-6");
    assert_eq!(text, "That lets White take a king for nothing. The win is gone.");
    assert_eq!(reply, "2x9");
}
