//! Shared by the app's build script and `cargo xtask`, which may each be the first to need npm.

use std::fs;
use std::path::Path;

pub fn packages_are_stale(root: &Path) -> bool {
    let modified = |path| fs::metadata(root.join(path)).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}
