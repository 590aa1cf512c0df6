//! `starburro simulate`: forecasts a plan that the user gives.

use std::path::PathBuf;

use clap::Args;

use super::itinerary::Itinerary;
use super::map_argument::{MapArgument, find_stars};
use super::output::{print, print_json};
use super::plan_file::open_with_plan;
use super::{Exit, Failure};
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
            Some(path) => open_with_plan(&mut self.map, &path)?,
            None => {
                let map = self.map.open()?;
                let stars: Vec<_> = find_stars(&map, &self.route)?;
                let plan = Plan::routine(&map, &Situation::start(&map, stars[0]), stars);
                (map, plan)
            }
        };
        let from = Situation::start(&map, plan.stops[0].star);
        let itinerary = Itinerary::new(&map, self.map.rules, &from, &plan)?;
        if json { print_json(&itinerary) } else { print(itinerary) }?;
        Ok(Exit::Answer)
    }
}
