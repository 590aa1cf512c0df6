//! `starburro route`: asks a planner.

use std::time::Duration;

use clap::{Args, Subcommand};
use compact_str::ToCompactString;
use serde::Serialize;

use super::interrupt::interruptible;
use super::itinerary::Itinerary;
use super::map_argument::{MapArgument, find_star, find_stars};
use super::output::{print, print_json, report, table, with_progress};
use super::{Exit, Failure, say, seconds};
use crate::clock::Instant;
use crate::map::{Exact, Goal, Milli, Preset, StarId, StarMap};
use crate::route::{Expedition, Longest, Monitor, Planner, Request, Shortest, Status};
use crate::rules::Situation;

#[derive(Subcommand)]
pub enum Route {
    /// The least distance, whatever it does to the donkey
    Shortest {
        #[command(flatten)]
        trip: Trip,
        /// List every star's distance and predecessor
        #[arg(long, conflicts_with_all = ["via", "to"])]
        all: bool,
    },
    /// The greatest distance with no actions and a safety margin before each hop
    Longest {
        #[command(flatten)]
        trip: Trip,
        #[command(flatten)]
        limit: TimeLimit,
    },
    /// The best plan that the donkey survives, with meals, research and jumps
    Expedition {
        #[command(flatten)]
        trip: Trip,
        #[command(flatten)]
        limit: TimeLimit,
        /// What to make the most of: distance, stars, research, arrive or one of the map's counters
        /// [default: the mission's unless --from is given, or else distance]
        #[arg(long)]
        goal: Option<String>,
        /// Rule out meals, research and offers
        #[arg(long)]
        no_actions: bool,
        /// Rule out jumps
        #[arg(long)]
        no_jumps: bool,
    },
}

#[derive(Args)]
pub struct Trip {
    #[command(flatten)]
    map: MapArgument,
    /// The start: a star's label, or # and its id [default: the mission's start]
    #[arg(long, value_name = "STAR")]
    from: Option<String>,
    /// The destination [default: the mission's, unless --from is given]
    #[arg(long, value_name = "STAR")]
    to: Option<String>,
    /// Pass through this star; repeat it for more, in order
    #[arg(long, value_name = "STAR")]
    via: Vec<String>,
    /// Keep out of this star; repeatable
    #[arg(long, value_name = "STAR")]
    avoid: Vec<String>,
    /// Close the link between two stars; repeatable
    #[arg(long, num_args = 2, value_names = ["STAR", "STAR"])]
    block: Vec<String>,
}

#[derive(Args)]
pub struct TimeLimit {
    /// Give the best plan so far after this long, or at Ctrl-C
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

/// A trip's names, looked up in its map.
struct Question {
    map: StarMap,
    rules: Option<Preset>,
    from: Situation,
    request: Request,
}

impl Route {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        match self {
            Self::Shortest { trip, all: true, .. } => trip.question()?.list_all(json),
            Self::Shortest { trip, .. } => {
                let question = trip.question()?;
                question
                    .request
                    .destination
                    .ok_or("give a destination with --to, or ask for --all")?;
                question.ask(&Shortest::default(), Duration::MAX, json)
            }
            Self::Longest { trip, limit } => trip.question()?.ask(&Longest, limit.time_limit, json),
            Self::Expedition { trip, limit, goal, no_actions, no_jumps } => {
                let mut question = trip.question()?;
                let goal =
                    goal.map_or(Ok(question.request.goal), |name| find_goal(&question.map, &name))?;
                if goal == Goal::Arrive && question.request.destination.is_none() {
                    return Err("the goal arrive needs a destination: give one with --to".into());
                }
                question.request =
                    Request { goal, actions: !no_actions, jumps: !no_jumps, ..question.request };
                question.ask(&Expedition, limit.time_limit, json)
            }
        }
    }
}

fn find_goal(map: &StarMap, name: &str) -> Result<Goal, String> {
    map.mechanics.goal(name).ok_or_else(|| {
        let known: Vec<_> = map.mechanics.goals().map(|(_, name)| name).collect();
        format!("{name:?} is no goal here. The goals are {}.", known.join(", "))
    })
}

