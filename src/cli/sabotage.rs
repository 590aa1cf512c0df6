//! `starburro sabotage`: finds the links whose loss costs a perfect donkey the most.

use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::interrupt::interruptible;
use super::map_argument::MapArgument;
use super::output::{print, print_json, printable};
use super::{Exit, Failure, seconds};
use crate::map::{Exact, Milli, StarId, StarMap};
use crate::mission::Challenge;
use crate::route::{Monitor, Status};
use crate::sabotage::{self, Strike};

#[derive(Args)]
pub struct Sabotage {
    #[command(flatten)]
    map: MapArgument,
    /// The most links to block
    #[arg(long, value_name = "K", default_value_t = 1)]
    comets: u8,
    /// Give the best sabotage known after this long, or at Ctrl-C
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

#[derive(Serialize)]
struct Reply<'a> {
    status: Status,
    value: Option<Exact<Milli>>,
    links: Vec<[&'a StarId; 2]>,
    unhindered: Option<Exact<Milli>>,
    seconds: f64,
}

impl Sabotage {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let map = self.map.open()?;
        let challenge = Challenge::of(&map).ok_or("the map has no mission to sabotage")?;
        let (monitor, comets) = (Monitor::with_time_limit(self.time_limit), self.comets.into());
        let found = interruptible(&monitor, || sabotage::Sabotage::of(challenge, comets, &monitor));
        let unhindered = found.as_ref().and_then(|it| it.best[0].value());
        let status = match &found {
            None => Status::Unknown,
            Some(_) if unhindered.is_none() => Status::NoRoute,
            Some(found) if found.proven => Status::Optimal,
            Some(_) => Status::BestFound,
        };
        let best = found.and_then(|mut it| it.best.pop());
        let best = best.unwrap_or(Strike { links: Vec::new(), reply: None });
        if json {
            print_json(&Reply {
                status,
                value: best.value().map(Exact),
                links: best.links.iter().map(|&it| map[it].ends.map(|end| &map[end].id)).collect(),
                unhindered: unhindered.map(Exact),
                seconds: monitor.elapsed().as_secs_f64(),
            })?;
        } else {
            print(printable(&summary(&map, status, unhindered, &best)))?;
        }
        Ok(if unhindered.is_some() { Exit::Answer } else { Exit::NoRoute })
    }
}

fn summary(map: &StarMap, status: Status, unhindered: Option<Milli>, best: &Strike) -> String {
    let free = match (unhindered, status) {
        (Some(free), _) => free,
        (None, Status::NoRoute) => {
            return "The mission cannot be finished, even with no comet.".into();
        }
        (None, _) => return "Time ran out before his best score was proven.".into(),
    };
    let ends = best.links.iter().map(|&link| map[link].ends.map(|end| &map[end].label));
    let blocks: String = ends.map(|[from, to]| format!("Block {from} - {to}\n")).collect();
    let harm = match best.value() {
        Some(held) if held == free => format!("No comet changes his best score of {free}"),
        Some(held) => format!("His best score goes from {free} to {held}"),
        None => format!("He could score {free}, and can no longer finish"),
    };
    let proof = if status == Status::Optimal { "proven" } else { "as far as was searched in time" };
    format!("{blocks}{harm}, {proof}.")
}
