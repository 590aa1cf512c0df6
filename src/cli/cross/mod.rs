//! `starburro cross`: plans a void crossing.

mod json;
mod ship;
mod table;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::interrupt::interruptible;
use super::output::{print, print_json, report, with_progress};
use super::{Exit, Failure, say, seconds};
use crate::crossing::{
    Cache, CsvLayout, Edsm, End, Error, Findings, Logbook, Method, Progress, Query, Request, Ship,
    Source, Taken, check_route_file, save_route_csv,
};
use crate::store::{self, real_path};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("source").args(["catalogue", "edsm"]).required(true))]
pub struct Cross {
    /// An EDSM or Spansh dump (plain or gzipped), a saved API reply, or an index
    catalogue: Option<PathBuf>,
    /// Download the corridor from the EDSM API instead
    #[arg(long, value_name = "URL", num_args = 0..=1, default_missing_value = Edsm::URL)]
    edsm: Option<String>,
    /// The start: a system's name, or x,y,z [default: where the journal says that the ship is]
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    from: Option<End>,
    /// The destination: a system's name, or x,y,z
    #[arg(long, value_name = "END", allow_hyphen_values = true)]
    to: End,
    /// Use the stars this near to the line between the ends, or `all` [default: 500, and up to 4000
    /// in a local catalogue if that opens a route or saves a boost]
    #[arg(long, value_name = "LY", value_parser = radius)]
    radius: Option<f64>,
    /// Leave a system out; may be repeated
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    avoid: Vec<End>,
    /// Enter this locked system or sector, or `all`; may be repeated
    #[arg(long, value_name = "NAME")]
    permit: Vec<String>,
    /// This system is known to give fuel; may be repeated
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    scoopable: Vec<End>,
    /// This system is known to give none; may be repeated
    #[arg(long, value_name = "SYSTEM", allow_hyphen_values = true)]
    dry: Vec<End>,
    /// EDAstro's neutron-stars.csv; implies --neutron
    #[arg(long, value_name = "FILE")]
    neutrons: Option<PathBuf>,
    /// Use its neutron stars even where they are not the star that a ship arrives at
    #[arg(long, requires = "neutrons")]
    companions: bool,
    /// Read or download again what is in the cache
    #[arg(long)]
    refresh: bool,
    /// Also write the route for route-following tools
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// The same for the way back, if the route needs one
    #[arg(long, value_name = "FILE")]
    csv_back: Option<PathBuf>,
    /// Their columns [default: flight for a real ship, and jumps for a rough one]
    #[arg(long, value_name = "LAYOUT", value_enum)]
    csv_layout: Option<CsvLayout>,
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
    /// How long each search may take, before it gives the best that it has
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
struct Answer {
    request: Request,
    /// The game's file that described the ship, and what was taken from it.
    logbook: Option<(Logbook, Vec<Taken>)>,
    findings: Findings,
}

impl Cross {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let (logbook, fitting) = (self.ship.logbook()?, self.ship.fitting(self.neutrons.is_some()));
        let ship = fitting.ship(logbook.as_ref())?;
        let place = logbook.as_ref().and_then(|logbook| logbook.place.clone());
        let from = self.from.clone().or(place.map(End::Visited));
        let from = from.ok_or("nothing says where the ship is, so --from is needed.")?;
        let logbook = logbook.map(|logbook| {
            let start = self.from.is_none().then_some(Taken::Start);
            let taken = fitting.taken(&logbook).into_iter().chain(start).collect();
            (logbook, taken)
        });
        self.check_files()?;

        let (request, progress) = (self.request(from, ship), Progress::default());
        let cache = Cache { refresh: self.refresh, ..Cache::of_user() };
        let findings = showing(&progress, || request.plan(&cache, &progress))?;
        for warning in fitting.warnings(&ship).iter().chain(&findings.corridor.warnings(&ship)) {
            report(format!("warning: {}", say(warning)));
        }
        self.save(&findings, self.csv_layout.unwrap_or(CsvLayout::usual_for(&ship)))?;
        let exit = if findings.crossing.route.is_some() { Exit::Answer } else { Exit::NoRoute };
        let answer = Answer { request, logbook, findings };
        if json { print_json(&json::reply(&answer)) } else { print(table::report(&answer)) }?;
        Ok(exit)
    }

    fn request(&self, from: End, ship: Ship) -> Request {
        let Search { method, tries, seed, alternatives, time_limit } = self.search;
        Request {
            source: match &self.edsm {
                Some(url) => Source::Edsm(Edsm::at(url)),
                None => Source::File(self.catalogue.clone().expect("clap requires one source")),
            },
            query: Query {
                ends: [from, self.to.clone()],
                radius: self.radius.unwrap_or(Query::USUAL_RADIUS),
                avoid: self.avoid.clone(),
                neutrons: self.neutrons.clone(),
                companions: self.companions,
                scoopable: self.scoopable.clone(),
                dry: self.dry.clone(),
                permits: self.permit.clone(),
            },
            widens: self.radius.is_none(),
            ship,
            method: match method {
                MethodName::Exact => Method::Exact,
                MethodName::Probes => Method::Probes { tries, seed },
            },
            alternatives,
            time_limit,
        }
    }

    /// Before the work, which may take minutes.
    fn check_files(&self) -> Result<(), Failure> {
        let [out, back] = [&self.csv, &self.csv_back].map(|path| path.as_deref().map(real_path));
        if out.as_ref().is_some_and(|path| store::is_file(path) || !store::exists(path))
            && out == back
        {
            return Err("--csv and --csv-back name the same file.".into());
        }
        Ok(self.csv.iter().chain(&self.csv_back).try_for_each(|path| check_route_file(path))?)
    }

    fn save(&self, findings: &Findings, layout: CsvLayout) -> Result<(), Error> {
        let Findings { corridor, crossing, .. } = findings;
        let back = crossing.way_back.as_ref().and_then(|back| back.route.as_ref());
        if let (Some(path), None) = (&self.csv_back, back) {
            report(format!(
                "warning: no way back was planned, so {} is left alone.",
                path.display()
            ));
        }
        let files =
            [self.csv.as_ref().zip(crossing.route.as_ref()), self.csv_back.as_ref().zip(back)];
        let mut files = files.into_iter().flatten();
        files.try_for_each(|(path, route)| save_route_csv(&corridor.stars, route, layout, path))
    }
}

fn radius(text: &str) -> Result<f64, Error> {
    let light_years = || text.parse().ok().filter(|radius: &f64| radius.is_finite());
    let all = text.eq_ignore_ascii_case("all").then_some(f64::INFINITY);
    all.or_else(light_years).ok_or(Error::BadRadius)
}

/// Does the work, with a bar that follows its steps. Ctrl-C cancels it.
pub(super) fn showing<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    let update = |bar: &indicatif::ProgressBar| {
        let (step, fraction) = progress.now();
        bar.set_length(1000);
        bar.set_position((fraction.unwrap_or(0.0) * 1000.0) as u64);
        bar.set_message(say(step));
    };
    with_progress(update, || interruptible(&progress.monitor, work))
}
