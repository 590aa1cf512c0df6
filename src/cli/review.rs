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
use crate::mission::{self, Challenge, Choice, Move};
use crate::route::{Monitor, Status};
use crate::rules::{Actions, Plan};
use crate::text::Language;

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
        let run = challenge
            .run(&plan)
            .map_err(|broken| explain_broken(&map, &challenge.start(), &plan, broken))?;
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
        let judged = |choice: &Choice| {
            let made = say(choice.made.phrase(map, choice.star, Language::English));
            let Some(better) = choice.better else {
                let is_a_move = !matches!(choice.made, Move::Act { on_offer: Actions::NONE, .. });
                let praise = if choice.rivals_beaten > 0 { " !" } else { "" };
                return is_a_move.then(|| made + praise);
            };
            let better =
                format!("; better: {}", say(better.phrase(map, choice.star, Language::English)));
            let (before, after) = (cell(choice.before), cell(choice.after));
            Some(format!("{made} ({before} -> {after}{})", if self.better { &better } else { "" }))
        };
        let mut choices = review.choices.chunks(2);
        let rows = reply.stops.iter().enumerate().map(|(index, stop)| {
            let possible = cell(stop.possible.as_ref().map(|score| score.0));
            let moves: Vec<_> = choices.next().into_iter().flatten().filter_map(judged).collect();
            [index.to_string(), stop.label.into(), possible, moves.join(", ")]
        });
        table([">Stop", "Star", ">Possible", "Moves"], rows)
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

fn cell(score: Option<Milli>) -> String {
    score.map_or("none".into(), |score| score.to_string())
}

fn summary(challenge: Challenge, plan: &Plan, review: &mission::Review) -> String {
    let own = challenge.score(plan).map_or_else(say, |score| format!("The run scores {score}."));
    let best = match (review.best, review.is_proven()) {
        (Some(best), true) => format!("The best is {best}, proven."),
        (Some(best), false) => format!("Time ran out: {best} and the rest are the best known."),
        (None, true) => "The mission cannot be finished.".into(),
        (None, false) => "Time ran out before a way to finish was found.".into(),
    };
    let first_loss = review.choices.iter().find(|choice| choice.better.is_some());
    let turning_point = first_loss.and_then(|choice| choice.remark(challenge.map)).map(say);
    let has_praise = review.choices.iter().any(|choice| choice.rivals_beaten > 0);
    let legend = has_praise.then(|| "A ! marks the only way to keep the best score.".into());
    let lines = [Some(format!("{own} {best}")), turning_point, legend];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
