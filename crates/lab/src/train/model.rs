//! The engine's network in floating point, with its gradient.

use checkers_engine::Score;
use checkers_engine::network::{
    self, HIDDEN, HIDDEN_CEILING, HIDDEN_ONE, HIDDEN_WEIGHT_ONE, INPUTS, Network,
    OUTPUT_WEIGHT_ONE, PRODUCTS, STAGES, SUM_ONE, SUMS,
};
use checkers_rules::Position;
use rand::{Rng, RngExt};

use super::samples::Sample;

/// No weight may outgrow what the hidden layer's bytes can hold.
pub const WEIGHT_LIMIT: f32 = i8::MAX as f32 / HIDDEN_WEIGHT_ONE as f32;

/// The parameters, or anything else with a number for each: a gradient, or its running average.
#[derive(Clone)]
pub struct Model {
    stages: [Box<Stage>; STAGES],
}

#[derive(Clone)]
#[repr(C, align(64))]
struct Stage {
    input_weights: [[f32; SUMS]; INPUTS],
    input_biases: [f32; SUMS],
    heads: [Head; 2],
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Head {
    hidden_weights: [[f32; PRODUCTS]; HIDDEN],
    hidden_biases: [f32; HIDDEN],
    output_weights: [f32; HIDDEN],
    output_bias: [f32; 1],
}

/// What each layer held for one position.
struct Trace {
    sums: [f32; SUMS],
    products: [f32; PRODUCTS],
    hidden: [f32; HIDDEN],
    expectation: f32,
}

impl Model {
    pub fn zeroed() -> Model {
        Model { stages: std::array::from_fn(|_| Stage::zeroed()) }
    }

    pub fn random(rng: &mut impl Rng) -> Model {
        Model { stages: std::array::from_fn(|_| Stage::random(rng)) }
    }

    /// Every number, in runs whose order and lengths are the same for every model.
    pub fn runs(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.stages.iter_mut().flat_map(|stage| stage.runs())
    }

    pub fn expectation(&self, position: &Position) -> f32 {
        self.stages[network::stage(position)].forward(position).expectation
    }

    /// Adds the gradient of the sample's cross-entropy.
    pub fn backward(&self, sample: &Sample, gradient: &mut Model) {
        let stage = network::stage(&sample.position);
        self.stages[stage].backward(sample, &mut gradient.stages[stage]);
    }

    pub fn quantised(&self) -> Box<Network> {
        let mut network = Network::zeroed();
        for (to, from) in network.stages.iter_mut().zip(&self.stages) {
            from.quantise(to);
        }
        network
    }

    pub fn from_quantised(network: &Network) -> Model {
        Model { stages: network.stages.each_ref().map(|stage| Stage::from_quantised(stage)) }
    }
}

impl Stage {
    fn zeroed() -> Box<Stage> {
        let head = Head {
            hidden_weights: [[0.0; PRODUCTS]; HIDDEN],
            hidden_biases: [0.0; HIDDEN],
            output_weights: [0.0; HIDDEN],
            output_bias: [0.0],
        };
        let sums = [0.0; SUMS];
        Box::new(Stage { input_weights: [sums; INPUTS], input_biases: sums, heads: [head; 2] })
    }

    fn random(rng: &mut impl Rng) -> Box<Stage> {
        let mut stage = Stage::zeroed();
        let mut scatter = |weights: &mut [f32], most: f32| {
            weights.fill_with(|| rng.random_range(-most..most));
        };
        scatter(stage.input_weights.as_flattened_mut(), 0.12);
        stage.input_biases.fill(0.3);
        scatter(stage.heads[0].hidden_weights.as_flattened_mut(), 0.2);
        scatter(&mut stage.heads[0].output_weights, 0.2);
        stage.heads[0].hidden_biases.fill(0.1);
        stage.heads[1] = stage.heads[0];
        stage
    }

    fn runs(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let heads = self.heads.iter_mut().flat_map(|head| {
            let weights = head.hidden_weights.as_flattened_mut();
            [weights, &mut head.hidden_biases, &mut head.output_weights, &mut head.output_bias]
        });
        [self.input_weights.as_flattened_mut(), &mut self.input_biases].into_iter().chain(heads)
    }

