//! Running the built program.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::PathBuf;
use std::process::{Command, Output};

/// The program, kept away from the user's own data folder.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.args(args).env("CHECKERS_DATA_DIR", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn run(args: &[&str]) -> Output {
    command(args).output().unwrap()
}

/// The standard output of a run that must succeed.
pub fn stdout(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A file of the outside test data.
pub fn outside_data(name: &str) -> PathBuf {
    let folder = std::env::var_os("CHECKERS_TEST_DATA").expect("CHECKERS_TEST_DATA is not set");
    PathBuf::from(folder).join(name)
}
