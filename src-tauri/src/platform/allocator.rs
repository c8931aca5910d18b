//! How the C library hands out memory.

/// Each search runs on a thread of its own, to which glibc would give a heap of its own. What one
/// search left in the tables' cache could then not be reused by the next, and memory would grow.
pub fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "a foreign call")]
    // SAFETY: it takes two numbers, and there is no other thread yet. Failure changes nothing.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