    #[inline(always)]
    fn forward(&self, position: &Position) -> Trace {
        let head = &self.heads[network::head(position)];
        let mut sums = self.input_biases;
        for input in inputs(position) {
            add_scaled(&mut sums, &self.input_weights[input], 1.0);
        }
        for sum in &mut sums {
            *sum = sum.clamp(0.0, 1.0);
        }
        let products = std::array::from_fn(|index| sums[index] * sums[index + PRODUCTS]);
        let mut hidden = multiply(&head.hidden_weights, &products);
        for (unit, bias) in hidden.iter_mut().zip(&head.hidden_biases) {
            *unit = (*unit + bias).clamp(0.0, HIDDEN_CEILING as f32);
        }
        let material = network::material(position) as f32 / Score::LOGISTIC_SCALE;
        let [output] = multiply(std::array::from_ref(&head.output_weights), &hidden);
        let logit = material + head.output_bias[0] + output;
        Trace { sums, products, hidden, expectation: 1.0 / (1.0 + (-logit).exp()) }
    }

    fn backward(&self, sample: &Sample, gradient: &mut Stage) {
        let Trace { sums, products, hidden, expectation } = self.forward(&sample.position);
        let which = network::head(&sample.position);
        let (head, head_gradient) = (&self.heads[which], &mut gradient.heads[which]);
        let error = expectation - sample.target;
        head_gradient.output_bias[0] += error;
        add_scaled(&mut head_gradient.output_weights, &hidden, error);

        let is_unclipped =
            |unit: usize| (hidden[unit] > 0.0) & (hidden[unit] < HIDDEN_CEILING as f32);
        let unclipped =
            (0..HIDDEN).fold(0, |bits, unit| bits | u64::from(is_unclipped(unit)) << unit);
        let mut product_errors = [0.0; PRODUCTS];
        for unit in set_bits(unclipped.into()) {
            let error = error * head.output_weights[unit];
            head_gradient.hidden_biases[unit] += error;
            add_scaled(&mut head_gradient.hidden_weights[unit], &products, error);
            add_scaled(&mut product_errors, &head.hidden_weights[unit], error);
        }

        let mut sum_errors = [0.0; SUMS];
        let slope = |sum: f32, error: f32| if (sum > 0.0) & (sum < 1.0) { error } else { 0.0 };
        for (index, error) in product_errors.into_iter().enumerate() {
            let (left, right) = (sums[index], sums[index + PRODUCTS]);
            sum_errors[index] = slope(left, error * right);
            sum_errors[index + PRODUCTS] = slope(right, error * left);
        }
        add_scaled(&mut gradient.input_biases, &sum_errors, 1.0);
        for input in inputs(&sample.position) {
            add_scaled(&mut gradient.input_weights[input], &sum_errors, 1.0);
        }
    }

    fn quantise(&self, rounded: &mut network::Stage) {
        let round = |weight: f32, one: f32| (weight * one).round() as i32;
        let sums = |row: &[f32; SUMS]| row.map(|weight| round(weight, SUM_ONE as f32) as i16);
        for (to, from) in rounded.input_weights.iter_mut().zip(&self.input_weights) {
            to.0 = sums(from);
        }
        rounded.input_biases.0 = sums(&self.input_biases);
        for (to, from) in rounded.heads.iter_mut().zip(&self.heads) {
            for (unit, weights) in from.hidden_weights.iter().enumerate() {
                for (index, &weight) in weights.iter().enumerate() {
                    to.hidden_weights.0[index / 4][unit][index % 4] =
                        round(weight, HIDDEN_WEIGHT_ONE as f32) as i8;
                }
            }
            to.hidden_biases = from.hidden_biases.map(|bias| round(bias, HIDDEN_ONE as f32));
            to.output_weights = from.output_weights.map(|weight| round(weight, OUTPUT_ONE) as i16);
            to.output_bias = round(from.output_bias[0], OUTPUT_ONE * HIDDEN_ONE as f32);
        }
    }

