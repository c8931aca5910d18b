//! Whatever the layout, and whatever prose and slips stand among the moves, the reader gives the
//! right game, a warning or a fault. It never gives another game in silence.
//!
//! `SILENCE_CASES=100000 cargo test -p checkers-pdn --test silence` runs it at length. The games
//! are those of `CHECKERS_TEST_DATA` if that is set, and random ones otherwise.

use std::env;
use std::fs::File;
use std::path::Path;

use checkers_pdn::Reader;
use checkers_rules::{Move, Position, Side, write_moves};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

const CASES: usize = 1_500;

/// `#` is some moves that could have been played there, which makes them the hardest to tell.
const REMARKS: [&str; 16] = [
    "\nA quiet move, and # would suit both.\n",
    " If # then all is level. ",
    "\nTinsley played # here.\n",
    "\n# is also good.\n",
    "\nAnother way:\n#\n",
    "\nVar. 1.\n#\n\n",
    "\n(A) #\n",
    " Or #. ",
    " (#) ",
    " [#] ",
    "\n\nHier geht auch #\n\n",
    " A fine move. ",
    " and the game went on ",
    "\n\n17\n\n",
    " Red won 50% of these ",
    " Played in 1950, in game 12. ",
];
const TITLES: [&str; 7] = [
    "",
    "",
    "Game 12\n",
    "Bob (W) v Ann (B)\n",
    "[Event \"Cup\"]\n",
    "Old Fourteenth: ",
    "% scanned\nFrom the Herald, 3 May 1902\n\n",
];
const ENDINGS: [&str; 7] = ["", ".", " 1-0", " *", ". Drawn.", "\nWhite wins", " etc."];
/// What a slip, or an old printer, puts for a dash.
const JOINTS: [&str; 12] = [" ", ".", " to ", "", ",", "/", "_", "--", "=", "~", " - ", "\n"];
/// `#` is a side's men and `@` its kings. The last few are in no form that the reader knows.
const LISTS: [&str; 10] = [
    "#, Ks. @.",
    "men on #; kings on @.",
    "(A. Finch) #. Kings @",
    "#\nKings: @",
    "kings @, men #.",
    "#, with @ crowned.",
    "#. Damen: @.",
    "# (kings: @)",
    "#; K @",
    "#.\nThere are also kings, which stand on @.",
];

struct Writer {
    dice: TestRng,
    games: Vec<Vec<Move>>,
}

