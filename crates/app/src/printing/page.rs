//! A game with its notes and diagrams. Whatever a player or a file wrote passes through `escaped`.

use std::iter::successors;

use checkers_pdn::{GameResult, GameTree, NodeId};
use checkers_rules::{Position, Side, openings};
use checkers_words::{Language, Phrase, phrase};
use html_escape::encode_safe as escaped;

use super::diagram::Diagram;
use super::document::document;
use crate::names::{player_named, side_key, side_name, versus};
use crate::views::{Marks, known_tag};

/// A move with a mark such as `?` has a diagram, unless there was one fewer plies ago than this.
const PLIES_BETWEEN_DIAGRAMS: usize = 4;

/// `bottom` is the side that is nearest the reader in the diagrams.
pub fn page(tree: &GameTree, bottom: Side, language: Language) -> String {
    let title = language.say(&title(tree));
    let facts = facts(tree, &title, language);
    let header = format!("<h1>{}</h1><p>{}</p>", escaped(&title), escaped(&facts));
    let body = Body { tree, bottom, language, html: String::new(), run: Vec::new() }.written();
    document(&title, "", &format!("<header>{header}</header>\n<main>{body}</main>"), language)
}

fn title(tree: &GameTree) -> Phrase {
    let [red, white] = ["Black", "White"].map(|tag| known_tag(tree, tag).map(player_named));
    match (red, white, known_tag(tree, "Event")) {
        (None, None, Some(event)) => event.into(),
        (red, white, _) => {
            versus(red.unwrap_or(side_name(Side::Red)), white.unwrap_or(side_name(Side::White)))
        }
    }
}

/// Without what the `title` says already.
fn facts(tree: &GameTree, title: &str, language: Language) -> String {
    let tag = |name| known_tag(tree, name).map(Phrase::from);
    // PDN writes the unknown parts of a date as question marks.
    let date = known_tag(tree, "Date").map(|date| date.trim_end_matches(['?', '.']).into());
    let round = tag("Round").map(|round| phrase!("paper-round", round));
    let opening = openings::name_of(tree.to_game().positions()).map(Phrase::from);
    let outcome = winner(tree).map(|winner| phrase!("paper-outcome", winner));
    let facts = [tag("Event"), tag("Site"), date, round, opening, outcome];
    let facts = facts.iter().flatten().map(|fact| language.say(fact));
    facts.filter(|fact| !title.ends_with(fact)).collect::<Vec<_>>().join(" · ")
}

/// As a message selects by it. Nothing, if the game has no result.
fn winner(tree: &GameTree) -> Option<&'static str> {
    match tree.result() {
        GameResult::RedWins => Some("red"),
        GameResult::WhiteWins => Some("white"),
        GameResult::Draw => Some("none"),
        _ => None,
    }
}

struct Body<'a> {
    tree: &'a GameTree,
    bottom: Side,
    language: Language,
    html: String,
    /// Moves of the main line that nothing has interrupted yet.
    run: Vec<String>,
}

impl Body<'_> {
    fn written(mut self) -> String {
        let (tree, language) = (self.tree, self.language);
        let mut plies_since_diagram = PLIES_BETWEEN_DIAGRAMS;
        for id in std::iter::once(NodeId::ROOT).chain(tree.main_line()) {
            let (node, (marks, comment)) = (&tree[id], Marks::split(tree[id].comment()));
            if node.mv().is_some() {
                self.run.push(move_html(tree, id, self.run.is_empty(), language));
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
                let line = line_html(tree, variation, language);
                self.add(&format!(r#"<p class="variation">{line}</p>"#));
            }
        }
        if let Some(winner) = winner(tree) {
            let ending = language.say(&phrase!("paper-ending", winner));
            self.add(&format!(r#"<p class="moves">{ending}</p>"#));
        }
        self.html
    }

    fn diagram(&mut self, id: NodeId, marks: &Marks) {
        let (position, last_move) = (self.tree[id].position(), self.tree[id].mv());
        let svg = Diagram { position, last_move, marks, bottom: self.bottom }.svg();
        let side = side_key(position.turn());
        let mut state = match position.legal_moves().is_empty() {
            true => phrase!("paper-cannot-move", side),
            false => phrase!("paper-to-move", side),
        };
        if last_move.is_some() {
            let html = move_html(self.tree, id, true, self.language);
            state = phrase!("paper-after", move = html, state);
        }
        let caption = self.language.say(&state);
        self.add(&format!("<figure>{svg}<figcaption>{caption}</figcaption></figure>"));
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
fn line_html(tree: &GameTree, first: NodeId, language: Language) -> String {
    let words = |comment| escaped(&Marks::split(comment).1).into_owned();
    let mut parts = vec![words(tree[first].introduction())];
    let mut is_interrupted = true;
    for id in successors(Some(first), |&id| tree[id].children().first().copied()) {
        let (comment, others) = (words(tree[id].comment()), alternatives(tree, id));
        parts.push(move_html(tree, id, is_interrupted, language));
        is_interrupted = !comment.is_empty() || !others.is_empty();
        parts.push(comment);
        parts.extend(others.iter().map(|&other| format!("({})", line_html(tree, other, language))));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// White's move is numbered only where it starts a run.
fn move_html(tree: &GameTree, id: NodeId, starts_a_run: bool, language: Language) -> String {
    let node = &tree[id];
    let Some(mv) = node.mv() else {
        return language.say(&phrase!("paper-from", fen = node.position().to_string()));
    };
    let number = match node.position().turn() {
        Side::White => format!("{}. ", node.move_number()),
        Side::Red if starts_a_run => format!("{}… ", node.move_number()),
        Side::Red => String::new(),
    };
    let glyphs: String = node.annotations().iter().filter_map(|mark| mark.glyph()).collect();
    format!(r#"<span class="move">{number}{mv}{glyphs}</span>"#)
}
