//! The game being studied, the place in it, and the edits to both.

use std::collections::HashMap;
use std::iter::successors;
use std::mem::{self, Discriminant};

use checkers_pdn::{Cause, GameTree, NodeId};
use checkers_rules::{Game, Position, Side};
use checkers_words::{Language, phrase};
use serde::Deserialize;
use specta::Type;

use super::history::History;
use super::landmarks::{self, Landmark};
use super::sheet::{self, SheetView};
use super::work::Work;
use crate::archive::details::Details;
use crate::archive::keeping::{Opened, Origin, readable_pdn};
use crate::error::{CommandError, CommandResult};
use crate::faults::Worded;

pub struct Session {
    work: Work,
    landmarks: HashMap<NodeId, Landmark>,
    /// Worked out once for an edit, since the player's side depends on the whole main line.
    details: Details,
    /// Whether the main line has taken the place of a game with a result, or of the player's own.
    has_strayed: bool,
    /// Whether the last edit did that, and may have been meant as a correction.
    is_in_doubt: bool,
    history: History,
    /// The text that the last edit typed in. More typing there is the same step to Undo.
    typing: Option<Discriminant<Edit>>,
    /// The game in Games that this came from, or was last saved as.
    pub origin: Option<Origin>,
    /// Whether that game has been deleted since.
    pub is_origin_gone: bool,
}

#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    Go(u32),
    Step(Step),
    Undo,
    Redo,
    Play(String),
    /// Plays a move that was picked from the explorer. That is looking, and not work to be saved.
    Explore(String),
    /// Adds a line from here in one step, and goes `plies` along it.
    AddLine {
        moves: Vec<String>,
        plies: u32,
    },
    /// Goes to a ply of the main line, and explores the `moves` from there.
    Visit {
        ply: u32,
        moves: Vec<String>,
    },
    Comment(String),
    /// The comment before a variation's first move.
    Introduction(String),
    /// An arrow, or from a square to itself a mark on it. Drawn again, it is rubbed out.
    Draw {
        from: u8,
        to: u8,
    },
    ClearMarks,
    Promote,
    Delete,
    Describe(Details),
    /// The rest of a score sheet, as it has been retyped so far.
    Retype(String),
    RetypeFromHere,
    PlayOn,
    StopMending,
    /// Says that a changed main line is what was played.
    Correct,
    /// Says that it is not.
    KeepAsAnalysis,
}

#[derive(Debug, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Edit {
    /// Whether it would do something else if the board had moved on since it was asked for.
    pub(super) fn is_about_the_move(&self) -> bool {
        use Edit::*;
        !matches!(
            self,
            Go(_) | Step(_) | Visit { .. } | Undo | Redo | Describe(_) | Retype(_) | KeepAsAnalysis
        )
    }

    fn is_typing(&self) -> bool {
        matches!(self, Edit::Comment(_) | Edit::Introduction(_) | Edit::Retype(_))
    }
}

impl Session {
    /// With the side that the player had, in a game of their own.
    pub fn new(tree: GameTree, side: Option<Side>) -> Session {
        Session::from(Work::new(tree, side))
    }

    /// A position that the player has set up, which is work even before its first move.
    pub fn set_up(position: Position) -> Session {
        Session::from(Work { unsaved: true, ..Work::new(GameTree::new(position), None) })
    }

    pub fn score_sheet(text: &str) -> CommandResult<Session> {
        let work = sheet::read(text)?;
        check_storable(&work.tree)?;
        Ok(Session::from(work))
    }

    pub fn at(mut self, node: NodeId) -> Session {
        self.work.node = node;
        self
    }

    pub fn at_end(self) -> Session {
        let end = self.work.end_of_main_line();
        self.at(end)
    }

    /// Where the main line first reaches a position, if it does.
    pub fn at_position(self, position: &Position) -> Session {
        let tree = &self.work.tree;
        let mut line = std::iter::once(NodeId::ROOT).chain(tree.main_line());
        let found = line.find(|&id| tree[id].position() == position).unwrap_or(NodeId::ROOT);
        drop(line);
        self.at(found)
    }

    pub fn of_game(Opened { tree, mut origin, .. }: Opened) -> Session {
        let work = sheet::reopened(tree, origin.my_side);
        origin.is_own_copy |= work.played.is_being_entered;
        Session { origin: Some(origin), ..Session::from(work) }
    }

