//! Pages to print, which need no other file: the frame of one, its diagrams, and a game's.

mod diagram;
mod document;
mod page;

pub use diagram::Diagram;
pub use document::document;
pub use page::page;
