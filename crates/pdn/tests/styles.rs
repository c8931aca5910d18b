//! Random games, written in each style that is read, come back exactly or are refused.

use checkers_pdn::{GameResult, Reader};
use checkers_rules::{Move, Position, Side, Square};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

const CASES: usize = 120;

/// A game, and the dice that choose how it is written.
struct Sheet<'r> {
    start: Position,
    moves: Vec<Move>,
    result: GameResult,
    dice: &'r mut TestRng,
}

/// Its name, whether it starts from a set-up, and its writer.
type Style = (&'static str, bool, fn(&mut Sheet) -> String);

const STYLES: [Style; 11] = [
    ("bare FEN", true, |s| format!("A problem\n{}.\nSolution\n{}", s.fen(), s.book())),
    ("set-up in words", true, |s| format!("{}\n{}", s.worded_set_up(), s.book())),
    ("FEN with counters", true, |s| format!("[FEN \"W:{}:H0:F1\"]\n{}", s.fen(), s.book())),
    ("names above", false, |s| format!("Black: Ann\nWhite: Bob\n{}", s.book())),
    ("numbered", false, |s| numbered(&s.plain()).join(" ") + &s.ending()),
    ("lettered notes", false, |s| s.lettered_notes()),
    ("prose between numbers", false, |s| s.with_prose(numbered(&s.plain()))),
    ("prose without numbers", false, |s| {
        let pairs = s.plain().chunks(2).map(|pair| pair.join(" ")).collect();
        format!("Game 1\n{}", s.with_prose(pairs))
    }),
    ("numbered columns", false, |s| s.columns(numbered(&s.plain()))),
    ("columns", false, |s| format!("Game 1\n{}", s.columns(s.plain()))),
    ("lettered hops", false, |s| s.lettered_hops()),
];

fn pick<T: Copy>(dice: &mut TestRng, from: &[T]) -> T {
    from[dice.random_range(0..from.len())]
}

fn random_line(dice: &mut TestRng, mut position: Position, plies: usize) -> (Vec<Move>, Position) {
    let mut moves = Vec::new();
    while moves.len() < plies && !position.legal_moves().is_empty() {
        moves.push(pick(dice, &position.legal_moves()));
        position = position.play(moves[moves.len() - 1]).unwrap();
    }
    (moves, position)
}

fn numbered(moves: &[String]) -> Vec<String> {
    moves.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" "))).collect()
}

