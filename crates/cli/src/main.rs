fn main() -> std::process::ExitCode {
    checkers_cli::run()
}
