//! `starburro simulate`: forecasts a plan that the user gives.

use std::path::{Path, PathBuf};

use clap::Args;

use super::itinerary::Itinerary;
use super::map_argument::{MapArgument, find_stars};
use super::output::{print, print_json, report};
use super::plan_file::PlanFile;
use super::{Exit, Failure};
use crate::map::StarMap;
use crate::rules::{Plan, Situation};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("journey").args(["route", "plan"]).required(true))]
// Clap's own line puts the map last, where `--route` would take it for a star.
#[command(override_usage = "starburro simulate [OPTIONS] <MAP> <--route <STAR>...|--plan <FILE>>")]
pub struct Simulate {
    #[command(flatten)]
    map: MapArgument,
    /// The stars to hop along, with the routine meals and research
    #[arg(long, num_args = 1.., value_name = "STAR")]
    route: Vec<String>,
    /// A plan as `route --json` prints it
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
}

impl Simulate {
    pub(super) fn run(mut self, json: bool) -> Result<Exit, Failure> {
        let (map, plan) = match self.plan.take() {
            Some(path) => self.read_plan(&path)?,
            None => {
                let map = self.map.open()?;
                let stars: Vec<_> = find_stars(&map, &self.route)?;
                let plan = Plan::routine(&map, &Situation::start(&map, stars[0]), stars);
                (map, plan)
            }
        };
        let first = plan.stops.first().ok_or("the plan has no stops")?;
        let from = Situation::start(&map, first.star);
        let itinerary = Itinerary::new(&map, self.map.rules, &from, &plan)?;
        if json { print_json(&itinerary) } else { print(itinerary) }?;
        Ok(Exit::Answer)
    }

    /// The plan in a file, and the map under the plan's rules unless `--rules` names others.
    fn read_plan(&mut self, path: &Path) -> Result<(StarMap, Plan), Failure> {
        let in_file = |why| format!("{}: {why}", path.display());
        let file = PlanFile::read(path).map_err(in_file)?;
        if self.map.rules.zip(file.rules).is_some_and(|(given, planned)| given != planned) {
            report(format!("warning: {} was planned under other --rules", path.display()));
        }
        self.map.rules = self.map.rules.or(file.rules);
        let map = self.map.open()?;
        let plan = file.plan(&map).map_err(in_file)?;
        Ok((map, plan))
    }
}
