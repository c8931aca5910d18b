//! How far into a line things are looked for, in plies.

/// A change of position.
pub(super) const NEAR: usize = 6;
/// A king or a lost piece.
pub(super) const FAR: usize = 14;
/// The same, when nothing nearer explains a move.
pub(crate) const DISTANT: usize = 22;
/// A lost piece, when nothing else does.
pub(crate) const REMOTE: usize = 36;
