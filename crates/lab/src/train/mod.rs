//! Fitting the network to self-play games with AdamW.

mod model;
mod samples;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use checkers_endgames::Tables;
use checkers_engine::{Score, network};
use checkers_rules::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use self::model::{Model, WEIGHT_LIMIT};
use self::samples::Sample;
use crate::{arguments, files, progress};

/// A batch is split the same way on any number of cores, so the result does not depend on them.
const SHARES: usize = 4;
const SHARE_SIZE: usize = 1024;
const BATCH_SIZE: usize = SHARES * SHARE_SIZE;
const WEIGHT_DECAY: f32 = 0.02;

#[derive(clap::Args)]
pub struct Args {
    /// Folders of self-play games, the newest last
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The network to write
    #[arg(long)]
    out: PathBuf,
    /// A network to start from, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The first learning rate, which falls evenly to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How much of a position's target comes from the rest of its game
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    /// `built-in`, or a data folder with the six-piece tables
    #[arg(long, default_value = "built-in", value_parser = arguments::tables)]
    tables: Tables,
}

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut samples = samples::load(&args.games, args.lambda, &args.tables)?;
    ensure!(samples.len() >= 2 * BATCH_SIZE, "{} positions are too few", samples.len());
    let held_out = samples.split_off(samples.len() - (samples.len() / 10).min(100_000));
    let mut model = match &args.from {
        Some(path) => Model::from_quantised(&*arguments::network(path)?),
        None => Model::random(&mut rng),
    };

    let steps = args.epochs * (samples.len() / BATCH_SIZE);
    let (bar, mut adam) = (progress::bar(steps as u64), Adam::default());
    let mut gradients: [_; SHARES] = std::array::from_fn(|_| Model::zeroed());
    for _ in 0..args.epochs {
        samples.shuffle(&mut rng);
        for batch in samples.chunks_exact_mut(BATCH_SIZE) {
            // One stage's weights at a time fit in the processor's cache.
            batch.sort_by_key(|sample| network::stage(&sample.position));
            gradients.par_iter_mut().zip(batch.par_chunks(SHARE_SIZE)).for_each(|(sum, share)| {
                share.iter().for_each(|sample| model.backward(sample, sum));
            });
            let rate = args.rate * (1.0 - adam.steps as f32 / steps as f32);
            adam.step(&mut model, &mut gradients, rate);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();

    let network = model.quantised();
    let seen = error(&samples[..held_out.len()], |position| model.expectation(position));
    let unseen = error(&held_out, |position| model.expectation(position));
    let quantised = error(&held_out, |at| Score::Estimate(network.evaluate(at)).expectation());
    let count = samples.len();
    println!("{count} positions; error {seen:.5}, held out {unseen:.5}, quantised {quantised:.5}");
    files::write(&args.out, &network.to_bytes())
}

/// The root of the mean squared error.
fn error(samples: &[Sample], expectation: impl Fn(&Position) -> f32) -> f64 {
    let errors = samples.iter().map(|sample| expectation(&sample.position) - sample.target);
    (errors.map(|error| f64::from(error * error)).sum::<f64>() / samples.len() as f64).sqrt()
}

struct Adam {
    means: Model,
    squares: Model,
    steps: i32,
}

impl Default for Adam {
    fn default() -> Adam {
        Adam { means: Model::zeroed(), squares: Model::zeroed(), steps: 0 }
    }
}

impl Adam {
    const MEAN_DECAY: f32 = 0.9;
    const SQUARE_DECAY: f32 = 0.995;
    const WARM_UP_STEPS: f32 = 200.0;
    /// Also keeps idle averages from decaying into subnormal numbers, which are slow.
    const TINY: f32 = 1e-12;

    /// Moves the model against the sum of the gradients, and leaves them zeroed.
    fn step(&mut self, model: &mut Model, gradients: &mut [Model; SHARES], rate: f32) {
        let [total, others @ ..] = gradients;
        for other in others {
            for (sums, slopes) in total.runs().zip(other.runs()) {
                sums.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += std::mem::take(slope));
            }
        }
        self.steps += 1;
        let rate = rate * (self.steps as f32 / Adam::WARM_UP_STEPS).min(1.0);
        let averages = self.means.runs().zip(self.squares.runs());
        for ((weights, slopes), (means, squares)) in model.runs().zip(total.runs()).zip(averages) {
            let averages = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(averages) {
                let slope = std::mem::take(slope) + Adam::TINY;
                *mean += (1.0 - Adam::MEAN_DECAY) * (slope - *mean);
                *square += (1.0 - Adam::SQUARE_DECAY) * (slope * slope - *square);
                let change = *mean / (square.sqrt() + 1e-4) + WEIGHT_DECAY * *weight;
                *weight = (*weight - rate * change).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
            }
        }
    }
}
