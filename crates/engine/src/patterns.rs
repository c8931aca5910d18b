//! An evaluation by pattern tables: a weight for each arrangement of each small window of the board.

use checkers_rules::{Position, Side};

use crate::network;

/// Four rows by four columns, holding men only; and three by four, holding men and kings.
const MEN_WINDOW: u32 = 0x3333;
const KINGS_WINDOW: u32 = 0x333;
const MEN_STATES: usize = 3_usize.pow(8);
const KINGS_STATES: usize = 5_usize.pow(6);
const MATERIALS: usize = 13_usize.pow(4);
pub const FEATURES: usize = MATERIALS + 15 * MEN_STATES + 18 * KINGS_STATES;
/// A weight is in this many parts of a point.
pub const WEIGHT_ONE: i32 = 32;

/// For each feature, its weight on a full board and on an empty one.
#[derive(Debug)]
pub struct Patterns(pub Vec<[i16; 2]>);

/// Reads a window's bits as digits.
const fn digits<const N: usize>(base: u16) -> [u16; N] {
    let (mut table, mut bits) = ([0; N], 0);
    while bits < N {
        let mut place = N.ilog2() as usize + 1;
        while place > 0 {
            place -= 1;
            if place % 4 < 2 {
                table[bits] = table[bits] * base + (bits >> place & 1) as u16;
            }
        }
        bits += 1;
    }
    table
}

static TERNARY: [u16; MEN_WINDOW as usize + 1] = digits(3);
static QUINARY: [u16; KINGS_WINDOW as usize + 1] = digits(5);

/// Visits the features of a position, as the side to move sees it.
#[inline(always)]
pub fn features(position: &Position, mut visit: impl FnMut(usize)) {
    let seen = if position.turn() == Side::Red { *position } else { position.swap_colours() };
    let (own, enemy, kings) = seen.bits();
    let planes = [own & !kings, enemy & !kings, own & kings, enemy & kings];
    visit(planes.iter().fold(0, |index, plane| index * 13 + plane.count_ones() as usize));
    for window in 0..15 {
        let shift = window / 3 * 4 + window % 3;
        let read = |plane: u32| usize::from(TERNARY[(plane >> shift & MEN_WINDOW) as usize]);
        visit(MATERIALS + window * MEN_STATES + read(planes[0]) + 2 * read(planes[1]));
    }
    if kings == 0 {
        return;
    }
    for window in 0..18 {
        let shift = window / 3 * 4 + window % 3;
        let read = |plane: u32| usize::from(QUINARY[(plane >> shift & KINGS_WINDOW) as usize]);
        let state = (0..4).map(|kind| (kind + 1) * read(planes[kind])).sum::<usize>();
        visit(MATERIALS + 15 * MEN_STATES + window * KINGS_STATES + state);
    }
}

impl Patterns {
    #[inline(always)]
    pub fn evaluate(&self, position: &Position) -> i32 {
        let (mut full, mut empty) = (0, 0);
        features(
            position,
            #[inline(always)]
            |feature| {
                full += i32::from(self.0[feature][0]);
                empty += i32::from(self.0[feature][1]);
            },
        );
        let pieces = position.occupied().len() as i32;
        network::material(position) + (full * pieces + empty * (24 - pieces)) / (24 * WEIGHT_ONE)
    }
}
