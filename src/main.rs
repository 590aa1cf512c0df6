//! The `starburro` program.

// Without the game, the build is the page's worker, which is only what the library exports.
#[cfg(target_family = "wasm")]
use starburro as _;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    starburro::cli::run()
}

#[cfg(target_family = "wasm")]
fn main() {
    #[cfg(feature = "game")]
    starburro::game::Launch::default().app().expect("the page has checked for WebGL2").run();
}
