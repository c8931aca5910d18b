//! Everything that the Study screen draws, except the engine's lines.

use std::mem;

use checkers_pdn::{GameTree, NodeId};
use checkers_rules::{Outcome, Side};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::session::Session;
use super::sheet::SheetView;
use super::work::{Mending, Work};
use crate::archive::caption::Caption;
use crate::archive::details::Details;
use crate::names::{self, player_named, side_key, side_name};
use crate::views::{Frame, Marks, MoveView, known_tag};

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    title: Phrase,
    /// The opening, result and event, where they are known.
    subtitle: Vec<Phrase>,
    details: Details,
    /// Red and White as they are shown, which for our own tags is in the player's language.
    players: [Phrase; 2],
    /// Whether there is work here that is not in Games.
    unsaved: bool,
    in_games: InGames,
    sheet: SheetView,
    can_undo: bool,
    can_redo: bool,
    /// Nothing, after an edit that only moved within it.
    tree: Option<TreeView>,
    pub node: u32,
    parent: Option<u32>,
    at_end: bool,
    in_variation: bool,
    /// The comment before the move, which only the first of a variation can have.
    introduction: Option<String>,
    comment: String,
    marks: Marks,
    /// The time that the side which made the move had left.
    clock: Option<String>,
    frame: Frame,
    fen: String,
    /// The number that the next move is written with.
    next_number: u32,
    legal_moves: Vec<MoveView>,
    opening: Option<&'static str>,
    /// How the rules end the game at this move, as a sentence.
    outcome: Option<Phrase>,
}

/// Which game saving could replace.
#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum InGames {
    Nothing,
    /// A game that was played here, which takes notes but is never replaced.
    Played,
    /// The game that was opened.
    Original,
    /// What this study was last saved as.
    Saved,
}

#[derive(Debug, Serialize, Type)]
pub struct TreeView {
    /// The comment on the whole game.
    introduction: String,
    paragraphs: Vec<Paragraph>,
    mending: Option<Mending>,
}

/// A run of moves that no variation interrupts.
#[derive(Debug, Serialize, Type)]
pub struct Paragraph {
    /// 0 for the main line.
    depth: usize,
    moves: Vec<TreeMove>,
}

#[derive(Debug, Serialize, Type)]
pub struct TreeMove {
    node: u32,
    number: Option<String>,
    /// The comment before it.
    introduction: String,
    text: Phrase,
    comment: String,
}

impl StudyView {
    pub(super) fn whole(session: &Session) -> StudyView {
        let (Work { tree, mending, .. }, mut paragraphs) = (session.work(), Vec::new());
        if let Some(&first) = tree[NodeId::ROOT].children().first() {
            write_line(tree, first, 0, &mut paragraphs);
        }
        let introduction = Marks::split(tree[NodeId::ROOT].comment()).1;
        let tree = Some(TreeView { introduction, paragraphs, mending: mending.clone() });
        StudyView { tree, ..StudyView::without_tree(session) }
    }

    pub(super) fn without_tree(session: &Session) -> StudyView {
        let (Work { tree, node, .. }, landmark) = (session.work(), session.landmark());
        let here = &tree[*node];
        let before = here.parent().map(|parent| tree[parent].position());
        let last_move = before.zip(here.mv()).map(|(before, mv)| MoveView::new(before, mv));
        let (title, subtitle) = headings(tree, landmark.opening);
        let details = session.details();
        let starts_variation = here.parent().is_some_and(|id| tree[id].children()[0] != *node);
        let (marks, comment) = Marks::split(here.comment());
        StudyView {
            title,
            subtitle,
            details: details.clone(),
            players: [&details.red, &details.white].map(|name| player_named(name)),
            unsaved: session.is_unsaved(),
            in_games: match session.origin.as_ref().filter(|_| !session.is_origin_gone) {
                None => InGames::Nothing,
                Some(origin) if origin.game.is_played() => InGames::Played,
                Some(_) if session.is_update() => InGames::Saved,
                Some(_) => InGames::Original,
            },
            sheet: session.sheet(),
            can_undo: session.history().can_undo(),
            can_redo: session.history().can_redo(),
            tree: None,
            node: (*node).into(),
            parent: here.parent().map(u32::from),
            at_end: here.children().is_empty(),
            in_variation: landmark.is_in_variation,
            introduction: starts_variation.then(|| Marks::split(here.introduction()).1),
            comment,
            clock: marks.clock.clone(),
            marks,
            frame: Frame::new(here.position(), last_move),
            fen: here.position().to_string(),
            next_number: here.move_number()
                + u32::from(here.mv().is_some() && here.position().turn() == Side::Red),
            legal_moves: MoveView::legal_in(here.position()),
            opening: landmark.opening,
            outcome: session.recent_moves().outcome().map(sentence_on),
        }
    }
}

fn sentence_on(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::NoPieces { winner } | Outcome::NoMoves { winner } => {
            phrase!("record-has-won", side = side_key(winner))
        }
        Outcome::Repetition => phrase!("record-repetition"),
        Outcome::FortyMoves => phrase!("record-forty-moves"),
    }
}

fn headings(tree: &GameTree, opening: Option<&str>) -> (Phrase, Vec<Phrase>) {
    let player = |tag: Option<&str>, side| tag.map_or_else(|| side_name(side), player_named);
    let players = match (known_tag(tree, "Black"), known_tag(tree, "White")) {
        (None, None) => None,
        (red, white) => Some(names::versus(player(red, Side::Red), player(white, Side::White))),
    };
    let result = Caption::outcome(tree.result().into(), None);
    let mut headings = players.into_iter().chain(known_tag(tree, "Event").map(Phrase::from));
    let title = headings.next().unwrap_or(phrase!("record-free-board"));
    (title, opening.map(Phrase::from).into_iter().chain(result).chain(headings).collect())
}

/// A line in the order that PDN has it: each move, then its alternatives, then what follows it.
fn write_line(tree: &GameTree, first: NodeId, depth: usize, paragraphs: &mut Vec<Paragraph>) {
    let mut moves = Vec::new();
    for id in std::iter::successors(Some(first), |&id| tree[id].children().first().copied()) {
        moves.push(tree_move(tree, id, moves.is_empty()));
        let siblings = tree[id].parent().map_or(&[][..], |parent| tree[parent].children());
        if let [main, variations @ ..] = siblings
            && *main == id
            && !variations.is_empty()
        {
            paragraphs.push(Paragraph { depth, moves: mem::take(&mut moves) });
            for &variation in variations {
                write_line(tree, variation, depth + 1, paragraphs);
            }
        }
    }
    if !moves.is_empty() {
        paragraphs.push(Paragraph { depth, moves });
    }
}

fn tree_move(tree: &GameTree, id: NodeId, starts_paragraph: bool) -> TreeMove {
    let node = &tree[id];
    let number = match node.position().turn() {
        Side::White => Some(format!("{}.", node.move_number())),
        Side::Red => starts_paragraph.then(|| format!("{}…", node.move_number())),
    };
    let glyphs: String = node.annotations().iter().filter_map(|mark| mark.glyph()).collect();
    TreeMove {
        node: id.into(),
        number: node.mv().and(number),
        text: node
            .mv()
            .map_or_else(|| phrase!("record-new-position"), |mv| format!("{mv}{glyphs}").into()),
        introduction: Marks::split(node.introduction()).1,
        comment: Marks::split(node.comment()).1,
    }
}
