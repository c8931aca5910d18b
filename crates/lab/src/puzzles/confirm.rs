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
    pub fn supports(self, puzzle: &Puzzle, margins: Margins) -> bool {
        match (self, puzzle.is_saving()) {
            (Finding::Solution(points), false) => points >= margins.won,
            (Finding::Alternative(points), false) => points <= margins.level,
            (Finding::Solution(points), true) => points.abs() <= margins.level,
            (Finding::Alternative(points), true) => points <= -margins.won,
        }
    }
}

/// The game and the moves to search, the nodes to spend, and what the score means.
type Question = (Game, Vec<Move>, u64, fn(i32) -> Finding);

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

/// Each is searched only when it is asked for, so a caller can stop at the first that fails.
pub fn findings<'a>(
    engine: &'a mut Engine,
    puzzle: &Puzzle,
    nodes: u64,
) -> impl Iterator<Item = Finding> + 'a {
    let mut questions: Vec<Question> = Vec::new();
    for (game, mv) in decisions(puzzle) {
        let others = game.position().legal_moves().iter().copied().filter(|&m| m != mv).collect();
        questions.push((game.clone(), vec![mv], nodes / 3, Finding::Solution));
        questions.push((game, others, nodes, Finding::Alternative));
    }
    // A reply cannot spoil a win, but a poor one would turn a draw into something else.
    if puzzle.is_saving() {
        questions.push((Game::new(puzzle.end()), Vec::new(), nodes / 3, Finding::Solution));
    }
    questions.into_iter().map(move |(game, only, nodes, finding)| {
        let request = Request { only, ..Request::new(Limits::nodes(nodes)) };
        let analysis = engine.analyse(&game, &request, &false.into(), |_| {});
        finding(analysis.score().map_or(-i32::MAX, |score| score.points()))
    })
}

pub fn is_clear(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    findings(engine, puzzle, nodes).all(|finding| finding.supports(puzzle, Margins::CLEAR))
}
