//! The player's way through one task. Each step is saved, together with any score that it settles.

use std::sync::Arc;

use checkers_coach::{Task, Verdict};
use checkers_rules::{Game, Move, openings, write_moves};
use checkers_store::Change;
use checkers_words::Phrase;

use super::assignment::Assignment;
use super::bookmark::Bookmark;
use super::request::TaskRequest;
use super::scoring::{self, Scoring};
use super::view::{Feedback, Judgement, LineSoFar, PastTables, Scene, TaskView};
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::CommandResult;
use crate::history::attempts::{Deed, Topic};
use crate::history::milestones::Milestones;
use crate::views::{Frame, MoveView};

/// A solution is shown again only if it is no longer than this, as a puzzle's is.
const LONGEST_RECAP: usize = 12;

pub struct Attempt {
    pub request: TaskRequest,
    assignment: Assignment,
    /// The moves accepted so far, and their replies.
    game: Game,
    bookmark: Bookmark,
    is_solved: bool,
    /// What was said of the last move accepted.
    progress: Option<Phrase>,
    /// The move that solved it, and what was shown after that.
    last_moves: Vec<Move>,
    endgames: Endgames,
}

/// What a search needs of an attempt, so that no lock is held meanwhile.
pub struct Snapshot {
    pub task: Arc<dyn Task>,
    pub game: Game,
}

impl Attempt {
    /// Carries on from where the same request was `left`, if that still stands.
    pub fn start(
        request: TaskRequest,
        left: Option<Bookmark>,
        storage: &Storage,
        endgames: &Endgames,
    ) -> CommandResult<Option<Attempt>> {
        let today = storage.today();
        let stored = left.clone();
        let left = left.filter(|left| match request {
            // A miss ends a run, and a card that was missed on an earlier day is due afresh.
            TaskRequest::Streak => !left.has_slipped,
            TaskRequest::Mistake | TaskRequest::MissedPuzzle | TaskRequest::OpeningPosition => {
                !left.has_slipped || left.day == today
            }
            _ => true,
        });
        let Some(assignment) = Assignment::choose(&request, left.as_ref(), storage)? else {
            return Ok(None);
        };
        let start = assignment.task.start();
        let resumed = left.and_then(|left| Some((left.game()?, left)));
        let (game, bookmark) = resumed
            .filter(|(game, _)| *game.start() == start)
            .unwrap_or_else(|| (Game::new(start), Bookmark::at_start(&start, today)));
        let progress =
            game.moves().first().and_then(|_| assignment.task.tally(&endgames.tables(), &game));
        let mut attempt = Attempt {
            request,
            assignment,
            game,
            bookmark,
            is_solved: false,
            progress,
            last_moves: Vec::new(),
            endgames: endgames.clone(),
        };
        if stored.as_ref() != Some(&attempt.bookmark) {
            attempt.save(storage, storage.change());
        }
        Ok(Some(attempt))
    }

    /// If it is of a position that was due.
    pub fn topic(&self) -> Option<Topic> {
        if let Scoring::Schedule(topic) = self.assignment.scoring { Some(topic) } else { None }
    }

    /// Stops its position from coming back.
    pub fn remove(&mut self, storage: &Storage) {
        let (mut change, start) = (storage.change(), self.game.start());
        self.assignment.scoring.record(storage, &mut change, start, &self.game, Deed::Removed);
        self.is_solved = true;
        self.save(storage, change);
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
        let (before, player) = (*self.game.position(), self.game.start().turn());
        let (judgement, text, answer) = match verdict {
            Verdict::Going { text, reply } => (Judgement::Going, text, vec![reply]),
            Verdict::Solved { text, line } => (Judgement::Solved, text, line),
            Verdict::Wrong { text, refutation } => (Judgement::Wrong, text, refutation),
        };
        let line = [&[mv], &answer[..]].concat();
        let (mut recap, mut change) = (Vec::new(), storage.change());
        match judgement {
            Judgement::Going => {
                if matches!(self.assignment.scoring, Scoring::Line(_)) {
                    self.end_try(storage, &mut change, Deed::Solved);
                    self.bookmark.has_slipped = false;
                }
                for &mv in &line {
                    self.game.play_past_draws(mv)?;
                    self.bookmark.moves.push(mv.to_string());
                }
                (self.progress, self.bookmark.hint) = (Some(text.clone()), None);
            }
            Judgement::Solved => {
                let whole = [self.game.moves(), &line].concat();
                if (2..=LONGEST_RECAP).contains(&whole.len()) {
                    let key = self.assignment.task.key_moment();
                    recap = Scene::along(self.game.start(), &whole, player, key);
                }
                (self.is_solved, self.last_moves) = (true, line.clone());
                self.end_try(storage, &mut change, Deed::Solved);
            }
            Judgement::Wrong => {
                if !answer.is_empty() {
                    recap = Scene::along(&before.play_unchecked(mv), &answer, player, None);
                }
                self.end_try(storage, &mut change, Deed::Missed);
            }
        }
        storage.note_day_played(&mut change, storage.player);
        self.save(storage, change);
        let feedback = Feedback { judgement, text, line: Frame::along(&before, &line), recap };
        Ok(self.view(storage, Some(feedback)))
    }