impl Sheet<'_> {
    fn fen(&self) -> String {
        self.start.to_string()
    }

    fn plain(&self) -> Vec<String> {
        self.moves.iter().map(Move::to_string).collect()
    }

    fn ending(&mut self) -> String {
        let endings: &[&str] = match self.result {
            GameResult::RedWins => &[" 1-0", ". Red wins.", " BW", "\nBlack won"],
            GameResult::WhiteWins => &[" 0-1", " and White wins.", " WW", "\nRed resigned."],
            GameResult::Draw => &[" 1/2-1/2", ". Drawn.", "\nDraw agreed"],
            _ => &["", "."],
        };
        pick(self.dice, endings).to_owned()
    }

    fn book(&mut self) -> String {
        self.plain().join(pick(self.dice, &[", ", " ", ",", "\n"])).replace('x', "-")
            + &self.ending()
    }

    fn worded_set_up(&mut self) -> String {
        let start = self.start;
        let list = |side| {
            let king = |square| if start.kings().contains(square) { "K" } else { "" };
            let squares = start.pieces(side).map(|square| format!("{}{square}", king(square)));
            format!("{side}: {}", squares.collect::<Vec<_>>().join(", "))
        };
        let turn = format!("{} to play", start.turn());
        [list(Side::Red), list(Side::White), turn].join(pick(self.dice, &[". ", "\n", "; "]))
    }

    /// Moves that are legal after so many of the game's, which makes them the hardest to tell.
    fn mention(&mut self, plies: usize) -> String {
        let play = |position: Position, &mv| position.play(mv).unwrap();
        let position = self.moves.iter().take(plies).fold(self.start, play);
        let length = self.dice.random_range(1..5);
        let moves = random_line(self.dice, position, length).0;
        if moves.is_empty() { "9-14".into() } else { checkers_rules::write_moves(&moves) }
    }

    fn lettered_notes(&mut self) -> String {
        let (mut moves, mut notes) = (self.plain(), String::new());
        let marked = (0..moves.len()).filter(|_| self.dice.random_ratio(1, 5));
        for (at, letter) in marked.collect::<Vec<_>>().into_iter().zip('A'..='W') {
            moves[at] += &pick(self.dice, &["(#)", "#", " (#)"]).replace('#', &letter.to_string());
            let label = pick(self.dice, &["(#)", "# -", "#.", "Note #:"]);
            let label = label.replace('#', &letter.to_string());
            notes += &format!("\n{label} {} is sound too.", self.mention(self.moves.len()));
        }
        format!("Ann v Bob\n{}{}\n{notes}", moves.join(", "), self.ending())
    }

    fn with_prose(&mut self, pairs: Vec<String>) -> String {
        let remarks = [
            "\nA quiet move, and # would suit both.\n",
            " If # then all is level. ",
            "\nTinsley played # here.\n",
            "\n# is also good.\n",
            " A fine move. ",
        ];
        let mut text = String::new();
        for (at, pair) in pairs.iter().enumerate() {
            if at > 0 && self.dice.random_ratio(1, 6) {
                text += &pick(self.dice, &remarks).replace('#', &self.mention(2 * at));
            }
            text += &format!(" {pair}");
        }
        text + &self.ending()
    }

    fn columns(&mut self, cells: Vec<String>) -> String {
        let rows = cells.len().div_ceil(self.dice.random_range(2..4));
        let row =
            |first| cells[first..].iter().step_by(rows).cloned().collect::<Vec<_>>().join("    ");
        (0..rows).map(row).collect::<Vec<_>>().join("\n") + &self.ending()
    }

    fn lettered_hops(&mut self) -> String {
        let name =
            |square: Square| format!("{}{}", (b'h' - square.column()) as char, square.row() + 1);
        let hops = self.moves.iter().flat_map(|mv| {
            let mark = if mv.is_capture() { 'x' } else { '-' };
            mv.path()
                .zip(mv.path().skip(1))
                .map(move |(a, b)| format!("{}{mark}{}", name(a), name(b)))
        });
        let moves = numbered(&hops.collect::<Vec<_>>()).join(" ");
        format!("[P1 \"ann\"]\n[Variant \"American/English\"]\n\n{moves} {}", self.result)
    }
}

#[test]
fn games_in_any_style_come_back_exactly_or_are_refused() {
    let dice = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[21; 32]);
    for (style, has_set_up, write) in STYLES {
        let mut refused = 0;
        for _ in 0..CASES {
            let (mut text, mut meant) = (String::new(), Vec::new());
            for _ in 0..dice.random_range(1..4) {
                let plies = if has_set_up { dice.random_range(10..40) } else { 0 };
                let start = random_line(dice, Position::START, plies).1;
                let plies = dice.random_range(2..40);
                let moves = random_line(dice, start, plies).0;
                if moves.is_empty() {
                    continue;
                }
                use GameResult::*;
                let result = pick(dice, &[RedWins, WhiteWins, Draw, Unknown]);
                let mut sheet = Sheet { start, moves, result, dice };
                text += &write(&mut sheet);
                text += pick(sheet.dice, &["\n", "\n\n"]);
                meant.push((start, sheet.moves, result));
            }
            let text = text.replace('\n', pick(dice, &["\n", "\r\n"]));
            let read: Vec<_> = Reader::from_text(&text).unwrap().collect();
            assert_eq!(read.len(), meant.len(), "{style}:\n{text}");
            refused += usize::from(read.iter().any(Result::is_err));
            for (read, meant) in read.into_iter().zip(meant) {
                let Ok(game) = read else { continue };
                let read = (*game.start(), game.to_game().moves().to_vec(), game.result());
                assert!(read == meant, "{style}:\n{text}\nwas read as\n{game}");
            }
        }
        // Without numbers, some texts do have two readings.
        let most =
            if ["prose without numbers", "columns"].contains(&style) { CASES / 10 } else { 0 };
        println!("{style}: {refused} of {CASES} texts refused");
        assert!(refused <= most, "{style}: {refused} refused");
    }
}
