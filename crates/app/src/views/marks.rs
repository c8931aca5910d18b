//! Arrows and marked squares. A move's comment holds them, as the commands that other programs
//! write too: `[%csl G14,G18][%cal G0914,R2218]`, with a colour and two digits for each square.
//! It may also have the time on the mover's clock, as `[%clk 0:04:58]`.

use std::collections::HashMap;

use checkers_rules::Square;
use serde::Serialize;
use specta::Type;

use super::board::{Arrow, ArrowTone};

const ARROWS: &str = "cal";
const SQUARES: &str = "csl";
const CLOCK: &str = "clk";

#[derive(Debug, Default, Serialize, Type)]
pub struct Marks {
    pub arrows: Vec<Arrow>,
    pub squares: Vec<u8>,
    /// As it is written.
    #[serde(skip)]
    pub clock: Option<String>,
    /// The letter that each mark was read with, by its squares. The board has only two colours.
    #[serde(skip)]
    pub colours: HashMap<Vec<u8>, char>,
}

impl Marks {
    /// A comment's marks, and its words without them. A command that cannot be read stays among
    /// the words, so that it is not lost.
    pub fn split(comment: &str) -> (Marks, String) {
        let (mut marks, mut words, mut rest) = (Marks::default(), String::new(), comment);
        while let Some((before, opened)) = rest.split_once("[%") {
            words.push_str(before);
            let end = opened.find(['[', ']']).filter(|&end| opened[end..].starts_with(']'));
            match end.and_then(|end| marks.take_in(&opened[..end]).and(Some(&opened[end + 1..]))) {
                Some(after) if words.ends_with(' ') => rest = after.trim_start_matches(' '),
                Some(after) => rest = after,
                None => {
                    words.push_str("[%");
                    rest = opened;
                }
            }
        }
        (marks, (words + rest).trim().to_owned())
    }

    /// The comment that holds these marks and `words`. A chain is written as an arrow a jump.
    pub fn join(&self, words: &str) -> String {
        let item = |path: &[u8], own: char| {
            let squares: String = path.iter().map(|square| format!("{square:02}")).collect();
            format!("{}{squares}", self.colours.get(path).unwrap_or(&own))
        };
        let squares = self.squares.iter().map(|&square| item(&[square], 'G')).collect();
        let arrows = self.arrows.iter().flat_map(|Arrow { path, tone }| {
            let colour = if matches!(tone, ArrowTone::Threat) { 'R' } else { 'G' };
            path.windows(2).map(move |hop| item(hop, colour))
        });
        let commands = command(SQUARES, squares)
            + &command(ARROWS, arrows.collect())
            + &command(CLOCK, self.clock.iter().cloned().collect());
        format!("{words} {commands}").trim().to_owned()
    }

    /// Draws an arrow, or from a square to itself marks that square. Drawn again, either goes.
    pub fn toggle(&mut self, from: Square, to: Square) {
        let (from, to) = (from.number(), to.number());
        if from == to && self.squares.contains(&from) {
            self.squares.retain(|&square| square != from);
        } else if from == to {
            self.squares.push(from);
        } else if self.has_arrow(&[from, to]) {
            self.arrows.retain(|arrow| arrow.path != [from, to]);
        } else {
            self.arrows.push(Arrow { path: vec![from, to], tone: ArrowTone::Advice });
        }
    }

    fn has_arrow(&self, path: &[u8]) -> bool {
        self.arrows.iter().any(|arrow| arrow.path == path)
    }

    /// Adds all of a command's marks, or none.
    fn take_in(&mut self, command: &str) -> Option<()> {
        let (name, list) = command.split_once(char::is_whitespace)?;
        if name == CLOCK && self.clock.is_none() {
            let is_a_time = list.chars().all(|c| c.is_ascii_digit() || ":.".contains(c));
            self.clock = is_a_time.then(|| list.to_owned());
            return self.clock.as_ref().map(drop);
        }
        let length = [SQUARES, ARROWS].iter().position(|&known| known == name)? + 1;
        let items = list.split(',').map(|item| read_item(item.trim()));
        let items = items.map(|item| item.filter(|(_, mark)| mark.path.len() == length));
        for (colour, mark) in items.collect::<Option<Vec<_>>>()? {
            self.colours.entry(mark.path.clone()).or_insert(colour);
            match mark.path[..] {
                [square] if !self.squares.contains(&square) => self.squares.push(square),
                [from, to] if from != to && !self.has_arrow(&mark.path) => self.arrows.push(mark),
                _ => {}
            }
        }
        Some(())
    }
}

fn command(name: &str, items: Vec<String>) -> String {
    if items.is_empty() { String::new() } else { format!("[%{name} {}]", items.join(",")) }
}

/// A colour and its squares, as in `G9`, `G0914` or `G9-14`.
fn read_item(item: &str) -> Option<(char, Arrow)> {
    let colour = item.chars().next().filter(char::is_ascii_uppercase)?;
    let digits = &item[1..];
    let numbers: Vec<&str> = match digits.split_at_checked(2) {
        Some((from, to)) if to.len() == 2 && !digits.contains(['-', 'x']) => vec![from, to],
        _ => digits.split(['-', 'x']).collect(),
    };
    let square = |number: &str| Square::new(number.parse().ok()?).map(Square::number);
    let tone = if colour == 'R' { ArrowTone::Threat } else { ArrowTone::Advice };
    Some((colour, Arrow { path: numbers.into_iter().map(square).collect::<Option<_>>()?, tone }))
}

#[cfg(test)]
mod tests {
    use super::Marks;

    #[test]
    fn marks_are_read_as_people_write_them_and_written_in_one_way() {
        for (comment, words, written) in [
            ("Strong", "Strong", "Strong"),
            ("[%cal G0914]", "", "[%cal G0914]"),
            ("A [%csl Y9, G14] b", "A b", "A b [%csl Y09,G14]"),
            ("[%cal R9-14,B9x18,G0914][%csl G1] é", "é", "é [%csl G01][%cal R0914,B0918]"),
            ("[%clk 0:04:58] Late", "Late", "Late [%clk 0:04:58]"),
            ("[% [%csl G1]", "[%", "[% [%csl G01]"),
        ] {
            let (marks, left) = Marks::split(comment);
            assert_eq!((left.as_str(), marks.join(&left).as_str()), (words, written));
        }
    }

    #[test]
    fn a_command_that_cannot_be_read_stays_as_it_is() {
        for comment in
            ["[%cal Ge2e4]", "[%cal G0914,G3340]", "[%cal G914]", "[%clk soon]", "[%csl Géé]", "[%"]
        {
            let (marks, words) = Marks::split(comment);
            assert_eq!((marks.join("").as_str(), words.as_str()), ("", comment));
        }
    }
}
