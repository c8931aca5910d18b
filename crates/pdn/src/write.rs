//! The strict PDN 3.0 writer.

use std::fmt::{self, Write};

use checkers_rules::{Move, Position};

use crate::{GameTree, Node, NodeId};

/// Lines break between moves once they would pass this. A comment is never broken.
const LINE_WIDTH: usize = 79;

/// One game, ending in a line break. Put a blank line between games.
impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", escape(value))?;
        }
        writeln!(f, "[GameType \"21\"]")?;
        if *self.start() != Position::START {
            writeln!(f, "[FEN \"{}\"]", self.start())?;
        }
        writeln!(f)?;
        Body { tree: self, out: f, word: String::new(), column: 0 }.write()
    }
}

/// Backslashes are doubled only where they would otherwise escape a quote, so that a path such
/// as `C:\games` reads the same in programs that know no other escape than `\"`.
fn escape(value: &str) -> String {
    let double_last_backslashes =
        |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    value.split('"').map(double_last_backslashes).collect::<Vec<_>>().join("\\\"")
}

/// What is left to write. A stack of these stands in for recursion.
enum Step {
    /// Everything that follows a node.
    After(NodeId),
    Variation(NodeId),
    CloseVariation,
}

struct Body<'a, W> {
    tree: &'a GameTree,
    out: W,
    /// Held back until the next begins, so that closing brackets can join it.
    word: String,
    column: usize,
}

impl<W: Write> Body<'_, W> {
    fn write(mut self) -> fmt::Result {
        let tree = self.tree;
        self.notes(&tree[NodeId::ROOT], 0)?;
        let mut steps = vec![Step::After(NodeId::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(id) => {
                    let Some((&next, variations)) = tree[id].children().split_first() else {
                        continue;
                    };
                    self.node(&tree[next], tree[id].mv().is_none())?;
                    steps.push(Step::After(next));
                    steps.extend(variations.iter().rev().copied().map(Step::Variation));
                }
                Step::Variation(id) => {
                    self.begin(format_args!("("))?;
                    self.comment(tree[id].introduction())?;
                    self.node(&tree[id], true)?;
                    steps.extend([Step::CloseVariation, Step::After(id)]);
                }
                Step::CloseVariation => self.word.push(')'),
            }
        }
        self.begin(format_args!("*"))?;
        self.flush()?;
        writeln!(self.out)
    }

    /// White's move is numbered only where it starts a line. Some programs cannot read a number
    /// that is repeated after a comment.
    fn node(&mut self, node: &Node, starts_line: bool) -> fmt::Result {
        let Some((mv, parent)) = node.mv().zip(node.parent()) else {
            self.begin(format_args!("/FEN \"{}\"/", node.position()))?;
            return self.notes(node, 0);
        };
        let (number, text) = (node.move_number(), Shortest(mv, self.tree[parent].position()));
        match (node.is_white_move(), starts_line) {
            (false, _) => self.begin(format_args!("{number}. {text}"))?,
            (true, true) => self.begin(format_args!("{number}... {text}"))?,
            (true, false) => self.begin(format_args!("{text}"))?,
        }
        let glyph = node.annotations().first().and_then(|annotation| annotation.glyph());
        self.word.extend(glyph);
        self.notes(node, usize::from(glyph.is_some()))
    }

    fn notes(&mut self, node: &Node, annotations_written: usize) -> fmt::Result {
        for annotation in &node.annotations()[annotations_written..] {
            self.begin(format_args!("${}", annotation.number()))?;
        }
        self.comment(node.comment())
    }

    fn comment(&mut self, comment: &str) -> fmt::Result {
        if comment.is_empty() {
            return Ok(());
        }
        self.begin(format_args!("{{{comment}}}"))
    }

    fn begin(&mut self, word: fmt::Arguments) -> fmt::Result {
        if !self.word.is_empty() && self.word != "(" {
            self.flush()?;
        }
        self.word.write_fmt(word)
    }

    fn flush(&mut self) -> fmt::Result {
        if self.column > 0 {
            let fits = self.column + 1 + self.word.len() <= LINE_WIDTH;
            self.out.write_char(if fits { ' ' } else { '\n' })?;
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.write_str(&self.word)?;
        self.column += self.word.len();
        self.word.clear();
        Ok(())
    }
}

/// A move from a position: its start and end, or every landing when those fit another route too.
struct Shortest<'a>(Move, &'a Position);

impl fmt::Display for Shortest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shortest(mv, position) = *self;
        let is_twin =
            |&other: &Move| other != mv && (other.from(), other.to()) == (mv.from(), mv.to());
        if mv.captured().len() > 1 && !position.legal_moves().iter().any(is_twin) {
            write!(f, "{}x{}", mv.from(), mv.to())
        } else {
            mv.fmt(f)
        }
    }
}
