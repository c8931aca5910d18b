//! The player's way through one task.

use std::sync::Arc;

use checkers_coach::{Task, Verdict};
use checkers_rules::{Game, Move, Side};
use serde::Serialize;
use specta::Type;

use super::assignment::Assignment;
use crate::data::Storage;
use crate::error::CommandResult;
use crate::views::{Frame, LessonLink, MoveView};

pub struct Attempt {
    assignment: Arc<Assignment>,
    /// The moves accepted so far, and their replies.
    game: Game,
    /// Whether the first try is over, by a slip or by solving it.
    is_settled: bool,
    is_solved: bool,
    news: Option<String>,
}

/// What a search needs of an attempt, so that no lock is held meanwhile.
pub struct Snapshot {
    pub task: Arc<dyn Task>,
    pub game: Game,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct TaskView {
    instruction: String,
    player: Side,
    start_fen: String,
    /// Where the player moves next.
    frame: Frame,
    legal_moves: Vec<MoveView>,
    feedback: Option<Feedback>,
    /// Once it is solved: what that did to a rating or a schedule, and the lesson on its idea.
    news: Option<String>,
    lesson: Option<LessonLink>,
}

#[derive(Debug, Serialize, Type)]
pub struct Feedback {
    judgement: Judgement,
    text: String,
    /// The position after the player's move, and after each move that answers it.
    line: Vec<Frame>,
}

#[derive(Clone, Copy, Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Going,
    Solved,
    Wrong,
}

impl Attempt {
    pub fn new(assignment: Assignment) -> Attempt {
        let game = Game::new(assignment.task.start());
        let assignment = Arc::new(assignment);
        Attempt { assignment, game, is_settled: false, is_solved: false, news: None }
    }

    pub fn unsolved(&self) -> Option<Snapshot> {
        (!self.is_solved)
            .then(|| Snapshot { task: self.assignment.task.clone(), game: self.game.clone() })
    }

    pub fn is_at(&self, snapshot: &Snapshot) -> bool {
        !self.is_solved
            && Arc::ptr_eq(&self.assignment.task, &snapshot.task)
            && self.game == snapshot.game
    }

    pub fn apply(
        &mut self,
        mv: Move,
        verdict: Verdict,
        storage: &Storage,
    ) -> CommandResult<TaskView> {
        let before = *self.game.position();
        let (judgement, text, answer) = match verdict {
            Verdict::Going { text, reply } => {
                self.game.play_past_draws(mv)?;
                self.game.play_past_draws(reply)?;
                (Judgement::Going, text, vec![reply])
            }
            Verdict::Solved { text, line } => {
                self.is_solved = true;
                self.settle(true, storage);
                let assignment = self.assignment.clone();
                storage.save(move |store| assignment.complete(store));
                (Judgement::Solved, text, line)
            }
            Verdict::Wrong { text, refutation } => {
                self.slip(storage);
                (Judgement::Wrong, text, refutation)
            }
        };
        let line = Frame::along(&before, &[&[mv], &answer[..]].concat());
        Ok(self.view(Some(Feedback { judgement, text, line })))
    }

    /// A wrong move or a hint.
    pub fn slip(&mut self, storage: &Storage) {
        self.settle(false, storage);
    }

    pub fn view(&self, feedback: Option<Feedback>) -> TaskView {
        let start = self.assignment.task.start();
        let now = Frame::all_of(&self.game).pop();
        TaskView {
            instruction: self.assignment.task.instruction(),
            player: start.turn(),
            start_fen: start.to_string(),
            frame: now.unwrap_or_else(|| Frame::new(&start, None)),
            legal_moves: MoveView::legal_in(self.game.position()),
            feedback,
            news: self.news.clone().filter(|_| self.is_solved),
            lesson: self.assignment.lesson.filter(|_| self.is_solved),
        }
    }

    fn settle(&mut self, is_clean: bool, storage: &Storage) {
        if !std::mem::replace(&mut self.is_settled, true) {
            let (assignment, now) = (self.assignment.clone(), storage.now());
            self.news =
                storage.save(move |store| assignment.settle(store, is_clean, now)).flatten();
        }
    }
}
