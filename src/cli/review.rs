//! `starburro review`: says where a run of a mission lost its score.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::interrupt::interruptible;
use super::itinerary::explain_broken;
use super::map_argument::MapArgument;
use super::output::{print, print_json, table};
use super::plan_file::open_with_plan;
use super::{Exit, Failure, say, seconds};
use crate::map::{Exact, Milli, StarId, StarMap};
use crate::mission::{self, Challenge, Choice};
use crate::route::{Monitor, Status};
use crate::rules::Plan;

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    map: MapArgument,
    /// A plan as `route --json` prints it, or a report that the game has exported
    #[arg(long, value_name = "FILE")]
    plan: PathBuf,
    /// Say in the table which move would have lost nothing
    #[arg(long)]
    better: bool,
    /// Give the best scores known after this long, or at Ctrl-C
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

#[derive(Serialize)]
struct Reply<'a> {
    status: Status,
    best: Option<Exact<Milli>>,
    score: Option<Exact<Milli>>,
    stops: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a StarId,
    label: &'a str,
    possible: Option<Exact<Milli>>,
}

impl Review {
    pub(super) fn run(mut self, json: bool) -> Result<Exit, Failure> {
        let (map, plan) = open_with_plan(&mut self.map, &self.plan)?;
        let challenge = Challenge::of(&map).ok_or("the map has no mission to review a run of")?;
        let start = challenge.mission.start;
        if plan.stops[0].star != start {
            return Err(format!("a run of this mission begins at {}", map[start].label).into());
        }
        let run = challenge.run(&plan).map_err(|broken| explain_broken(&map, &plan, broken))?;
        let monitor = Monitor::with_time_limit(self.time_limit);
        let review = interruptible(&monitor, || {
            let mut review = challenge.review(&run, &monitor);
            if !json {
                challenge.find_only_moves(&run, &mut review, &monitor);
            }
            review
        });
        let reply = Reply::new(&map, &plan, &review);
        if json {
            print_json(&reply)?;
        } else {
            let stops = self.table(&map, &reply, &review);
            print(format!("{stops}\n\n{}", summary(challenge, &plan, &review)))?;
        }
        Ok(if review.best.is_some() { Exit::Answer } else { Exit::NoRoute })
    }

    fn table(&self, map: &StarMap, reply: &Reply, review: &mission::Review) -> String {
        let remark = |choice: &Choice| {
            let mut words =
                format!("{} ({})", say(choice.remark(map)?), say(choice.made.phrase(map)));
            if let Some(better) = choice.better.filter(|_| self.better) {
                words += &format!(" Better: {}.", say(better.phrase(map)));
            }
            Some(words)
        };
        let mut choices = review.choices.chunks(2);
        let rows = reply.stops.iter().enumerate().map(|(index, stop)| {
            let possible = stop.possible.as_ref().map_or("-".into(), |score| score.0.to_string());
            let remarks: Vec<_> = choices.next().into_iter().flatten().filter_map(remark).collect();
            [index.to_string(), stop.label.into(), possible, remarks.join(" ")]
        });
        table([">Stop", "Star", ">Possible", ""], rows)
    }
}

impl<'a> Reply<'a> {
    fn new(map: &'a StarMap, plan: &Plan, review: &mission::Review) -> Self {
        let mut possible = review.possible();
        let stops = plan.stops.iter().map(|stop| Row {
            id: &map[stop.star].id,
            label: &map[stop.star].label,
            possible: possible.next().flatten().map(Exact),
        });
        let [best, score] = [review.best, review.score].map(|score| score.map(Exact));
        Self { status: review.status, best, score, stops: stops.collect() }
    }
}

fn summary(challenge: Challenge, plan: &Plan, review: &mission::Review) -> String {
    let own = challenge.score(plan).map_or_else(say, |score| format!("The run scores {score}."));
    let best = match (review.best, review.is_proven()) {
        (Some(best), true) => format!("The best is {best}, proven."),
        (Some(best), false) => format!("Time ran out: {best} and the rest are the best known."),
        (None, true) => "The mission cannot be finished.".into(),
        (None, false) => "Time ran out before a way to finish was found.".into(),
    };
    format!("{own} {best}")
}
