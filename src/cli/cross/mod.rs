//! `starburro cross`: plans a void crossing.

mod json;
mod ship;
mod table;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};

use super::output::{print, print_json, report, with_progress};
use super::{Exit, Failure, say, seconds};
use crate::crossing::{
    Alternatives, Cache, Chart, Corridor, Crossing, Edsm, End, Error, Method, Progress, Query,
    Ship, Source, Step, save_route_csv,
};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("source").args(["catalogue", "edsm"]).required(true))]
pub struct Cross {
    /// An EDSM or Spansh dump (plain or gzipped), a saved API reply, or an index
    catalogue: Option<PathBuf>,
    /// Download the corridor from the EDSM API instead
    #[arg(long, value_name = "URL", num_args = 0..=1, default_missing_value = Edsm::URL)]
    edsm: Option<String>,
    /// The start: a system's name, or x,y,z
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    from: End,
    /// The destination: a system's name, or x,y,z
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    to: End,
    /// Use the stars this near to the line between the ends, or `all`
    #[arg(long, value_name = "LY", default_value_t = Query::USUAL_RADIUS, value_parser = radius)]
    radius: f64,
    /// Leave a system out; may be repeated
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    avoid: Vec<End>,
    /// EDAstro's neutron-stars.csv; implies --neutron
    #[arg(long, value_name = "FILE")]
    neutrons: Option<PathBuf>,
    /// Read or download again what is in the cache
    #[arg(long)]
    refresh: bool,
    /// Also write the route for route-following tools
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    ship: ship::ShipOptions,
    #[command(flatten)]
    search: Search,
}

#[derive(Args)]
#[command(next_help_heading = "The search")]
struct Search {
    /// How to plan
    #[arg(long, value_enum, default_value_t = MethodName::Exact)]
    method: MethodName,
    /// How many times the probes set out
    #[arg(long, default_value_t = Method::USUAL_TRIES, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    tries: u32,
    /// The same seed sends the probes the same way
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// List every route that no other beats in each grade, fumes and jumps at once
    #[arg(long)]
    alternatives: bool,
    /// How long to look for alternatives
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// The best route, proven
    Exact,
    /// Waves of probes, which often miss the best route
    Probes,
}

/// Everything that the command has to say.
struct Findings {
    ship: Ship,
    corridor: Corridor,
    crossing: Crossing,
    alternatives: Option<Alternatives>,
}

impl Cross {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let ship = self.ship.ship(self.neutrons.is_some())?;
        self.protect_inputs()?;
        let progress = Progress::default();
        let findings = showing(&progress, || self.find(ship, &progress))?;
        let Findings { corridor, crossing, .. } = &findings;
        for warning in &corridor.warnings(&ship) {
            report(format!("warning: {}", say(warning)));
        }
        if let (Some(path), Some(route)) = (&self.csv, &crossing.route) {
            save_route_csv(&corridor.stars, route, path)?;
        }
        if json { print_json(&json::reply(&findings)) } else { print(table::report(&findings)) }?;
        Ok(if crossing.route.is_some() { Exit::Answer } else { Exit::NoRoute })
    }

    fn protect_inputs(&self) -> Result<(), Failure> {
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        let inputs = [&self.catalogue, &self.neutrons, &self.ship.loadout];
        match real(&self.csv) {
            Some(csv) if inputs.into_iter().filter_map(real).any(|input| input == csv) => {
                Err(format!("--csv would overwrite {}, which is an input", csv.display()).into())
            }
            _ => Ok(()),
        }
    }

    fn find(&self, ship: Ship, progress: &Progress) -> Result<Findings, Error> {
        let source = match &self.edsm {
            Some(url) => Source::Edsm(Edsm::at(url)),
            None => Source::File(self.catalogue.clone().expect("clap requires one source")),
        };
        let query = Query {
            ends: [self.from.clone(), self.to.clone()],
            radius: self.radius,
            avoid: self.avoid.clone(),
            neutrons: self.neutrons.clone(),
        };
        let cache = Cache { refresh: self.refresh, ..Cache::of_user() };
        let corridor = Corridor::read(&source, &query, &cache, progress)?;

        let Search { method, tries, seed, alternatives, time_limit } = self.search;
        let method = match method {
            MethodName::Exact => Method::Exact,
            MethodName::Probes => Method::Probes { tries, seed },
        };
        progress.begin(Step::Planning);
        let started = Instant::now();
        let chart = Chart::new(&corridor.stars);
        let preparation = started.elapsed();
        let mut crossing = chart.cross(&ship, corridor.ends, method, &progress.monitor);
        crossing.took += preparation;
        progress.begin(Step::Alternatives);
        let alternatives = alternatives
            .then(|| chart.alternatives(&ship, corridor.ends, time_limit, &progress.monitor));
        Ok(Findings { ship, corridor, crossing, alternatives })
    }
}

fn radius(text: &str) -> Result<f64, Error> {
    let light_years = || text.parse().ok().filter(|radius: &f64| radius.is_finite());
    let all = text.eq_ignore_ascii_case("all").then_some(f64::INFINITY);
    all.or_else(light_years).ok_or(Error::BadRadius)
}

/// Does the work, with a bar that follows its steps.
pub(super) fn showing<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    let update = |bar: &indicatif::ProgressBar| {
        let (step, fraction) = progress.now();
        bar.set_length(1000);
        bar.set_position((fraction.unwrap_or(0.0) * 1000.0) as u64);
        bar.set_message(say(step));
    };
    with_progress(update, work)
}
