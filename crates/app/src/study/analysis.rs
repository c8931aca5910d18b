//! The engine's live lines for the position being studied. A search has no limit: it ends when it
//! is stopped, or has nothing left to find.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use checkers_endgames::Tables;
use checkers_engine::{Analysis, Engine, Limits, Line, Request, Score};
use checkers_rules::{Game, Move, Position, Side};
use checkers_words::{Phrase, phrase};
use serde::Serialize;
use specta::Type;

use super::larger_tables;
use crate::endgames::TableSet;
use crate::names::side_key;
use crate::views::MoveView;

const LINES: usize = 3;
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);
/// The depths before this pass too quickly to be worth drawing.
const FIRST_REPORT: Duration = Duration::from_millis(40);
const POSITIONS_KEPT: usize = 256;

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    depth: u8,
    /// Spent on this position, in all visits to it.
    seconds: f64,
    /// Whether the search has ended by itself.
    is_finished: bool,
    /// Whether the lines are the tables' verdicts on every move.
    from_tables: bool,
    /// The tables that would settle the position, if they were built.
    settled_by: Option<TableSet>,
    /// Red's expected share of the point.
    red_share: f32,
    lines: Vec<LineView>,
}

#[derive(Debug, Serialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct LineView {
    score: Phrase,
    is_proved: bool,
    moves: Vec<MoveView>,
}

/// The deepest lines of the latest positions, so that a step away or a phone call loses nothing.
#[derive(Default)]
pub struct Notebook(VecDeque<Page>);

struct Page {
    /// With the moves that the draw rules look at.
    game: Game,
    /// Of the tables that the search had. With larger ones a shallower search may see further.
    reach: (u32, u32),
    /// Its time is that of all the searches together.
    deepest: Analysis,
    is_finished: bool,
}

impl Notebook {
    pub fn analyse(
        &mut self,
        engine: &mut Engine,
        game: Game,
        stop: &AtomicBool,
        report: impl Fn(AnalysisView),
    ) {
        let (position, tables) = (*game.position(), engine.tables());
        if let Some(outcome) = game.outcome() {
            let red_share = outcome.winner().map_or(0.5, |winner| f32::from(winner == Side::Red));
            return report(AnalysisView {
                red_share,
                ..view(&position, &Analysis::default(), true)
            });
        }
        if tables.value(&position).is_some() {
            let lines = position.legal_moves().len();
            let request = Request { lines, ..Request::new(Limits::default()) };
            let verdicts = engine.analyse(&game, &request, stop, |_| {});
            return report(AnalysisView { from_tables: true, ..view(&position, &verdicts, true) });
        }
        let larger = larger_tables::settling(&tables, &position);
        let mut page = self.take(game, &tables);
        page.deepen(engine, stop, |analysis, is_finished| {
            let settled_by = larger.filter(|_| !analysis.score().is_some_and(Score::is_proved));
            report(AnalysisView { settled_by, ..view(&position, analysis, is_finished) });
        });
        self.0.push_front(page);
        self.0.truncate(POSITIONS_KEPT);
    }

    fn take(&mut self, game: Game, tables: &Tables) -> Page {
        let reach = (tables.max_pieces(), tables.reach());
        let index = self.0.iter().position(|page| page.game == game && page.reach == reach);
        let known = index.and_then(|index| self.0.remove(index));
        known.unwrap_or(Page { game, reach, deepest: Analysis::default(), is_finished: false })
    }
}

impl Page {
    /// Reports what is known, and then only what is at least as deep.
    fn deepen(&mut self, engine: &mut Engine, stop: &AtomicBool, report: impl Fn(&Analysis, bool)) {
        let Page { game, deepest, is_finished, .. } = self;
        if !deepest.lines.is_empty() {
            report(deepest, *is_finished);
        }
        if *is_finished {
            return;
        }
        let earlier = deepest.time;
        let request = Request { lines: LINES, ..Request::new(Limits::default()) };
        let mut next_report = Instant::now() + FIRST_REPORT;
        let last = engine.analyse(game, &request, stop, |so_far| {
            if so_far.depth < deepest.depth {
                return;
            }
            *deepest = Analysis { time: earlier + so_far.time, ..so_far.clone() };
            if Instant::now() >= next_report {
                next_report = Instant::now() + BETWEEN_REPORTS;
                report(deepest, false);
            }
        });
        deepest.time = earlier + last.time;
        *is_finished = !stop.load(Ordering::Relaxed);
        if *is_finished {
            *deepest = Analysis { time: deepest.time, ..last };
            report(deepest, true);
        }
    }
}

fn view(position: &Position, analysis: &Analysis, is_finished: bool) -> AnalysisView {
    let for_red = |score: Score| if position.turn() == Side::Red { score } else { -score };
    let (mover, other) = (side_key(position.turn()), side_key(position.turn().opponent()));
    let line_view = |Line { score, moves }: &Line| LineView {
        score: match *score {
            Score::Estimate(_) => estimate(for_red(*score).points().into()),
            Score::Win { plies } => {
                phrase!("record-wins-in", side = mover, count = plies.div_ceil(2))
            }
            Score::Loss { plies } => {
                phrase!("record-wins-in", side = other, count = plies.div_ceil(2))
            }
            Score::TableWin => phrase!("record-wins", side = mover),
            Score::TableDraw => phrase!("record-draw"),
            Score::TableLoss => phrase!("record-wins", side = other),
        },
        is_proved: score.is_proved(),
        moves: along(*position, moves),
    };
    AnalysisView {
        depth: analysis.depth,
        seconds: analysis.time.as_secs_f64(),
        is_finished,
        from_tables: false,
        settled_by: None,
        red_share: for_red(analysis.score().unwrap_or(Score::Loss { plies: 0 })).expectation(),
        lines: analysis.lines.iter().map(line_view).collect(),
    }
}

/// In men, from hundredths of one.
fn estimate(points: i64) -> Phrase {
    let whole = format!("{}{}", if points < 0 { '-' } else { '+' }, points.abs() / 100);
    phrase!("record-estimate", whole, hundredths = format!("{:02}", points.abs() % 100))
}

fn along(mut position: Position, moves: &[Move]) -> Vec<MoveView> {
    let play = |&mv| {
        let made = MoveView::new(&position, mv);
        position = position.play_unchecked(mv);
        made
    };
    moves.iter().map(play).collect()
}