impl Writer {
    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.dice.random_range(0..from.len())]
    }

    fn random_line(&mut self, mut position: Position, plies: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while moves.len() < plies && !position.legal_moves().is_empty() {
            moves.push(self.pick(&position.legal_moves()));
            position = after(position, &moves[moves.len() - 1..]);
        }
        moves
    }

    /// A game or a problem, as its text, its start and its moves.
    fn sheet(&mut self) -> (String, Position, Vec<Move>) {
        let game = match self.games.len() {
            0 => self.random_line(Position::START, 90),
            count => self.games[self.dice.random_range(0..count)].clone(),
        };
        let is_problem = self.dice.random_ratio(1, 4);
        let first = if is_problem { self.dice.random_range(game.len() / 2..game.len()) } else { 0 };
        let start = after(Position::START, &game[..first]);
        let moves: Vec<Move> =
            game[first..].iter().copied().take(self.dice.random_range(2..30)).collect();
        let heading = if is_problem { self.set_up(start) } else { self.pick(&TITLES).to_owned() };
        let cells = self.cells(start, &moves);
        (heading + &self.lay_out(&cells) + self.pick(&ENDINGS), start, moves)
    }

    fn set_up(&mut self, start: Position) -> String {
        let form = self.pick(&LISTS);
        let list = |side, kings| {
            let squares = start.pieces(side).filter(|&it| start.kings().contains(it) == kings);
            squares.map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
        };
        let [red, white] = [Side::Red, Side::White].map(|side| match list(side, true).as_str() {
            "" => list(side, false),
            kings => form.replace('#', &list(side, false)).replace('@', kings),
        });
        let between = self.pick(&[" ", "\n", "\n\n"]);
        format!("Black: {red}{between}White: {white}{between}{} to play.\n", start.turn())
    }

    /// Each move with any number, slip and remark.
    fn cells(&mut self, start: Position, moves: &[Move]) -> Vec<String> {
        let (is_numbered, slips, remarks) =
            (self.dice.random(), self.pick(&[0, 0, 1, 20]), self.pick(&[0, 1, 3]));
        let joint = self.pick(&JOINTS);
        let mut cells = Vec::new();
        for (at, mv) in moves.iter().enumerate() {
            let mut cell = mv.to_string();
            if self.dice.random_ratio(slips, 20) {
                cell = cell.replace(['-', 'x'], joint);
            }
            if is_numbered && at % 2 == 0 {
                cell = format!("{}. {cell}", at / 2 + 1);
            }
            if self.dice.random_ratio(remarks, 20) {
                let length = self.dice.random_range(1..8);
                let mention = self.random_line(after(start, &moves[..=at]), length);
                cell += &self.pick(&REMARKS).replace('#', &write_moves(&mention));
            }
            cells.push(cell);
        }
        cells
    }

    fn lay_out(&mut self, cells: &[String]) -> String {
        let gap = self.pick(&[" ", " ", ", ", "    ", " | ", "\t"]);
        let rows: Vec<String> = if self.dice.random_ratio(1, 3) {
            let cells: Vec<String> =
                cells.chunks(self.pick(&[1, 2])).map(|it| it.join(" ")).collect();
            let height = cells.len().div_ceil(self.dice.random_range(2..5));
            let row = |first| cells[first..].iter().step_by(height).cloned().collect::<Vec<_>>();
            (0..height).map(|first| row(first).join(gap)).collect()
        } else {
            cells.chunks(self.pick(&[1, 2, 5, 8, 100])).map(|row| row.join(gap)).collect()
        };
        rows.join("\n")
    }
}

fn after(start: Position, moves: &[Move]) -> Position {
    moves.iter().fold(start, |position, &mv| position.play(mv).unwrap())
}

fn real_games() -> Vec<Vec<Move>> {
    let Some(data) = env::var_os("CHECKERS_TEST_DATA") else { return Vec::new() };
    let file = File::open(Path::new(&data).join("pdn/english/tinsley.pdn")).unwrap();
    let games = Reader::from_file(file).unwrap().flatten();
    games.map(|game| game.to_game().moves().to_vec()).filter(|moves| moves.len() > 10).collect()
}

#[test]
fn no_text_gives_another_game_in_silence() {
    let cases = env::var("SILENCE_CASES").map_or(CASES, |cases| cases.parse().unwrap());
    let dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[30; 32]);
    let mut writer = Writer { dice, games: real_games() };
    let (mut right, mut warned, mut refused, mut silent) = (0, 0, 0, Vec::new());
    for _ in 0..cases {
        let sheets: Vec<_> = (0..writer.pick(&[1, 1, 2])).map(|_| writer.sheet()).collect();
        let texts: Vec<&str> = sheets.iter().map(|(text, ..)| text.as_str()).collect();
        let text = texts.join("\n\n");
        let mut reader = Reader::from_text(&text).unwrap();
        let (mut read, mut has_warning, mut has_fault) = (Vec::new(), false, false);
        while let Some(game) = reader.next() {
            has_warning |= !reader.doubts().warnings.is_empty();
            has_fault |= game.is_err();
            read.extend(game.map(|game| (*game.start(), game.to_game().moves().to_vec())));
        }
        let meant: Vec<_> = sheets.into_iter().map(|(_, start, moves)| (start, moves)).collect();
        // A text in which no game is found is refused as a whole.
        match (has_fault || read.is_empty(), read == meant, has_warning) {
            (true, ..) => refused += 1,
            (_, true, _) => right += 1,
            (_, _, true) => warned += 1,
            _ => silent.push(text),
        }
    }
    println!("{right} right, {warned} others with a warning, {refused} refused");
    silent.sort_by_key(String::len);
    assert!(
        silent.is_empty(),
        "{} in silence: {:#?}",
        silent.len(),
        &silent[..silent.len().min(12)]
    );
    assert!(right * 3 > cases, "refusing is no way to pass");
}
