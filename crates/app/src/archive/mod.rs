//! Games as they are stored, played or not: reading one, saving work on one, and finding them.
//! Every feature that touches a game goes through here.

pub mod books;
pub mod caption;
pub mod cataloguing;
pub mod claims;
pub mod collections;
pub mod details;
pub mod exchanges;
pub mod facts;
pub mod keeping;
pub mod labels;
pub mod opening_results;
pub mod played_tree;
pub mod purging;
pub mod sittings;
pub mod source;
pub mod unfinished;
