//! Scrambling a position into a key.

use checkers_rules::Position;

#[inline(always)]
pub(crate) fn mix(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
pub(crate) fn hash(position: &Position) -> u64 {
    let (mover, other, kings) = position.bits();
    let pieces = u64::from(mover) << 32 | u64::from(other);
    mix(mix(pieces) ^ (u64::from(kings) << 1 | position.turn() as u64))
}
