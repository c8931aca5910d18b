//! Fitting pattern tables to the network's samples, with AdaGrad.

use anyhow::Result;
use checkers_engine::patterns::{FEATURES, Patterns, WEIGHT_ONE, features};
use checkers_engine::{Score, network};
use rand::Rng;
use rand::seq::SliceRandom;

use super::samples::Sample;
use super::{Args, error};
use crate::files;

pub fn fit(
    args: &Args,
    samples: &mut [Sample],
    held_out: &[Sample],
    rng: &mut impl Rng,
) -> Result<()> {
    // Each weight, with the sum of its squared slopes.
    let mut model = vec![[(0.0_f32, 0.1_f32); 2]; FEATURES];
    let mut patterns = Patterns(Vec::new());
    for epoch in 0..args.epochs {
        samples.shuffle(rng);
        let rate = args.rate * (1.0 - epoch as f32 / args.epochs as f32);
        for Sample { position, target } in samples.iter() {
            let fullness = position.occupied().len() as f32 / 24.0;
            let shares = [fullness, 1.0 - fullness];
            let mut logit = network::material(position) as f32 / Score::LOGISTIC_SCALE;
            features(position, |at| {
                logit += model[at][0].0 * shares[0] + model[at][1].0 * shares[1]
            });
            let error = 1.0 / (1.0 + (-logit).exp()) - target;
            features(position, |at| {
                for ((weight, squares), share) in model[at].iter_mut().zip(shares) {
                    *squares += (error * share).powi(2);
                    *weight -= rate * error * share / squares.sqrt();
                }
            });
        }
        let round =
            |(weight, _)| f32::round(weight * Score::LOGISTIC_SCALE * WEIGHT_ONE as f32) as i16;
        patterns.0 = model.iter().map(|weights| weights.map(round)).collect();
        let measure =
            |samples| error(samples, |at| Score::Estimate(patterns.evaluate(at)).expectation());
        println!(
            "error {:.5}, held out {:.5}",
            measure(&samples[..held_out.len()]),
            measure(held_out)
        );
    }
    let bytes = patterns.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
    files::write(&args.out, &bytes.collect::<Vec<_>>())
}
