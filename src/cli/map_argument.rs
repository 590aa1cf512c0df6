//! The map that a command is given, and the stars that it names there.

use std::path::{Path, PathBuf};

use clap::Args;
use rustc_hash::FxHashMap;

use super::check::{and_its_own, explain, with_mods};
use super::output::report;
use super::{Failure, say};
use crate::map::{
    Loaded, Preset, Problem, StarIx, StarMap, StartingDonkey, load_donkey, load_with, read_file,
};
use crate::modding::Located;

/// Commands other than `check` show this many warnings, so as not to bury their answer.
const MOST_WARNINGS_IN_PASSING: usize = 5;

/// A map's file, and the rules to play it under.
#[derive(Args)]
pub struct MapArgument {
    /// The map's JSON file
    pub map: PathBuf,
    /// Replace the map's rule values with a preset's: classic, lifespan, course or a mod's
    #[arg(long, value_name = "PRESET")]
    pub rules: Option<Preset>,
    /// Take the donkey from another file
    #[arg(long, value_name = "FILE")]
    pub donkey: Option<PathBuf>,
    /// Use a mod's rule packs, as well as those of the installed mods; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<PathBuf>,
}

impl MapArgument {
    /// Loads the map, and prints its problems to standard error.
    pub fn open(&self) -> Result<StarMap, Failure> {
        let content = with_mods(&and_its_own(&self.mods, Located::find(&self.map).as_ref()))?;
        let loaded = read_file(&self.map).map(|bytes| load_with(&bytes, &content));
        let Loaded { map, mut problems, .. } = loaded.unwrap_or_else(|it| Loaded::from(*it));
        let map = map.map(|map| map.under(self.rules, &content)).transpose().map_err(say)?;
        if map.as_ref().is_some_and(|map| map.rules.joins_twins) {
            problems.retain(|problem| problem.code != "same-position");
        }
        let map = in_passing(&self.map, map, &problems)?;
        let Some(path) = &self.donkey else { return Ok(map) };
        let donkey = open_donkey(path, map.donkey)?;
        Ok(map.with_donkey(donkey))
    }
}

/// The donkey of a file, with `usual`'s values for the keys that it lacks.
fn open_donkey(path: &Path, usual: StartingDonkey) -> Result<StartingDonkey, Failure> {
    let loaded = read_file(path).map(|bytes| load_donkey(&bytes, usual));
    let (donkey, problems) = loaded.unwrap_or_else(|problem| (None, vec![*problem]));
    in_passing(path, donkey, &problems)
}

/// Gives what was loaded from a file, and prints its errors or its first warnings.
fn in_passing<T>(path: &Path, loaded: Option<T>, problems: &[Problem]) -> Result<T, Failure> {
    let Some(loaded) = loaded else {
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
    Ok(loaded)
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
