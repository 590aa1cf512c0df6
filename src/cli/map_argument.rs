//! The map that a command is given, and the stars that it names there.

use std::path::{Path, PathBuf};

use clap::Args;
use rustc_hash::FxHashMap;

use super::check::explain;
use super::output::report;
use super::{Failure, say};
use crate::map::{Loaded, Preset, Problem, StarIx, StarMap, load_file};

/// Commands other than `check` show this many warnings, so as not to bury their answer.
const MOST_WARNINGS_IN_PASSING: usize = 5;

/// A map's file, and the rules to play it under.
#[derive(Args)]
pub struct MapArgument {
    /// The map's JSON file
    map: PathBuf,
    /// Replace the map's rules with a preset
    #[arg(long, value_name = "PRESET")]
    pub rules: Option<Preset>,
}

impl MapArgument {
    pub fn open(&self) -> Result<StarMap, Failure> {
        Ok(open_map(&self.map)?.under(self.rules))
    }
}

/// Loads a map, and prints its problems to standard error.
pub fn open_map(path: &Path) -> Result<StarMap, Failure> {
    let Loaded { map, problems, .. } = load_file(path);
    let Some(map) = map else {
        for error in problems.iter().filter(|problem| problem.is_error()) {
            explain(path, error);
        }
        return Err(format!("could not load {}", path.display()).into());
    };
    for Problem { line, column, message, .. } in problems.iter().take(MOST_WARNINGS_IN_PASSING) {
        report(format!("warning: {}:{line}:{column}: {}", path.display(), say(message.clone())));
    }
    if let more @ 1.. = Problem::total(problems.iter().skip(MOST_WARNINGS_IN_PASSING)) {
        report(format!("warning: {more} more; `starburro check` explains them"));
    }
    Ok(map)
}

pub fn find_star(map: &StarMap, name: &str) -> Result<StarIx, Failure> {
    map.find(name).map_err(|unknown| say(unknown).into())
}

pub fn find_stars<C: FromIterator<StarIx>>(map: &StarMap, names: &[String]) -> Result<C, Failure> {
    if names.len() < 3 {
        return names.iter().map(|name| find_star(map, name)).collect();
    }
    // One pass finds the exact labels of a long route, where a search for each would take seconds.
    let mut labelled: FxHashMap<&str, Vec<StarIx>> =
        names.iter().map(|name| (name.as_str(), Vec::new())).collect();
    for star in map.star_indices() {
        labelled.entry(&map[star].label).and_modify(|stars| stars.push(star));
    }
    let find = |name: &String| match (name.strip_prefix('#'), &labelled[name.as_str()][..]) {
        (Some(id), _) => map.by_id(&id.into()).map_or_else(|| find_star(map, name), Ok),
        (None, &[star]) => Ok(star),
        (None, _) => find_star(map, name),
    };
    names.iter().map(find).collect()
}
