use crate::{MoveList, Position};

/// The number of move sequences of exactly `depth` plies, ignoring the draw rules.
///
/// ```
/// use checkers_rules::{Position, perft};
/// assert_eq!(perft(&Position::START, 5), 7361);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
    {
        #[allow(unsafe_code)]
        // SAFETY: the processor has every instruction set that `tuned` is compiled for.
        return unsafe { tuned(position, depth) };
    }
    portable(position, depth)
}

/// The same code as `portable`, compiled with vector and bit instructions.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn tuned(position: &Position, depth: u8) -> u64 {
    count(position, depth, |next, depth| tuned(next, depth))
}

fn portable(position: &Position, depth: u8) -> u64 {
    count(position, depth, portable)
}

#[inline(always)]
fn count(position: &Position, depth: u8, deeper: impl Fn(&Position, u8) -> u64) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut leaves = 0;
    let mut moves = MoveList::default();
    position.fill_moves(&mut moves);
    for &mv in moves.iter() {
        let next = position.play_unchecked(mv);
        leaves += if depth == 2 { next.count_moves().into() } else { deeper(&next, depth - 1) };
    }
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Aart Bik's counts from the start, for depths 0 to 10.
    const PUBLISHED: [u64; 11] =
        [1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564];

    #[test]
    fn both_paths_give_the_published_counts() {
        for (depth, leaves) in (0..).zip(PUBLISHED) {
            assert_eq!(perft(&Position::START, depth), leaves);
            assert_eq!(portable(&Position::START, depth), leaves);
        }
    }
}
