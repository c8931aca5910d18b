//! Everything that the Study screen draws, except the engine's lines.

use std::mem;

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::Side;
use serde::Serialize;
use specta::Type;

use super::{Details, Session};
use crate::views::{Frame, Marks, MoveView, known_tag};

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    title: String,
    subtitle: String,
    details: Details,
    /// The side that the player had, in a game of their own.
    player: Option<Side>,
    unsaved: bool,
    /// Nothing, after an edit that only moved within it.
    tree: Option<TreeView>,
    pub node: u32,
    parent: Option<u32>,
    at_end: bool,
    in_variation: bool,
    comment: String,
    marks: Marks,
    frame: Frame,
    fen: String,
    legal_moves: Vec<MoveView>,
    opening: Option<&'static str>,
}

#[derive(Debug, Serialize, Type)]
pub struct TreeView {
    /// The comment on the whole game.
    introduction: String,
    paragraphs: Vec<Paragraph>,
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
    text: String,
    comment: String,
}

impl StudyView {
    pub(super) fn whole(session: &Session) -> StudyView {
        let (tree, mut paragraphs) = (session.tree(), Vec::new());
        if let Some(&first) = tree[NodeId::ROOT].children().first() {
            write_line(tree, first, 0, &mut paragraphs);
        }
        let introduction = Marks::split(tree[NodeId::ROOT].comment()).1;
        let tree = Some(TreeView { introduction, paragraphs });
        StudyView { tree, ..StudyView::without_tree(session) }
    }

    pub(super) fn without_tree(session: &Session) -> StudyView {
        let (tree, landmark) = (session.tree(), session.landmark());
        let here = &tree[session.node()];
        let before = here.parent().map(|parent| tree[parent].position());
        let last_move = before.zip(here.mv()).map(|(before, mv)| MoveView::new(before, mv));
        let (title, subtitle) = headings(tree, landmark.opening);
        let known = |name| known_tag(tree, name).unwrap_or_default().to_owned();
        let (marks, comment) = Marks::split(here.comment());
        StudyView {
            title,
            subtitle,
            details: Details { event: known("Event"), red: known("Black"), white: known("White") },
            player: session.player,
            unsaved: session.unsaved,
            tree: None,
            node: session.node().into(),
            parent: here.parent().map(u32::from),
            at_end: here.children().is_empty(),
            in_variation: landmark.is_in_variation,
            comment,
            marks,
            frame: Frame::new(here.position(), last_move),
            fen: here.position().to_string(),
            legal_moves: MoveView::legal_in(here.position()),
            opening: landmark.opening,
        }
    }
}

fn headings(tree: &GameTree, opening: Option<&str>) -> (String, String) {
    let players = match (known_tag(tree, "Black"), known_tag(tree, "White")) {
        (None, None) => None,
        (red, white) => Some(format!("{} v {}", red.unwrap_or("Red"), white.unwrap_or("White"))),
    };
    let result = match tree.result() {
        GameResult::RedWins => Some("Red won"),
        GameResult::WhiteWins => Some("White won"),
        GameResult::Draw => Some("Drawn"),
        _ => None,
    };
    let mut headings = [players.as_deref(), known_tag(tree, "Event")].into_iter().flatten();
    let title = headings.next().unwrap_or("Free board").to_owned();
    let facts: Vec<&str> = opening.into_iter().chain(result).chain(headings).collect();
    (title, facts.join(" · "))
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
        text: node.mv().map_or("New position".to_owned(), |mv| format!("{mv}{glyphs}")),
        comment: Marks::split(&[node.introduction(), node.comment()].join(" ")).1,
    }
}
