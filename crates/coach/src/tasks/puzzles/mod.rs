//! The shipped puzzles. `docs/puzzles.md` describes how they are mined and checked.
//!
//! ```
//! use checkers_coach::puzzles::{self, Theme};
//!
//! let easiest_fork = puzzles::all()
//!     .iter()
//!     .filter(|puzzle| puzzle.themes.contains(&Theme::Fork))
//!     .min_by_key(|puzzle| puzzle.rating);
//! assert!(easiest_fork.is_some());
//! ```

mod draft;
mod listing;
mod puzzle;
mod task;
mod text;
mod theme;

use std::sync::LazyLock;

pub use self::listing::{Listing, listings, retired};
pub use self::puzzle::Puzzle;
pub use self::text::{BadPuzzle, parse};
pub use self::theme::Theme;

/// Every puzzle that is set, in full. To choose one, [`listings`] is far quicker.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let shipped = parse(listing::SHIPPED).expect("a test reads the shipped puzzles");
        shipped.into_iter().filter(|puzzle| !puzzle.is_retired).collect()
    });
    &ALL
}
