//! The searches for mistakes in maps and mods.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::same_map;
use crate::content::{Content, Mod, Standing};
use crate::crossing::Progress;
use crate::design;
use crate::map::{Problem, Severity, StarMap};
use crate::modding::{Checked, Checker};
use crate::route::Monitor;

const REVIEW_LIMIT: Duration = Duration::from_secs(2);
/// How long each map of a mod is searched for flaws of design. The open one gets longer.
const TIME_FOR_A_MAP: Duration = Duration::from_millis(100);

/// The files with problems, by their mod's place.
pub type Faulty = Vec<(PathBuf, Vec<Checked>)>;

/// Searches for flaws in a map's design.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindFlaws(#[serde(with = "same_map")] pub Arc<StarMap>);

impl Job for FindFlaws {
    type Output = Vec<Problem>;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(REVIEW_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        design::flaws(&self.0, &progress.monitor)
            .into_iter()
            .map(|it| it.1)
            .filter(|it| it.severity != Severity::Note)
            .collect()
    }
}

/// Checks every mod that is not built in.
#[derive(Debug, Serialize, Deserialize)]
pub struct CheckMods(pub Content);

impl Job for CheckMods {
    type Output = Faulty;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let checker = Checker { content: &self.0, time_limit: TIME_FOR_A_MAP };
        let wanted = |it: &&Mod| !matches!(it.standing, Standing::Off | Standing::Superseded);
        let check = |it: &Mod| {
            let (place, mut files) = (it.place.clone()?, checker.check_mod(it, &progress.monitor));
            // That a mission is undecided would only say how short the search was.
            let matters =
                |it: &Problem| it.severity != Severity::Note && it.code != "mission-undecided";
            files.iter_mut().for_each(|file| file.problems.retain(matters));
            files.retain(|file| !file.problems.is_empty());
            Some((place, files))
        };
        self.0.mods().iter().filter(wanted).filter_map(check).collect()
    }
}
