//! Choosing the task that a request asks for.

use std::sync::Arc;

use checkers_coach::openings::Rehearsal;
use checkers_coach::puzzles::{Listing, Puzzle};
use checkers_coach::{OwnMistake, Task, drills, side_key};
use checkers_rules::{Game, Position};
use checkers_words::phrase;

use super::bookmark::Bookmark;
use super::request::TaskRequest;
use super::scoring::Scoring;
use super::{course, puzzles, streak};
use crate::data::Storage;
use crate::error::{CommandError, CommandResult};
use crate::history::attempts::Topic;
use crate::history::milestones::{Course, Milestones};
use crate::history::mistakes::Mistakes;
use crate::history::repertoire::{Opening, Repertoire};
use crate::history::schedule::{Card, Deck};
use crate::views::LessonLink;

pub struct Assignment {
    pub task: Arc<dyn Task>,
    /// Where its idea is taught. It is shown only afterwards, as it could give the answer away.
    pub lesson: Option<LessonLink>,
    /// The progress that solving it makes, with however many slips.
    pub step: Option<(Course, u32)>,
    pub scoring: Scoring,
    /// Whether its words speak of the squares' numbers.
    pub uses_numbers: bool,
    /// For an opening or a problem, the moves from the start of the game to the start of the task.
    pub lead_up: Option<Game>,
}

impl Assignment {
    /// Where there is a choice, it is the task that was `left` unfinished.
    pub fn choose(
        request: &TaskRequest,
        left: Option<&Bookmark>,
        storage: &Storage,
    ) -> CommandResult<Option<Assignment>> {
        let unknown = || CommandError::input(phrase!("tasks-no-such-task"));
        let left_at: Option<Position> = left.and_then(|left| left.start.parse().ok());
        let left_puzzle = || left_at.as_ref().and_then(puzzles::find);
        let card_in = |deck: &Deck| -> Option<Card> {
            // One that has been answered elsewhere since is done with, unless it was missed here.
            let is_open = |card: &Card| {
                deck.due().any(|due| due == *card) || left.is_some_and(|left| left.has_slipped)
            };
            left_at.and_then(|at| deck.card(&at)).filter(is_open).or_else(|| deck.due().next())
        };
        Ok(match request {
            TaskRequest::Exercise { lesson, index } => {
                let lesson = course::find(lesson)?;
                let exercise = lesson.exercises.get(*index).ok_or_else(unknown)?;
                Some(Assignment {
                    step: Some(course::step(lesson, *index)),
                    uses_numbers: lesson.uses_numbers(),
                    ..Assignment::new(exercise)
                })
            }
            TaskRequest::Classic { name } => {
                let classic = drills::classics().iter().find(|classic| classic.name == name);
                let step = Some((Course::Classic(name.clone()), 1));
                Some(Assignment { step, ..Assignment::new(&classic.ok_or_else(unknown)?.drill) })
            }
            TaskRequest::Drill { name } => {
                let kind =
                    drills::kinds().iter().find(|kind| kind.name == name).ok_or_else(unknown)?;
                let drill = left_at.and_then(|start| kind.again(start));
                Some(Assignment::new(drill.unwrap_or_else(|| kind.random(&mut rand::rng()))))
            }
            TaskRequest::Puzzle { theme } => left_puzzle()
                .or_else(|| puzzles::next(storage, theme.as_deref()))
                .map(|listing| Assignment::rated(listing, storage)),
            TaskRequest::Daily => {
                let today = storage.today();
                let step = Some((Course::Daily(today), 1));
                let daily = puzzles::daily(today);
                daily.map(|listing| Assignment { step, ..Assignment::rated(listing, storage) })
            }
            TaskRequest::Streak => {
                let run = puzzles::attempts(storage).streak();
                let puzzle =
                    left_puzzle().or_else(|| streak::next_puzzle(run)).map(Listing::puzzle);
                puzzle.map(|puzzle| Assignment::puzzle(puzzle, Scoring::Streak(run)))
            }
            TaskRequest::MissedPuzzle => card_in(&puzzles::missed(storage)).and_then(|card| {
                let puzzle = puzzles::find(&card.position)?.puzzle();
                Some(Assignment::puzzle(puzzle, Scoring::Schedule(Topic::Puzzles)))
            }),
            TaskRequest::Mistake => {
                let mistakes = Mistakes::read(storage);
                card_in(&mistakes.deck).and_then(|card| {
                    let (position, review) =
                        (card.position, mistakes.note(&card.position)?.clone());
                    Some(Assignment {
                        lesson: review.idea.and_then(|idea| LessonLink::to(idea.lesson())),
                        scoring: Scoring::Schedule(Topic::Mistakes),
                        ..Assignment::new(OwnMistake { position, review })
                    })
                })
            }
            TaskRequest::Opening { opening, side } => {
                let opening = opening.read()?;
                // Each finished run counts as a step, so the next meets other replies.
                let course = Course::Opening((&opening).into(), *side);
                let run = storage.read_or_stand_in(Milestones::read).steps(&course) as u32;
                let rehearsal = match opening.own_side {
                    Some(side) => Rehearsal::of_own_line(&opening.game, side),
                    None => Rehearsal::of_the_book(&opening.game, *side, run),
                };
                let none = || {
                    CommandError::input(phrase!("rehearsal-no-book-move", side = side_key(*side)))
                };
                let assignment = Assignment::line(rehearsal.ok_or_else(none)?, opening);
                Some(Assignment { step: Some((course, run + 1)), ..assignment })
            }
            TaskRequest::OpeningPosition => {
                let repertoire = Repertoire::read(storage);
                card_in(&repertoire.active_deck()).and_then(|card| {
                    let approach = repertoire.approach(&card.position)?;
                    let own = repertoire.own_moves(&card.position);
                    Some(Assignment {
                        scoring: Scoring::Schedule(Topic::Openings),
                        lead_up: Some(approach.clone()),
                        ..Assignment::new(Rehearsal::of_one_position(approach, own))
                    })
                })
            }
            TaskRequest::Problem { problem } => {
                let lead_up = problem.lead_up()?;
                let drill = drills::Drill::problem(*lead_up.position(), problem.goal);
                let step = Some((Course::Problem(problem.fen.clone()), 1));
                Some(Assignment { step, lead_up: Some(lead_up), ..Assignment::new(drill) })
            }
        })
    }

    fn line(rehearsal: Rehearsal, opening: Opening) -> Assignment {
        let lead_up = Some(rehearsal.lead_up().clone());
        Assignment { scoring: Scoring::Line(opening), lead_up, ..Assignment::new(rehearsal) }
    }

    fn new(task: impl Task + 'static) -> Assignment {
        let (task, scoring) = (Arc::new(task), Scoring::Nothing);
        Assignment { task, lesson: None, step: None, scoring, uses_numbers: false, lead_up: None }
    }

    fn rated(listing: &Listing, storage: &Storage) -> Assignment {
        Assignment::puzzle(listing.puzzle(), Scoring::Rating(puzzles::terms(storage, listing)))
    }

    fn puzzle(puzzle: Puzzle, scoring: Scoring) -> Assignment {
        let lesson = puzzle.themes.first().and_then(|theme| LessonLink::to(theme.lesson()));
        Assignment { lesson, scoring, ..Assignment::new(puzzle) }
    }
}
