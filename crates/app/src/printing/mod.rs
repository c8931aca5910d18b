//! A game as one printable page, with its notes and diagrams, that needs no other file.

mod diagram;
mod page;

pub use page::page;
