//! Reads the plans that `route --json` prints, and the reports that the game exports.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Failure;
use super::map_argument::MapArgument;
use super::output::report;
use crate::map::{Preset, StarId, StarMap};
use crate::names::Spellings;
use crate::rules::{Plan, Stop};
use crate::store::{plain_json, read_capped};

/// The keys of one kind of object.
struct Keys {
    read: &'static [&'static str],
    /// What the commands or the game print beside them, and would otherwise be refused.
    skipped: &'static [&'static str],
    /// Whether any key that is unlike those that are read is skipped too.
    is_open: bool,
}

const PLAN_KEYS: Keys = Keys { read: &["stops", "rules"], skipped: &["stars"], is_open: true };

const STOP_KEYS: Keys = Keys {
    read: &["id", "eat", "research", "offers", "jump"],
    skipped: &[
        "label",
        "energy",
        "health",
        "grass",
        "age",
        "counters",
        "arrived",
        "distance",
        "grass_eaten",
        "research_time",
    ],
    // Any other word may have been meant for an action.
    is_open: false,
};

#[derive(Deserialize)]
#[serde(expecting = r#"a plan such as { "stops": [{ "id": 1 }, { "id": 2 }] }"#)]
struct PlanFile {
    /// The preset that it was planned under, in place of the map's own rules.
    rules: Option<Preset>,
    stops: Option<Vec<StopInFile>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(expecting = r#"a stop such as { "id": 2, "eat": true }"#)]
struct StopInFile {
    id: Option<StarId>,
    eat: Option<bool>,
    research: Option<bool>,
    offers: Option<Vec<String>>,
    jump: Option<bool>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

/// The plan in a file, which has a stop at least, and the map under the plan's rules unless
/// `--rules` names others.
pub fn open_with_plan(map: &mut MapArgument, path: &Path) -> Result<(StarMap, Plan), Failure> {
    let in_file = |why| format!("{}: {why}", path.display());
    let file = PlanFile::read(path).map_err(in_file)?;
    if map.rules.zip(file.rules).is_some_and(|(given, planned)| given != planned) {
        report(format!("warning: {} was planned under other --rules", path.display()));
    }
    map.rules = map.rules.or(file.rules);
    let map = map.open()?;
    let plan = file.plan(&map).map_err(in_file)?;
    if plan.stops.is_empty() { Err("the plan has no stops".into()) } else { Ok((map, plan)) }
}

impl PlanFile {
    fn read(path: &Path) -> Result<Self, Failure> {
        let file: Self = serde_json::from_slice(&plain_json(&read_capped(path)?)?)
            .map_err(|why| format!("this is not a plan in JSON: {why}"))?;
        PLAN_KEYS.check(&file.others)?;
        Ok(file)
    }

    fn plan(&self, map: &StarMap) -> Result<Plan, Failure> {
        let stops = self.stops.iter().flatten().enumerate();
        let stops = stops.map(|(n, stop)| stop.on(map).map_err(|why| format!("stop {n}: {why}")));
        Ok(Plan { stops: stops.collect::<Result<_, _>>()? })
    }
}

impl StopInFile {
    fn on(&self, map: &StarMap) -> Result<Stop, String> {
        STOP_KEYS.check(&self.others)?;
        let id = self.id.as_ref().ok_or(r#"it needs a star's "id""#)?;
        let id = StarId::from(id.to_string().as_str());
        let star = map.by_id(&id).ok_or_else(|| format!("the map has no star with id {id}"))?;
        let [eat, research, jump] = [self.eat, self.research, self.jump].map(|it| it == Some(true));
        let mut stop = Stop { eat, research, jump, ..Stop::at(star) };
        for name in self.offers.iter().flatten() {
            let index = map.mechanics.offering(star).position(|offering| offering.key == *name);
            stop.offers
                [index.ok_or_else(|| format!("{} does not offer {name:?}", map[star].label))?] =
                true;
        }
        Ok(stop)
    }
}

impl Keys {
    /// Refuses keys that may be misspelt, since skipping one would fly another plan.
    fn check(&self, others: &BTreeMap<String, IgnoredAny>) -> Result<(), String> {
        let unknown = others.keys().filter(|key| !self.skipped.contains(&key.as_str()));
        let complain = |key: &String| match Spellings::among(key, self.read.iter().copied()).first()
        {
            Some(meant) => Some(format!("unknown key {key:?}. Did you mean {meant:?}?")),
            None if self.is_open => None,
            None => Some(format!("unknown key {key:?}. The keys are {}.", self.read.join(", "))),
        };
        let complaints: Vec<_> = unknown.filter_map(complain).take(5).collect();
        if complaints.is_empty() { Ok(()) } else { Err(complaints.join(" Also ")) }
    }
}
