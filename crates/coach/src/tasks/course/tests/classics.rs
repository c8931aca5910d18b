//! The classic endings, as a player with only the built-in tables meets them.

use checkers_endgames::BUILT_IN_PIECES;

use super::*;
use crate::solved::Solved;

fn classics() -> impl Iterator<Item = (&'static Lesson, data::WrittenLesson)> {
    with_claims().skip(lessons().len())
}

/// The positions that a lesson speaks of.
fn shown_in(lesson: &Lesson) -> Vec<Position> {
    let mut game = Game::new(lesson.demo.start);
    let moves = lesson.demo.steps.iter().flat_map(|step| &step.moves);
    moves.for_each(|&mv| game.play(mv).unwrap());
    let starts = lesson.exercises.iter().map(Task::start);
    game.positions().iter().copied().chain(starts).collect()
}

/// By the built-in tables or the shipped solutions, in which it may be one move from a position `shown`.
fn value(position: &Position, shown: &[Position]) -> Value {
    let as_a_move = |before: &Position| {
        let results = Solved::of(before)?.results;
        results.iter().find(|(mv, _)| before.play_unchecked(*mv) == *position).map(|(_, it)| -*it)
    };
    let known = Tables::built_in().value(position).or_else(|| Some(Solved::of(position)?.value));
    known.or_else(|| shown.iter().find_map(as_a_move)).unwrap_or_else(|| panic!("{position}"))
}

fn faults_in(lesson: &Lesson, written: &data::WrittenLesson) -> Vec<String> {
    let (engine, shown) = (&mut Engine::default(), shown_in(lesson));
    let oracle = |position: &Position| value(position, &shown);
    let mut faults = demo_faults(lesson, written, &oracle);
    for (exercise, written) in lesson.exercises.iter().zip(&written.exercise) {
        let (start, first) = (exercise.start, exercise.line[0]);
        let result = if exercise.goal == Goal::Hold { "value draw" } else { "value win" };
        let given = [result.to_owned(), format!("after {first} {result}")];
        let untrue =
            given.iter().chain(&written.claims).filter(|it| !claims::holds(it, &start, &oracle));
        faults.extend(untrue.map(|claim| format!("{}: {claim} in {start}", lesson.name)));
        if solve(engine, exercise, &Game::new(start), first).is_none() {
            faults.push(format!("{}: {first} is refused in {start}", lesson.name));
        }
    }
    faults
}

#[test]
fn each_is_drilled_from_both_sides() {
    for (Lesson { name, exercises, .. }, _) in classics() {
        let goals = [Goal::Convert, Goal::Hold];
        assert!(goals.iter().all(|goal| exercises.iter().any(|it| it.goal == *goal)), "{name}");
    }
}

#[test]
fn all_say_what_is_true_and_can_be_solved() {
    let faults = classics().flat_map(|(lesson, written)| faults_in(lesson, &written));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn exactly_the_first_moves_that_keep_the_result_are_accepted() {
    let engine = &mut Engine::default();
    for exercise in classics().flat_map(|(lesson, _)| &lesson.exercises) {
        let (start, game) = (exercise.start, Game::new(exercise.start));
        for &mv in start.legal_moves().iter() {
            let is_kept = -value(&start.play_unchecked(mv), &[start]) == value(&start, &[]);
            let verdict = judge(engine, exercise, &game, mv).0;
            assert_eq!(!matches!(verdict, Verdict::Wrong { .. }), is_kept, "{mv} in {start}");
        }
    }
}

#[test]
fn the_solutions_agree_with_one_another_and_with_the_built_in_tables() {
    let mut waiting: Vec<_> = classics().flat_map(|(lesson, _)| shown_in(lesson)).collect();
    let (mut seen, mut compared) = (HashSet::new(), 0);
    while let Some(position) = waiting.pop() {
        let Some(solved) = Solved::of(&position).filter(|_| seen.insert(position)) else {
            continue;
        };
        assert!(position.occupied().len() > BUILT_IN_PIECES, "{position}");
        for (mv, result) in solved.results {
            let next = position.play_unchecked(mv);
            let proved = Solved::of(&next).filter(|it| it.is_proved).map(|it| it.value);
            // A win may be one move too slow for the 40-move rule.
            let is_at_the_limit = Solved::of(&next)
                .is_some_and(|it| usize::from(it.distance) == Game::QUIET_PLY_LIMIT);
            if let Some(value) =
                Tables::built_in().value(&next).or(proved).filter(|_| !is_at_the_limit)
            {
                assert_eq!(result, -value, "{mv} in {position}");
                compared += 1;
            }
            waiting.push(next);
        }
    }
    assert!(compared > 10_000, "{compared}");
}
