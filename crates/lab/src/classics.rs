//! Solving the positions that the drills of the classic endings lead to, for players who have only
//! the built-in tables. A drill's own line comes first, then those that leave it once, and so on.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use checkers_coach::Task;
use checkers_coach::course::{Lesson, classic_lessons};
use checkers_coach::solved::{MOST_MOVES, Solved};
use checkers_endgames::{BUILT_IN_PIECES, PARTIAL_PIECES, RankedMove, Tables, Value};
use checkers_engine::{Engine, Line, Options};
use checkers_rules::{Game, Move, Position};

use crate::files;
use crate::second_look::{Rung, settle};

/// Beyond the tables a lead of this much is a win, and any less a draw.
const WINNING_POINTS: i32 = 130;
const RUNGS: [Rung; 3] = [(30_000, 150), (300_000, 105), (2_000_000, 0)];
/// No drill asks for a draw to be held for longer.
const HOLD_PLIES: usize = 24;

#[derive(clap::Args)]
pub struct Args {
    /// A data folder that holds the seven-piece tables
    #[arg(long)]
    tables: PathBuf,
    #[arg(long, default_value = "crates/coach/data/classics.solved")]
    out: PathBuf,
    /// No new line of a drill is begun once it has added this many positions
    #[arg(long, default_value_t = 10_000)]
    positions: usize,
    /// Nor, unless it is in the tables, once this many have needed searches
    #[arg(long, default_value_t = 40)]
    searched: usize,
}

struct Solver {
    tables: Tables,
    engine: Engine,
    /// With Red to move.
    known: HashMap<Position, Solved>,
    searched: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let tables = Tables::open(&args.tables).0;
    ensure!(tables.reach() == PARTIAL_PIECES, "the seven-piece tables are not in that folder");
    let engine = Engine::new(Options { tables: Some(tables.clone()), ..Options::default() });
    let mut solver = Solver { tables, engine, known: HashMap::new(), searched: 0 };
    for lesson in classic_lessons() {
        for position in shown_in(lesson) {
            solver.solve(&position, true)?;
        }
        for exercise in &lesson.exercises {
            let left = solver.explore(exercise.start(), args)?;
            let (name, known) = (&lesson.name, solver.known.len());
            eprintln!("{name}, {}: {left} lines left; {known} positions in all", exercise.start());
        }
    }
    let mut entries: Vec<_> = solver.known.iter().map(|(at, it)| it.to_bytes(at)).collect();
    entries.sort_unstable();
    let proved = solver.known.values().filter(|solved| solved.is_proved).count();
    println!("{} positions, {proved} of them proved", entries.len());
    files::write(&args.out, entries.as_flattened())
}

/// The positions that a demonstration speaks of, and its first with the other side to move.
fn shown_in(lesson: &Lesson) -> Vec<Position> {
    let mut position = lesson.demo.start;
    let after_steps = lesson.demo.steps.iter().map(|step| {
        position = step.moves.iter().fold(position, |at, &mv| at.play_unchecked(mv));
        position
    });
    after_steps.chain([lesson.demo.start.pass()]).collect()
}

impl Solver {
    /// Follows a drill from its start, and returns how many of its lines are left unsolved.
    fn explore(&mut self, start: Position, args: &Args) -> Result<usize> {
        let limits = (self.known.len() + args.positions, self.searched + args.searched);
        let (mut waiting, mut seen, mut left) = (VecDeque::from([(start, 0)]), HashSet::new(), 0);
        while let Some((mut position, mut ply)) = waiting.pop_front() {
            let needs_searches = self.tables.value(&position).is_none();
            if self.known.len() >= limits.0 || (needs_searches && self.searched >= limits.1) {
                left += usize::from(!seen.contains(&position));
                continue;
            }
            // A line is followed to its end, so that hints never lead out of what is solved.
            while seen.insert(position) {
                let is_players = position.turn() == start.turn();
                let Some(solved) = self.solve(&position, is_players)? else { break };
                if solved.value == Value::Draw && ply >= HOLD_PLIES {
                    break;
                }
                let kept = solved.results.iter().filter(|&&(_, it)| it == solved.value);
                let next = kept.map(|&(mv, _)| (position.play_unchecked(mv), ply + 1));
                if is_players {
                    waiting.extend(next);
                } else if solved.value == Value::Draw
                    && seen.contains(&position.play_unchecked(solved.best))
                {
                    // The opponent needs something new to try, or a repetition would end the drill.
                    let mut fresh = next.filter(|(at, _)| !at.must_capture() && !seen.contains(at));
                    waiting.extend(fresh.next());
                }
                (position, ply) = (position.play_unchecked(solved.best), ply + 1);
            }
        }
        Ok(left)
    }

    /// Nothing, where the built-in tables take over.
    fn solve(&mut self, position: &Position, needs_every_move: bool) -> Result<Option<Solved>> {
        let (key, moves) = (position.with_red_to_move(), position.legal_moves());
        if position.occupied().len() <= BUILT_IN_PIECES || !(1..=MOST_MOVES).contains(&moves.len())
        {
            return Ok(None);
        }
        if self.known.get(&key).is_none_or(|known| needs_every_move && known.results.is_empty()) {
            let solved = match self.tables.rank_moves(&key) {
                Some(ranked) => from_the_tables(&key, ranked),
                None => self.by_search(&key, needs_every_move)?,
            };
            self.known.insert(key, solved);
        }
        // An entry's moves are numbered alike for both colours.
        Ok(Solved::from_bytes(position, &self.known[&key].to_bytes(&key)))
    }

    fn by_search(&mut self, position: &Position, needs_every_move: bool) -> Result<Solved> {
        self.searched += 1;
        let (game, moves) = (Game::new(*position), position.legal_moves());
        let margin = |points: i32| (points.abs() - WINNING_POINTS).abs();
        let mut lines = Vec::new();
        for only in moves.chunks(if needs_every_move { 1 } else { moves.len() }) {
            lines.push(settle(&mut self.engine, (&game, only), &RUNGS, margin).context("no move")?);
        }
        let result = |line: &Line| match line.score.points() {
            WINNING_POINTS.. => (line.moves[0], Value::Win),
            points if points <= -WINNING_POINTS => (line.moves[0], Value::Loss),
            _ => (line.moves[0], Value::Draw),
        };
        let keeps_its_pieces = |mv: Move| position.exchange_gain(mv) >= 0;
        let best = lines.iter().max_by_key(|it| (it.score, keeps_its_pieces(it.moves[0])));
        let (best, value) = result(best.context("no move")?);
        let results = lines.iter().filter(|_| needs_every_move).map(result).collect();
        let is_proved = lines.iter().all(|line| line.score.is_proved());
        Ok(Solved { best, value, is_proved, distance: 0, results })
    }
}

/// In a draw the best move keeps its pieces, and then sets the most traps.
fn from_the_tables(position: &Position, mut ranked: Vec<RankedMove>) -> Solved {
    let offers = |it: &RankedMove| position.play_unchecked(it.mv).must_capture();
    ranked.sort_by_key(|it| (-it.value, it.value == Value::Draw && offers(it)));
    let RankedMove { mv: best, value, distance, .. } = ranked[0];
    let distance = distance.unwrap_or(0) as u8;
    let results = ranked.iter().map(|it| (it.mv, it.value)).collect();
    Solved { best, value, is_proved: true, distance, results }
}
