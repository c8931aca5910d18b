use crate::Cause;

/// A cause, and the offset in the text where it shows.
pub type Flaw = (usize, Cause);
