//! What the reader refuses. Each limit is far above real use, and a later release may raise it.

/// The bytes in one file or text.
pub const INPUT_BYTES: usize = 256 << 20;
/// The bytes of comment on one move, and in one tag.
pub const TEXT_BYTES: usize = 1 << 20;
/// How deep variations nest.
pub const NESTING: usize = 200;
/// The tags of one game, beside `Result` and `GameType`.
pub const TAGS: usize = 1_000;
/// The moves, comments and annotations of one game, its variations included.
pub const GAME_ITEMS: usize = 500_000;
