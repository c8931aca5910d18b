//! The learned evaluation: a small quantised network that corrects a count of material.
//!
//! The [`inputs`] that are on add up to [`SUMS`] sums. These are clipped and multiplied in pairs,
//! and the products pass through a hidden layer. Each stage of the game has weights of its own,
//! which lets the network know more without taking longer.

mod accumulator;
mod file;
mod inputs;
mod kernels;

use checkers_rules::Position;

pub(crate) use self::accumulator::Accumulators;
pub use self::file::BadNetwork;
pub use self::inputs::{INPUTS, inputs};

pub const SUMS: usize = 256;
pub const PRODUCTS: usize = SUMS / 2;
pub const HIDDEN: usize = 32;
pub const STAGES: usize = 4;

// The integer that stands for 1.0 in each place.
pub const SUM_ONE: i32 = 255;
const PRODUCT_ONE: i32 = 127;
pub const HIDDEN_WEIGHT_ONE: i32 = 64;
pub const HIDDEN_ONE: i32 = PRODUCT_ONE * HIDDEN_WEIGHT_ONE;
/// An output weight is in this many parts of a point.
pub const OUTPUT_WEIGHT_ONE: i32 = 16;
/// A hidden unit is clipped to this many times 1.0.
pub const HIDDEN_CEILING: i32 = 4;

/// Keeps vector loads within cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

pub type Sums = Aligned<[i16; SUMS]>;
/// For each four products in turn, their weights for each hidden unit.
pub type HiddenWeights = Aligned<[[[i8; 4]; HIDDEN]; PRODUCTS / 4]>;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub stages: [Box<Stage>; STAGES],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub input_weights: [Sums; INPUTS],
    pub input_biases: Sums,
    /// Without kings on the board, and with them.
    pub heads: [Head; 2],
}

/// The layers after the products.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Head {
    pub hidden_weights: HiddenWeights,
    pub hidden_biases: [i32; HIDDEN],
    pub output_weights: [i16; HIDDEN],
    pub output_bias: i32,
}

impl Network {
    pub fn zeroed() -> Box<Network> {
        let head = Head {
            hidden_weights: Aligned([[[0; 4]; HIDDEN]; PRODUCTS / 4]),
            hidden_biases: [0; HIDDEN],
            output_weights: [0; HIDDEN],
            output_bias: 0,
        };
        let sums = Aligned([0; SUMS]);
        let stage = Stage { input_weights: [sums; INPUTS], input_biases: sums, heads: [head; 2] };
        Box::new(Network { stages: std::array::from_fn(|_| Box::new(stage.clone())) })
    }
}

/// Which of the [`Network::stages`] judges a position.
#[inline(always)]
pub fn stage(position: &Position) -> usize {
    let pieces = position.occupied().len();
    usize::from(pieces > 7) + usize::from(pieces > 11) + usize::from(pieces > 16)
}

/// Which of its [`Stage::heads`] does.
#[inline(always)]
pub fn head(position: &Position) -> usize {
    usize::from(!position.kings().is_empty())
}

/// The count that the network corrects. It keeps lopsided positions in order, where games teach
/// little because all are won.
#[inline(always)]
pub fn material(position: &Position) -> i32 {
    let (own, enemy, kings) = position.bits();
    let worth = |side: u32| (100 * side.count_ones() + 25 * (side & kings).count_ones()) as i32;
    worth(own) - worth(enemy)
}
