//! The learned evaluation: a small quantised network that corrects a count of material.
//!
//! The pieces, as the side to move sees them, add up to [`SUMS`] sums. These are clipped and
//! multiplied in pairs, and the products pass through a hidden layer chosen by the game's phase.

mod accumulator;
mod file;
mod kernels;

use checkers_rules::Position;

pub(crate) use self::accumulator::Accumulators;
pub use self::file::BadNetwork;

/// Own men, own kings, enemy men and enemy kings, on each square.
pub const INPUTS: usize = 128;
pub const SUMS: usize = 256;
pub const PRODUCTS: usize = SUMS / 2;
pub const HIDDEN: usize = 32;
pub const PHASES: usize = 4;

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
    pub input_weights: [Sums; INPUTS],
    pub input_biases: Sums,
    pub heads: [Head; PHASES],
}

/// The layers after the products, for one phase of the game.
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
        Box::new(Network {
            input_weights: [sums; INPUTS],
            input_biases: sums,
            heads: [head; PHASES],
        })
    }
}

/// The inputs that are on, one bit each.
pub fn inputs(position: &Position) -> u128 {
    planes(&position.with_red_to_move())
}

/// The inputs before the board is turned for White.
#[inline(always)]
fn planes(position: &Position) -> u128 {
    let (own, enemy, kings) = position.bits();
    let men_and_kings = |side: u32| u64::from(side & kings) << 32 | u64::from(side & !kings);
    u128::from(men_and_kings(enemy)) << 64 | u128::from(men_and_kings(own))
}

#[inline(always)]
pub fn phase(position: &Position) -> usize {
    let pieces = position.occupied().len();
    usize::from(pieces > 7) + usize::from(pieces > 11) + usize::from(pieces > 16)
}

/// The count that the network corrects. It keeps lopsided positions in order, where games teach
/// little because all are won.
#[inline(always)]
pub fn material(position: &Position) -> i32 {
    let (own, enemy, kings) = position.bits();
    let worth = |side: u32| (100 * side.count_ones() + 25 * (side & kings).count_ones()) as i32;
    worth(own) - worth(enemy)
}