impl Trip {
    fn question(&self) -> Result<Question, Failure> {
        let map = self.map.open()?;
        let named = |name: &Option<String>| name.as_ref().map(|it| find_star(&map, it)).transpose();
        // A start of the user's own asks another question than the mission's.
        let mission = map.mission.as_ref().filter(|_| self.from.is_none());
        let start = named(&self.from)?.or(mission.map(|mission| mission.start));
        let mut from = Situation::start(
            &map,
            start.ok_or("the map has no mission, so give a start with --from")?,
        );
        for [a, b] in self.block.as_chunks().0 {
            let link = map.link_between(find_star(&map, a)?, find_star(&map, b)?);
            from.blocked
                .insert(link.ok_or(format!("there is no link between {a} and {b} to block"))?);
        }
        let request = Request {
            destination: named(&self.to)?.or(mission.and_then(|mission| mission.destination)),
            goal: mission.map(|mission| mission.goal).unwrap_or_default(),
            via: find_stars(&map, &self.via)?,
            avoid: find_stars(&map, &self.avoid)?,
            ..Request::default()
        };
        Ok(Question { map, rules: self.map.rules, from, request })
    }
}

impl Question {
    fn ask(&self, planner: &dyn Planner, limit: Duration, json: bool) -> Result<Exit, Failure> {
        #[derive(Serialize)]
        struct Reply<'a> {
            status: Status,
            value: Option<Exact<Milli>>,
            bound: Option<Exact<Milli>>,
            seconds: f64,
            #[serde(flatten)]
            itinerary: &'a Itinerary<'a>,
            #[serde(skip_serializing_if = "Option::is_none")]
            message: Option<&'a str>,
        }

        let Self { map, rules, from, request } = self;
        let monitor = Monitor::with_time_limit(limit);
        let show_progress = |bar: &indicatif::ProgressBar| {
            bar.set_length(limit.as_millis().try_into().unwrap_or(u64::MAX));
            bar.set_position(monitor.elapsed().as_millis() as u64);
            if let Some(best) = monitor.take_report().filter(|best| best.plan.is_some()) {
                bar.set_message(format!("best {}, bound {}", best.value, best.bound));
            }
        };
        let search = || {
            let began = Instant::now();
            (planner.plan(map, from, request, &monitor), began.elapsed().as_secs_f64())
        };
        let (answer, seconds) = interruptible(&monitor, || with_progress(show_progress, search));

        let itinerary =
            answer.plan.as_ref().map(|plan| Itinerary::up_to_gate(map, *rules, from, plan));
        let itinerary = itinerary.unwrap_or(Ok(Itinerary::empty(*rules)))?;
        let message = answer.obstacle.map(say);
        let (status, value, bound) = (answer.status, answer.value, answer.bound);
        if json {
            print_json(&Reply {
                status,
                value: answer.plan.is_some().then_some(Exact(value)),
                bound: (status != Status::NoRoute).then_some(Exact(bound)),
                seconds,
                itinerary: &itinerary,
                message: message.as_deref(),
            })?;
        } else {
            print(match status {
                Status::Optimal => format!("{itinerary}\nProven best: {value}, in {seconds:.4} s."),
                Status::BestFound => format!(
                    "{itinerary}\nBest found in {seconds:.1} s: {value}. None can beat {bound}."
                ),
                Status::NoRoute => "No route.".into(),
                Status::Unknown => "No route found in the time allowed.".into(),
            })?;
        }
        message.inspect(|message| report(message));
        Ok(if answer.plan.is_some() { Exit::Answer } else { Exit::NoRoute })
    }

    fn list_all(&self, json: bool) -> Result<Exit, Failure> {
        #[derive(Serialize)]
        struct Reply<'a> {
            status: Status,
            seconds: f64,
            stars: Vec<Row<'a>>,
        }
        #[derive(Serialize)]
        struct Row<'a> {
            id: &'a StarId,
            label: &'a str,
            distance: Option<Exact<Milli>>,
            predecessor: Option<&'a StarId>,
        }

        let Self { map, from, request, .. } = self;
        let monitor = Monitor::default();
        let tree = Shortest::default().all(map, from, request, &monitor).unwrap_or_default();
        let seconds = monitor.elapsed().as_secs_f64();
        let rows = map.star_indices().zip(tree).map(|(star, reached)| {
            let before = reached.filter(|_| star != from.at).map(|r| &map[r.predecessor]);
            (&map[star], reached.map(|reached| reached.distance), before)
        });
        if json {
            let stars = rows.map(|(star, distance, before)| Row {
                id: &star.id,
                label: &star.label,
                distance: distance.map(Exact),
                predecessor: before.map(|before| &before.id),
            });
            print_json(&Reply { status: Status::Optimal, seconds, stars: stars.collect() })?;
        } else {
            let rows = rows.map(|(star, distance, before)| {
                let distance = distance.map_or("unreachable".into(), |d| d.to_compact_string());
                [star.label.clone(), distance, before.map_or("", |star| &star.label).into()]
            });
            print(table(["Star", ">Distance", "Predecessor"], rows))?;
        }
        Ok(Exit::Answer)
    }
}
