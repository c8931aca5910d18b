//! The `checkers` command, as the installers carry it.

fn main() -> std::process::ExitCode {
    checkers_cli::run()
}
