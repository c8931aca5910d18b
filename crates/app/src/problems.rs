//! Problem books: imported collections of set-up positions, to be solved with the answers hidden.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use checkers_coach::problem::{Problem, is_problem};
use checkers_pdn::{GameTree, NodeId};
use checkers_store::catalogue::{GameRef, SetUp};
use checkers_store::{CollectionId, Facts, StoreError};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use crate::archive::books::{Numbered, Shelving};
use crate::archive::collections::{self, Listed};
use crate::archive::source::Source;
use crate::data::Storage;
use crate::endgames::Endgames;
use crate::error::{CommandError, CommandResult};
use crate::history::milestones::{Course, Milestones};
use crate::jobs::{Stop, Thinker};
use crate::posed::PosedProblem;
use crate::views::{Marks, known_tag};

/// A title stands in a heading.
const LONGEST_TITLE: usize = 60;

pub struct Problems {
    storage: Arc<Storage>,
    endgames: Endgames,
    thinker: Thinker,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ProblemBook {
    collection: CollectionId,
    name: Phrase,
    /// The collection's name, where that holds several books.
    within: Option<Phrase>,
    problems: Vec<ProblemRow>,
    /// How many of its games are no problems.
    other_games: u32,
}

#[derive(Debug, Serialize, Type)]
pub struct ProblemRow {
    game: GameRef,
    /// The book's own, or its place in a book that has no numbers.
    number: Option<String>,
    state: ProblemState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemState {
    Open,
    SetAside,
    Solved,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct ProblemView {
    title: Phrase,
    /// The next that is still open.
    next: Option<GameRef>,
    /// Either this or `set_aside`.
    posed: Option<PosedProblem>,
    set_aside: Option<Phrase>,
    /// To be said first, if the printed result is wrong.
    correction: Option<Phrase>,
    /// To be shown only once it is solved.
    notes: Vec<Phrase>,
}

impl Problems {
    pub(crate) fn new(storage: Arc<Storage>, endgames: Endgames, thinker: Thinker) -> Problems {
        Problems { storage, endgames, thinker }
    }

    /// By their collections' names.
    pub fn books(&self) -> CommandResult<Vec<ProblemBook>> {
        self.books_in(None)
    }

    fn books_in(&self, only: Option<CollectionId>) -> CommandResult<Vec<ProblemBook>> {
        let progress = self.storage.read_or_stand_in(Milestones::read);
        let extent = self.endgames.extent() as usize;
        let mut rows = HashMap::<CollectionId, Vec<_>>::new();
        for (SetUp { collection, game, start }, numbered) in self.problems_in(only)? {
            let steps = |course: fn(String) -> Course| progress.steps(&course(start.to_string()));
            let is_set_aside = steps(Course::ProblemSetAside) >= extent;
            let state = match (steps(Course::Problem) > 0, is_set_aside) {
                (true, _) => ProblemState::Solved,
                (_, true) => ProblemState::SetAside,
                _ => ProblemState::Open,
            };
            let (number, book) = numbered.map(|it| (it.number, it.book)).unzip();
            let row = ProblemRow { game, number, state };
            rows.entry(collection).or_default().push((row, book.flatten()));
        }
        let books = collections::listed(&self.storage)?.into_iter().flat_map(|collection| {
            let rows = rows.remove(&collection.id).unwrap_or_default();
            bound(collection, rows)
        });
        Ok(books.collect())
    }

    /// In the order that they were imported.
    fn problems_in(
        &self,
        only: Option<CollectionId>,
    ) -> Result<Vec<(SetUp, Option<Numbered>)>, StoreError> {
        let mut set_ups = self.storage.in_library(|library| library.set_ups())?;
        set_ups.retain(|it| is_problem(&it.start) && only.is_none_or(|id| id == it.collection));
        let games: Vec<GameRef> = set_ups.iter().map(|it| it.game).collect();
        let places: HashMap<_, _> = self.storage.places(&games)?.into_iter().collect();
        self.storage.read(|facts: Facts| {
            let (shelving, mut problems) = (Shelving::read(facts)?, Vec::new());
            for (set_up, place) in set_ups.iter().filter_map(|it| Some((it, places.get(&it.game)?)))
            {
                let Some(source) = Source::in_library(facts, place.key.game)? else { continue };
                // One that cannot be read starts from the usual position, and so is left out.
                let (tree, _) = source.read().unwrap_or_default();
                if shelving.is_problem(&source, &tree)? {
                    problems.push((*set_up, Numbered::of(&tree)));
                }
            }
            Ok(problems)
        })
    }

    /// Checks what the book says of it, which takes a search.
    pub fn open(&self, game: GameRef, stop: Stop) -> CommandResult<ProblemView> {
        let place_in = |book: ProblemBook| {
            Some((book.problems.iter().position(|row| row.game == game)?, book.problems))
        };
        let collection = self.storage.source(game)?.place.collection;
        let found = self.books_in(collection)?.into_iter().find_map(place_in);
        let (index, rows) = found.ok_or(CommandError::input(phrase!("tasks-problem-gone")))?;
        let (tree, _) = self.storage.source(game)?.read()?;
        let extent = self.endgames.extent();
        let set = self
            .thinker
            .begin_with(stop)
            .run(|engine, stop| Problem::set(engine, &tree, stop))??;
        let fen = tree.start().to_string();
        if set.is_err() {
            let (course, mut change) =
                (Course::ProblemSetAside(fen.clone()), self.storage.change());
            let known = self.storage.read_or_stand_in(Milestones::read);
            known.reach(&mut change, course, extent, self.storage.today());
            self.storage.save(change);
        }
        let mut others = rows[index + 1..].iter().chain(&rows[..index]);
        let title = known_tag(&tree, "Event").map(|it| it.chars().take(LONGEST_TITLE).collect());
        let problem = set.as_ref().ok();
        Ok(ProblemView {
            title: heading(title, rows[index].number.as_deref()),
            next: others.find(|row| row.state == ProblemState::Open).map(|row| row.game),
            posed: problem.map(|Problem { defence, goal, .. }| PosedProblem {
                fen,
                defence: defence.map(|mv| mv.to_string()),
                goal: *goal,
            }),
            set_aside: set.as_ref().err().map(|it| it.reason()),
            correction: problem.and_then(|it| it.correction.clone()),
            notes: problem.and_then(|it| it.flaw.clone()).into_iter().chain(notes(&tree)).collect(),
        })
    }
}

/// A collection is one book, unless its problems' titles name several.
fn bound(collection: Listed, rows: Vec<(ProblemRow, Option<String>)>) -> Vec<ProblemBook> {
    let mut sizes = HashMap::<String, usize>::new();
    rows.iter().filter_map(|it| it.1.clone()).for_each(|name| *sizes.entry(name).or_default() += 1);
    sizes.retain(|_, size| *size > 1);
    let is_one_book = sizes.len() < 2;
    let other_games =
        if is_one_book { collection.games.saturating_sub(rows.len() as u32) } else { 0 };
    let mut books = Vec::<ProblemBook>::new();
    for (row, name) in rows {
        let own_name = name.filter(|name| !is_one_book && sizes.contains_key(name));
        let within = own_name.as_ref().map(|_| collection.name.clone());
        let name = own_name.map_or_else(|| collection.name.clone(), Phrase::from);
        match books.iter_mut().find(|book| book.name == name) {
            Some(book) => book.problems.push(row),
            None => books.push(ProblemBook {
                collection: collection.id,
                name,
                within,
                problems: vec![row],
                other_games,
            }),
        }
    }
    books.iter_mut().for_each(|book| number_if_need_be(&mut book.problems));
    books
}

/// Numbers that most problems lack or share are not the book's numbering.
fn number_if_need_be(rows: &mut [ProblemRow]) {
    let distinct: HashSet<&String> = rows.iter().flat_map(|row| &row.number).collect();
    if distinct.len() * 2 <= rows.len() {
        (1..).zip(rows).for_each(|(place, row): (u32, _)| row.number = Some(place.to_string()));
    }
}

fn heading(title: Option<String>, number: Option<&str>) -> Phrase {
    match (title, number) {
        (Some(title), _) => title.into(),
        (None, Some(number)) => phrase!("tasks-problem-numbered", number),
        (None, None) => phrase!("tasks-problem"),
    }
}

/// The printed line with its comments, a paragraph to each comment.
fn notes(tree: &GameTree) -> Vec<Phrase> {
    let (mut paragraphs, mut moves) = (Vec::new(), Vec::new());
    for id in std::iter::once(NodeId::ROOT).chain(tree.main_line()) {
        moves.extend(tree[id].mv().map(|mv| mv.to_string()));
        let (_, words) = Marks::split(tree[id].comment());
        if !words.is_empty() {
            let played = std::mem::take(&mut moves).join(" ");
            paragraphs.push(if played.is_empty() { words } else { format!("{played}: {words}") });
        }
    }
    paragraphs.extend((!moves.is_empty()).then(|| moves.join(" ")));
    paragraphs.into_iter().map(Phrase::from).collect()
}
