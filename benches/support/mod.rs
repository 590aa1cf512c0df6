//! What the planners' benchmarks share: generated maps, Python, replays, results and tables.

// Each benchmark is a crate of its own, and none needs all of this.
#![allow(dead_code)]

pub mod maps;
pub mod python;
pub mod replay;
pub mod report;

use std::path::{Path, PathBuf};

/// A path under `target/`, for things that are kept between runs.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(folder).expect("the build folder is writable");
    folder.join(name)
}
