//! The generated maps, made once and kept under `target/`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use starburro::map::StarMap;

/// The arguments of `make_map.py`. Routes start at the map's first star.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub family: String,
    pub stars: u32,
    pub seed: u32,
    pub decimals: u32,
}

impl Recipe {
    pub fn new(family: &str, stars: u32, seed: u32, decimals: u32) -> Self {
        Self { family: family.into(), stars, seed, decimals }
    }

    /// The map's file, generated unless it is there already.
    pub fn file(&self) -> PathBuf {
        let [stars, seed, decimals] = [self.stars, self.seed, self.decimals].map(|n| n.to_string());
        let arguments = [self.family.clone(), stars, seed, decimals];
        let path = super::scratch(&format!("{}.json", arguments.join("-")));
        if !path.exists() {
            // An interrupted run must not leave half a map behind.
            let unfinished = path.with_extension("part");
            std::fs::write(&unfinished, super::python::run("make_map.py", &arguments)).unwrap();
            std::fs::rename(unfinished, &path).unwrap();
        }
        path
    }

    pub fn load(&self) -> StarMap {
        starburro::map::load_file(&self.file()).map.expect("generated maps are valid")
    }
}
