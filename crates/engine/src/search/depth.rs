use std::ops::{Add, Sub};

/// How many more plies a position is searched before only captures are followed.
///
/// It falls as the search goes down the tree, while a `ply` rises. Extensions and reductions
/// change it, so the two do not add up to a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth(pub i32);

impl Depth {
    pub const ZERO: Depth = Depth(0);
    pub const ONE: Depth = Depth(1);

    /// As a plain number, for a margin or a bonus that grows with depth.
    #[inline(always)]
    pub const fn plies(self) -> i32 {
        self.0
    }

    /// One ply if `condition` holds, and otherwise none.
    #[inline(always)]
    pub const fn one_if(condition: bool) -> Depth {
        Depth(condition as i32)
    }
}

impl Add for Depth {
    type Output = Depth;

    #[inline(always)]
    fn add(self, other: Depth) -> Depth {
        Depth(self.0 + other.0)
    }
}

impl Sub for Depth {
    type Output = Depth;

    #[inline(always)]
    fn sub(self, other: Depth) -> Depth {
        Depth(self.0 - other.0)
    }
}
