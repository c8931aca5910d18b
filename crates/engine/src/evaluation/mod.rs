//! The worth of a position without looking ahead. The search knows only [`Evaluator`].

mod principles;

use std::sync::{Arc, LazyLock};

use checkers_rules::Position;

use crate::Instructions;
use crate::hash::{hash, mix};
use crate::network::{Accumulators, Network};
use crate::score::Points;

/// A way of judging positions.
#[derive(Clone, Debug)]
pub enum Evaluation {
    /// Written rules of thumb: material, the centre, the back row and so on.
    Principles,
    Network(Arc<Network>),
}

/// The network that is part of the program.
impl Default for Evaluation {
    fn default() -> Evaluation {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("../../assets/evaluation.network"));
            network.expect("every test of the engine reads it").into()
        });
        Evaluation::Network(SHIPPED.clone())
    }
}

/// An [`Evaluation`] at work on one thread.
#[derive(Clone)]
pub(crate) struct Evaluator<'a> {
    network: Option<Accumulators<'a>>,
    misjudgement: Points,
    seed: u64,
}

impl Evaluator<'_> {
    pub fn new(evaluation: &Evaluation, instructions: Instructions) -> Evaluator<'_> {
        let network = match evaluation {
            Evaluation::Principles => None,
            Evaluation::Network(network) => Some(Accumulators::new(network, instructions)),
        };
        Evaluator { network, misjudgement: 0, seed: 0 }
    }

    /// Makes it wrong by up to `most`, and always by the same amount for one position.
    pub fn misjudging(self, most: Points, seed: u64) -> Self {
        Evaluator { misjudgement: most, seed, ..self }
    }

    /// For the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> Points {
        let points = match &mut self.network {
            Some(network) => network.evaluate(position),
            None => principles::evaluate(position),
        };
        if self.misjudgement == 0 {
            return points;
        }
        let roll = mix(hash(position) ^ self.seed) % (2 * self.misjudgement as u64 + 1);
        points + roll as Points - self.misjudgement
    }
}