    pub fn take_hint(&mut self, answer: Move, storage: &Storage) {
        self.bookmark.hint = Some(answer.to_string());
        let mut change = storage.change();
        self.end_try(storage, &mut change, Deed::Missed);
        self.save(storage, change);
    }

    pub fn view(&self, storage: &Storage, feedback: Option<Feedback>) -> TaskView {
        let Assignment { task, lesson, scoring, uses_numbers, .. } = &self.assignment;
        let Bookmark { has_slipped, is_rated, hint, .. } = self.bookmark.clone();
        let (start, position) = (task.start(), self.game.position());
        let whole = self.whole_game();
        let now = Frame::all_of(&whole).pop().unwrap_or_else(|| Frame::new(&start, None));
        let hint = hint.and_then(|text| position.parse_move(&text).ok());
        TaskView {
            instruction: task.instruction(),
            player: start.turn(),
            start_fen: start.to_string(),
            uses_numbers: *uses_numbers,
            scene: Scene::new(now, &task.pointer(&self.game)),
            legal_moves: MoveView::legal_in(position),
            progress: self.progress.clone(),
            hint: hint.map(|mv| MoveView::new(position, mv)),
            hint_cost: scoring.hint_cost().filter(|_| !has_slipped),
            has_slipped,
            streak: match scoring {
                Scoring::Streak(run) if self.is_solved && !has_slipped => Some(run.one_longer()),
                Scoring::Streak(run) => Some(*run),
                _ => None,
            },
            opening: self.assignment.lead_up.as_ref().map(|_| self.line_so_far(whole)),
            past_tables: task
                .is_played_out()
                .then(|| PastTables::of(&self.endgames.tables(), position))
                .flatten(),
            feedback,
            news: self.is_solved.then(|| scoring.news(storage, &self.game, is_rated)).flatten(),
            lesson: lesson.clone().filter(|_| self.is_solved),
            others_due: self.others_due(storage),
        }
    }

    /// With the moves that led up to the task, if it has any.
    fn whole_game(&self) -> Game {
        let Some(mut whole) = self.assignment.lead_up.clone() else { return self.game.clone() };
        for &mv in self.game.moves() {
            whole.play_past_draws(mv).expect("the task starts where its lead-up ends");
        }
        whole
    }

    fn line_so_far(&self, mut game: Game) -> LineSoFar {
        for &mv in &self.last_moves {
            game.play_past_draws(mv).expect("the task has accepted these moves");
        }
        let (name, position) = (openings::name_of(game.positions()), game.position());
        let (moves, fen) = (write_moves(game.moves()), position.to_string());
        LineSoFar { name, moves, fen }
    }

    fn others_due(&self, storage: &Storage) -> Option<usize> {
        let deck = scoring::deck(storage, self.topic()?);
        Some(deck.due().filter(|card| card.position != *self.game.start()).count())
    }

    /// Only the first try is scored.
    fn end_try(&mut self, storage: &Storage, change: &mut Change, deed: Deed) {
        let scoring = &self.assignment.scoring;
        if !self.bookmark.has_slipped {
            scoring.record(storage, change, self.game.start(), &self.whole_game(), deed);
            self.bookmark.is_rated = matches!(scoring, Scoring::Rating(Some(_)));
        }
        self.bookmark.has_slipped |= deed == Deed::Missed;
    }

    fn save(&mut self, storage: &Storage, mut change: Change) {
        self.bookmark.day = storage.today();
        change.set(&self.request.key(), (!self.is_solved).then(|| self.bookmark.clone()));
        if let Some((course, step)) = self.assignment.step.clone().filter(|_| self.is_solved) {
            let done = storage.read_or_stand_in(Milestones::read);
            done.reach(&mut change, course, step, storage.today());
        }
        storage.save(change);
    }
}