    /// The same place in a newer version of the game, or the nearest that it still has.
    pub(super) fn followed_into(&self, newer: Opened) -> Session {
        let (Work { tree, node, .. }, mut place) = (&self.work, NodeId::ROOT);
        let way_back: Vec<NodeId> = successors(Some(*node), |&id| tree[id].parent()).collect();
        for &id in way_back.iter().rev().skip(1) {
            let mut children = newer.tree[place].children().iter();
            let Some(&next) = children.find(|&&it| newer.tree[it].mv() == tree[id].mv()) else {
                break;
            };
            place = next;
        }
        Session::of_game(newer).at(place)
    }

    /// Whether it holds something of the player's that is not in Games.
    pub(super) fn is_unsaved(&self) -> bool {
        self.work.unsaved || self.is_origin_gone
    }

    pub(super) fn at_ordinal(self, ordinal: usize) -> Session {
        let found = self.landmarks.iter().find(|(_, landmark)| landmark.ordinal == ordinal);
        let node = found.map_or(self.work.node, |(&id, _)| id);
        self.at(node)
    }

    pub(super) fn work(&self) -> &Work {
        &self.work
    }

    pub(super) fn details(&self) -> &Details {
        &self.details
    }

    /// Whether saving again would only bring this study's own copy up to date.
    pub(super) fn is_update(&self) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.is_own_copy) && !self.has_strayed
    }

    /// A game that was played here has the moves that it has.
    pub(super) fn sheet(&self) -> SheetView {
        let was_played_here = self.origin.as_ref().is_some_and(|origin| origin.game.is_played());
        SheetView::new(&self.work, self.has_strayed && !was_played_here, self.is_in_doubt)
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn landmark(&self) -> Landmark {
        self.landmarks[&self.work.node]
    }

    /// The moves that lead here, as far back as the draw rules look.
    pub fn recent_moves(&self) -> Game {
        let Work { tree, node, .. } = &self.work;
        let before = |&id: &NodeId| tree[id].mv().and(tree[id].parent());
        let mut back: Vec<NodeId> =
            successors(Some(*node), before).take(Game::QUIET_PLY_LIMIT + 1).collect();
        let mut game = Game::new(*tree[back.pop().unwrap_or(*node)].position());
        for mv in back.into_iter().rev().filter_map(|id| tree[id].mv()) {
            game.play_past_draws(mv).expect("every move in a tree is legal");
        }
        game
    }

    /// Returns whether the work changed, and not only the place in it.
    pub fn apply(
        &mut self,
        edit: Edit,
        language: impl FnOnce() -> Language,
    ) -> CommandResult<bool> {
        let typing = edit.is_typing().then(|| mem::discriminant(&edit));
        if typing != self.typing {
            self.typing = None;
        }
        let may_correct = self.may_be_a_correction(&edit);
        let has_changed = match edit {
            Edit::Go(id) => self.go(id.into()),
            Edit::Step(step) => self.go(self.after(step)),
            Edit::Undo => Ok(self.travel(History::undo)),
            Edit::Redo => Ok(self.travel(History::redo)),
            Edit::Play(notation) => self.play(&notation),
            Edit::Explore(notation) => self.look(|session| session.play(&notation)),
            Edit::AddLine { moves, plies } => self.change(|work| work.add_line(&moves, plies)),
            Edit::Visit { ply, moves } => {
                self.look(|session| session.change(|work| work.visit(ply, &moves)))
            }
            Edit::Comment(words) => self.change(|work| Ok(work.comment(&words)?)),
            Edit::Introduction(words) => self.change(|work| Ok(work.introduce(&words)?)),
            Edit::Draw { from, to } => self.change(|work| work.draw(from, to)),
            Edit::ClearMarks => self.change(|work| Ok(work.clear_marks()?)),
            Edit::Promote => self.change(sheet::promote),
            Edit::Delete => self.change(|work| Ok(work.delete()?)),
            Edit::Describe(details) => self.change(|work| work.describe(&details)),
            Edit::Retype(rest) => self.change(|work| sheet::retype(work, rest)),
            Edit::RetypeFromHere => self.change(sheet::retype_from_here),
            Edit::PlayOn => self.change(sheet::play_on),
            Edit::StopMending => self.change(|work| sheet::stop_mending(work, language())),
            Edit::Correct => self.correct(),
            Edit::KeepAsAnalysis => Ok(false),
        }?;
        self.is_in_doubt = may_correct && self.has_strayed;
        if has_changed {
            self.typing = typing;
        }
        Ok(has_changed)
    }

    /// Makes one edit that Undo can take back, unless it changes nothing. It is refused if the
    /// tree could then not be read back, since the draft would be lost at the next start.
    pub(super) fn change(
        &mut self,
        edit: impl FnOnce(&mut Work) -> CommandResult<()>,
    ) -> CommandResult<bool> {
        let mut work = Work { unsaved: true, ..self.work.clone() };
        edit(&mut work)?;
        work.played.follow(&mut work.tree);
        if work.is_like(&self.work) {
            self.work.node = work.node;
            return Ok(false);
        }
        check_storable(&work.tree)?;
        let before = mem::replace(&mut self.work, work);
        if self.typing.is_none() {
            self.history.record(before, self.landmarks.len());
        }
        self.survey();
        Ok(true)
    }

    /// What is typed next is a new step to Undo.
    pub(super) fn end_typing(&mut self) {
        self.typing = None;
    }

    /// From now on the main line is the one that was played, as it is in Games.
    pub(super) fn mark_saved(&mut self, origin: Origin) {
        let side = origin.my_side;
        (self.origin, self.is_origin_gone, self.typing) = (Some(origin), false, None);
        self.history.mark_unsaved();
        (self.work.unsaved, self.work.played.is_being_entered) = (false, false);
        self.work.vouch(side);
        self.survey();
    }

    fn after(&self, step: Step) -> NodeId {
        let Work { tree, node, .. } = &self.work;
        let next = |&id: &NodeId| tree[id].children().first().copied();
        let target = match step {
            Step::First => Some(NodeId::ROOT),
            Step::Previous => tree[*node].parent(),
            Step::Next => next(node),
            Step::Last => successors(Some(*node), next).last(),
        };
        target.unwrap_or(*node)
    }

    fn go(&mut self, node: NodeId) -> CommandResult<bool> {
        self.work.tree.node(node).ok_or(CommandError::stale())?;
        self.work.node = node;
        Ok(false)
    }

    fn play(&mut self, notation: &str) -> CommandResult<bool> {
        let Work { tree, node, .. } = &self.work;
        let mv = tree[*node].position().parse_move(notation)?;
        match tree[*node].children().iter().find(|&&child| tree[child].mv() == Some(mv)) {
            Some(&known) => self.go(known),
            None if self.work.mending.is_some() && !self.landmark().is_in_variation => {
                self.change(|work| sheet::play_instead(work, mv))
            }
            None => self.change(|work| {
                work.node = work.tree.add_move(work.node, mv)?;
                Ok(())
            }),
        }
    }

    /// Playing on from the end of someone else's game is analysis, and needs no question.
    fn may_be_a_correction(&self, edit: &Edit) -> bool {
        let is_own = self.details.my_side.is_some() || self.is_update();
        match edit {
            Edit::Promote => true,
            Edit::Play(_) | Edit::AddLine { .. } | Edit::Delete => is_own && !self.has_strayed,
            _ => false,
        }
    }

    /// Saving is then offered in place of the game that was wrong.
    fn correct(&mut self) -> CommandResult<bool> {
        let has_changed = self.change(sheet::correct)?;
        self.origin.iter_mut().for_each(|origin| origin.is_own_copy = true);
        Ok(has_changed)
    }

    /// Makes an edit that is not work to be saved.
    fn look(
        &mut self,
        edit: impl FnOnce(&mut Session) -> CommandResult<bool>,
    ) -> CommandResult<bool> {
        let was_unsaved = self.work.unsaved;
        let has_changed = edit(self)?;
        self.work.unsaved &= was_unsaved || self.work.played.is_being_entered;
        Ok(has_changed)
    }

    fn travel(&mut self, through: fn(&mut History, &mut Work)) -> bool {
        through(&mut self.history, &mut self.work);
        self.survey();
        true
    }

    fn survey(&mut self) {
        self.landmarks = landmarks::survey(&self.work.tree);
        self.details = self.work.details();
        self.has_strayed = self.work.played.is_lost_in(&self.work.tree);
    }
}

impl From<Work> for Session {
    fn from(work: Work) -> Session {
        Session {
            landmarks: landmarks::survey(&work.tree),
            details: work.details(),
            has_strayed: work.played.is_lost_in(&work.tree),
            is_in_doubt: false,
            work,
            history: History::default(),
            typing: None,
            origin: None,
            is_origin_gone: false,
        }
    }
}

fn check_storable(tree: &GameTree) -> CommandResult<()> {
    let refusal = |cause: Cause| {
        CommandError::input(phrase!("errors-edit-unsavable", cause = cause.phrase()))
    };
    readable_pdn(tree).map(drop).map_err(refusal)
}
