//! An evaluation from the principles that a club player is taught.

use checkers_rules::{Direction, Position, SquareSet};

use crate::score::Points;

const MAN: Points = 100;
const KING: Points = 130;

// Squares as Red sees them.
const BACK_ROW: u32 = 0x0000_000E;
const BRIDGE: u32 = 0x0000_0005;
const CENTRE: u32 = SquareSet::CENTRE.bits();
const EDGES: u32 = 0x1818_1818;
const RIM: u32 = EDGES | 0xF000_000F;
const DOUBLE_CORNERS: u32 = 0x8800_0011;

#[inline(always)]
pub(super) fn evaluate(position: &Position) -> Points {
    let position = position.with_red_to_move();
    standing(&position) - standing(&position.pass().swap_colours())
}

/// What Red, to move, has going for it.
#[inline(always)]
fn standing(position: &Position) -> Points {
    let count = |bits: u32| bits.count_ones() as Points;
    let (own, enemy, all_kings) = position.bits();
    let (men, kings, empty) = (own & !all_kings, own & all_kings, !(own | enemy));
    let pieces = count(own | enemy);

    let mut points = MAN * count(men) + KING * count(kings);
    points += 4 * count(men & CENTRE) - 2 * count(men & EDGES);
    points += 5 * count(kings & CENTRE) - 6 * count(kings & RIM);
    if count(enemy & !all_kings) >= 2 {
        points += 7 * count(men & BACK_ROW) + 8 * Points::from(men & BRIDGE == BRIDGE);
    }
    // Men should hold back in the opening and run in the ending.
    let rows = count(men & 0xF0F0_F0F0) + 2 * count(men & 0xFF00_FF00) + 4 * count(men >> 16);
    points += rows * (16 - pieces) / 5;
    for direction in Direction::ALL {
        let travellers = if direction.is_down() { own } else { kings };
        points += 2 * count(direction.step(travellers) & empty);
    }

    let lead = count(own) - count(enemy);
    if lead > 0 {
        points += lead.min(3) * 8 * (12 - count(enemy));
        if pieces <= 10 {
            points -= 3 * distance_to_prey(kings, enemy) + 10 * count(enemy & DOUBLE_CORNERS);
        }
    }
    points
}

/// The steps from each king to the nearest enemy, added up.
fn distance_to_prey(kings: u32, enemy: u32) -> Points {
    let nearest = SquareSet::from_bits(kings).filter_map(|king| {
        SquareSet::from_bits(enemy)
            .map(|prey| king.row().abs_diff(prey.row()).max(king.column().abs_diff(prey.column())))
            .min()
    });
    nearest.map(Points::from).sum()
}
