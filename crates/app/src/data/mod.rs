//! Getting at stored data, whatever has happened to the disk.

mod keeper;
mod storage;

pub use keeper::{Folder, Keeper};
pub use storage::Storage;
