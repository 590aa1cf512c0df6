//! The `starburro` program.

fn main() -> std::process::ExitCode {
    starburro::cli::run()
}