    fn from_quantised(rounded: &network::Stage) -> Box<Stage> {
        let sums = |row: &[i16; SUMS]| row.map(|weight| f32::from(weight) / SUM_ONE as f32);
        let mut stage = Stage::zeroed();
        for (to, from) in stage.input_weights.iter_mut().zip(&rounded.input_weights) {
            *to = sums(&from.0);
        }
        stage.input_biases = sums(&rounded.input_biases.0);
        for (to, from) in stage.heads.iter_mut().zip(&rounded.heads) {
            for (unit, weights) in to.hidden_weights.iter_mut().enumerate() {
                for (index, weight) in weights.iter_mut().enumerate() {
                    let byte = from.hidden_weights.0[index / 4][unit][index % 4];
                    *weight = f32::from(byte) / HIDDEN_WEIGHT_ONE as f32;
                }
            }
            to.hidden_biases = from.hidden_biases.map(|bias| bias as f32 / HIDDEN_ONE as f32);
            to.output_weights = from.output_weights.map(|weight| f32::from(weight) / OUTPUT_ONE);
            to.output_bias = [from.output_bias as f32 / (OUTPUT_ONE * HIDDEN_ONE as f32)];
        }
        stage
    }
}

/// The model's output is a logit, and the network's is in points.
const OUTPUT_ONE: f32 = Score::LOGISTIC_SCALE * OUTPUT_WEIGHT_ONE as f32;

#[inline(always)]
fn inputs(position: &Position) -> impl Iterator<Item = usize> {
    let [pieces, facts] = network::inputs(position);
    set_bits(pieces).chain(set_bits(facts).map(|bit| bit + 128))
}

#[inline(always)]
fn set_bits(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

#[inline(always)]
fn add_scaled<const N: usize>(to: &mut [f32; N], from: &[f32; N], scale: f32) {
    for index in 0..N {
        to[index] += from[index] * scale;
    }
}

/// Each row's dot product, summed in a fixed order so that every processor gets the same result.
#[inline(always)]
fn multiply<const N: usize, const ROWS: usize>(
    rows: &[[f32; N]; ROWS],
    by: &[f32; N],
) -> [f32; ROWS] {
    let mut partial_sums = [[0.0; 16]; ROWS];
    for (stored, row) in partial_sums.iter_mut().zip(rows) {
        let mut lanes = [0.0; 16];
        for (a, b) in row.as_chunks::<16>().0.iter().zip(by.as_chunks::<16>().0) {
            for lane in 0..16 {
                lanes[lane] += a[lane] * b[lane];
            }
        }
        *stored = lanes;
        // Left to itself, the optimiser vectorises across the rows instead, which is far slower.
        std::hint::black_box(stored);
    }
    let mut sums = [0.0; ROWS];
    for (sum, lanes) in sums.iter_mut().zip(&partial_sums) {
        let quarter = |i: usize| (lanes[i] + lanes[i + 8]) + (lanes[i + 4] + lanes[i + 12]);
        *sum = (quarter(0) + quarter(2)) + (quarter(1) + quarter(3));
    }
    sums
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;

    const FENS: [&str; 3] = ["B:W21-32:B1-12", "W:W18,22,K7:B1,9,K30", "W:W17-20,29,31:B1-6"];

    #[test]
    fn the_engine_agrees_with_the_model() {
        let model = Model::random(&mut StdRng::seed_from_u64(1));
        let network = model.quantised();
        for position in FENS.map(|fen| fen.parse().unwrap()) {
            let engine = Score::Estimate(network.evaluate(&position)).expectation();
            assert!((engine - model.expectation(&position)).abs() < 0.015);
        }
        assert!(Model::from_quantised(&network).quantised() == network);
    }

    #[test]
    fn the_gradient_predicts_the_change_in_loss_in_every_layer() {
        let model = Model::random(&mut StdRng::seed_from_u64(2));
        let sample = Sample { position: FENS[1].parse().unwrap(), target: 1.0 };
        let loss = |model: &Model| -model.expectation(&sample.position).ln();
        let mut gradient = Model::zeroed();
        model.backward(&sample, &mut gradient);
        let is_used = |(_, slopes): &(usize, &mut [f32])| slopes.iter().any(|&slope| slope != 0.0);
        let used: Vec<_> = gradient.runs().enumerate().filter(is_used).collect();
        assert_eq!(used.len(), 6, "the first layer and one head");
        for (run, slopes) in used {
            const CHANGE: f32 = 0.001;
            let step = CHANGE / slopes.iter().map(|slope| slope * slope).sum::<f32>();
            let mut moved = model.clone();
            for (weight, slope) in moved.runs().nth(run).unwrap().iter_mut().zip(slopes) {
                *weight += step * *slope;
            }
            assert!(((loss(&moved) - loss(&model)) / CHANGE - 1.0).abs() < 0.1, "run {run}");
        }
    }
}
