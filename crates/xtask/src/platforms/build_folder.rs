use std::path::PathBuf;

use crate::shell::root;

/// Apart from the usual builds, which its flags would make stale.
pub fn folder() -> PathBuf {
    root().join("target/other-systems")
}
