//! A game with its notes and diagrams. Whatever a player or a file wrote passes through `escaped`.

use std::iter::successors;

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::{Position, Side, openings};
use html_escape::encode_safe as escaped;

use super::diagram::Diagram;
use super::document::document;
use crate::views::{Marks, known_tag};

/// A move with a mark such as `?` has a diagram, unless there was one fewer plies ago than this.
const PLIES_BETWEEN_DIAGRAMS: usize = 4;

/// `bottom` is the side that is nearest the reader in the diagrams.
pub fn page(tree: &GameTree, bottom: Side) -> String {
    let player = |tag, side| known_tag(tree, tag).unwrap_or(side);
    let title = format!("{} v {}", player("Black", "Red"), player("White", "White"));
    let has_players = ["Black", "White"].iter().any(|tag| known_tag(tree, tag).is_some());
    let title = known_tag(tree, "Event").filter(|_| !has_players).unwrap_or(&title);
    let header = format!("<h1>{}</h1><p>{}</p>", escaped(title), escaped(&facts(tree, title)));
    let body = Body { tree, bottom, html: String::new(), run: Vec::new() }.written();
    document(title, "", &format!("<header>{header}</header>\n<main>{body}</main>"))
}

/// Without what the `title` says already.
fn facts(tree: &GameTree, title: &str) -> String {
    let tag = |name| known_tag(tree, name).map(str::to_owned);
    // PDN writes the unknown parts of a date as question marks.
    let date = tag("Date").map(|date| date.trim_end_matches(['?', '.']).to_owned());
    let round = tag("Round").map(|round| format!("Round {round}"));
    let opening = openings::name_of(tree.to_game().positions()).map(str::to_owned);
    let facts = [tag("Event"), tag("Site"), date, round, opening, outcome(tree).map(str::to_owned)];
    facts
        .into_iter()
        .flatten()
        .filter(|fact| !title.ends_with(fact))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn outcome(tree: &GameTree) -> Option<&'static str> {
    match tree.result() {
        GameResult::RedWins => Some("Red won"),
        GameResult::WhiteWins => Some("White won"),
        GameResult::Draw => Some("Drawn"),
        _ => None,
    }
}

struct Body<'a> {
    tree: &'a GameTree,
    bottom: Side,
    html: String,
    /// Moves of the main line that nothing has interrupted yet.
    run: Vec<String>,
}

impl Body<'_> {
    fn written(mut self) -> String {
        let tree = self.tree;
        let mut plies_since_diagram = PLIES_BETWEEN_DIAGRAMS;
        for id in std::iter::once(NodeId::ROOT).chain(tree.main_line()) {
            let (node, (marks, comment)) = (&tree[id], Marks::split(tree[id].comment()));
            if node.mv().is_some() {
                self.run.push(move_html(tree, id, self.run.is_empty()));
            }
            let is_set_up = node.mv().is_none() && *node.position() != Position::START;
            let is_drawn_on = !marks.arrows.is_empty() || !marks.squares.is_empty();
            let is_notable =
                !node.annotations().is_empty() && plies_since_diagram >= PLIES_BETWEEN_DIAGRAMS;
            plies_since_diagram += 1;
            if is_set_up || is_drawn_on || is_notable || node.children().is_empty() {
                self.diagram(id, &marks);
                plies_since_diagram = 1;
            }
            if !comment.is_empty() {
                self.add(&format!("<p>{}</p>", escaped(&comment)));
            }
            for &variation in alternatives(tree, id) {
                self.add(&format!(r#"<p class="variation">{}</p>"#, line_html(tree, variation)));
            }
        }
        if let Some(outcome) = outcome(tree) {
            self.add(&format!(r#"<p class="moves">{outcome}.</p>"#));
        }
        self.html
    }

    fn diagram(&mut self, id: NodeId, marks: &Marks) {
        let (position, last_move) = (self.tree[id].position(), self.tree[id].mv());
        let svg = Diagram { position, last_move, marks, bottom: self.bottom }.svg();
        let after = last_move.map(|_| format!("After {}: ", move_html(self.tree, id, true)));
        let (after, turn) = (after.unwrap_or_default(), position.turn());
        let state = if position.legal_moves().is_empty() { "cannot move" } else { "to move" };
        self.add(&format!("<figure>{svg}<figcaption>{after}{turn} {state}</figcaption></figure>"));
    }

    /// Ends the run of moves, and adds this after it.
    fn add(&mut self, html: &str) {
        if !self.run.is_empty() {
            self.html += &format!(r#"<p class="moves">{}</p>"#, self.run.join(" "));
            self.run.clear();
        }
        self.html += html;
        self.html.push('\n');
    }
}

/// The variations that replace a move, if that is its line's own continuation.
fn alternatives(tree: &GameTree, id: NodeId) -> &[NodeId] {
    match tree[id].parent().map(|parent| tree[parent].children()) {
        Some([first, others @ ..]) if *first == id => others,
        _ => &[],
    }
}

/// A variation in running text, with its own variations in brackets.
fn line_html(tree: &GameTree, first: NodeId) -> String {
    let words = |comment| escaped(&Marks::split(comment).1).into_owned();
    let mut parts = vec![words(tree[first].introduction())];
    let mut is_interrupted = true;
    for id in successors(Some(first), |&id| tree[id].children().first().copied()) {
        let (comment, others) = (words(tree[id].comment()), alternatives(tree, id));
        parts.push(move_html(tree, id, is_interrupted));
        is_interrupted = !comment.is_empty() || !others.is_empty();
        parts.push(comment);
        parts.extend(others.iter().map(|&other| format!("({})", line_html(tree, other))));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// White's move is numbered only where it starts a run.
fn move_html(tree: &GameTree, id: NodeId, starts_a_run: bool) -> String {
    let node = &tree[id];
    let Some(mv) = node.mv() else { return format!("From {}:", node.position()) };
    let number = match node.position().turn() {
        Side::White => format!("{}. ", node.move_number()),
        Side::Red if starts_a_run => format!("{}… ", node.move_number()),
        Side::Red => String::new(),
    };
    let glyphs: String = node.annotations().iter().filter_map(|mark| mark.glyph()).collect();
    format!(r#"<span class="move">{number}{mv}{glyphs}</span>"#)
}
