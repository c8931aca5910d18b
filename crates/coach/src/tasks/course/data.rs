//! The course as it is written, and the one checked step from there to lessons. Its words are in
//! `lessons.ftl`, under ids that follow from each lesson's name and each part's number.

use checkers_rules::{Game, Move, Position, Square};
use checkers_words::Phrase;
use serde::Deserialize;

use super::exercise::Goal;
use super::{Demo, DemoStep, Exercise, Hunt, Lesson, Stage};
use crate::{Arrow, ArrowKind};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    lesson: Vec<WrittenLesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenLesson {
    name: String,
    start: String,
    cover: usize,
    pub demo: Vec<WrittenStep>,
    #[serde(default)]
    hunt: Vec<WrittenHunt>,
    pub exercise: Vec<WrittenExercise>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenStep {
    /// From 1. It is written out, since a step may have nothing else but its words.
    step: usize,
    #[serde(default)]
    play: String,
    #[serde(default)]
    arrows: String,
    #[serde(default)]
    lit: Vec<u8>,
    #[serde(default)]
    #[allow(dead_code, reason = "only the tests read it")]
    pub claims: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenHunt {
    squares: Vec<u8>,
    numbered: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenExercise {
    start: String,
    #[serde(default)]
    lit: Vec<u8>,
    goal: Goal,
    moves: Option<usize>,
    answer: String,
    /// `false` for one that has no tip.
    tip: Option<bool>,
    #[serde(default)]
    #[allow(dead_code, reason = "only the tests read it")]
    pub claims: Vec<String>,
}

pub(super) fn written(stage: Stage) -> Result<Vec<WrittenLesson>> {
    let text = match stage {
        Stage::Basics => include_str!("../../../data/course/basics.toml"),
        Stage::Beginner => include_str!("../../../data/course/beginner.toml"),
        Stage::Advanced => include_str!("../../../data/course/advanced.toml"),
        Stage::Endings => include_str!("../../../data/course/endings.toml"),
        Stage::Classics => include_str!("../../../data/course/classics.toml"),
    };
    Ok(toml::from_str::<File>(text)?.lesson)
}

pub(super) fn lessons(stage: Stage) -> Result<Vec<Lesson>> {
    let read = |written: WrittenLesson| {
        let name = written.name.clone();
        lesson(stage, written).map_err(|error| format!("{name}: {error}").into())
    };
    written(stage)?.into_iter().map(read).collect()
}

fn lesson(stage: Stage, written: WrittenLesson) -> Result<Lesson> {
    let WrittenLesson { name, start, cover, demo, hunt: hunts, exercise: exercises } = written;
    let id = format!("lessons-{name}");
    let start: Position = start.parse()?;
    let mut game = Game::new(start);
    let steps = demo.into_iter().map(|written| step(&id, &mut game, written));
    let hunts = (1..).zip(hunts).map(|(n, it)| hunt(&format!("{id}-hunt-{n}"), it));
    let exercises = (1..).zip(exercises).map(|(n, it)| exercise(&format!("{id}-exercise-{n}"), it));
    Ok(Lesson {
        name,
        stage,
        title: words(&id, "title"),
        text: words(&id, "text"),
        demo: Demo { start, steps: steps.collect::<Result<_>>()? },
        cover,
        hunts: hunts.collect::<Result<_>>()?,
        exercises: exercises.collect::<Result<_>>()?,
    })
}

fn words(id: &str, part: &str) -> Phrase {
    Phrase::named(format!("{id}-{part}"))
}

fn hunt(id: &str, written: WrittenHunt) -> Result<Hunt> {
    let WrittenHunt { squares: numbers, numbered } = written;
    Ok(Hunt {
        ask: words(id, "ask"),
        squares: squares(&numbers)?,
        numbered,
        done: words(id, "done"),
    })
}

fn squares(numbers: &[u8]) -> Result<Vec<Square>> {
    numbers.iter().map(|&n| Square::new(n).ok_or(format!("{n} is no square").into())).collect()
}

fn step(id: &str, game: &mut Game, written: WrittenStep) -> Result<DemoStep> {
    let moves = written.play.split_whitespace().map(|text| play(game, text));
    let moves = moves.collect::<Result<_>>()?;
    let arrows = written.arrows.split_whitespace().map(|text| arrow(game, text));
    let (arrows, lit) = (arrows.collect::<Result<_>>()?, squares(&written.lit)?);
    let text = words(id, &format!("step-{}", written.step));
    Ok(DemoStep { moves, text, lit, arrows })
}

fn arrow(game: &Game, text: &str) -> Result<Arrow> {
    let path = text.split(['-', 'x']).map(|n| Ok(n.parse()?)).collect::<Result<Vec<u8>>>()?;
    let piece = Square::new(path[0]).and_then(|square| game.position().piece_at(square));
    let side = piece.ok_or_else(|| format!("the arrow {text} starts from no piece"))?.side;
    let is_players = side == game.start().turn();
    Ok(Arrow { kind: if is_players { ArrowKind::Plan } else { ArrowKind::Threat }, path })
}

fn exercise(id: &str, written: WrittenExercise) -> Result<Exercise> {
    let WrittenExercise { start, lit, goal, moves, answer, tip, claims: _ } = written;
    let start = start.parse()?;
    let mut game = Game::new(start);
    let line = answer.split_whitespace().map(|text| play(&mut game, text));
    let line = line.collect::<Result<_>>()?;
    Ok(Exercise {
        start,
        ask: words(id, "ask"),
        lit: squares(&lit)?,
        goal,
        moves: moves.unwrap_or(1),
        line,
        tip: tip.unwrap_or(true).then(|| words(id, "tip")),
        done: words(id, "done"),
    })
}

fn play(game: &mut Game, text: &str) -> Result<Move> {
    let position = *game.position();
    let mv = position.parse_move(text).map_err(|error| format!("{text} in {position}: {error}"))?;
    game.play(mv)?;
    Ok(mv)
}
