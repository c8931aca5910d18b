//! The engine's live lines for the position being studied.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use checkers_engine::{Analysis, Engine, Limits, Line, Request, Score};
use checkers_rules::{Game, Move, Position, Side};
use serde::Serialize;
use specta::Type;

use crate::views::MoveView;

const LINES: usize = 3;
/// A board that is left open does not drain the battery.
const LONGEST_SEARCH: Duration = Duration::from_secs(60);
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);
/// The depths before this pass too quickly to be worth drawing.
const FIRST_REPORT: Duration = Duration::from_millis(40);

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    depth: u8,
    /// Whether the lines are the tables' verdicts on every move.
    from_tables: bool,
    /// Red's expected share of the point.
    red_share: f32,
    lines: Vec<LineView>,
}

#[derive(Debug, Serialize, Type)]
pub struct LineView {
    score: String,
    first: MoveView,
    moves: Vec<String>,
}

pub fn run(
    engine: &mut Engine,
    game: &Game,
    from_tables: bool,
    stop: &AtomicBool,
    report: impl Fn(AnalysisView),
) {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        let red_share = outcome.winner().map_or(0.5, |winner| f32::from(winner == Side::Red));
        return report(AnalysisView { depth: 0, from_tables, red_share, lines: Vec::new() });
    }
    let lines = if from_tables { position.legal_moves().len() } else { LINES };
    let request = Request { lines, ..Request::new(Limits::time(LONGEST_SEARCH)) };
    let mut next_report = Instant::now() + FIRST_REPORT;
    let analysis = engine.analyse(game, &request, stop, |so_far| {
        if Instant::now() >= next_report {
            next_report = Instant::now() + BETWEEN_REPORTS;
            report(view(position, so_far, from_tables));
        }
    });
    report(view(position, &analysis, from_tables));
}

fn view(position: &Position, analysis: &Analysis, from_tables: bool) -> AnalysisView {
    let for_red = |score: Score| if position.turn() == Side::Red { score } else { -score };
    let (mover, other) = (position.turn(), position.turn().opponent());
    let line_view = |Line { score, moves }: &Line| LineView {
        score: match *score {
            Score::Estimate(_) => format!("{:+.2}", f64::from(for_red(*score).points()) / 100.0),
            Score::Win { plies } => format!("{mover} wins in {}", plies.div_ceil(2)),
            Score::Loss { plies } => format!("{other} wins in {}", plies.div_ceil(2)),
            Score::TableWin => format!("{mover} wins"),
            Score::TableDraw => "Draw".to_owned(),
            Score::TableLoss => format!("{other} wins"),
        },
        first: MoveView::new(position, moves[0]),
        moves: moves.iter().map(Move::to_string).collect(),
    };
    AnalysisView {
        depth: analysis.depth,
        from_tables,
        red_share: for_red(analysis.score().unwrap_or(Score::Loss { plies: 0 })).expectation(),
        lines: analysis.lines.iter().map(line_view).collect(),
    }
}
