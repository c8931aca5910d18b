//! The thread that owns the engine. It takes jobs in order, and answers each `go` with one `done`.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use checkers_engine::{Analysis, Engine, Limits, Request, Score};
use checkers_hub::{Message, write_move, write_moves};
use checkers_rules::Game;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::output::send;
use super::parameters::Parameters;

/// Quicker depths are not reported, since writing them would cost more than finding them.
const QUIET_TIME: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Think,
    Ponder,
    Analyze,
}

pub struct Task {
    pub game: Game,
    pub limits: Limits,
    pub mode: Mode,
    pub parameters: Parameters,
}

type Job = Box<dyn FnOnce(&mut Player) + Send>;

/// A search that has been asked for. Its flag is dropped when it has been answered.
struct Pending {
    stop: Weak<AtomicBool>,
    limits: Limits,
    mode: Mode,
}

pub struct Thinker {
    jobs: Sender<Job>,
    pending: Vec<Pending>,
}

impl Thinker {
    pub fn start() -> io::Result<Thinker> {
        let (jobs, queue): (_, Receiver<Job>) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut player = Player::new(Parameters::default());
            queue.into_iter().for_each(|job| job(&mut player));
        })?;
        Ok(Thinker { jobs, pending: Vec::new() })
    }

    /// Returns when the engine is ready, which ends any search.
    pub fn prepare(&mut self, parameters: &Parameters) {
        let parameters = parameters.clone();
        self.submit(move |player| {
            let (engine, _) = player.adopt(parameters);
            engine.prepare();
        });
        self.stop();
    }

    pub fn forget(&mut self) {
        self.submit(|player| player.engine.iter_mut().for_each(Engine::clear));
        if self.pending.iter().all(|search| search.stop.strong_count() == 0) {
            self.wait();
        }
    }

    pub fn go(&mut self, task: Task) {
        let stop = Arc::new(AtomicBool::new(false));
        self.pending.retain(|search| search.stop.strong_count() > 0);
        let (limits, mode) = (task.limits, task.mode);
        self.pending.push(Pending { stop: Arc::downgrade(&stop), limits, mode });
        self.submit(move |player| player.search(task, &stop));
    }

    /// Starts the clock of a search that was pondering.
    pub fn ponder_hit(&mut self) -> io::Result<()> {
        if let Some(search) = self.pending.last().filter(|search| search.mode == Mode::Ponder)
            && let Some(time) = search.limits.soft_time.into_iter().chain(search.limits.time).min()
        {
            let stop = search.stop.clone();
            thread::Builder::new().spawn(move || {
                thread::sleep(time);
                raise(&stop);
            })?;
        }
        Ok(())
    }

    /// Returns when every search has been answered.
    pub fn stop(&mut self) {
        self.pending.drain(..).for_each(|search| raise(&search.stop));
        self.wait();
    }

    fn wait(&self) {
        let (done, awaited) = mpsc::channel::<()>();
        self.submit(move |_| drop(done));
        let _ = awaited.recv();
    }

    fn submit(&self, job: impl FnOnce(&mut Player) + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the engine's thread outlives the session");
    }
}

fn raise(stop: &Weak<AtomicBool>) {
    if let Some(stop) = stop.upgrade() {
        stop.store(true, Ordering::Relaxed);
    }
}

struct Player {
    /// Made when first needed, since the tables in the data folder take time to read.
    engine: Option<Engine>,
    parameters: Parameters,
    rng: StdRng,
}

impl Player {
    fn new(parameters: Parameters) -> Player {
        Player { engine: None, rng: seeded(&parameters), parameters }
    }

    fn adopt(&mut self, parameters: Parameters) -> (&mut Engine, &mut StdRng) {
        if parameters.resources != self.parameters.resources {
            self.engine = None;
        }
        if parameters.seed != self.parameters.seed {
            self.rng = seeded(&parameters);
        }
        self.parameters = parameters;
        let resources = self.parameters.resources;
        (self.engine.get_or_insert_with(|| Engine::new(resources.options())), &mut self.rng)
    }

    fn search(&mut self, Task { game, mut limits, mode, parameters }: Task, stop: &AtomicBool) {
        let level = parameters.level;
        let (engine, rng) = self.adopt(parameters);
        if mode == Mode::Ponder {
            (limits.time, limits.soft_time) = (None, None);
        }
        // A client that no longer listens has gone, and the reading thread will find that out.
        let report = |analysis: &Analysis| {
            if analysis.time >= QUIET_TIME && send(&info(analysis)).is_err() {
                stop.store(true, Ordering::Relaxed);
            }
        };
        let analysis = if mode == Mode::Analyze {
            engine.analyse(&game, &Request::new(limits), stop, report)
        } else {
            engine.think(&game, level, limits, rng, stop, report)
        };
        let expected = ["move", "ponder"].into_iter().zip(&analysis.lines[0].moves);
        let done = expected
            .fold(Message::new("done"), |done, (name, &mv)| done.with(name, write_move(mv)));
        let _ = send(&info(&analysis)).and_then(|()| send(&done));
    }
}

fn seeded(parameters: &Parameters) -> StdRng {
    StdRng::seed_from_u64(parameters.seed.unwrap_or_else(rand::random))
}

fn info(analysis: &Analysis) -> Message {
    let (line, seconds) = (&analysis.lines[0], analysis.time.as_secs_f64());
    Message::new("info")
        .with("depth", analysis.depth)
        .with("score", format!("{:.2}", in_men(line.score)))
        .with("nodes", analysis.nodes)
        .with("time", format!("{seconds:.3}"))
        .with("nps", format!("{:.1}", analysis.nodes as f64 / seconds.max(1e-6) / 1e6))
        .with("pv", write_moves(&line.moves))
}

/// Clients take 100 men, less a hundredth for each ply, to be a won game.
fn in_men(score: Score) -> f64 {
    match score {
        Score::Win { plies } => 100.0 - f64::from(plies) / 100.0,
        Score::TableWin => 80.0,
        Score::Estimate(_) | Score::TableDraw => f64::from(score.points()) / 100.0,
        Score::TableLoss | Score::Loss { .. } => -in_men(-score),
    }
}
