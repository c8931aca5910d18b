//! The hidden layer's matrix product, once for each set of instructions. `portable` is the
//! definition. Products are at most 127, so two of them weighted never overflow 16 bits.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use super::{Aligned, HIDDEN, HiddenWeights, PRODUCTS};

pub(super) type Products = Aligned<[u8; PRODUCTS]>;

#[inline(always)]
fn groups<'a>(
    products: &'a Products,
    weights: &'a HiddenWeights,
) -> impl Iterator<Item = ([u8; 4], &'a [[i8; 4]; HIDDEN])> {
    products.0.as_chunks().0.iter().copied().zip(&weights.0)
}

#[inline(always)]
pub(super) fn portable(products: &Products, weights: &HiddenWeights) -> [i32; HIDDEN] {
    let mut sums = [0; HIDDEN];
    for (four, weights) in groups(products, weights) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum += (0..4).map(|k| i32::from(four[k]) * i32::from(weights[k])).sum::<i32>();
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn avx2(products: &Products, weights: &HiddenWeights) -> [i32; HIDDEN] {
    let mut sums = [_mm256_setzero_si256(); HIDDEN / 8];
    for (four, weights) in groups(products, weights) {
        let four = _mm256_set1_epi32(i32::from_le_bytes(four));
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
            // SAFETY: the chunk is 32 bytes long.
            let weights = unsafe { _mm256_loadu_si256(weights.as_ptr().cast()) };
            let pairs = _mm256_maddubs_epi16(four, weights);
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
    }
    // SAFETY: both types are plain integers of the same total size.
    unsafe { std::mem::transmute(sums) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,avx512vnni")]
#[inline]
pub(super) fn avx512(products: &Products, weights: &HiddenWeights) -> [i32; HIDDEN] {
    // Separate running totals hide the instruction's latency.
    const TOTALS: usize = 4;
    let mut totals = [[_mm512_setzero_si512(); HIDDEN / 16]; TOTALS];
    let fours = products.0.as_chunks::<4>().0.as_chunks::<TOTALS>().0;
    for (fours, weights) in fours.iter().zip(weights.0.as_chunks::<TOTALS>().0) {
        for (total, sums) in totals.iter_mut().enumerate() {
            let four = _mm512_set1_epi32(i32::from_le_bytes(fours[total]));
            for (sum, weights) in sums.iter_mut().zip(weights[total].as_chunks::<16>().0) {
                // SAFETY: the chunk is 64 bytes long.
                let weights = unsafe { _mm512_loadu_si512(weights.as_ptr().cast()) };
                *sum = _mm512_dpbusd_epi32(*sum, four, weights);
            }
        }
    }
    let [mut sums, rest @ ..] = totals;
    for others in rest {
        for (sum, other) in sums.iter_mut().zip(others) {
            *sum = _mm512_add_epi32(*sum, other);
        }
    }
    // SAFETY: both types are plain integers of the same total size.
    unsafe { std::mem::transmute(sums) }
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon")]
#[inline]
pub(super) fn neon(products: &Products, weights: &HiddenWeights) -> [i32; HIDDEN] {
    let mut sums = [vdupq_n_s32(0); HIDDEN / 4];
    for (four, weights) in groups(products, weights) {
        let four = vreinterpretq_s8_s32(vdupq_n_s32(i32::from_le_bytes(four)));
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
            // SAFETY: the chunk is 16 bytes long.
            let weights = unsafe { vld1q_s8(weights.as_ptr().cast()) };
            let low = vmull_s8(vget_low_s8(four), vget_low_s8(weights));
            *sum = vpadalq_s16(*sum, vpaddq_s16(low, vmull_high_s8(four, weights)));
        }
    }
    // SAFETY: both types are plain integers of the same total size.
    unsafe { std::mem::transmute(sums) }
}
