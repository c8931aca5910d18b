use checkers_engine::{Engine, Options};

/// On one thread and with no book, so that every step can be repeated.
pub fn engine(hash_mib: usize) -> Engine {
    Engine::new(Options { threads: 1, hash_mib, book: false, ..Options::default() })
}
