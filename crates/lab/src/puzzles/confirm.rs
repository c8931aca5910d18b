//! Asking the engine whether a solution works, and whether anything else does.

use checkers_coach::puzzles::Puzzle;
use checkers_engine::{Engine, Limits, Request};
use checkers_rules::{Game, Move};

/// For the alternatives to each move of a solution. The move itself gets a third as many.
pub const CONFIRMING_NODES: u64 = 150_000;

/// How scores are read, in hundredths of a man.
#[derive(Clone, Copy)]
pub struct Margins {
    /// From here up a side is winning.
    pub won: i32,
    /// Up to here it is not.
    pub level: i32,
}

impl Margins {
    /// What a puzzle needs to be mined. The wide gap leaves room for a deeper search to disagree.
    const CLEAR: Margins = Margins { won: 150, level: 20 };
    /// What it needs to stay.
    pub const SOUND: Margins = Margins { won: 100, level: 50 };
}

/// A score that a puzzle makes a claim about, for the solver.
#[derive(Clone, Copy, Debug)]
pub enum Finding {
    /// The best of the other moves, where the solver has a choice.
    Alternative(i32),
    /// The solution's move there, or the end of a saving line.
    Solution(i32),
}

impl Finding {
    /// By how many points it bears the puzzle out. Below zero it does not.
    pub fn margin(self, puzzle: &Puzzle, margins: Margins) -> i32 {
        match (self, puzzle.is_saving()) {
            (Finding::Solution(points), false) => points - margins.won,
            (Finding::Alternative(points), false) => margins.level - points,
            (Finding::Solution(points), true) => margins.level - points.abs(),
            (Finding::Alternative(points), true) => -margins.won - points,
        }
    }
}

/// The moves to search in a game, and what their score means.
pub struct Question {
    pub game: Game,
    pub only: Vec<Move>,
    pub finding: fn(i32) -> Finding,
}

/// The games in which the solver has a choice, each with the right move.
pub fn decisions(puzzle: &Puzzle) -> Vec<(Game, Move)> {
    let (mut game, mut decisions) = (Game::new(puzzle.position), Vec::new());
    for &mv in &puzzle.solution {
        if game.position().turn() == puzzle.position.turn() && game.position().count_moves() > 1 {
            decisions.push((game.clone(), mv));
        }
        game.play(mv).expect("a solution is legal");
    }
    decisions
}

pub fn questions(puzzle: &Puzzle) -> Vec<Question> {
    let mut questions = Vec::new();
    for (game, mv) in decisions(puzzle) {
        let others = game.position().legal_moves().iter().copied().filter(|&m| m != mv).collect();
        questions.push(Question { game: game.clone(), only: vec![mv], finding: Finding::Solution });
        questions.push(Question { game, only: others, finding: Finding::Alternative });
    }
    // A reply cannot spoil a win, but a poor one would turn a draw into something else.
    if puzzle.is_saving() {
        let game = Game::new(puzzle.end());
        questions.push(Question { game, only: Vec::new(), finding: Finding::Solution });
    }
    questions
}

pub fn is_clear(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    questions(puzzle).into_iter().all(|Question { game, only, finding }| {
        let nodes = if matches!(finding(0), Finding::Solution(_)) { nodes / 3 } else { nodes };
        let request = Request { only, ..Request::new(Limits::nodes(nodes)) };
        let score = engine.analyse(&game, &request, &false.into(), |_| {}).score();
        score.is_some_and(|score| finding(score.points()).margin(puzzle, Margins::CLEAR) >= 0)
    })
}
