//! `starburro simulate`: forecasts a plan that the user gives.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Deserialize;

use super::itinerary::Itinerary;
use super::map_argument::{MapArgument, find_stars};
use super::output::{print, print_json};
use super::{Exit, Failure};
use crate::map::{StarId, StarMap};
use crate::rules::{Plan, Situation, Stop};
use crate::store::plain_json;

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

#[derive(Deserialize)]
#[serde(expecting = r#"a plan such as { "stops": [{ "id": 1 }, { "id": 2 }] }"#)]
struct PlanFile {
    stops: Vec<StopInFile>,
}

#[derive(Deserialize)]
#[serde(expecting = r#"a stop such as { "id": 2, "eat": true }"#)]
struct StopInFile {
    id: StarId,
    eat: Option<bool>,
    research: Option<bool>,
    jump: Option<bool>,
}

impl Simulate {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let map = self.map.open()?;
        let plan = match &self.plan {
            Some(path) => {
                read_plan(&map, path).map_err(|why| format!("{}: {why}", path.display()))?
            }
            None => {
                let stars: Vec<_> = find_stars(&map, &self.route)?;
                Plan::routine(&map, &Situation::start(&map, stars[0]), stars)
            }
        };
        let first = plan.stops.first().ok_or("the plan has no stops")?;
        let itinerary = Itinerary::new(&map, &Situation::start(&map, first.star), &plan)?;
        if json { print_json(&itinerary) } else { print(itinerary) }?;
        Ok(Exit::Answer)
    }
}

fn read_plan(map: &StarMap, path: &Path) -> Result<Plan, Failure> {
    let file: PlanFile = serde_json::from_slice(&plain_json(&std::fs::read(path)?)?)?;
    let stops = file.stops.into_iter().enumerate().map(|(index, stop)| {
        let id = StarId::from(stop.id.to_string().as_str());
        let star =
            map.by_id(&id).ok_or(format!("stop {index}: the map has no star with id {id}"))?;
        let [eat, research, jump] = [stop.eat, stop.research, stop.jump].map(|a| a == Some(true));
        Ok(Stop { star, eat, research, jump })
    });
    Ok(Plan { stops: stops.collect::<Result<_, Failure>>()? })
}
